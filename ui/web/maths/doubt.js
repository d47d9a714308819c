// x⁺ as the sum of its terms (uᵢᵀb/σᵢ)vᵢ, and what a ring of doubt around b does to it.
/** @import {Solution} from "./problem.js" */
import { svdOf, termWeights } from "./svd.js";
import { DOT_NOISE, withoutNoise } from "./tolerances.js";
import { add, combine, identity, norm, scale, unit } from "./vector.js";

/** The ring's radius, as a share of ‖b‖. */
const DOUBT = 0.1;

/** The ring lies in the plane of p and the last u, along which A⁺ stretches most. At rank 2 that is the column space.
 * @param {Solution} solution @param {boolean} isTruncated  Whether the term of the smallest σ is dropped. */
export function doubtOf(solution, isTruncated) {
  const { b, p, e, x, columns } = solution;
  const svd = svdOf(solution);
  const { rank, sigma, U, V } = svd;
  const kept = isTruncated && rank > 1 ? rank - 1 : rank;
  const weights = termWeights(svd, b).map((weight, i) => withoutNoise(weight, (DOT_NOISE * norm(b)) / sigma[i]));
  const radius = DOUBT * (norm(b) || 1);
  const earlier = weights.slice(0, -1).map((weight, i) => weight * sigma[i]);
  // Each direction of the ring is a mix of the u's.
  const across = norm(earlier) && rank > 2 ? unit(earlier) : [1];
  const mixes = [...(rank > 1 ? [across] : []), ...identity(rank).slice(-1)];
  const backFrom = (/** @type {number[]} */ mix) =>
    combine(
      V,
      mix.map((share, i) => (radius * share) / sigma[i]),
    );
  const zero = columns.map(() => 0);
  const corners = [zero, ...weights.map((_, i) => combine(V, weights.slice(0, i + 1)))];
  const lost = kept < rank ? scale(U[kept], weights[kept] * sigma[kept]) : [];
  return {
    kept,
    radius,
    /** The partial sums, from 0 to x⁺. */
    corners,
    x: kept < rank ? corners[kept] : x,
    Ax: add(p, lost, -1),
    e: add(e, lost),
    ringOfB: mixes.map((mix) => combine(U, scale(mix, radius))),
    ringOfX: (kept < rank ? [across] : mixes).map(backFrom),
    /** The furthest that x moves when b moves by the radius in any direction. */
    reach: kept ? radius / sigma[kept - 1] : 0,
  };
}
