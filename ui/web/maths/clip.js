// Cutting lines and polygons down to what can be seen.
/** @import {Vector} from "../types.js" */
import { between } from "./vector.js";

/** @typedef {{left: number, right: number, low: number, high: number}} Box */

/** The part of the segment inside the box, or null. @param {Vector} from @param {Vector} to @param {Box} box */
export function clipSegment(from, to, box) {
  if (contains(box, from) && contains(box, to)) return [from, to];
  let [enter, leave] = [0, 1];
  for (const depth of edges(box)) {
    const [start, end] = [depth(from), depth(to)];
    if (!(start >= 0 || end >= 0) || !Number.isFinite(start - end)) return null;
    if (start < 0) enter = Math.max(enter, start / (start - end));
    if (end < 0) leave = Math.min(leave, start / (start - end));
  }
  return enter > leave ? null : [enter ? between(from, to, enter) : from, leave < 1 ? between(from, to, leave) : to];
}

/** The part of a polygon where `depth` is not negative. @param {Vector[]} corners @param {(point: Vector) => number} depth */
export const cut = (corners, depth) =>
  corners.flatMap((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [here, there] = [depth(corner), depth(next)];
    const crossing = here >= 0 !== there >= 0 ? [between(corner, next, here / (here - there))] : [];
    return here >= 0 ? [corner, ...crossing] : crossing;
  });

/** @param {Vector[]} corners @param {Box} box */
export const clipPolygon = (corners, box) =>
  corners.every((corner) => contains(box, corner)) ? corners : edges(box).reduce(cut, corners);

/** @param {Box} box @param {Vector} point */
export const contains = (box, point) =>
  point[0] >= box.left && point[0] <= box.right && point[1] >= box.low && point[1] <= box.high;

/** @param {Box} box */
export const cornersOf = ({ left, right, low, high }) => [
  [left, low],
  [right, low],
  [right, high],
  [left, high],
];

/** Where weights·point = level crosses the box, or null. @param {Vector} weights @param {number} level @param {Box} box */
export function levelLine([u, v], level, box) {
  if (!u && !v) return null;
  const isSteep = Math.abs(u) * (box.right - box.left) > Math.abs(v) * (box.high - box.low);
  const [from, to] = isSteep
    ? [box.low, box.high].map((y) => [(level - v * y) / u, y])
    : [box.left, box.right].map((x) => [x, (level - u * x) / v]);
  return clipSegment(from, to, box);
}

/** @param {Box} box @returns {((point: Vector) => number)[]} */
const edges = ({ left, right, low, high }) => [
  ([x]) => x - left,
  ([x]) => right - x,
  ([, y]) => y - low,
  ([, y]) => high - y,
];

/** @param {Box} box @param {number} margin */
export const grown = ({ left, right, low, high }, margin) => ({
  left: left - margin,
  right: right + margin,
  low: low - margin,
  high: high + margin,
});
