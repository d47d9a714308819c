// The matrices of A = UΣVᵀ and x⁺ = VΣ⁻¹Uᵀb, each as a list of columns.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { svdOf } from "./svd.js";
import { DOT_NOISE, withoutNoise } from "./tolerances.js";
import { dot, norm } from "./vector.js";

/** @param {Vector} entries */
const diagonal = (entries) => entries.map((entry, j) => entries.map((_, i) => (i === j ? entry : 0)));

/** @param {Solution} solution */
export const sigmaMatrix = (solution) => diagonal(svdOf(solution).sigma);

/** @param {Solution} solution */
export const sigmaInverse = (solution) => diagonal(svdOf(solution).sigma.map((sigma) => 1 / sigma));

/** @param {Solution} solution */
export const transposedV = (solution) => solution.x.map((_, j) => svdOf(solution).V.map((v) => v[j]));

/** Uᵀb. @param {Solution} solution */
export const alongU = (solution) =>
  svdOf(solution).U.map((u) => withoutNoise(dot(u, solution.b), DOT_NOISE * norm(solution.b)));
