// Gram–Schmidt for the preview, and b's separate projections onto the columns and onto the q's.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { add, dot, norm, range, reject, scale, subtract, unit } from "./vector.js";

/** @typedef {Record<"rest" | "shadow" | "piece" | "qpiece" | "sum" | "qsum", Vector[]> & {q: (Vector | undefined)[], kept: number[]}} Orthogonal
 *   By column. `kept` are the columns that give a q, and a sum takes in the pieces up to its own. */

/** @type {WeakMap<Vector[], Orthogonal>} */
const known = new WeakMap();

/** Rounding noise is shown as the 0 it stands for. @param {Vector} vector @param {number} size */
export const cleaned = (vector, size) => vector.map((entry) => (Math.abs(entry) > 1e-14 * size ? entry : 0));

/** @param {Solution} solution @returns {Orthogonal} */
export function orthogonal({ columns, b, nullSpace }) {
  if (known.has(columns)) return /** @type {Orthogonal} */ (known.get(columns));
  const dependent = nullSpace.map((entries) => entries.findLastIndex(Boolean));
  const kept = range(columns.length).filter((j) => !dependent.includes(j));
  /** @type {Vector[]} */ const axes = [];
  const rest = columns.map((column, j) => {
    if (!kept.includes(j)) return scale(column, 0);
    axes.push(unit(reject(column, axes)));
    return cleaned(reject(column, axes.slice(0, -1)), norm(column));
  });
  const pieces = (/** @type {Vector[]} */ directions) =>
    directions.map(unit).map((u) => cleaned(scale(u, dot(u, b)), norm(b)));
  const sums = (/** @type {Vector[]} */ all) =>
    all.map((_, j) =>
      cleaned(
        all.slice(0, j + 1).reduce((u, v) => add(u, v)),
        norm(b),
      ),
    );
  const [piece, qpiece] = [columns, rest].map(pieces);
  const result = {
    ...{ kept, rest, piece, qpiece, sum: sums(piece), qsum: sums(qpiece) },
    q: rest.map((vector, j) => (kept.includes(j) ? unit(vector) : undefined)),
    shadow: columns.map((column, j) => cleaned(subtract(column, rest[j]), norm(column))),
  };
  known.set(columns, result);
  return result;
}

/** Qᵀ times a vector. @param {Solution} solution @param {Vector} vector */
export function alongQ(solution, vector) {
  const { kept, q } = orthogonal(solution);
  return cleaned(
    kept.map((j) => dot(q[j] ?? [], vector)),
    10 * norm(vector),
  );
}

/** How far the added pieces end from p. @param {Solution} solution @param {"sum" | "qsum"} kind */
export const missOf = (solution, kind) =>
  norm(cleaned(subtract(orthogonal(solution)[kind].at(-1) ?? [], solution.p), 100 * norm(solution.b)));
