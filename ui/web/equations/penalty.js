// What a penalty adds to the equations: ridge's rows under the table's, and the pull that e balances.
/** @import {Balance, BlockName} from "../scene.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { readable } from "../maths/numbers.js";
import { dotsWithE } from "../maths/problem.js";
import { coefficientDigits, coefficientsWritten } from "./blocks.js";
import { asList } from "./lines.js";
import { GAP, placesToShow } from "./sizes.js";

const MOST_STACKED = 3;
/** A longer λ would widen every column of A, so its letter stands for it. */
const LONGEST_UNDER_ROOT = 5;

/** The coefficients whose rows are shown. @param {Solution} solution */
export function pulledRows({ fits }) {
  const places = fits?.places ?? [];
  return placesToShow(places.length, MOST_STACKED).map((i) => (i === GAP ? GAP : places[i]));
}

/** @param {number} strength */
function rootOf(strength) {
  if (!strength) return "0";
  const text = String(strength);
  return text.length <= LONGEST_UNDER_ROOT && !text.includes("e") ? `√${text}` : "√λ";
}

/** √λ times a coefficient. At λ = 1 that is the coefficient itself, which must read as it does in x̂.
 * @param {Store} store @param {number} strength @param {number} coefficient */
function stackedHeight(store, strength, coefficient) {
  if (strength === 1) return coefficientsWritten(store)(coefficient);
  return readable(Math.sqrt(strength) * store.solution().x[coefficient], 3);
}

/** @param {string} text  A number. */
function negated(text) {
  if (text === "0") return text;
  return text.startsWith("−") ? text.slice(1) : `−${text}`;
}

/** A block's entry in the row that pulls a coefficient toward 0.
 * @param {Store} store @param {BlockName} name @param {number} coefficient @param {number} column */
export function stackedEntry(store, name, coefficient, column) {
  const strength = store.solution().penalty?.strength ?? 0;
  switch (name) {
    case "A":
      if (column === GAP) return "⋯";
      return column === coefficient ? rootOf(strength) : "0";
    case "p":
      return stackedHeight(store, strength, coefficient);
    case "e":
      return negated(stackedHeight(store, strength, coefficient));
    case "w":
      return "1";
    default:
      return "0";
  }
}

/** Each side is worked out by itself, so that their agreement is a check. @param {Solution} solution @param {Balance} mark */
export function balance(solution, { label, pullLabel }) {
  const { penalty, x } = solution;
  if (!penalty) return "";
  const { kind, strength, penalised } = penalty;
  const pulls = kind === "lasso" ? [strength / 2] : x.map((value, j) => (penalised[j] ? strength * value : 0));
  // At λ = 1 both of ridge's sides are x̂ itself.
  const digits = kind === "ridge" && strength === 1 ? coefficientDigits(solution, x) : [];
  const written = (/** @type {number[]} */ vector) => asList(vector.map((value, j) => readable(value, digits[j])));
  return `${label} = ${written(dotsWithE(solution))}\n${pullLabel} = ${written(pulls)}`;
}
