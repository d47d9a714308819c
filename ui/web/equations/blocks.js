// How the numbers in a block of the equations are written.
/** @import {BlockName, VectorName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Store} from "../store.js" */
import { readable } from "../maths/numbers.js";
import { faithfulDigits } from "../maths/problem.js";
import { BLOCKS, missAt } from "../maths/slots.js";
import { extent } from "../maths/vector.js";
import { columnIndex, vectorNamed } from "../names.js";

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

/** @param {Store} store @param {BlockName} name */
export function gridOf(store, name, row = 0, column = 0) {
  const solution = store.solution();
  const named = (/** @type {VectorName} */ vector) => vectorNamed({ store, solution }, vector);
  return BLOCKS[name].numbers(solution, { row, column, guess: store.guess, named });
}

/** A block, written in Python's fractions where it has sent them. @param {Store} store @param {BlockName} name
 * @param {number} most  Digits. */
export function numbersOf(store, name, most = 11) {
  const solution = store.solution();
  const { layout } = BLOCKS[name];
  const columns = gridOf(store, name).columns();
  const digits = digitsOf(store, name, columns);
  const fractions = solution.fractions?.[name];
  /** @type {(value: number, row: number, column: number) => string} */
  const write = (value, row, column) =>
    fractions?.[row][column] ?? readable(value, Math.min(most, digits(value, row, column)));
  return { columns, write, matrix: layout?.(solution), isExact: Boolean(fractions) };
}

/** A vector's entries, written as in the equations if it has a block there.
 * @param {Store} store @param {VectorName} name @returns {(row: number) => string} */
export function entriesOf(store, name) {
  const j = columnIndex(name);
  if (j !== undefined) return columnOf(numbersOf(store, "A"), j);
  if (typeof name === "string" && name !== "theirs" && name !== "upright") return columnOf(numbersOf(store, name), 0);
  const entries = vectorNamed({ store, solution: store.solution() }, name) ?? [];
  return (row) => readable(entries[row]);
}

/** @param {ReturnType<typeof numbersOf>} block @param {number} j @returns {(row: number) => string} */
function columnOf({ columns, write }, j) {
  return (row) => write(columns[j][row], row, j);
}
