// How the equations fill their panel: which rows are shown, on how many lines, and in what size of type.
// It is all worked out in ems, so that a drag measures nothing. styles/equations.css has the same lengths.
import { range, sum } from "../maths/vector.js";

/** Stands for rows or columns that are left out. */
export const GAP = -1;
export const SMALLEST_TYPE = 9;
const ROW = 1.4;
const LABELS = 2.9;
const NEW_ROW = 1.6;
const FEWEST_ROWS = 5;
const FEWEST_OWN_ROWS = 4;
/** In pixels: type may get this small to show every row, and is a little larger if some are left out anyway. */
const TYPE_FOR_ALL_ROWS = 11.5;
const TYPE_FOR_SOME_ROWS = 14;
const WORTH_BREAKING = 1.2;

/**
 * @typedef {{width: number, height: number, hasNewRow: boolean, stacked: number}} Room
 *   In pixels. `stacked` counts the rows under the table's.
 * @typedef {{width: number, startsLine: boolean, ownRows?: number}} Piece
 *   A block or a sign, and whether a line may start with it.
 * @typedef {{rows: number, breaks: number[]}} Plan  `breaks` are the pieces that start each line after the first.
 */

/** The first rows and the last, and the active one wherever it is.
 * @param {number} count @param {number} most @param {number} active */
export function placesToShow(count, most, active = 0) {
  if (count <= most) return range(count);
  if (active < most - 2 || active === count - 1) return [...range(most - 2), GAP, count - 1];
  if (active === count - 2) return [...range(most - 3), GAP, active, count - 1];
  return [...range(most - 4), GAP, active, GAP, count - 1];
}

/** @param {Room} room @param {number} count @param {number} zoom @param {number} lines */
export function rowsThatFit({ height, hasNewRow, stacked }, count, zoom, lines) {
  const rowsAt = (/** @type {number} */ size) =>
    Math.floor((height / lines / (size * zoom) - LABELS - (hasNewRow ? NEW_ROW : 0)) / ROW) - stacked;
  if (count <= rowsAt(TYPE_FOR_ALL_ROWS)) return count;
  return Math.min(count, Math.max(FEWEST_ROWS, rowsAt(TYPE_FOR_SOME_ROWS)));
}

/** How many of its own rows a block shows, beside this many of the table's. @param {number} rows */
export const mostOwnRows = (rows) => Math.max(FEWEST_OWN_ROWS, rows);

/** The largest that fits, in pixels. @param {Room} room @param {Piece[]} pieces @param {Plan} plan */
export function typeSize({ width, height, hasNewRow, stacked }, pieces, { rows, breaks }) {
  const lines = [0, ...breaks].map((start, i) => pieces.slice(start, breaks[i]));
  const across = Math.max(...lines.map((line) => sum(line.map((piece) => piece.width))));
  const rowsIn = (/** @type {Piece[]} */ line) =>
    Math.max(rows + stacked, ...line.map(({ ownRows = 0 }) => Math.min(ownRows, mostOwnRows(rows + stacked))));
  const down = sum(lines.map((line) => ROW * rowsIn(line) + LABELS + (hasNewRow ? NEW_ROW : 0)));
  return Math.min(width / across, height / down);
}

/** A line for each equation, unless the type would be smaller than `wanted` and one more line does clearly better.
 * @param {Room} room @param {Piece[]} pieces @param {Plan} whole @param {number} wanted @returns {Plan} */
export function planOf(room, pieces, whole, wanted) {
  const { rows, breaks } = whole;
  const size = (/** @type {Plan} */ plan) => typeSize(room, pieces, plan);
  if (size(whole) >= wanted) return whole;
  const further = range(pieces.length).filter((i) => pieces[i].startsLine);
  const fewest = size(whole) < SMALLEST_TYPE ? Math.min(rows, FEWEST_ROWS) : rows;
  const plans = [rows, fewest].flatMap((each) =>
    further.map((start) => ({ rows: each, breaks: [...breaks, start].sort((one, other) => one - other) })),
  );
  const [best = whole] = plans.sort((one, other) => size(other) - size(one));
  const gain = size(whole) < SMALLEST_TYPE ? 1 : WORTH_BREAKING;
  return size(best) > gain * size(whole) ? best : whole;
}
