// The shape of ‖b − Ax‖² for one or two coefficients.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { fitted } from "./problem.js";
import { niceStep, snap } from "./numbers.js";
import { project } from "./solver.js";
import { trueFrame } from "./frame.js";
import { add, apply, combine, distance, dot, norm, range, subtract } from "./vector.js";

/** @param {Solution} solution @param {Vector} x */
const loss = (solution, x) => distance(solution.b, fitted(solution, x)) ** 2;

/** x with its loss as one more coordinate. @param {Solution} solution @param {Vector} x */
export const withLoss = (solution, x) => [...x, loss(solution, x)];

/** ‖p − Ax‖, taken from x − x̂ so that it is exactly 0 at the answer. @param {Solution} solution @param {Vector} x */
export const shortfall = (solution, x) => norm(fitted(solution, subtract(x, solution.x)));

/** Changes of x that move Ax by one unit along each direction of the floor. @param {Solution} solution */
export const unitChanges = (solution) =>
  trueFrame(solution)
    .slice(0, Math.min(2, solution.rank))
    .map((axis) => project(solution.columns, axis).x);

/** The x at which ‖p − Ax‖ = radius, for two independent columns.
 * @param {Vector} centre @param {Vector[]} changes @param {number} radius */
export const contour = (centre, changes, radius, corners = 64) =>
  range(corners + 1).map((i) => {
    const angle = (2 * Math.PI * i) / corners;
    return add(centre, combine(changes, [Math.cos(angle), Math.sin(angle)]), radius);
  });

/** Gradient descent diverges from this step size up: one over AᵀA's largest eigenvalue. @param {Solution} solution */
export function stepLimit({ columns: [u, v = []] }) {
  return 2 / (dot(u, u) + dot(v, v) + Math.hypot(dot(u, u) - dot(v, v), 2 * dot(u, v)) || 2);
}

/** x − size·∇‖b − Ax‖². @param {Solution} solution @param {Vector} x @param {number} size */
export const descend = (solution, x, size) =>
  add(x, apply(solution.columns, subtract(solution.b, fitted(solution, x))), 2 * size);

/** Round x so that Ax moves by about `slack` at most. @param {Solution} solution @param {Vector} x @param {number} slack */
export const snapGuess = ({ columns }, x, slack) =>
  x.map((value, j) => snap(value, niceStep(slack / (norm(columns[j]) || 1))));

/** A guess that is plainly wrong but within sight. @param {Solution} solution */
export function firstGuess(solution) {
  const reach = Math.min(norm(solution.b), Math.max(norm(solution.e), 0.4 * spread(solution))) || 1;
  const offsets = solution.rank > 1 ? [-0.1, -0.75] : [-0.45];
  return snapGuess(solution, add(solution.x, combine(unitChanges(solution), offsets), reach), reach / 20);
}

/** @param {Solution} solution */
const spread = ({ b, constant, w }) =>
  typeof constant !== "number" || w ? norm(b) : Math.sqrt(b.length) * (Math.max(...b) - Math.min(...b));
