// The unit circle in the plane of v₁ and v₂, and the perpendicular pair that the user turns on it.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
/** @import {Store} from "../store.js" */
import { fitted } from "./problem.js";
import { areTied, svdOf } from "./svd.js";
import { UNSEEN } from "./tolerances.js";
import { apply, combine, dot, norm, range, reject, unit } from "./vector.js";

const DEGREE = Math.PI / 180;
/** In degrees from v₁. */
const FIRST_TURN = 325;

/** Points round an ellipse, the last one again the first. @param {Vector} centre @param {Vector[]} semiAxes */
export const outline = (centre, semiAxes, sides = 120) =>
  range(sides + 1).map((i) => combine([centre, ...semiAxes], [1, ...direction((360 * i) / sides)]));

/** @param {number} degrees */
const direction = (degrees) => [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];

/** In degrees from the first axis. @param {Vector} point */
export const bearingOf = ([across, up]) => Math.atan2(up, across) / DEGREE;

/** v₁ and v₂. Below rank 2 they come from N(A), and with one column there is only v₁. @param {Solution} solution */
export function circleAxes(solution) {
  const { V, nullSpace } = svdOf(solution);
  return [...V, ...nullSpace].slice(0, 2);
}

/** Whether σ₁ = σ₂, so that the ellipse is a circle. @param {Solution} solution */
export function isRound(solution) {
  const { rank, sigma } = svdOf(solution);
  return rank > 1 && areTied(sigma[0], sigma[1]);
}

/** @typedef {{turn: number, bearing: number, hand: number, vectors: Vector[]}} Pair
 *   `turn` is the switch. `bearing` is the first vector's angle from v₁, which differs from it once a column has been
 *   dragged. The second vector is a quarter turn on from the first if `hand` is 1, and back if it is −1. */

/** @type {WeakMap<object, Pair>} The last one of each lineage of solutions. */
const latest = new WeakMap();

/** While a column is dragged the pair stands still, unless it lies along v₁ and v₂: then it keeps to them.
 * @param {Store} store @returns {Pair} */
export function turnedPair(store) {
  const solution = store.solution();
  const { lineage = solution } = solution;
  const axes = circleAxes(solution);
  const turn = Number(store.switches.turn ?? FIRST_TURN);
  if (axes.length < 2) return { turn, bearing: 0, hand: 1, vectors: axes };
  const before = latest.get(lineage);
  const [first, second] = before?.vectors.map((vector) => apply(axes, vector)) ?? [];
  const hand = (before && Math.sign(first[0] * second[1] - first[1] * second[0])) || 1;
  let bearing = turn;
  if (before?.turn === turn) bearing = turn % 90 ? bearingOf(first) : nearestAxis(bearingOf(first));
  const vectors = [bearing, bearing + 90 * hand].map((degrees) => combine(axes, direction(degrees)));
  const pair = { turn, bearing, hand, vectors };
  latest.set(lineage, pair);
  return pair;
}

/** @param {number} bearing */
export const nearestAxis = (bearing) => 90 * Math.round(bearing / 90);

/** Whether the pair's images are perpendicular. @param {Store} store */
export function isPairFound(store) {
  const solution = store.solution();
  const { bearing } = turnedPair(store);
  return solution.rank > 0 && (isRound(solution) || Math.abs(bearing - nearestAxis(bearing)) < UNSEEN);
}

/** The angle between the pair's images, in degrees. It has none if one of them is 0. @param {Store} store */
export function imageAngle(store) {
  const solution = store.solution();
  if (isPairFound(store)) return solution.rank > 1 ? 90 : null;
  if (!solution.rank) return null;
  const [one, other] = turnedPair(store).vectors.map((vector) => fitted(solution, vector));
  const across = solution.rank > 1 ? norm(reject(other, [unit(one)])) : 0;
  return bearingOf([dot(other, unit(one)), across]);
}
