// Two models of one table. Everything here is in the stretched coordinates, where right angles are true.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { factor, project } from "./solver.js";
import { norm, reject, subtract, unit } from "./vector.js";

/** What is left of each column of `large` beside the span of `small`. @param {Solution} small @param {Vector[]} large */
function restsOf(small, large) {
  const { axes } = factor(small.basis, small.noise);
  return large.map((column) => {
    const rest = reject(column, axes);
    return norm(rest) > 1e-10 * norm(column) ? rest : [];
  });
}

/** @param {Solution} small @param {Solution} large */
export const liesWithin = (small, large) => !restsOf(large.stretched, small.stretched.basis).some(norm);

/** @param {Solution} solution */
export const isNested = (solution) => solution.isNested ?? liesWithin(solution.smaller ?? solution, solution);

/** p₂ − p₁, from the residuals, which keep their digits far from 0. @param {Solution} solution */
export function gainOf({ smaller, e, b }) {
  const noise = 2e-14 * norm(b);
  return subtract(smaller?.e ?? e, e).map((entry) => (Math.abs(entry) > noise ? entry : 0));
}

/** What is left of the first added column. @param {Solution} solution */
export function addedRest({ stretched: { smaller, columns } }) {
  return (smaller && restsOf(smaller, columns).find(norm)) || [];
}

/** A problem with two columns whose true picture holds p₁, p₂ and b. For nested models, the first column lies in
 * the small span and the second in the large one, at right angles to all of the small one.
 * @param {Solution} whole @returns {Solution} */
export function asPair(whole) {
  const solution = whole.stretched;
  const { smaller = solution, given, p, e } = solution;
  if (given) return { ...solution, rank: given.seen.columns.length };
  const gain = gainOf(solution);
  const line = smaller.rank > 1 && norm(smaller.p) ? smaller.p : (smaller.columns.find(norm) ?? []);
  const sides = isNested(whole)
    ? [line, solution.rank === smaller.rank + 1 ? addedRest(whole) : gain]
    : [p, reject(gain, [unit(p), unit(e)])];
  const columns = sides.filter(norm).length ? sides.filter(norm) : [p];
  const { x, rank, nullSpace } = project(columns, p);
  return { ...solution, columns, x, rank, nullSpace };
}
