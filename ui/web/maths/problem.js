// From a table and a problem's terms to everything that marks and readouts ask for.
/** @import {Answer, Nearest, SceneProblem} from "../scene.js" */
/** @import {Rows, Vector} from "../types.js" */
import { nearestLines } from "./nearest.js";
import { cellValue } from "./numbers.js";
import { Fits, penalisedSolution } from "./penalty.js";
import { solvePolynomial } from "./polynomial.js";
import { factor, project } from "./solver.js";
import { termValue } from "./terms.js";
import { TIE, withoutNoise } from "./tolerances.js";
import { add, combine, distance, dot, extent, largest, norm, range, sum } from "./vector.js";
import { stretch, stretched, unstretchedFit, weightsOf } from "./weights.js";

/**
 * @typedef {object} Solved
 * @property {Rows} rows
 * @property {Vector[]} values
 * @property {number} count
 * @property {number} column
 * @property {Vector[]} columns
 * @property {Vector[]} basis  Better columns with the same span, stretched.
 * @property {Vector} b
 * @property {Vector} [w]
 * @property {Solution} [twin]  Where there are weights; see weights.js.
 * @property {Solution} [plain]  Where there is a penalty: the fit without it.
 * @property {Fits} [fits]  Likewise: the fits for every λ.
 * @property {object} [lineage]  The same for solutions that drags have made of one another.
 * @property {string} [fault]  The term that has no value on some row. The numbers then mean nothing.
 * @property {(row: Vector) => Vector} termsAt
 * @property {(row: Vector) => number} targetAt
 * @property {(row: Vector) => number} predict
 * @property {(row: Vector, value: number) => number} cellForTarget  The cell that gives the target this value.
 * @property {(row: number) => Solution} without
 * @property {() => Record<string, Nearest>} nearest
 *
 * @typedef {Omit<Answer, "nearest"> & SceneProblem & Solved} Solution
 */

const LARGEST = 1e120;
/** @type {WeakMap<string[], Vector>} */
const parsed = new WeakMap();

/** @param {string[]} row @param {Record<string, number>} constants */
function valuesOf(row, constants) {
  const values =
    parsed.get(row) ?? row.map((cell) => (Object.hasOwn(constants, cell) ? constants[cell] : cellValue(cell)));
  parsed.set(row, values);
  return values;
}

/** @typedef {{answer?: Answer, constants?: Record<string, number>, leftOut?: number, strength?: number}} Known
 *   `answer` is Python's, when it is for these rows and this λ. `strength` is λ, if it is not the problem's own. */

/** @type {WeakMap<SceneProblem, Fits>} For the rows last solved, which stay while only λ moves. */
const lastFits = new WeakMap();

/** @param {Rows} rows @param {SceneProblem} problem @param {Known} [known] @returns {Solution} */
export function solve(rows, problem, known = {}) {
  const { penalty } = problem;
  if (!penalty) return solvePlain(rows, problem, known);
  const { answer, constants, leftOut, strength = penalty.strength } = known;
  let fits = leftOut === undefined ? lastFits.get(problem) : undefined;
  if (fits?.plain.rows !== rows)
    fits = new Fits(solvePlain(rows, { ...problem, penalty: undefined }, { constants, leftOut }), penalty);
  if (leftOut === undefined) lastFits.set(problem, fits);
  return {
    ...penalisedSolution(fits, { ...penalty, strength }, answer),
    without: (row) => solve(rows, problem, { constants, strength, leftOut: row }),
  };
}

