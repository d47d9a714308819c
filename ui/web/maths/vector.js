/** @import {Vector} from "../types.js" */
// A missing entry counts as 0, so a point of the plane is also a point of space.

export const ORIGIN = [0, 0, 0];

/** @param {Vector} u @param {Vector} v */
export function dot(u, v) {
  let sum = 0;
  for (let i = Math.min(u.length, v.length) - 1; i >= 0; i--) sum += u[i] * v[i];
  return sum;
}

/** u + t·v. @param {Vector} u @param {Vector} v */
export function add(u, v, t = 1) {
  const total = u.slice();
  for (let i = 0; i < v.length; i++) total[i] = (i < u.length ? u[i] : 0) + t * v[i];
  return total;
}
/** @param {Vector} u @param {Vector} v */
export const subtract = (u, v) => add(u, v, -1);
/** @param {Vector} v @param {number} t */
export const scale = (v, t) => v.map((v_i) => v_i * t);
/** @param {Vector} u @param {Vector} v */
export const between = (u, v, t = 0.5) => add(u, subtract(v, u), t);
/** @param {Vector} v */
export const norm = (v) => Math.sqrt(dot(v, v));
/** @param {Vector} u @param {Vector} v */
export const distance = (u, v) => norm(subtract(u, v));
/** @param {Vector} v */
export const unit = (v) => scale(v, 1 / (norm(v) || 1));
/** @param {Vector} v */
export const sum = (v) => v.reduce((total, v_i) => total + v_i, 0);
/** @param {Vector} v */
export const mean = (v) => (v.length ? v[0] + sum(v.map((v_i) => v_i - v[0])) / v.length : 0);
/** Whether its entries are all the same. @param {Vector} v */
export const isLevel = (v) => v.every((v_i) => v_i === v[0]);
/** Less its mean. @param {Vector} v @param {Vector} [weights] */
export function centred(v, weights = v.map(() => 1)) {
  const offsets = v.map((v_i) => v_i - v[weights.findIndex(Boolean)]);
  const middle = dot(offsets, weights) / sum(weights);
  return offsets.map((offset) => offset - middle);
}
/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** @param {number} count */
export function range(count) {
  const numbers = [];
  for (let i = 0; i < count; i++) numbers.push(i);
  return numbers;
}
/** @param {number} size */
export const identity = (size) => range(size).map((i) => range(size).map((j) => (i === j ? 1 : 0)));
/** @param {Vector[]} rows @param {Vector} v */
export const apply = (rows, v) => rows.map((row) => dot(row, v));

/** Σ weightⱼ·vectorⱼ. @param {Vector[]} vectors @param {Vector} weights */
export const combine = (vectors, weights) =>
  vectors.reduce((total, vector, j) => add(total, vector, weights[j] ?? 0), /** @type {Vector} */ ([]));

/** @param {Vector} u @param {Vector} v */
export const cross = (u, v) => range(3).map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);

/** What is left of v at right angles to orthonormal axes. The second pass removes rounding.
 * @param {Vector} v @param {Vector[]} axes */
export function reject(v, axes) {
  let rest = v;
  for (let pass = 0; pass < 2; pass++) for (const axis of axes) rest = add(rest, axis, -dot(axis, rest));
  return rest;
}

/** The least and greatest value. @param {Vector} values */
export function extent(values) {
  if (!values.length) return [0, 0];
  let low = Infinity;
  let high = -Infinity;
  for (const value of values) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return [low, high];
}

/** The size of the largest entry. @param {Vector} entries */
export const largest = (entries) => Math.max(...extent(entries).map(Math.abs));
