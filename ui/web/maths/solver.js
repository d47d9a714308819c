// The preview solver. A test holds it to core's answers.
/** @import {Answer} from "../scene.js" */
/** @import {Vector} from "../types.js" */
import { cleaned, SOLVER_NOISE } from "./tolerances.js";
import { add, apply, combine, norm, reject, scale, subtract, sum, unit } from "./vector.js";

/** Gram–Schmidt on columns of unit length, left to right.
 * @param {Vector[]} columns @param {number} error  In their entries, where that is more than rounding. */
export function factor(columns, error = 0) {
  const lengths = columns.map((column) => norm(column) || 1);
  /** @type {Vector[]} */ const axes = [];
  /** @type {Vector[]} Each axis as weights of the unit columns. */ const recipes = [];
  /** @type {Vector[]} */ const nullSpace = [];
  columns.map(unit).forEach((column, j) => {
    const itself = columns.map((_, i) => (i === j ? 1 : 0));
    const recipe = subtract(itself, combine(recipes, apply(axes, column)));
    const rest = reject(column, axes);
    const noise = Math.max(SOLVER_NOISE, error) * sum(recipe.map(Math.abs));
    if (norm(rest) > noise) {
      axes.push(unit(rest));
      recipes.push(scale(recipe, 1 / norm(rest)));
    } else {
      nullSpace.push(recipe.map((weight, i) => (Math.abs(weight) > noise ? (weight * lengths[j]) / lengths[i] : 0)));
    }
  });
  return { axes, recipes, lengths, nullSpace };
}

/** The minimum-norm least-squares answer, with rounding noise shown as the 0 it stands for.
 * @param {Vector[]} columns @param {Vector} b @returns {Answer} */
export function project(columns, b, error = 0) {
  const { axes, recipes, lengths, nullSpace } = factor(columns, error);
  const weights = add(scale(lengths, 0), combine(recipes, apply(axes, b)));
  const particular = weights.map((weight, j) => weight / lengths[j]);
  const shortest = nullSpace.length ? reject(particular, factor(nullSpace).axes) : particular;
  const noise = SOLVER_NOISE * norm(b);
  const e = cleaned(reject(b, axes), noise);
  const x = shortest.map((value, j) => (Math.abs(value) * lengths[j] > noise ? value : 0));
  return { x, p: cleaned(subtract(b, e), noise), e, rank: axes.length, nullSpace };
}
