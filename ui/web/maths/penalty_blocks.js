// The blocks of the working of ridge and lasso. core/derivation/penalised.py writes them exactly.
/** @import {Solution} from "./problem.js" */
/** @import {Vector} from "../types.js" */
/** @import {Block} from "./slots.js" */
import { eliminated, multiple, reduced } from "./elimination.js";
import { gram, matrix, scalar, vector } from "./grid.js";
import { dot, range, subtract } from "./vector.js";
import { stretched } from "./weights.js";

/** For each coefficient, λ or 0. @param {Solution} solution */
const strengthsOf = ({ x, penalty }) => x.map((_, j) => (penalty?.penalised[j] ? penalty.strength : 0));

/** 0 for a coefficient that is not penalised. @param {Solution} solution */
const signsOf = ({ x, penalty }) => x.map((value, j) => (penalty?.penalised[j] ? Math.sign(value) : 0));

/** The plain problem that ridge amounts to: A over √λ·D, and b over zeros. @param {Solution} solution
 * @returns {Solution} */
function taller(solution) {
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
function inUse(solution) {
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

/** Ridge's taller problem as a block of the working. @param {Block["numbers"]} numbers @returns {Block} */
const ofTaller = (numbers) => ({ numbers: (solution, asked) => numbers(taller(solution), asked) });

/** @param {(parts: ReturnType<typeof inUse>) => Vector} entries @returns {Block} */
const ofUsed = (entries) => ({ numbers: (solution) => vector(entries(inUse(solution))) });

/** @satisfies {Record<string, Block>} */
export const PENALTY_BLOCKS = {
  strength: { numbers: ({ penalty }) => scalar(penalty?.strength ?? 0) },
  half_strength: { numbers: ({ penalty }) => scalar((penalty?.strength ?? 0) / 2) },
  ridge_A: ofTaller(({ columns }) => matrix(columns)),
  ridge_b: ofTaller(({ b }) => vector(b)),
  ridge_gram: ofTaller(({ columns }) => gram(columns)),
  ridge_eliminated: ofTaller((solution, { column }) => eliminated(solution, column)),
  ridge_multiple: ofTaller(multiple),
  ridge_reduced: ofTaller(reduced),
  ridge_pull: { numbers: (solution) => vector(strengthsOf(solution).map((strength, j) => strength * solution.x[j])) },
  signs: { numbers: (solution) => vector(signsOf(solution)) },
  used_gram: { numbers: (solution) => gram(inUse(solution).columns) },
  used_Atb: ofUsed(({ Atb }) => Atb),
  used_pull: ofUsed(({ pull }) => pull),
  used_right: ofUsed(({ Atb, pull }) => subtract(Atb, pull)),
  used_x: ofUsed(({ x }) => x),
};
