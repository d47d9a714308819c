// How far a reader has taken the leap from three heights to one point.
/** @import {Vector} from "../types.js" */

/** @typedef {object} Leap
 * @property {number} lift  0 while the heights stand side by side, and 1 once they are one point.
 * @property {Vector[]} tried  The intercept and slope of each line that has been set, in order.
 * @property {number} swept  From 0 to 1, as the less used of the two sliders is moved a good way. */

/** @type {Leap} */
export const UNTOUCHED = { lift: 0, tried: [], swept: 0 };
