// How the numbers in a block of the equations are written.
/** @import {BlockName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Store} from "../store.js" */
import { readable } from "../maths/numbers.js";
import { faithfulDigits } from "../maths/problem.js";
import { BLOCKS, missAt } from "../maths/slots.js";
import { extent } from "../maths/vector.js";

const USUAL_DIGITS = 4;
const MOST_IN_A_COEFFICIENT = 8;

/** Enough digits to show differences of this size to three figures. @param {number} value @param {number} size */
function toScale(value, size) {
  if (!value || !size) return USUAL_DIGITS;
  const order = (/** @type {number} */ number) => Math.floor(Math.log10(Math.abs(number)));
  return Math.max(3 + order(value) - order(size), Math.abs(value) < size ? 2 : 3);
}

/** @param {Vector} entries */
function spread(entries) {
  const [low, high] = extent(entries);
  return high - low;
}

/** @param {Store} store */
function largestGap(store) {
  const gaps = store.switches.hidden ? missAt(store.solution(), store.guess) : store.solution().e;
  return Math.max(...gaps.map(Math.abs));
}

/** @param {Store} store @param {BlockName} name @param {Vector[]} columns
 * @returns {(value: number, row: number, column: number) => number} */
function digitsOf(store, name, columns) {
  const { digits = USUAL_DIGITS } = BLOCKS[name];
  switch (digits) {
    case "heights": {
      // As finely as their gaps, so that the subtraction can be followed.
      const size = largestGap(store) || spread(store.solution().b);
      return (value) => toScale(value, size);
    }
    case "coefficients": {
      const needed = faithfulDigits(store.solution(), columns[0], 10 * largestGap(store));
      return (_, row) => Math.min(needed[row], MOST_IN_A_COEFFICIENT);
    }
    case "spread": {
      const sizes = columns.map(spread);
      return (value, _, column) => toScale(value, sizes[column]);
    }
    default:
      return () => digits;
  }
}

/** A block, written in Python's fractions where it has sent them. @param {Store} store @param {BlockName} name
 * @param {number} most  Digits. */
export function numbersOf(store, name, most = 11) {
  const solution = store.solution();
  const { numbers, layout } = BLOCKS[name];
  const columns = numbers(solution, { row: 0, column: 0, guess: store.guess }).columns();
  const digits = digitsOf(store, name, columns);
  const fractions = solution.fractions?.[name];
  /** @type {(value: number, row: number, column: number) => string} */
  const write = (value, row, column) =>
    fractions?.[row][column] ?? readable(value, Math.min(most, digits(value, row, column)));
  return { columns, write, matrix: layout?.(solution), isExact: Boolean(fractions) };
}

/** A vector's entries as the equations write them. @param {Store} store
 * @param {string} vector  A block's name, or "column" and the number of a column of A. */
export function entriesOf(store, vector) {
  const isColumn = vector.startsWith("column");
  const j = isColumn ? Number(vector.slice("column".length)) : 0;
  const { columns, write } = numbersOf(store, isColumn ? "A" : /** @type {BlockName} */ (vector));
  return (/** @type {number} */ row) => write(columns[j][row], row, j);
}
