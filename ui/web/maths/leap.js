// How far a reader has taken the leap from three heights to one point.
/** @import {Vector} from "../types.js" */
/** @import {Store} from "../store.js" */
/** @import {Solution} from "./problem.js" */
import { cornersOf } from "./clip.js";
import { niceStep, snap } from "./numbers.js";
import { clamp, extent } from "./vector.js";

/** @typedef {object} Leap
 * @property {number} lift  0 while the heights stand side by side, and 1 once they are one point.
 * @property {Vector[]} tried  The intercept and slope of each line that has been set, in order.
 * @property {number} swept  From 0 to 1, as the less used of the two sliders is moved a good way. */

/** @type {Leap} */
export const UNTOUCHED = { lift: 0, tried: [], swept: 0 };

/** A slider has been moved a good way once it has covered this share of its length. */
const GOOD_WAY = 1 / 3;
const LONGEST_TRAIL = 1500;

/** The size of the largest height. @param {Solution} solution */
export const tallest = ({ b }) => Math.max(...b.map(Math.abs)) || 1;

/** The ends and the step of the intercept's slider, and then of the slope's. @param {Solution} solution */
export function sliderRanges(solution) {
  const size = tallest(solution);
  const [lowest, highest] = extent([0, ...solution.b]);
  const steepest = (0.6 * size) / (Math.max(...solution.columns[1].map(Math.abs)) || 1);
  return [
    [lowest, Math.max(highest, lowest + size)],
    [-steepest, steepest],
  ].map(([low, high]) => {
    const step = niceStep((high - low) / 55);
    return { low: snap(low, step), high: snap(high, step), step };
  });
}

/** The four lines that have both sliders at an end, in order round the patch that they bound.
 * @param {Solution} solution */
export function extremeLines(solution) {
  const [intercept, slope] = sliderRanges(solution);
  return cornersOf({ left: intercept.low, right: intercept.high, low: slope.low, high: slope.high });
}

/** The intercept and slope that the sliders show. They start at the view's guess, or else at a level line.
 * @param {Store} store @returns {Vector} */
export function lineSet(store) {
  const ranges = sliderRanges(store.solution());
  const { low, high, step } = ranges[0];
  const start = store.view.guess?.length === 2 ? store.view.guess : [snap(low + 0.2 * (high - low), step), 0];
  return (store.leap.tried.at(-1) ?? start).map((value, j) => clamp(value, ranges[j].low, ranges[j].high));
}

/** @param {Store} store @param {Vector} line @returns {Leap} */
export function afterTrying(store, line) {
  const { leap } = store;
  const tried = [...(leap.tried.length ? leap.tried : [lineSet(store)]), line].slice(-LONGEST_TRAIL);
  const shares = sliderRanges(store.solution()).map(({ low, high }, j) => {
    const [least, most] = extent(tried.map((each) => each[j]));
    return (most - least) / (GOOD_WAY * (high - low));
  });
  return { ...leap, tried, swept: clamp(Math.min(...shares), leap.swept, 1) };
}
