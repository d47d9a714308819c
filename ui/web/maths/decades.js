// The powers of ten between which λ changes a fit.
/** @import {Fits} from "./penalty.js" */
import { factor } from "./solver.js";
import { dot, norm, reject } from "./vector.js";

const MOST_DECADES = 12;
const WITH_NOTHING_TO_SHRINK = [-2, 2];

/** From where the weakest direction starts to shrink, to where little is left of the strongest.
 * @param {Fits} fits @returns {number[]} The lowest power and the highest. */
export function decadesOf({ kind, columns, b }) {
  const lengths = columns.map(norm);
  const longest = Math.max(...lengths);
  // What each column adds to the others stands in for the smallest singular value.
  const rests = columns.map((column, j) => norm(reject(column, factor(columns.toSpliced(j, 1)).axes)));
  const shortest = Math.min(...rests.map((rest, j) => (rest > 1e-9 * lengths[j] ? rest : lengths[j] || longest)));
  const top = kind === "lasso" ? 2 * Math.max(...columns.map((column) => Math.abs(dot(column, b)))) : 50 * longest ** 2;
  if (!(top > 0)) return WITH_NOTHING_TO_SHRINK;
  const bottom = kind === "lasso" ? (top * (shortest / longest) ** 2) / 50 : shortest ** 2 / 50;
  const high = Math.ceil(Math.log10(top));
  return [Math.max(high - MOST_DECADES, Math.floor(Math.log10(bottom))), high];
}
