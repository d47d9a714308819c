// Gram–Schmidt for the preview, and b's separate projections onto the columns and onto the q's.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { cleaned, DOT_NOISE, SUM_NOISE, TIE } from "./tolerances.js";
import { add, dot, norm, range, reject, scale, subtract, unit } from "./vector.js";

/** @typedef {Record<"rest" | "shadow" | "piece" | "qpiece" | "sum" | "qsum", Vector[]> & {q: (Vector | undefined)[], kept: number[]}} Orthogonal
 *   By column. `kept` are the columns that give a q, and a sum takes in the pieces up to its own. */

/** @type {WeakMap<Vector[], Orthogonal>} */
const known = new WeakMap();

/** The columns that the earlier ones make. Each null vector ends on one. @param {Solution} solution */
export const freeColumns = ({ nullSpace }) => nullSpace.map((entries) => entries.findLastIndex(Boolean));

/** @param {Solution} solution @returns {Orthogonal} */
export function orthogonal(solution) {
  const { columns, b } = solution;
  if (known.has(columns)) return /** @type {Orthogonal} */ (known.get(columns));
  const dependent = freeColumns(solution);
  const kept = range(columns.length).filter((j) => !dependent.includes(j));
  /** @type {Vector[]} */ const axes = [];
  const rest = columns.map((column, j) => {
    if (!kept.includes(j)) return scale(column, 0);
    axes.push(unit(reject(column, axes)));
    return cleaned(reject(column, axes.slice(0, -1)), SUM_NOISE * norm(column));
  });
  const pieces = (/** @type {Vector[]} */ directions) =>
    directions.map(unit).map((u) => cleaned(scale(u, dot(u, b)), SUM_NOISE * norm(b)));
  const sums = (/** @type {Vector[]} */ all) =>
    all.map((_, j) =>
      cleaned(
        all.slice(0, j + 1).reduce((u, v) => add(u, v)),
        SUM_NOISE * norm(b),
      ),
    );
  const piece = pieces(columns);
  const qpiece = pieces(rest);
  const result = {
    kept,
    rest,
    piece,
    qpiece,
    sum: sums(piece),
    qsum: sums(qpiece),
    q: rest.map((vector, j) => (kept.includes(j) ? unit(vector) : undefined)),
    shadow: columns.map((column, j) => cleaned(subtract(column, rest[j]), SUM_NOISE * norm(column))),
  };
  known.set(columns, result);
  return result;
}

/** Qᵀ times a vector. @param {Solution} solution @param {Vector} vector */
export function alongQ(solution, vector) {
  const { kept, q } = orthogonal(solution);
  return cleaned(
    kept.map((j) => dot(q[j] ?? [], vector)),
    DOT_NOISE * norm(vector),
  );
}

/** How far the added pieces end from p. @param {Solution} solution @param {"sum" | "qsum"} kind */
export const missOf = (solution, kind) =>
  norm(cleaned(subtract(orthogonal(solution)[kind].at(-1) ?? [], solution.p), TIE * norm(solution.b)));
