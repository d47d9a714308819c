// What the working of ridge and lasso shows, from the preview. core/derivation/penalised.py writes it exactly.
/** @import {Solution} from "./problem.js" */
import { dot, range } from "./vector.js";
import { stretched } from "./weights.js";

/** For each coefficient, λ or 0. @param {Solution} solution */
export const strengthsOf = ({ x, penalty }) => x.map((_, j) => (penalty?.penalised[j] ? penalty.strength : 0));

/** 0 for a coefficient that is not penalised. @param {Solution} solution */
export const signsOf = ({ x, penalty }) => x.map((value, j) => (penalty?.penalised[j] ? Math.sign(value) : 0));

/** The plain problem that ridge amounts to: A over √λ·D, and b over zeros. @param {Solution} solution
 * @returns {Solution} */
export function taller(solution) {
  const long = stretched(solution);
  const roots = strengthsOf(solution).map(Math.sqrt);
  return {
    ...long,
    columns: long.columns.map((column, j) => [...column, ...roots.map((root, i) => (i === j ? root : 0))]),
    b: [...long.b, ...roots.map(() => 0)],
    nullSpace: roots.some(Boolean) ? [] : long.nullSpace,
  };
}

/** The lasso's equations, for the coefficients that are not 0 or not penalised. @param {Solution} solution */
export function inUse(solution) {
  const { columns, b, x, penalty } = stretched(solution);
  const used = range(x.length).filter((j) => x[j] || !penalty?.penalised[j]);
  const signs = signsOf(solution);
  return {
    columns: used.map((j) => columns[j]),
    Atb: used.map((j) => dot(columns[j], b)),
    pull: used.map((j) => (signs[j] * (penalty?.strength ?? 0)) / 2),
    x: used.map((j) => x[j]),
  };
}
