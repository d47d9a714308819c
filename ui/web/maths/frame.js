// Three true directions in ℝⁿ: two of the column space, then e. core/algebra/frame.py explains.
/** @import {Vector} from "../types.js" */
import { DOT_NOISE } from "./tolerances.js";
import { apply, combine, dot, norm, range, reject, scale, unit } from "./vector.js";

/** An axis that only completes the frame must have this share of its length outside the others. */
const CLEARLY_APART = 1e-6;

/** Enough of ℝⁿ's own axes to complete any frame. @param {number} n */
export const firstAxes = (n) => range(Math.min(n, 4)).map((i) => range(n).map((j) => Number(i === j)));

/** The axes of `fresh`'s space that are least turned from `last`. @param {Vector[]} last @param {Vector[]} fresh */
export function turnedToward(last, fresh) {
  /** @type {Vector[]} */ const turned = [];
  for (const axis of last) turned.push(unit(reject(combine(fresh, apply(fresh, axis)), turned)));
  return turned.every(norm) ? turned : fresh;
}

/** @param {{columns: Vector[], p: Vector, e: Vector, rank: number}} solution
 * @param {Vector[]} [previous]  The frame to stay aligned with, so that the picture never flips. */
export function trueFrame({ columns, p, e, rank }, previous = []) {
  const n = p.length;
  const last = previous[0]?.length === n ? previous : [];
  /** @type {Vector[]} */ const found = [];
  /** @param {Vector[]} candidates */
  function next(candidates, least = DOT_NOISE) {
    for (const candidate of candidates) {
      const rest = reject(candidate, found);
      if (!(norm(rest) > least * norm(candidate))) continue;
      found.push(unit(rest));
      return found.at(-1);
    }
    return undefined;
  }
  const first = rank > 0 ? next(columns) : undefined;
  const second = rank > 1 ? next(rank > 2 ? [p, ...columns] : columns) : undefined;
  return [first, second, next([e])].map((axis, i) => {
    const chosen = axis ?? next([...last.slice(i), ...firstAxes(n)], CLEARLY_APART) ?? scale(p, 0);
    return dot(chosen, last[i] ?? []) < 0 ? scale(chosen, -1) : chosen;
  });
}
