// What happens to a penalised fit as λ goes from 0 to where it has done all that it can.
/** @import {Vector} from "../types.js" */
/** @import {Fits} from "./penalty.js" */
import { MAX_POWER, round } from "./numbers.js";
import { factor } from "./solver.js";
import { UNSEEN } from "./tolerances.js";
import { clamp, dot, extent, norm, range, sum } from "./vector.js";

/** @typedef {{low: number, high: number}} Reach  Nearly all of the change lies between these λ. */

const SAMPLES = 72;
const DRAGGED_DIGITS = 3;

/** Works a thing out once for each table, however λ moves. @template T @param {(fits: Fits) => T} work */
function once(work) {
  /** @type {WeakMap<Fits, T>} */ const known = new WeakMap();
  return (/** @type {Fits} */ fits) => {
    if (!known.has(fits)) known.set(fits, work(fits));
    return /** @type {T} */ (known.get(fits));
  };
}

/** The λ at which a lasso coefficient joins or leaves, largest first. @param {Fits} fits */
export const cornerStrengths = (fits) => fits.legs.map(({ least }) => least).filter(Boolean);

/** Ridge acts where λ is near an eigenvalue of AᵀA, and lasso between its corners. @param {Fits} fits */
function activeStrengths(fits) {
  if (fits.kind === "lasso") {
    const corners = cornerStrengths(fits);
    return [Math.min(...corners) / 5, Math.max(...corners) * 3];
  }
  const { recipes, lengths } = factor(fits.columns);
  const inverseTrace = sum(recipes.map((recipe) => norm(recipe.map((weight, j) => weight / lengths[j])) ** 2));
  return [0.1 / inverseTrace, 50 * sum(fits.columns.map((column) => dot(column, column)))];
}

/** @type {(fits: Fits) => Reach} */
export const reachOf = once((fits) => {
  const [least, most] = activeStrengths(fits);
  if (!(least < most)) return { low: 0.01, high: 100 };
  const low = 10 ** clamp(Math.floor(Math.log10(least)), -MAX_POWER, MAX_POWER - 2);
  return { low, high: clamp(most, 10 * low, 10 ** MAX_POWER) };
});

/** Where λ stands from 0 to 1, on a log scale that runs on to exactly 0. @param {Reach} reach @param {number} strength */
export const shareOf = ({ low, high }, strength) => Math.asinh(strength / low) / Math.asinh(high / low);

/** @param {Reach} reach @param {number} share */
export const strengthAt = ({ low, high }, share) => low * Math.sinh(share * Math.asinh(high / low));

/** λ as a hand sets it: a short number. @param {number} strength */
export const shortStrength = (strength) => (strength < 10 ** -MAX_POWER ? 0 : round(strength, DRAGGED_DIGITS));

/** The penalised coefficients at enough λ to draw their path. @type {(fits: Fits) => {strength: number, shrunk: Vector}[]} */
export const pathOf = once((fits) => {
  const even = range(SAMPLES + 1).map((i) => strengthAt(reachOf(fits), i / SAMPLES));
  const strengths = [...even, ...cornerStrengths(fits)].sort((one, other) => one - other);
  return strengths.map((strength) => ({ strength, shrunk: fits.shrunk(strength) }));
});

/** The λ at which the penalised coefficients have this size. @param {Fits} fits @param {number} size */
export function strengthForSize(fits, size) {
  const reach = reachOf(fits);
  if (size >= fits.size(fits.shrunk(0))) return 0;
  let [below, above] = [0, 1];
  for (let i = 0; i < 24; i++) {
    const middle = (below + above) / 2;
    if (fits.size(fits.shrunk(strengthAt(reach, middle))) > size) below = middle;
    else above = middle;
  }
  // Rounding must not stop short of the corner at which the last coefficient is 0.
  return shortStrength(strengthAt(reach, above) * (size ? 1 : 1.01));
}

/** Root mean squares. `unseen` is of the rows held out or, with none, of ridge's rows left out in turn; else NaN.
 * @param {Fits} fits @param {number} strength */
export function errorsAt(fits, strength, shrunk = fits.shrunk(strength)) {
  const { b, w, columns } = fits.plain;
  const e = fits.error(shrunk);
  const rootOfCount = Math.sqrt(w ? sum(w) : b.length);
  const held = range(b.length).filter((i) => w?.[i] === 0);
  let unseen = Number.NaN;
  if (held.length) {
    const x = fits.whole(shrunk);
    const misses = held.map((i) => b[i] - sum(columns.map((column, j) => column[i] * x[j])));
    unseen = norm(misses) / Math.sqrt(held.length);
  } else if (fits.kind === "ridge") {
    const misses = fits.leverages(strength).map((h, i) => (1 - h > UNSEEN ? e[i] / (1 - h) : Number.NaN));
    unseen = norm(misses) / rootOfCount;
  }
  return { strength, fitted: norm(e) / rootOfCount, unseen };
}

/** The errors along the path, and the place where the unseen error is least, if λ makes any difference to it. */
export const errorsOf = once((fits) => {
  const errors = pathOf(fits).map(({ strength, shrunk }) => errorsAt(fits, strength, shrunk));
  const [least, most] = extent(errors.map(({ unseen }) => unseen).filter(Number.isFinite));
  if (most <= least * (1 + UNSEEN)) return { errors, best: undefined };
  const place = errors.findIndex(({ unseen }) => unseen <= least * (1 + UNSEEN));
  let [from, to] = [errors[place - 1] ?? errors[place], errors[place + 1] ?? errors[place]].map(
    (each) => each.strength,
  );
  for (let i = 0; i < 14; i++) {
    const [left, right] = [0.49, 0.51].map((share) => errorsAt(fits, from + share * (to - from)));
    if (left.unseen <= right.unseen) to = right.strength;
    else from = left.strength;
  }
  const refined = errorsAt(fits, (from + to) / 2);
  const best = refined.unseen < least * (1 - UNSEEN) ? refined : errors[place];
  return { errors, best: { ...best, isEndless: place === errors.length - 1 } };
});
