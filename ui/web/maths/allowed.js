// The region that a penalty allows: every x whose penalised part is no larger than x̂'s, and the Ax of those.
/** @import {Vector} from "../types.js" */
/** @import {Fits} from "./penalty.js" */
/** @import {Solution} from "./problem.js" */
import { factor, project } from "./solver.js";
import { UNSEEN } from "./tolerances.js";
import { add, apply, combine, identity, norm, range, scale, subtract } from "./vector.js";
import { stretched } from "./weights.js";

/** An endless region is drawn this many times longer than what is in sight. */
export const FAR = 1e4;
const CORNERS = 160;

/** The parts of a solution that is known to have a penalty. @param {Solution} solution */
export function penaltyOf({ fits, penalty, x }) {
  if (!fits || !penalty) throw new Error("this picture needs a problem with a penalty");
  return { fits, strength: penalty.strength, size: fits.size(fits.places.map((j) => x[j])) };
}

/** The corners of the disc or the diamond of size 1, in order. @param {Fits} fits */
export function unitBall({ kind }) {
  const count = kind === "lasso" ? 4 : CORNERS;
  return range(count).map((i) => [Math.cos((2 * Math.PI * i) / count), Math.sin((2 * Math.PI * i) / count)]);
}

/** The corners of what is allowed of a plane in the span, in that plane's coordinates.
 * None where that cannot be told: in a slice, for lasso with dependent columns.
 * @param {Fits} fits @param {Vector[]} plane  Two axes in ℝⁿ. @param {Vector} p  Ax̂, which is on the rim.
 * @param {number} size  Of x̂. @returns {Vector[]} */
export function allowedIn(fits, plane, p, size) {
  const { rank, columns, b } = stretched(fits.plain);
  const far = FAR * (norm(b) || 1);
  const bothWays = (/** @type {Vector} */ vector) => [1, -1].map((sign) => scale(apply(plane, vector), sign));
  const [free] = fits.freeAxes;
  if (rank <= 2 && free) {
    if (!fits.axes.length) return [];
    const [one, other] = bothWays(p);
    const along = apply(plane, free);
    return [add(one, along, far), add(one, along, -far), add(other, along, -far), add(other, along, far)];
  }
  if (rank < 2) return bothWays(p);
  if (fits.kind === "lasso" && rank === 2) return hull(columns.flatMap((column) => bothWays(scale(column, size))));
  if (fits.kind === "lasso" && rank < columns.length) return [];
  // The penalised coefficients for a step along each axis. Two more, which are tiny, close an endless region far away.
  const radius = size || UNSEEN * fits.size(fits.shrunk(0));
  if (!radius) return [];
  const costs = plane.map((axis, i) => [
    ...project(fits.columns, apply(fits.axes, axis)).x,
    ...scale(identity(2)[i], radius / far),
  ]);
  const onRim = (/** @type {Vector} */ way) => scale(way, radius / fits.size(combine(costs, way)));
  if (fits.kind === "lasso") {
    const zeroing = costs[0].map((cost, j) => [-costs[1][j], cost]).filter(norm);
    return hull(zeroing.flatMap((way) => [onRim(way), onRim(scale(way, -1))]));
  }
  const { recipes, lengths } = factor(costs);
  const ways = recipes.map((recipe) => recipe.map((weight, i) => weight / lengths[i]));
  return unitBall(fits).map((corner) => scale(combine(ways, corner), radius));
}

/** The corners of the least convex polygon around some points, in order. @param {Vector[]} points */
function hull(points) {
  const sorted = points.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  return [sorted, sorted.toReversed()].flatMap((run) => {
    /** @type {Vector[]} */ const side = [];
    for (const point of run) {
      while (side.length > 1 && !turnsLeft(side[side.length - 2], side[side.length - 1], point)) side.pop();
      side.push(point);
    }
    return side.slice(0, -1);
  });
}

/** @param {Vector} from @param {Vector} corner @param {Vector} to */
function turnsLeft(from, corner, to) {
  const [u, v] = [subtract(corner, from), subtract(to, from)];
  return u[0] * v[1] > u[1] * v[0];
}
