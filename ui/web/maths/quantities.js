// The numbers that a readout may name. null means undefined.
/** @import {Quantity} from "../scene.js" */
/** @import {Solution} from "./problem.js" */
/** @import {Store} from "../store.js" */
import { doubtOf } from "./doubt.js";
import { shortfall, targetLength } from "./loss.js";
import { missOf } from "./orthogonal.js";
import { gainOf, truePairOf } from "./pair.js";
import { misses } from "./problem.js";
import { svdOf } from "./svd.js";
import { TIE, withoutNoise } from "./tolerances.js";
import { centred, dot, norm, reject, sum, unit } from "./vector.js";
import { stretch, stretched } from "./weights.js";

/** @param {number} radians */
const inDegrees = (radians) => (radians * 180) / Math.PI;

/** ‖e‖². @param {Solution} solution */
function sse(solution) {
  const { e } = stretched(solution);
  return dot(e, e);
}

/** @param {Solution} solution */
function rSquared(solution) {
  const { b, w, constant } = solution;
  const total = stretch(typeof constant === "number" ? centred(b, w) : b, w);
  return norm(total) ? withoutNoise(1 - sse(solution) / dot(total, total), TIE) : null;
}

/** ‖p − Ax‖² for the guess. @param {Solution} solution @param {Store} store */
const squaredShortfall = (solution, { guess }) =>
  withoutNoise(shortfall(solution, guess), TIE * targetLength(solution)) ** 2;

/** @type {Record<Quantity, (solution: Solution, store: Store) => number | null>} */
export const QUANTITIES = {
  sse,
  rSquared,
  skewMiss: (solution) => missOf(solution, "sum"),
  squareMiss: (solution) => missOf(solution, "qsum"),
  gain: (_, store) => norm(gainOf(truePairOf(store))) ** 2,
  share(_, store) {
    const { first, second } = truePairOf(store);
    return norm(first.e) ? withoutNoise(1 - (norm(second.e) / norm(first.e)) ** 2, TIE) : null;
  },
  fittedError: (solution) => norm(stretched(solution).e) / Math.sqrt(sum(solution.w ?? [])),
  heldOutError({ w = [], e }) {
    const held = e.filter((_, i) => !w[i]);
    return norm(held) / Math.sqrt(held.length);
  },
  fitAngle(solution) {
    const share = rSquared(solution);
    return share === null ? null : inDegrees(Math.acos(Math.sqrt(share)));
  },
  columnAngle({ columns: [a], b }) {
    if (!norm(a) || !norm(b)) return null;
    return withoutNoise(inDegrees(Math.atan2(norm(reject(b, [unit(a)])), dot(b, unit(a)))), TIE);
  },
  columnCosine: ({ columns: [a], b }) => (norm(a) && norm(b) ? withoutNoise(dot(unit(a), unit(b)), TIE) : null),
  doubtOfB: (solution) => doubtOf(solution, false).radius,
  doubtOfX: (solution) => doubtOf(solution, false).reach,
  truncatedDoubt: (solution) => doubtOf(solution, true).reach,
  errorLength: ({ e }) => norm(e),
  truncatedError: (solution) => norm(doubtOf(solution, true).e),
  penalisedSize: ({ fits, x }) => (fits ? fits.size(fits.places.map((j) => x[j])) : null),
  effectiveCount: ({ fits, penalty }) => (fits && penalty ? fits.freedom(penalty.strength) : null),
  misses: (solution) => misses(solution).length,
  loss: (solution, store) => sse(solution) + squaredShortfall(solution, store),
  shortfall: squaredShortfall,
  rank: ({ rank }) => rank,
  guessLength: (_, { guess }) => norm(guess),
  shortestLength: ({ x }) => norm(x),
  largestSigma: (solution) => svdOf(solution).sigma[0] ?? null,
  smallestSigma: (solution) => svdOf(solution).sigma.at(-1) ?? null,
  condition(solution) {
    const { sigma, rank } = svdOf(solution);
    return rank ? sigma[0] / sigma[rank - 1] : null;
  },
};
