// How b and the vectors that add up to it are rounded: all at one decimal place, so that the sums on screen are true.
/** @import {Vector} from "../types.js" */
import { readable, round } from "../maths/numbers.js";
import { extent, largest, range } from "../maths/vector.js";
import { orderOf, unitsOf, WRITTEN_OUT, writtenUnits } from "./places.js";

const FIGURES_IN_A_GAP = 3;
/** Places that are added if they show b just as it was typed. */
const SPARE_PLACES = 2;
/** core/scene/problems.py sends no fractions for a block that this many places write exactly. */
const PLACES_BESIDE_FRACTIONS = 3;
const MOST_DIGITS = 10;

/** @param {Vector} entries */
export function spread(entries) {
  const [low, high] = extent(entries);
  return high - low;
}

/** @param {Vector} entries @param {number} places */
const endWithin = (entries, places) => entries.every((entry) => Number.isInteger(round(entry * 10 ** places, 13)));

export class Heights {
  #places;
  /** Whether the gaps are so fine that b cannot be written to their last place. */ #isCoarse;

  /** @param {Vector} b @param {Vector} gaps @param {boolean} isBesideFractions */
  constructor(b, gaps, isBesideFractions) {
    this.b = b;
    const size = largest(gaps) || spread(b) || largest(b) || 1;
    const top = Math.max(largest(b), size);
    const most = MOST_DIGITS - 1 - orderOf(top);
    let least = FIGURES_IN_A_GAP - 1 - orderOf(size);
    if (top < WRITTEN_OUT) least = Math.max(least, isBesideFractions ? PLACES_BESIDE_FRACTIONS : 0);
    const forGaps = endWithin(gaps, least + 1) ? least + 1 : least;
    const forB = range(SPARE_PLACES + 1).find((more) => endWithin(b, least + more)) ?? 0;
    this.#places = Math.min(Math.max(forGaps, least + forB), most);
    this.#isCoarse = least > most;
  }

  /** @param {number} value */
  #units(value) {
    return unitsOf(value, this.#places);
  }

  /** A height is what its rounded gap leaves of the rounded b. @param {number} value @param {number} row */
  #unitsOfHeight(value, row) {
    return value ? this.#units(this.b[row]) - this.#units(this.b[row] - value) : 0;
  }

  /** @param {number} units @param {number} value  What they stand for. */
  #written(units, value) {
    if (units) return writtenUnits(units, this.#places);
    // A bare 0 would say that it is 0.
    const isNoise = Math.abs(value) * 10 ** this.#places < 1e-6;
    return isNoise || this.#places < 1 || this.#places > 4 ? "0" : (0).toFixed(this.#places);
  }

  /** An entry of b. @param {number} value */
  target(value) {
    const units = this.#units(value);
    return units ? this.#written(units, value) : readable(value, FIGURES_IN_A_GAP);
  }

  /** An entry of p, or of another vector that approaches b. @param {number} value @param {number} row */
  height(value, row) {
    return this.#written(this.#unitsOfHeight(value, row), value);
  }

  /** An entry of b less a height. @param {number} value */
  gap(value) {
    return this.#isCoarse ? readable(value, FIGURES_IN_A_GAP) : this.#written(this.#units(value), value);
  }

  /** The rise from one height to another. @param {number} from @param {number} by @param {number} row */
  rise(from, by, row) {
    const units = this.#unitsOfHeight(from + by, row) - this.#unitsOfHeight(from, row);
    return this.#isCoarse && !units ? readable(by, FIGURES_IN_A_GAP) : this.#written(units, by);
  }
}
