// The numbers that a readout may name. null means undefined.
/** @import {Quantity} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { shortfall } from "../maths/loss.js";
import { missOf } from "../maths/orthogonal.js";
import { gainOf, truePairOf } from "../maths/pair.js";
import { misses } from "../maths/problem.js";
import { centred, dot, norm, reject, sum, unit } from "../maths/vector.js";

/** @param {Vector} u @param {Vector} v */
const degrees = (u, v) =>
  norm(u) && norm(v) ? (Math.atan2(norm(reject(v, [unit(u)])), dot(v, unit(u))) * 180) / Math.PI : null;

/** Rounding noise is shown as the 0 it stands for. @param {number | null} value @param {number} size */
const cleaned = (value, size) => (value === null || Math.abs(value) > 1e-12 * size ? value : 0);

/** @type {Record<Quantity, (solution: Solution, store: Store) => number | null>} */
export const QUANTITIES = {
  sse: ({ stretched: { e } }) => dot(e, e),
  rSquared({ b, w, constant, stretched: { e } }) {
    const total = (typeof constant === "number" ? centred(b, w) : b).map((entry, i) => entry * Math.sqrt(w?.[i] ?? 1));
    return norm(total) ? cleaned(1 - dot(e, e) / dot(total, total), 1) : null;
  },
  skewMiss: (solution) => missOf(solution, "sum"),
  squareMiss: (solution) => missOf(solution, "qsum"),
  gain: (_, store) => norm(gainOf(truePairOf(store))) ** 2,
  share(_, store) {
    const { first, second } = truePairOf(store);
    return norm(first.e) ? cleaned(1 - (norm(second.e) / norm(first.e)) ** 2, 1) : null;
  },
  fittedError: ({ w = [], stretched: { e } }) => norm(e) / Math.sqrt(sum(w)),
  heldOutError({ w = [], e }) {
    const held = e.filter((_, i) => !w[i]);
    return norm(held) / Math.sqrt(held.length);
  },
  fitAngle(solution, store) {
    const share = QUANTITIES.rSquared(solution, store);
    return share === null ? null : (Math.acos(Math.sqrt(share)) * 180) / Math.PI;
  },
  columnAngle: ({ columns, b }) => cleaned(degrees(columns[0], b), 1),
  columnCosine: ({ columns: [a], b }) => (norm(a) && norm(b) ? cleaned(dot(unit(a), unit(b)), 1) : null),
  misses: (solution) => misses(solution).length,
  loss: (solution, store) => norm(solution.stretched.e) ** 2 + (QUANTITIES.shortfall(solution, store) ?? 0),
  shortfall: ({ stretched: solution }, { guess }) => (cleaned(shortfall(solution, guess), norm(solution.b)) ?? 0) ** 2,
};
