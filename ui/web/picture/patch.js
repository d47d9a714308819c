// The rectangle that stands for a plane.
/** @import {Camera} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Geometry} from "./columns.js" */
import { cornersOf } from "../maths/clip.js";
import { combine, cross, dot, extent, norm, reject, unit } from "../maths/vector.js";

/** It follows the points smoothly and keeps square to the camera.
 * @param {Vector[]} floor @param {Vector[]} basis @param {Vector[]} covered */
export function patchOf([, , normal], basis, covered) {
  const side = norm(reject(basis[0], [normal])) > 0.2 ? basis[0] : basis[2];
  const first = unit(reject(side, [normal]));
  const axes = [first, cross(normal, first)];
  const [[left, right], [low, high]] = axes.map((axis) => extent(covered.map((point) => dot(point, axis))));
  const size = Math.max(right - left, high - low) || 1;
  const [across, deep] = [right - left, high - low].map((side) => Math.max(0.16 * size, (0.95 * size - side) / 2));
  return { axes, box: { left: left - across, right: right + across, low: low - deep, high: high + deep } };
}

/** @param {ReturnType<typeof patchOf>} patch */
export const patchCorners = ({ axes, box }) => cornersOf(box).map((corner) => combine(axes, corner));

/** Of the span, as this camera shows it. @param {Geometry} geometry @param {Camera} camera */
export const drawnPatch = ({ floor, covered, coveredClose }, { basis, close }) =>
  patchOf(floor, basis, close ? coveredClose : covered);
