// Numbers that are added on screen are rounded at one decimal place, so that their sum is true as it is written.
import { readable, round } from "../maths/numbers.js";

const FIGURES_IN_A_WHOLE = 4;
const FIGURES_IN_A_PART = 3;
const MOST_FIGURES = 8;
/** Below this, `readable` writes out every whole digit. */
export const WRITTEN_OUT = 1e7;

/** @param {number} value */
export const orderOf = (value) => Math.floor(Math.log10(Math.abs(value)));

/** Counted in the last place. A half goes away from 0, whatever noise it has.
 * @param {number} value @param {number} places */
export const unitsOf = (value, places) => Math.sign(value) * Math.round(round(Math.abs(value) * 10 ** places, 13));

/** @param {number} units  Of the last place. @param {number} places */
export const writtenUnits = (units, places) =>
  units ? readable(units / 10 ** places, Math.min(15, orderOf(units) + 1)) : "0";

/** The three numbers of "whole = least + excess", of which none is negative. The excess is what the rounded least
 * leaves of the rounded whole. core/scene/data_readouts.py does the same for a file.
 * @param {number} least @param {number} excess */
export function writtenSplit(least, excess) {
  const whole = least + excess;
  const order = orderOf(whole || 1);
  const forParts = [least, excess].filter(Boolean).map((part) => FIGURES_IN_A_PART - 1 - orderOf(part));
  const wanted = Math.max(FIGURES_IN_A_WHOLE - 1 - order, ...forParts, whole < WRITTEN_OUT ? 0 : -Infinity);
  const places = Math.min(wanted, MOST_FIGURES - 1 - order);
  const [wholeUnits, leastUnits] = [unitsOf(whole, places), unitsOf(least, places)];
  return {
    whole: writtenUnits(wholeUnits, places),
    least: writtenUnits(leastUnits, places),
    excess: writtenUnits(wholeUnits - leastUnits, places),
  };
}
