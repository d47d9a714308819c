// Two models of one table: the scene's main problem, and its problem "first".
// They are drawn as one problem of two columns, one in the small span and one across it, so that the camera, the
// close-up and the drags of column space serve as they are.
/** @import {PairVector} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Store} from "../store.js" */
/** @import {Solution} from "./problem.js" */
import { factor, project } from "./solver.js";
import { cleaned, IN_SPAN, SOLVER_NOISE } from "./tolerances.js";
import { norm, reject, subtract, unit } from "./vector.js";
import { stretched } from "./weights.js";

/** @typedef {{first: Solution, second: Solution, isNested?: boolean}} Pair  `isNested` is there if Python knows. */

/** @param {Store} store @returns {Pair} */
export const pairOf = (store) => ({
  first: store.solution("first"),
  second: store.solution(),
  isNested: store.scene.isNested,
});

/** The pair where right angles are true, whatever the weights. @param {Store} store @returns {Pair} */
export function truePairOf(store) {
  const { first, second, isNested } = pairOf(store);
  return { first: stretched(first), second: stretched(second), isNested };
}

/** What is left of each column beside a model's span. @param {Solution} model @param {Vector[]} columns */
function restsOf(model, columns) {
  const { axes } = factor(model.basis, model.noise);
  return columns.map((column) => {
    const rest = reject(column, axes);
    return norm(rest) > IN_SPAN * norm(column) ? rest : [];
  });
}

/** @type {WeakMap<Solution, boolean>} By the inner model. Many marks ask on each frame. */
const within = new WeakMap();

/** Whether this model's span lies within the other's. @param {Pair} pair @param {"first" | "second"} which */
export function liesWithin({ first, second, isNested }, which) {
  if (which === "first" && isNested !== undefined) return isNested;
  const [inner, outer] = which === "first" ? [first, second] : [second, first];
  const answer = within.get(inner) ?? !restsOf(outer, inner.basis).some(norm);
  within.set(inner, answer);
  return answer;
}

/** How many directions the second model adds. @param {Pair} pair */
export const addedRank = ({ first, second }) => second.rank - first.rank;

/** p₂ − p₁, from the residuals, which keep their digits far from 0. @param {Pair} pair */
export const gainOf = ({ first, second }) => cleaned(subtract(first.e, second.e), SOLVER_NOISE * norm(second.b));

/** @param {Pair} pair @param {PairVector} name */
export const pairVector = (pair, name) => ({ p1: pair.first.p, e1: pair.first.e, gain: gainOf(pair) })[name];

/** What is left of the first added column. @param {Pair} pair  From `truePairOf`. */
export const addedRest = ({ first, second }) => restsOf(first, second.columns).find(norm) ?? [];

/** A problem with two columns whose true picture holds p₁, p₂ and b. For nested models, the first column lies in
 * the small span and the second in the large one, at right angles to all of the small one.
 * @param {Pair} pair  From `truePairOf`. @returns {Solution} */
export function asTwoColumns(pair) {
  const { first, second } = pair;
  const { given, p, e } = second;
  if (given) return { ...second, rank: given.seen.columns.length };
  const gain = gainOf(pair);
  const line = first.rank > 1 && norm(first.p) ? first.p : (first.columns.find(norm) ?? []);
  const sides = liesWithin(pair, "first")
    ? [line, addedRank(pair) === 1 ? addedRest(pair) : gain]
    : [p, reject(gain, [unit(p), unit(e)])];
  const columns = sides.some(norm) ? sides.filter(norm) : [p];
  const { x, rank, nullSpace } = project(columns, p);
  return { ...second, columns, x, rank, nullSpace };
}
