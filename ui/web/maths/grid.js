// A block of numbers, whatever its shape.
/** @import {Vector} from "../types.js" */
import { DOT_NOISE, withoutNoise } from "./tolerances.js";
import { dot, norm, range } from "./vector.js";

/**
 * @typedef {object} Grid  Entries are worked out when asked for, since only a corner of a large matrix is shown.
 * @property {number} height
 * @property {number} width
 * @property {(i: number, j: number) => number} at
 * @property {() => Vector[]} columns
 */

/** @param {number} height @param {number} width @param {Grid["at"]} at @returns {Grid} */
export function grid(height, width, at) {
  return { height, width, at, columns: () => range(width).map((j) => range(height).map((i) => at(i, j))) };
}

/** @param {Vector[]} columns @returns {Grid} */
export function matrix(columns) {
  return {
    height: columns[0]?.length ?? 0,
    width: columns.length,
    at: (i, j) => columns[j][i],
    columns: () => columns,
  };
}

/** @param {Vector} [entries] */
export const vector = (entries = []) => matrix([entries]);
/** @param {number} value */
export const scalar = (value) => vector([value]);
/** @param {Vector} u @param {Vector} v */
export const cleanDot = (u, v, size = norm(u) * norm(v)) => withoutNoise(dot(u, v), DOT_NOISE * size);

/** @param {Vector[]} columns */
export const gram = (columns) => grid(columns.length, columns.length, (i, j) => cleanDot(columns[i], columns[j]));
