// The lasso's whole path. Between two corners the same coefficients are not 0, and each is a straight line in λ.
/** @import {Vector} from "../types.js" */
import { factor } from "./solver.js";
import { SOLVER_NOISE, TIE, withoutNoise } from "./tolerances.js";
import { add, apply, combine, dot, norm, range, reject, scale } from "./vector.js";

/** @typedef {{least: number, start: Vector, slope: Vector, noise: Vector}} Leg
 *   From λ = least up, x is start + λ·slope. An entry within its noise is 0. */

/** A path has a few corners for each column. This only stops rounding from going round in circles. */
const MOST_LEGS_PER_COLUMN = 60;

/** From the largest λ down to 0. Of columns that tie, the first is taken.
 * @param {Vector[]} columns @param {Vector} b @returns {Leg[]} */
export function lassoLegs(columns, b, error = 0) {
  const signs = columns.map(() => 0);
  /** @type {Leg[]} */ const legs = [];
  let strength = Infinity;
  while (strength > 0 && legs.length <= MOST_LEGS_PER_COLUMN * columns.length) {
    const { start, slope, turns } = legFor(columns, b, signs, error);
    strength = Math.min(strength, Math.max(0, ...turns.map((turn) => turn.strength)));
    const noise = columns.map((column, j) => TIE * (Math.abs(start[j]) + norm(b) / (norm(column) || 1)));
    legs.push({ least: strength, start, slope, noise });
    const next = turns.find((turn) => turn.strength >= strength * (1 - TIE));
    if (next) signs[next.column] = next.sign;
  }
  return legs;
}

/** The line on which aⱼᵀe = signⱼ·λ/2 for each column in use, and the λ at which each column would join or leave.
 * @param {Vector[]} columns @param {Vector} b @param {Vector} signs  0 for a column not in use. @param {number} error */
function legFor(columns, b, signs, error) {
  const used = range(columns.length).filter((j) => signs[j]);
  const { axes, recipes, lengths } = factor(used.map((j) => columns[j]));
  /** The x that moves Ax so far along each axis. @param {Vector} amounts */
  function coefficientsFor(amounts) {
    const weights = combine(recipes, amounts);
    return signs.map((sign, j) => (sign ? weights[used.indexOf(j)] / lengths[used.indexOf(j)] : 0));
  }
  const pulls = used.map((j, i) => signs[j] / (2 * lengths[i]));
  const lean = apply(recipes, pulls);
  const [start, slope] = [coefficientsFor(apply(axes, b)), coefficientsFor(scale(lean, -1))];
  const leanOfE = combine(axes, lean);
  const noise = SOLVER_NOISE * norm(b);
  const turns = columns.flatMap((column, j) => {
    if (signs[j]) {
      const crossesZero = signs[j] * start[j] * norm(column) < -noise;
      return crossesZero ? [{ column: j, sign: 0, strength: Math.abs(start[j] / slope[j]) }] : [];
    }
    const rest = reject(column, axes);
    const gain = dot(rest, b);
    if (norm(rest) <= (TIE + error) * norm(column) || Math.abs(gain) <= noise * norm(column)) return [];
    const sign = Math.sign(gain);
    return [{ column: j, sign, strength: Math.abs(gain / (0.5 - sign * dot(column, leanOfE))) }];
  });
  return { start, slope, turns };
}

/** @param {Leg[]} legs @param {number} strength */
export function lassoAt(legs, strength) {
  const { start, slope, noise } = legs.find(({ least }) => strength >= least) ?? legs[legs.length - 1];
  return add(start, slope, strength).map((value, j) => withoutNoise(value, noise[j]));
}
