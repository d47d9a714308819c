// Where rows and fits stand in a picture of points. Its heights are on the target's scale, or on y's own.
/** @import {Picture} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Viewport} from "./camera.js" */
import { range } from "../maths/vector.js";

/** @typedef {{solution: Solution, picture: Pick<Picture, "showsOriginal">}} Chart */

/** Whether heights are the values of a formula such as log(y). @param {Chart} chart */
export const isLifted = ({ solution, picture }) => Boolean(solution.inverse) && !picture.showsOriginal;

/** @param {Chart} chart */
export function pointsOf(chart) {
  const { values, b } = chart.solution;
  return isLifted(chart) ? values.map((row, i) => [row[0], b[i]]) : values.map((row) => [row[0], row[1]]);
}

/** The height that stands for a value of the target. @param {Chart} chart @param {number} x @param {number} value */
export const heightOf = ({ solution, picture }, x, value) =>
  picture.showsOriginal ? solution.cellForTarget([x, 0], value) : value;

/** The graph across the picture, in runs that end where it has no value or jumps.
 * @param {Viewport} viewport @param {(x: number) => number} height @param {boolean} isStraight */
export function graphOf({ box: { left, right }, width, units }, height, isStraight) {
  const pieces = isStraight ? 1 : Math.ceil(width / 1.5);
  /** @type {Vector[][]} */ const runs = [[]];
  /** @type {Vector | undefined} */ let last;
  for (const x of range(pieces + 1).map((i) => left + ((right - left) * i) / pieces)) {
    const point = [x, height(x)];
    const isDefined = Math.abs(point[1]) < 1e150;
    if (last && (!isDefined || (!isStraight && isJump(height, last, point, 6 * units[1])))) runs.push([]);
    if (isDefined) runs[runs.length - 1].push(point);
    last = isDefined ? point : undefined;
  }
  return runs;
}

/** A steep stretch flattens when it is halved, and a jump does not.
 * @param {(x: number) => number} height @param {Vector} from @param {Vector} to @param {number} least */
function isJump(height, from, to, least) {
  const rise = (/** @type {Vector} */ one, /** @type {Vector} */ other) => Math.abs(one[1] - other[1]);
  const whole = rise(from, to);
  if (whole < least) return false;
  let ends = [from, to];
  for (let i = 0; i < 6 && rise(ends[0], ends[1]) > whole / 2; i++) {
    const x = (ends[0][0] + ends[1][0]) / 2;
    const middle = [x, height(x)];
    ends = rise(ends[0], middle) > rise(middle, ends[1]) ? [ends[0], middle] : [middle, ends[1]];
  }
  return !(rise(ends[0], ends[1]) <= whole / 2);
}
