// The matrices that the working makes of A alone: (AᵀA)⁻¹, A⁺, P and a basis of N(Aᵀ).
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { cleanDot, grid } from "./grid.js";
import { factor, project } from "./solver.js";
import { sum } from "./vector.js";
import { stretched } from "./weights.js";

/** @param {Solution} solution */
export function gramInverse(solution) {
  const { columns } = stretched(solution);
  const { recipes, lengths } = factor(columns);
  return grid(
    columns.length,
    columns.length,
    (i, j) => sum(recipes.map((recipe) => recipe[i] * recipe[j])) / lengths[i] / lengths[j],
  );
}

/** Column i of A⁺, which is the fit of a b that is 1 in row i alone. @param {Solution} solution @param {number} i */
export function pseudoColumn(solution, i) {
  const { w, columns, b, noise } = stretched(solution);
  const single = b.map((_, row) => (row === i ? Math.sqrt(w?.[i] ?? 1) : 0));
  return project(columns, single, noise).x;
}

/** @param {Solution} solution */
export function projector(solution) {
  const { columns, b, w } = solution;
  const row = (/** @type {number} */ i, /** @type {Vector[]} */ of) => of.map((column) => column[i]);
  if (w) return grid(b.length, b.length, (i, j) => cleanDot(row(i, columns), pseudoColumn(solution, j)));
  const { axes } = factor(solution.basis, solution.noise);
  return grid(b.length, b.length, (i, j) => cleanDot(row(i, axes), row(j, axes), 1));
}

/** A basis of N(Aᵀ). @param {Solution} solution */
export function complement({ columns, b, noise }) {
  const rows = b.map((_, i) => columns.map((column) => column[i]));
  return factor(rows, noise).nullSpace;
}
