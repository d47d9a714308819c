// The coordinates that marks bring with them.
/** @import {Mark, ZeroCurve} from "../scene.js" */
/** @import {Vector} from "../types.js" */
import { zeroPieces } from "../maths/contour.js";

/** @type {WeakMap<ZeroCurve, Vector[][]>} A given curve is the same on every frame. */
const traced = new WeakMap();

/** @param {ZeroCurve} curve */
export function piecesOf(curve) {
  const pieces = traced.get(curve) ?? zeroPieces(curve);
  traced.set(curve, pieces);
  return pieces;
}

/** What the camera must take in for this mark. @param {Mark} mark @returns {Vector[]} */
export function pointsGivenBy(mark) {
  if (mark.kind === "zeroCurve") return piecesOf(mark).flat();
  return "points" in mark ? mark.points : [];
}
