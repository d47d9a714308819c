// A = UΣVᵀ, by one-sided Jacobi rotations. They never form AᵀA, so a small σ keeps its digits.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { cleaned, SUM_NOISE, TIE, UNSEEN } from "./tolerances.js";
import { add, apply, combine, dot, identity, norm, range, reject, scale, unit } from "./vector.js";

/**
 * @typedef {object} Svd  Each matrix is a list of orthonormal columns.
 * @property {number} rank
 * @property {Vector} sigma  From the largest down. It has `rank` entries, as U and V have.
 * @property {Vector[]} U
 * @property {Vector[]} V
 * @property {Vector[]} nullSpace
 * @property {Vector[]} leftNullSpace
 */

const MOST_SWEEPS = 40;

/** @type {WeakMap<Solution, Svd>} */
const known = new WeakMap();
/** @type {WeakMap<object, Svd>} The last one of each lineage of solutions. */
const latest = new WeakMap();

/** The SVD of a solution's A, with the solution's own rank.
 *
 * For numbers that were opened or typed, the first entry of each vᵢ that is not 0 is positive, and uᵢ = Avᵢ/σᵢ. Where σ's
 * are equal, and in the null spaces, the basis is Gram–Schmidt's of the axes' projections, taken in order.
 * Once a drag has moved the numbers, each vector is instead the choice nearest to where it was, and stays so on release.
 * @param {Solution} solution @returns {Svd} */
export function svdOf(solution) {
  const { columns, rank, lineage = solution } = solution;
  const svd = known.get(solution) ?? decompose(columns, rank, latest.get(lineage));
  known.set(solution, svd);
  latest.set(lineage, svd);
  return svd;
}

/** The weights uᵢᵀb/σᵢ of the vᵢ in x⁺. @param {Svd} svd @param {Vector} b */
export const termWeights = ({ U, sigma }, b) => U.map((u, i) => dot(u, b) / sigma[i]);

/** @param {number} larger @param {number} smaller */
export const areTied = (larger, smaller) => larger - smaller <= TIE * larger;

/** @param {Vector[]} columns @param {number} rank @param {Svd} [before] @returns {Svd} */
function decompose(columns, rank, before) {
  const pairs = perpendicularImages(columns).slice(0, rank);
  const sigma = pairs.map(({ image }) => norm(image));
  const formerV = before ? [...before.V, ...before.nullSpace] : [];
  const formerU = before ? [...before.U, ...before.leftNullSpace] : [];
  const [axesOfX, axesOfB] = [identity(columns.length), identity(columns[0]?.length ?? 0)];
  /** @type {Vector[]} */ const V = [];
  /** @type {Vector[]} */ const U = [];
  while (V.length < rank) {
    const first = V.length;
    const tied = pairs.filter((_, i) => i >= first && areTied(sigma[first], sigma[i]));
    const [directions, images] = [tied.map(({ v }) => v), tied.map(({ image }) => image)];
    // Where two σ's have changed places, a vector finds its sign from the one whose place it took.
    const hints = [...formerV.slice(first), ...formerV, ...axesOfX].map((hint) => apply(directions, hint));
    for (const weights of basisFrom(hints, tied.length, [])) {
      V.push(cleaned(combine(directions, weights), SUM_NOISE));
      U.push(...basisFrom([unit(combine(images, weights)), ...axesOfB], 1, U));
    }
  }
  const nullSpace = basisFrom([...formerV.slice(rank), ...axesOfX], axesOfX.length - rank, V);
  const leftNullSpace = basisFrom([...formerU.slice(rank), ...axesOfB], axesOfB.length - rank, U);
  return { rank, sigma, U, V, nullSpace, leftNullSpace };
}

/** The first `count` directions that the hints add to some orthonormal axes.
 * @param {Vector[]} hints  None is longer than 1. @param {number} count @param {Vector[]} axes */
function basisFrom(hints, count, axes) {
  /** @type {Vector[]} */ const found = [];
  for (const hint of hints) {
    if (found.length >= count) break;
    const rest = reject(hint, [...axes, ...found]);
    if (norm(rest) > UNSEEN) found.push(cleaned(unit(rest), SUM_NOISE));
  }
  return found;
}

/** Orthonormal v's whose images Av are perpendicular too, the longest image first. @param {Vector[]} columns */
function perpendicularImages(columns) {
  const images = [...columns];
  /** @type {Vector[]} */ const directions = identity(columns.length);
  for (let sweep = 0, hasTurned = true; hasTurned && sweep < MOST_SWEEPS; sweep++) {
    hasTurned = false;
    for (const j of range(images.length)) {
      for (const i of range(j)) {
        const tangent = squaringTurn(images[i], images[j]);
        if (!tangent) continue;
        const cosine = 1 / Math.hypot(1, tangent);
        for (const vectors of [images, directions]) {
          const [one, other] = [vectors[i], vectors[j]];
          vectors[i] = scale(add(one, other, -tangent), cosine);
          vectors[j] = scale(add(other, one, tangent), cosine);
        }
        hasTurned = true;
      }
    }
  }
  return images.map((image, j) => ({ image, v: directions[j] })).sort((a, b) => norm(b.image) - norm(a.image));
}

/** The tangent of the least turn that makes two images perpendicular. @param {Vector} one @param {Vector} other */
function squaringTurn(one, other) {
  const overlap = dot(one, other);
  if (Math.abs(overlap) <= Number.EPSILON * norm(one) * norm(other)) return 0;
  const cotangentOfTwice = (dot(other, other) - dot(one, one)) / (2 * overlap);
  return (Math.sign(cotangentOfTwice) || 1) / (Math.abs(cotangentOfTwice) + Math.hypot(1, cotangentOfTwice));
}
