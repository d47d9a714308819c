// What each block of the equations holds, and how its numbers are written.
/** @import {Vector} from "../types.js" */
/** @import {Store} from "../store.js" */
import { readable } from "../maths/numbers.js";
import { alongQ, orthogonal } from "../maths/orthogonal.js";
import { faithfulDigits, fitted, vectorNamed } from "../maths/problem.js";
import { extent, norm, range, subtract } from "../maths/vector.js";

/**
 * @typedef {object} Numbers
 * @property {Vector[]} columns
 * @property {(value: number, row: number, column: number) => number} digits
 * @property {{vector?: string, columns: number[], rows?: number[]}} [matrix]  The column of A that each of its columns,
 *   and perhaps rows, belongs to. With that number, `vector` names what the column is.
 */

/** Enough digits to show differences of this size to three figures. @param {number} value @param {number} size */
function toScale(value, size) {
  const order = (/** @type {number} */ number) => Math.floor(Math.log10(Math.abs(number)));
  return value && size ? Math.max(3 + order(value) - order(size), Math.abs(value) < size ? 2 : 3) : 4;
}

/** @param {Vector} entries */
function spread(entries) {
  const [low, high] = extent(entries);
  return high - low;
}

/** b − Ax, with rounding noise shown as the 0 it stands for. @param {Store} store */
function miss(store) {
  const { b } = store.solution();
  return subtract(b, fitted(store.solution(), store.guess)).map((gap) => (Math.abs(gap) > 1e-14 * norm(b) ? gap : 0));
}

/** @param {Store} store */
const largestGap = (store) => Math.max(...(store.switches.hidden ? miss(store) : store.solution().e).map(Math.abs));

/** Heights are written as finely as their gaps, so that the subtraction can be followed.
 * @param {Store} store @param {Vector} entries @returns {Numbers} */
function heights(store, entries) {
  const size = largestGap(store) || spread(store.solution().b);
  return { columns: [entries], digits: (value) => toScale(value, size) };
}

/** @param {Store} store @param {Vector} x @returns {Numbers} */
function coefficients(store, x) {
  const digits = faithfulDigits(store.solution(), x, 10 * largestGap(store));
  return { columns: [x], digits: (_, j) => Math.min(digits[j], 8) };
}

/** A column for each column of A that gives a q. @param {Store} store @param {"q" | "qpiece"} vector @returns {Numbers} */
function byQ(store, vector) {
  const parts = orthogonal(store.solution());
  return {
    columns: parts.kept.map((j) => parts[vector][j] ?? []),
    digits: () => 3,
    matrix: { vector, columns: parts.kept },
  };
}

/** @type {Record<string, (store: Store) => Numbers>} */
const BLOCKS = {
  A(store) {
    const { columns } = store.solution();
    const sizes = columns.map(spread);
    return {
      columns,
      digits: (value, _, j) => toScale(value, sizes[j]),
      matrix: { vector: "column", columns: range(columns.length) },
    };
  },
  Q: (store) => byQ(store, "q"),
  qpieces: (store) => byQ(store, "qpiece"),
  pieces(store) {
    const { piece } = orthogonal(store.solution());
    return { columns: piece, digits: () => 3, matrix: { columns: range(piece.length) } };
  },
  R(store) {
    const solution = store.solution();
    const matrix = { columns: range(solution.x.length), rows: orthogonal(solution).kept };
    return { columns: solution.columns.map((column) => alongQ(solution, column)), digits: () => 4, matrix };
  },
  Qtb: (store) => ({ columns: [alongQ(store.solution(), store.solution().b)], digits: () => 4 }),
  sum: (store) => heights(store, orthogonal(store.solution()).sum.at(-1) ?? []),
  qsum: (store) => heights(store, orthogonal(store.solution()).qsum.at(-1) ?? []),
  b: (store) => heights(store, store.solution().b),
  p: (store) => heights(store, store.solution().p),
  e: (store) => heights(store, store.solution().e),
  ...Object.fromEntries(
    ["p1", "e1", "gain"].map((name) => [
      name,
      (/** @type {Store} */ store) => heights(store, vectorNamed(store.solution(), name) ?? []),
    ]),
  ),
  w: (store) => ({ columns: [store.solution().w ?? []], digits: () => 3 }),
  Ax: (store) => heights(store, fitted(store.solution(), store.guess)),
  miss: (store) => heights(store, miss(store)),
  x: (store) => coefficients(store, store.solution().x),
  guess: (store) => coefficients(store, store.guess),
  unknown: (store) => ({ columns: [store.solution().x], digits: () => 1 }),
};

/** A block, written in Python's fractions where it has sent them. @param {Store} store @param {string} name
 * @param {number} most  Digits. */
export function numbersOf(store, name, most = 11) {
  const { columns, digits, matrix } = BLOCKS[name](store);
  const fractions = store.solution().fractions?.[name];
  /** @type {(value: number, row: number, column: number) => string} */
  const write = (value, row, column) =>
    fractions?.[row][column] ?? readable(value, Math.min(most, digits(value, row, column)));
  return { columns, write, matrix, isExact: Boolean(fractions) };
}

/** A vector's entries as the equations write them. @param {Store} store @param {string} vector */
export function entriesOf(store, vector) {
  const [name, j] = vector.startsWith("column") ? ["A", Number(vector.slice(6))] : [vector, 0];
  const { columns, write } = numbersOf(store, name);
  return (/** @type {number} */ row) => write(columns[j][row], row, j);
}

/** These have a row for each column of A or Q, and the others one for each point. */
export const COEFFICIENTS = ["x", "guess", "unknown", "R", "Qtb"];
