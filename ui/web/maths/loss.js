// The shape of ‖b − Ax‖² for one or two coefficients. With weights, every length here is a weighted one.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { fitted } from "./problem.js";
import { niceStep, snap } from "./numbers.js";
import { project } from "./solver.js";
import { trueFrame } from "./frame.js";
import { add, apply, combine, dot, norm, range, subtract } from "./vector.js";
import { stretched } from "./weights.js";

/** b − Ax. @param {Solution} solution @param {Vector} x */
const miss = (solution, x) => subtract(solution.b, fitted(solution, x));

/** ‖b − Ax‖². @param {Solution} solution @param {Vector} x */
export const loss = (solution, x) => norm(miss(stretched(solution), x)) ** 2;

/** ‖b‖, which says how small a shortfall is. @param {Solution} solution */
export const targetLength = (solution) => norm(stretched(solution).b);

/** ‖Ax‖. @param {Solution} solution @param {Vector} x */
export const fittedLength = (solution, x) => norm(fitted(stretched(solution), x));

/** x with its loss as one more coordinate. @param {Solution} solution @param {Vector} x */
export const withLoss = (solution, x) => [...x, loss(solution, x)];

/** ‖p − Ax‖, taken from x − x̂ so that it is exactly 0 at the answer. @param {Solution} solution @param {Vector} x */
export const shortfall = (solution, x) => fittedLength(solution, subtract(x, solution.x));

/** Changes of x that move Ax by one unit along each direction of the floor. @param {Solution} solution */
export const unitChanges = (solution) =>
  trueFrame(stretched(solution))
    .slice(0, Math.min(2, solution.rank))
    .map((axis) => project(stretched(solution).columns, axis).x);

/** The x at which ‖p − Ax‖ = radius, for two independent columns.
 * @param {Vector} centre @param {Vector[]} changes @param {number} radius */
export const contour = (centre, changes, radius, corners = 64) =>
  range(corners + 1).map((i) => {
    const angle = (2 * Math.PI * i) / corners;
    return add(centre, combine(changes, [Math.cos(angle), Math.sin(angle)]), radius);
  });

/** Gradient descent diverges from this step size up: one over AᵀA's largest eigenvalue. @param {Solution} solution */
export function stepLimit(solution) {
  const [u, v = []] = stretched(solution).columns;
  return 2 / (dot(u, u) + dot(v, v) + Math.hypot(dot(u, u) - dot(v, v), 2 * dot(u, v)) || 2);
}

/** x − size·∇‖b − Ax‖². @param {Solution} solution @param {Vector} x @param {number} size */
export function descend(solution, x, size) {
  const twin = stretched(solution);
  return add(x, apply(twin.columns, miss(twin, x)), 2 * size);
}

/** Round x so that Ax moves by about `slack` at most. @param {Solution} solution @param {Vector} x @param {number} slack */
export const snapGuess = (solution, x, slack) =>
  x.map((value, j) => snap(value, niceStep(slack / (norm(stretched(solution).columns[j]) || 1))));

/** A guess that is plainly wrong but within sight. @param {Solution} solution */
export function firstGuess(solution) {
  const twin = stretched(solution);
  const reach = Math.min(norm(twin.b), Math.max(norm(twin.e), 0.4 * spread(twin))) || 1;
  const offsets = solution.rank > 1 ? [-0.1, -0.75] : [-0.45];
  return snapGuess(solution, add(solution.x, combine(unitChanges(solution), offsets), reach), reach / 20);
}

/** @param {Solution} solution */
const spread = ({ b, constant, w }) =>
  typeof constant !== "number" || w ? norm(b) : Math.sqrt(b.length) * (Math.max(...b) - Math.min(...b));
