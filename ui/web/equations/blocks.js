// How the numbers in a block are written, in the equations and wherever else on screen they stand.
/** @import {BlockName, VectorName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { readable } from "../maths/numbers.js";
import { faithfulDigits } from "../maths/problem.js";
import { BLOCKS, missAt } from "../maths/slots.js";
import { largest, sum } from "../maths/vector.js";
import { columnIndex, isDrawnName, vectorNamed } from "../names.js";
import { Heights, spread } from "./heights.js";
import { orderOf } from "./places.js";

const USUAL_DIGITS = 4;
const FEWEST_IN_A_COEFFICIENT = 5;
/** To give p to its last place. More are written only where the fit that is drawn needs them. */
const MOST_IN_A_COEFFICIENT = 8;
const MOST_IN_A = 11;

/** Enough digits to show differences of this size to three figures. @param {number} value @param {number} size */
function toScale(value, size) {
  if (!value || !size) return USUAL_DIGITS;
  return Math.min(MOST_IN_A, Math.max(3 + orderOf(value) - orderOf(size), 3));
}

/** @param {Solution} solution @param {Vector} x */
export function coefficientDigits(solution, x) {
  const gaps = x === solution.x ? solution.e : missAt(solution, x);
  const forP = faithfulDigits(solution, x, 10 * largest(gaps));
  return faithfulDigits(solution, x).map((digits, j) =>
    Math.max(FEWEST_IN_A_COEFFICIENT, digits, Math.min(forP[j], MOST_IN_A_COEFFICIENT)),
  );
}

/** @type {WeakMap<Solution, {guess: Vector | null, heights: Heights}>} */
const known = new WeakMap();

/** @param {Store} store */
function heightsOf(store) {
  const solution = store.solution();
  const guess = store.switches.hidden ? store.guess : null;
  const last = known.get(solution);
  if (last?.guess === guess) return last.heights;
  const isBesideFractions = !guess && Boolean(solution.fractions?.p ?? solution.fractions?.e);
  const heights = new Heights(solution.b, guess ? missAt(solution, guess) : solution.e, isBesideFractions);
  known.set(solution, { guess, heights });
  return heights;
}

/** @param {Store} store @param {BlockName} name @param {Vector[]} columns
 * @returns {(value: number, row: number, column: number) => string} */
function decimalsOf(store, name, columns) {
  const { digits = USUAL_DIGITS } = BLOCKS[name];
  switch (digits) {
    case "target":
      return (value) => heightsOf(store).target(value);
    case "heights":
      return (value, row) => heightsOf(store).height(value, row);
    case "gaps":
      return (value) => heightsOf(store).gap(value);
    case "gain":
      return (value, row) => heightsOf(store).rise(store.solution().p[row] - value, value, row);
    case "pieces":
      return (value, row, j) =>
        heightsOf(store).rise(sum(columns.slice(0, j).map((column) => column[row])), value, row);
    case "coefficients": {
      const needed = coefficientDigits(store.solution(), columns[0]);
      return (value, row) => readable(value, needed[row]);
    }
    case "spread": {
      const sizes = columns.map(spread);
      return (value, _, column) => readable(value, toScale(value, sizes[column]));
    }
    default:
      return (value) => readable(value, digits);
  }
}

/** @param {Store} store @param {BlockName} name */
export function gridOf(store, name, row = 0, column = 0) {
  const solution = store.solution();
  const named = (/** @type {VectorName} */ vector) => vectorNamed({ store, solution }, vector);
  return BLOCKS[name].numbers(solution, { row, column, guess: store.guess, named });
}

/** A block, written in Python's fractions where it has sent them. @param {Store} store @param {BlockName} name */
export function numbersOf(store, name) {
  const solution = store.solution();
  const { layout } = BLOCKS[name];
  const columns = gridOf(store, name).columns();
  const decimal = decimalsOf(store, name, columns);
  const fractions = solution.fractions?.[name];
  /** @type {(value: number, row: number, column: number) => string} */
  const write = (value, row, column) => fractions?.[row][column] ?? decimal(value, row, column);
  return { columns, write, matrix: layout?.(solution), isExact: Boolean(fractions) };
}

/** A vector's entries, written as in the equations if it has a block there.
 * @param {Store} store @param {VectorName} name @returns {(row: number) => string} */
export function entriesOf(store, name) {
  const j = columnIndex(name);
  if (j !== undefined) return columnOf(numbersOf(store, "A"), j);
  if (typeof name === "string" && !isDrawnName(name)) return columnOf(numbersOf(store, name), 0);
  const entries = vectorNamed({ store, solution: store.solution() }, name) ?? [];
  return (row) => readable(entries[row]);
}

/** The entries of x̂, written as in the equations. @param {Store} store */
export const coefficientsWritten = (store) => columnOf(numbersOf(store, "x"), 0);

/** @param {ReturnType<typeof numbersOf>} block @param {number} j @returns {(row: number) => string} */
function columnOf({ columns, write }, j) {
  return (row) => write(columns[j][row], row, j);
}
