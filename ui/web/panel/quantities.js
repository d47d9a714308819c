// The numbers that a readout may name. null means undefined.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { shortfall } from "../maths/loss.js";
import { misses } from "../maths/problem.js";
import { centred, dot, norm, reject, unit } from "../maths/vector.js";

/** @param {Vector} u @param {Vector} v */
const degrees = (u, v) =>
  norm(u) && norm(v) ? (Math.atan2(norm(reject(v, [unit(u)])), dot(v, unit(u))) * 180) / Math.PI : null;

/** Rounding noise is shown as the 0 it stands for. @param {number | null} value @param {number} size */
const cleaned = (value, size) => (value === null || Math.abs(value) > 1e-12 * size ? value : 0);

/** @type {Record<string, (solution: Solution, store: Store) => number | null>} */
export const QUANTITIES = {
  sse: ({ e }) => dot(e, e),
  rSquared({ b, e, terms }) {
    const total = terms[0].kind === "constant" ? centred(b) : b;
    return norm(total) ? cleaned(1 - dot(e, e) / dot(total, total), 1) : null;
  },
  fitAngle(solution, store) {
    const share = QUANTITIES.rSquared(solution, store);
    return share === null ? null : (Math.acos(Math.sqrt(share)) * 180) / Math.PI;
  },
  columnAngle: ({ columns, b }) => cleaned(degrees(columns[0], b), 1),
  columnCosine: ({ columns: [a], b }) => (norm(a) && norm(b) ? cleaned(dot(unit(a), unit(b)), 1) : null),
  misses: (solution) => misses(solution).length,
  loss: (solution, store) => dot(solution.e, solution.e) + (QUANTITIES.shortfall(solution, store) ?? 0),
  shortfall: (solution, { guess }) => (cleaned(shortfall(solution, guess), norm(solution.b)) ?? 0) ** 2,
};
