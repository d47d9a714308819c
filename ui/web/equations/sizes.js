// How the equations fill their panel: which rows are shown, on one line or two, and in what size of type.
// It is all worked out in ems, so that a drag measures nothing. styles/equations.css has the same lengths.
import { range, sum } from "../maths/vector.js";

/** Stands for rows or columns that are left out. */
export const GAP = -1;
export const SMALLEST_TYPE = 9;
const ROW = 1.4;
const LABELS = 2.9;
const NEW_ROW = 1.6;
const FEWEST_ROWS = 5;
/** In pixels: type may get this small to show every row, and is a little larger if some are left out anyway. */
const TYPE_FOR_ALL_ROWS = 11.5;
const TYPE_FOR_SOME_ROWS = 14;
const WORTH_BREAKING = 1.2;

/**
 * @typedef {{width: number, height: number, hasNewRow: boolean, stacked: number}} Room
 *   In pixels. `stacked` counts the rows under the table's.
 * @typedef {{width: number, startsLine: boolean}} Piece  A block or a sign, and whether a line may start with it.
 * @typedef {{rows: number, breakAt: number}} Plan  `breakAt` is the piece that starts the second line, or 0.
 */

/** The first rows and the last, and the active one wherever it is.
 * @param {number} count @param {number} most @param {number} active */
export function placesToShow(count, most, active = 0) {
  if (count <= most) return range(count);
  if (active < most - 2 || active === count - 1) return [...range(most - 2), GAP, count - 1];
  if (active === count - 2) return [...range(most - 3), GAP, active, count - 1];
  return [...range(most - 4), GAP, active, GAP, count - 1];
}

/** @param {Room} room @param {number} count @param {number} zoom */
export function rowsThatFit({ height, hasNewRow, stacked }, count, zoom) {
  const rowsAt = (/** @type {number} */ size) =>
    Math.floor((height / (size * zoom) - LABELS - (hasNewRow ? NEW_ROW : 0)) / ROW) - stacked;
  if (count <= rowsAt(TYPE_FOR_ALL_ROWS)) return count;
  return Math.min(count, Math.max(FEWEST_ROWS, rowsAt(TYPE_FOR_SOME_ROWS)));
}

/** The largest that fits, in pixels. @param {Room} room @param {Piece[]} pieces @param {Plan} plan */
export function typeSize({ width, height, hasNewRow, stacked }, pieces, { rows, breakAt }) {
  const widths = pieces.map((piece) => piece.width);
  const across = Math.max(sum(widths.slice(0, breakAt)), sum(widths.slice(breakAt)));
  const down = (breakAt ? 2 : 1) * (ROW * (rows + stacked) + LABELS + (hasNewRow ? NEW_ROW : 0));
  return Math.min(width / across, height / down);
}

/** One line, unless its type would be smaller than `wanted` and two lines do clearly better.
 * @param {Room} room @param {Piece[]} pieces @param {number} rows @param {number} wanted @returns {Plan} */
export function planOf(room, pieces, rows, wanted) {
  const whole = { rows, breakAt: 0 };
  const size = (/** @type {Plan} */ plan) => typeSize(room, pieces, plan);
  if (size(whole) >= wanted) return whole;
  const breaks = range(pieces.length).filter((i) => pieces[i].startsLine);
  const fewest = size(whole) < SMALLEST_TYPE ? Math.min(rows, FEWEST_ROWS) : rows;
  const plans = [rows, fewest].flatMap((each) => breaks.map((breakAt) => ({ rows: each, breakAt })));
  const [best = whole] = plans.sort((one, other) => size(other) - size(one));
  const gain = size(whole) < SMALLEST_TYPE ? 1 : WORTH_BREAKING;
  return size(best) > gain * size(whole) ? best : whole;
}