/** @param {Rows} rows @param {SceneProblem} problem @param {Known} known @returns {Solution} */
function solvePlain(rows, problem, { answer, constants = {}, leftOut }) {
  const { terms, target, inverse, given, names = [], column = 0 } = problem;
  const values = rows.map((row) => valuesOf(row, constants));
  const termsAt = (/** @type {Vector} */ row) => terms.map((term) => termValue(term, row));
  const targetAt = (/** @type {Vector} */ row) => termValue(target, row);
  const columns = given?.columns ?? terms.map((term) => values.map((row) => termValue(term, row)));
  const b = given?.b ?? values.map(targetAt);
  const w = weightsOf(values, problem, leftOut);
  const weighted = (/** @type {Vector} */ vector) => stretch(vector, w);
  const [longColumns, longB] = [columns.map(weighted), weighted(b)];

  const polynomial = given ? undefined : solvePolynomial(values, terms, b, weighted);
  const unique = polynomial?.rank === terms.length ? polynomial : undefined;
  const fit = answer
    ? { ...answer, p: weighted(answer.p), e: weighted(answer.e) }
    : (unique ?? { ...project(longColumns, longB, problem.noise), ...geometryOf(polynomial) });
  const predict = unique?.predict ?? ((/** @type {Vector} */ row) => dot(termsAt(row), fit.x));
  let lines = answer?.nearest;
  const undefinedAt = [...columns, b].findIndex((vector) => !vector.every((entry) => Math.abs(entry) <= LARGEST));
  const isUnread = !values.every((row) => row.every(Number.isFinite)) || (w && !(sum(w.map(Math.sqrt)) > 0));
  let fault = isUnread ? "" : undefined;
  if (undefinedAt >= 0) fault = names[undefinedAt] ?? "";

  const twin = /** @type {Solution} */ ({
    ...problem,
    ...fit,
    ...{ rows, values, column, w, termsAt, targetAt, predict, columns: longColumns, b: longB },
    count: given?.count ?? b.length,
    basis: polynomial?.basis ?? longColumns,
    fault,
    cellForTarget: (row, value) => (inverse ? termValue(inverse, row.with(column, value)) : value),
    without: (row) => solve(rows, problem, { constants, leftOut: row }),
    nearest: () => (lines ??= nearestLines(values)),
  });
  if (!w) return twin;
  const { p, e } = answer ?? unstretchedFit(twin, b, w);
  return { ...twin, columns, b, p, e, twin };
}

/** @param {Answer | undefined} answer */
const geometryOf = (answer) => answer && { p: answer.p, e: answer.e, rank: answer.rank };

/** @type {WeakMap<Vector[], Vector>} */
const leverages = new WeakMap();

/** The diagonal of P. @param {Solution} solution */
export function leverageOf({ basis, b, noise }) {
  const known = leverages.get(basis);
  if (known) return known;
  const { axes } = factor(basis, noise);
  const diagonal = b.map((_, i) => sum(axes.map((axis) => axis[i] ** 2))).map((h) => withoutNoise(h, TIE ** 2));
  leverages.set(basis, diagonal);
  return diagonal;
}

/** @param {Solution} solution @param {Vector} x */
export const fitted = (solution, x) => combine(solution.columns, x);

/** Whether Ax = p, but for rounding. @param {Solution} solution @param {Vector} x */
export function isSolvedBy(solution, x) {
  const size = dot(solution.columns.map(norm), x.map(Math.abs));
  return distance(fitted(solution, x), solution.p) <= TIE * size;
}

/** A solution that is not the shortest, where there is one. It is a simple multiple of a null vector away from that.
 * @param {Solution} solution */
export function longerSolution({ x, b, columns, nullSpace: [direction] }) {
  if (!direction) return x;
  // It keeps some way off as a drag of b takes the shortest through 0.
  const least = largest(b) / (largest(columns.map(largest)) || 1) / 8;
  return add(x, direction, -(Math.max(largest(x), least) || 1) / largest(direction));
}

/** AᵀWe, with rounding noise shown as the 0 it stands for. @param {Solution} solution */
export function dotsWithE(solution) {
  const { columns, e, b, given, noise = 0 } = stretched(solution);
  return given?.dots ?? columns.map((column) => withoutNoise(dot(column, e), (TIE + noise) * norm(column) * norm(b)));
}

/** Terms that nearly cancel, as with years, need more than four digits to give the fit that is drawn.
 * @param {Pick<Solution, "columns" | "b">} solution @param {Vector} x @param {number} fineness  What must show. */
export function faithfulDigits({ columns, b }, x, fineness = 0) {
  const [low, high] = extent(b);
  const reach = columns.map((column, j) => Math.abs(x[j]) * largest(column));
  return reach.map((size) =>
    Math.min(15, 4 + Math.ceil(Math.log10(Math.max(1, size / (fineness || high - low || Math.abs(high) || 1))))),
  );
}

/** Rows that are not strictly on their own side. @param {Solution} solution */
export const misses = ({ b, p }) => range(b.length).filter((i) => b[i] * p[i] <= 0);
