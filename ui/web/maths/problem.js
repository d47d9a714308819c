// From a table and a problem's terms to everything that marks and readouts ask for.
/** @import {Answer, Given, Nearest, Problem, Rows, Term, Vector} from "../types.js" */
import { nearestLines } from "./nearest.js";
import { cellValue } from "./numbers.js";
import { project } from "./solver.js";
import { monomial, termValue } from "./terms.js";
import { add, combine, dot, extent, mean, norm, range, scale } from "./vector.js";

/**
 * @typedef {Omit<Answer, "nearest"> & {
 *   rows: Rows, values: Vector[], terms: Term[], target: number, columns: Vector[], b: Vector,
 *   termsAt: (row: Vector) => Vector, predict: (row: Vector) => number, nearest: () => Record<string, Nearest>,
 *   count: number, given?: Given,
 * }} Solution
 */

/** @type {WeakMap<string[], Vector>} */
const parsed = new WeakMap();

/** @param {string[]} row */
function valuesOf(row) {
  const values = parsed.get(row) ?? row.map(cellValue);
  parsed.set(row, values);
  return values;
}

/** @param {Rows} rows @param {Problem} problem @param {Answer} [answer]  Python's, when it is for these rows.
 * @returns {Solution} */
export function solve(rows, { terms, target, given }, answer) {
  const values = rows.map(valuesOf);
  /** @param {Vector} row */
  const termsAt = (row) => terms.map((term) => termValue(term, row));
  const columns = given?.columns ?? terms.map((term) => values.map((row) => termValue(term, row)));
  const b = given?.b ?? values.map((row) => row[target]);
  const polynomial = given ? undefined : solvePolynomial(values, terms, b);
  const unique = polynomial?.rank === terms.length ? polynomial : undefined;
  const result = answer ?? unique ?? { ...polynomial, ...project(columns, b), ...geometryOf(polynomial) };
  const predict = unique?.predict ?? ((/** @type {Vector} */ row) => dot(termsAt(row), result.x));
  let lines = answer?.nearest;
  const nearest = () => (lines ??= nearestLines(values));
  const count = given?.count ?? b.length;
  return { ...result, count, given, rows, values, terms, target, columns, b, termsAt, predict, nearest };
}

/** @param {Answer | undefined} answer */
const geometryOf = (answer) => answer && { p: answer.p, e: answer.e, rank: answer.rank };

/** Rising powers of years are nearly parallel, so solve in powers of x − centre and expand.
 * @param {Vector[]} values @param {Term[]} terms @param {Vector} b */
function solvePolynomial(values, terms, b) {
  if (terms.length < 2) return undefined;
  const monomials = terms.map(monomial);
  const [{ power: lowest }, { column = 0 }] = monomials;
  if (!monomials.every((term, j) => term.power === lowest + j && (term.column ?? column) === column)) return undefined;
  const xs = values.map((row) => row[column]);
  const centre = mean(xs);
  const width = Math.max(...extent(xs).map((x) => Math.abs(x - centre))) || 1;
  /** @param {number} x @param {number} j */
  const basis = (x, j) => x ** lowest * ((x - centre) / width) ** j;
  const local = project(
    terms.map((_, j) => xs.map((x) => basis(x, j))),
    b,
  );
  const powers = [[1]];
  for (const j of range(terms.length - 1)) powers.push(scale(add([0, ...powers[j]], powers[j], -centre), 1 / width));
  const sizes = combine(
    powers.map((power) => power.map(Math.abs)),
    local.x.map(Math.abs),
  );
  const x = combine(powers, local.x).map((value, j) => (Math.abs(value) > 1e-14 * sizes[j] ? value : 0));
  /** @param {Vector} row */
  const predict = (row) => local.x.reduce((total, weight, j) => total + weight * basis(row[column], j), 0);
  return { ...local, x, predict };
}

/** @param {Solution} solution @param {Vector} x */
export const fitted = (solution, x) => combine(solution.columns, x);

/** "b", "p", "e" or "column0", "column1", … @param {Solution} solution @param {string} name @returns {Vector | undefined} */
export const vectorNamed = ({ b, p, e, columns }, name) =>
  ({ b, p, e })[name] ?? columns[Number(name.split("column")[1])];

/** Aᵀe, with rounding noise shown as the 0 it stands for. @param {Solution} solution */
export const dotsWithE = ({ columns, e, b, given }) =>
  given?.dots ??
  columns.map((column) => (Math.abs(dot(column, e)) > 1e-12 * norm(column) * norm(b) ? dot(column, e) : 0));

/** Terms that nearly cancel, as with years, need more than four digits to give the fit that is drawn.
 * @param {Pick<Solution, "columns" | "b">} solution @param {Vector} x @param {number} fineness  What must show. */
export function faithfulDigits({ columns, b }, x, fineness = 0) {
  const [low, high] = extent(b);
  const reach = columns.map((column, j) => Math.abs(x[j]) * Math.max(...extent(column).map(Math.abs)));
  return reach.map((size) =>
    Math.min(15, 4 + Math.ceil(Math.log10(Math.max(1, size / (fineness || high - low || Math.abs(high) || 1))))),
  );
}

/** Rows that are not strictly on their own side. @param {Solution} solution */
export const misses = ({ b, p }) => range(b.length).filter((i) => b[i] * p[i] <= 0);

/** Whether the Gram matrix's eigenvalues are more than about 200 times apart. @param {Vector} u @param {Vector} v */
const isNarrow = (u, v) => 200 * (dot(u, u) * dot(v, v) - dot(u, v) ** 2) < (dot(u, u) + dot(v, v)) ** 2;

/** The cases that a scene may have a sentence or a mark for.
 * @type {Record<string, (solution: Solution) => boolean | number>} */
export const CASES = {
  empty: ({ b }) => !b.length,
  single: ({ b }) => b.length === 1,
  few: ({ b, columns }) => b.length < columns.length,
  dependent: ({ rank, columns }) => rank < columns.length,
  rank: ({ rank }) => rank,
  rows: ({ count }) => count,
  slice: ({ rank, count }) => rank > 2 && count > 3,
  fills: ({ rank, count }) => rank === count,
  exact: ({ e }) => !norm(e),
  orthogonal: ({ p }) => !norm(p),
  "zero-target": ({ b }) => !norm(b),
  "zero-column": ({ columns }) => columns.some((column) => !norm(column)),
  "constant-target": ({ b }) => b.every((entry) => entry === b[0]),
  narrow: ({ rank, columns }) => rank === 2 && isNarrow(columns[0], columns[1]),
  misses: (solution) => misses(solution).length > 0,
  flat: ({ x, terms }) => x.every((value, j) => !value || terms[j].kind === "constant"),
};
