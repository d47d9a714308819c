// True directions in a space that a subspace and its complement split between them.
// Each direction lies wholly in one of the two, so a vector in the view has both of its projections in it too.
/** @import {Vector} from "../types.js" */
import { turnedToward } from "./frame.js";
import { factor } from "./solver.js";
import { UNSEEN } from "./tolerances.js";
import { apply, combine, identity, norm, reject, unit } from "./vector.js";

/** @typedef {{range: Vector[], null: Vector[]}} Halves  Orthonormal directions of the row or column space, and of the null space beside it. */

/** As many directions of each half as three dimensions hold. core/scene/svd_pictures.py counts them in the same way.
 * @param {Halves} halves @param {Vector[]} wanted  To be held, most important first.
 * @param {Halves} [last]  The directions to stay nearest to. @returns {Halves} */
export function heldDirections(halves, wanted, last) {
  const ofRange = Math.min(halves.range.length, halves.null.length ? 2 : 3);
  const ofNull = Math.min(halves.null.length, 3 - ofRange);
  return {
    range: directionsIn(halves.range, ofRange, wanted, last?.range),
    null: directionsIn(halves.null, ofNull, wanted, last?.null),
  };
}

/** @param {Vector[]} basis @param {number} count @param {Vector[]} wanted @param {Vector[]} last */
function directionsIn(basis, count, wanted, last = []) {
  /** @type {Vector[]} */ const found = [];
  for (const vector of [...wanted, ...last, ...basis]) {
    if (found.length === count) break;
    const rest = reject(combine(basis, apply(basis, vector)), found);
    if (norm(rest) > UNSEEN * norm(vector)) found.push(unit(rest));
  }
  return count && last.length === count ? pivoted(last, found) : found;
}

/** The last axes, turned into the fresh ones' space about the first of those, which so keeps its place in the picture.
 * @param {Vector[]} last @param {Vector[]} fresh */
function pivoted(last, fresh) {
  const { axes: mixes } = factor([apply(last, fresh[0]), ...identity(last.length)], UNSEEN);
  const turned = turnedToward(
    mixes.map((mix) => combine(last, mix)),
    fresh,
  );
  return identity(last.length).map((axis) => combine(turned, apply(mixes, axis)));
}
