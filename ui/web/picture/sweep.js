// Charts against λ. Each is drawn in a square of side 1, so its scales suit the numbers and its camera never moves.
/** @import {Vector} from "../types.js" */
/** @import {Reach} from "../maths/sweep.js" */
/** @import {Sources, Space} from "./spaces.js" */
import { penaltyOf } from "../maths/allowed.js";
import { errorsOf, pathOf, reachOf, shareOf } from "../maths/sweep.js";
import { extent, norm } from "../maths/vector.js";
import { placedBy } from "../names.js";
import { FLAT, framing } from "./camera.js";
import { movedBy } from "./columns.js";

/**
 * @typedef {object} Scales
 * @property {Reach} reach
 * @property {number} least  Of the heights.
 * @property {number} most
 * @property {number} knee  Heights are on a log scale beyond this size, of either sign. 0 is an even scale.
 * @property {string} subject
 */

/** Heights that are more than this many times the smallest that matters get a log scale. */
const WIDE = 25;
/** With room for the numbers at the left and below, and for a caption above. */
const SQUARE = [
  [-0.09, -0.04],
  [1, 1.1],
];

/** A height from 0 to 1. @param {Scales} scales @param {number} value */
export function heightIn({ least, most, knee }, value) {
  const [low, high, here] = [least, most, value].map((each) => (knee ? Math.asinh(each / knee) : each));
  return (here - low) / (high - low);
}

/** @param {Scales} scales @param {number} strength @param {number} value */
export const placeIn = (scales, strength, value) => [
  Math.min(1, shareOf(scales.reach, strength)),
  heightIn(scales, value),
];

/** @param {Sources} sources @returns {Space} */
export function pathsSpace(sources) {
  const { fits } = penaltyOf(sources.solution);
  // The size at which the longest column's coefficient could make all of b.
  const telling = norm(fits.b) / Math.max(...fits.columns.map(norm));
  const heights = pathOf(fits).flatMap(({ shrunk }) => shrunk);
  return sweepSpace(sources, heights, telling);
}

/** @param {Sources} sources @returns {Space} */
export function errorsSpace(sources) {
  const { errors, best } = errorsOf(penaltyOf(sources.solution).fits);
  const heights = errors.flatMap(({ fitted, unseen }) => [fitted, unseen]).filter(Number.isFinite);
  const last = errors[errors.length - 1].fitted;
  return sweepSpace(sources, heights, Math.max(Math.min(best?.unseen ?? last, last), last / 1000) / 2);
}

/** @param {Sources} sources @param {Vector} heights @param {number} telling  The smallest height that matters.
 * @returns {Space} */
function sweepSpace({ solution, previous }, heights, telling) {
  const { fits } = penaltyOf(solution);
  const { rows } = solution;
  const subject = JSON.stringify([solution.terms, solution.target, fits.kind, fits.places]);
  const [least, most] = extent([0, ...heights]);
  const isWide = telling > 0 && Math.max(-least, most) > WIDE * telling;
  const knee = isWide ? 10 ** Math.floor(Math.log10(telling)) : 0;
  let scales = { reach: reachOf(fits), least, most: most > least ? most : 1, knee, subject };
  // Under a drag the scales change only smoothly.
  const last = previous?.scales;
  if (last?.subject === subject && movedBy.has(rows)) {
    const { high } = scales.reach;
    const reach = { low: Math.min(last.reach.low, high / 10), high };
    scales = { ...last, reach, least: Math.min(least, last.least), most: Math.max(most, last.most) };
  }
  return {
    solid: false,
    at: placedBy({}),
    content: SQUARE,
    scales,
    camera: (preset) => framing(FLAT, SQUARE, { equal: false, room: 1, preset }),
  };
}
