// The blocks of the four subspaces, of A = UΣVᵀ and of x⁺ = VΣ⁻¹Uᵀb.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
/** @import {Block, Layout} from "./slots.js" */
import { reduced } from "./elimination.js";
import { grid, matrix, scalar, vector } from "./grid.js";
import { orthogonal } from "./orthogonal.js";
import { complement } from "./projector.js";
import { svdOf } from "./svd.js";
import { DOT_NOISE, withoutNoise } from "./tolerances.js";
import { dot, norm, range, scale } from "./vector.js";

/** @param {Vector} entries */
const diagonal = (entries) => entries.map((entry, j) => entries.map((_, i) => (i === j ? entry : 0)));

/** @param {Solution} solution */
const sigmaMatrix = (solution) => diagonal(svdOf(solution).sigma);

/** @param {Solution} solution */
const sigmaInverse = (solution) => diagonal(svdOf(solution).sigma.map((sigma) => 1 / sigma));

/** @param {Solution} solution */
const transposedV = (solution) => solution.x.map((_, j) => svdOf(solution).V.map((v) => v[j]));

/** Uᵀb. @param {Solution} solution */
const alongU = (solution) =>
  svdOf(solution).U.map((u) => withoutNoise(dot(u, solution.b), DOT_NOISE * norm(solution.b)));

/** uᵢᵀb/σᵢ. @param {Solution} solution @param {number} i */
const termWeight = (solution, i) => alongU(solution)[i] / svdOf(solution).sigma[i];

/** A factor of the SVD.
 * @param {(solution: Solution) => Vector[]} columnsOf @param {Omit<Layout, "columns">} lighting @returns {Block} */
const svdFactor = (columnsOf, lighting) => ({
  numbers: (solution) => matrix(columnsOf(solution)),
  digits: 3,
  layout: (solution) => ({ ...lighting, columns: range(columnsOf(solution).length) }),
  rowsAreCoefficients: true,
});

/** @satisfies {Record<string, Block>} */
export const SVD_BLOCKS = {
  U: { ...svdFactor((solution) => svdOf(solution).U, { vector: "u" }), rowsAreCoefficients: false },
  V: svdFactor((solution) => svdOf(solution).V, { vector: "v" }),
  Vt: svdFactor(transposedV, { rowVector: "v" }),
  Sigma: svdFactor(sigmaMatrix, { vector: "u" }),
  Sigma_inverse: svdFactor(sigmaInverse, { vector: "v" }),
  sigma: { numbers: (solution) => vector(svdOf(solution).sigma) },
  Utb: { numbers: (solution) => vector(alongU(solution)), digits: 3, rowsAreCoefficients: true },
  echelon: {
    numbers(solution) {
      const { at } = reduced(solution);
      return grid(solution.b.length, solution.x.length, at);
    },
  },
  echelon_row: {
    numbers(solution, { column }) {
      const { at } = reduced(solution);
      return vector(solution.x.map((_, j) => at(column, j)));
    },
  },
  pivot_column: { numbers: (solution, { column }) => vector(solution.columns[orthogonal(solution).kept[column]]) },
  left_null: { numbers: (solution, { column }) => vector(complement(solution)[column]) },
  eigenvalue: { numbers: (solution, { column }) => scalar(svdOf(solution).sigma[column] ** 2) },
  singular_value: { numbers: (solution, { column }) => scalar(svdOf(solution).sigma[column]) },
  right_vector: { numbers: (solution, { column }) => vector(svdOf(solution).V[column]) },
  left_vector: { numbers: (solution, { column }) => vector(svdOf(solution).U[column]) },
  term_weight: { numbers: (solution, { column }) => scalar(termWeight(solution, column)) },
  term: {
    numbers: (solution, { column }) => vector(scale(svdOf(solution).V[column] ?? [], termWeight(solution, column))),
  },
};
