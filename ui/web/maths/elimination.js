// Elimination on the normal equation, as the working shows it.
/** @import {Solution} from "./problem.js" */
/** @import {Block} from "./slots.js" */
import { cleanDot, grid, scalar } from "./grid.js";
import { freeColumns } from "./orthogonal.js";
import { factor } from "./solver.js";
import { DOT_NOISE } from "./tolerances.js";
import { add, norm, range, reject } from "./vector.js";
import { stretched } from "./weights.js";

/** After j steps of elimination, row i holds the dot products of what is left of aᵢ beside the first columns.
 * Taking them from the columns, and not from AᵀA, keeps their digits.
 * @param {Solution} solution @param {number} steps */
export function eliminated(solution, steps) {
  const { columns, b, noise = 0 } = stretched(solution);
  const rests = columns.map((column, i) => {
    const rest = reject(column, factor(columns.slice(0, Math.min(i, steps)), noise).axes);
    return norm(rest) > (DOT_NOISE + noise) * norm(column) ? rest : [];
  });
  const all = [...columns, b];
  return grid(columns.length, all.length, (i, j) => (j < Math.min(i, steps) ? 0 : cleanDot(rests[i], all[j])));
}

/** The solution whose free coefficients are 0. @param {Solution} solution */
export const particular = (solution) =>
  freeColumns(solution).reduce((x, j, i) => add(x, solution.nullSpace[i], -solution.x[j]), solution.x);

/** @param {Solution} solution */
export function reduced(solution) {
  const k = solution.x.length;
  const free = freeColumns(solution);
  const pivots = range(k).filter((j) => !free.includes(j));
  const x = particular(solution);
  return grid(k, k + 1, (row, j) => {
    const i = pivots[row];
    if (i === undefined) return 0;
    if (j === k) return x[i];
    if (free.includes(j)) return -solution.nullSpace[free.indexOf(j)][i];
    return i === j ? 1 : 0;
  });
}

/** The multiple of a pivot's row that is added to another row. @type {Block["numbers"]} */
export function multiple(solution, { row, column }) {
  const { at } = eliminated(solution, column);
  return scalar(-at(row, column) / at(column, column));
}
