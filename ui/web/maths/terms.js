// Terms, as the trees that core/model/terms.py sends. NaN or an infinity means that a term has no value.
// The browser reads only plain numbers: a cell such as pi/2, or a row with no value, goes to Python with no preview.
/** @import {Term} from "../scene.js" */
/** @import {Vector} from "../types.js" */
import { TERM_NOISE } from "./tolerances.js";

/** Rounding noise counts as the 0 it stands for. @param {number} value @param {number} size */
const settled = (value, size) => (Math.abs(value) < TERM_NOISE * Math.abs(size) ? 0 : value);
const sin = (/** @type {number} */ angle) => settled(Math.sin(angle), angle);
const cos = (/** @type {number} */ angle) => settled(Math.cos(angle), angle);
/** 100·0.29 falls just short of 29, and must not land on the other side of a step. @param {number} u @param {number} edge */
const near = (u, edge = Math.round(u)) => (settled(u - edge, edge / 2) ? u : edge);
const { asin, acos, atan, sinh, cosh, tanh, exp, log, log10, log2, sqrt, abs, max, min } = Math;

/** @type {Record<string, (u: number, v: number) => number | boolean>} */
const CALLS = {
  ...{ sin, cos, asin, acos, atan, sinh, cosh, tanh, exp, log, log10, log2, sqrt, abs, max, min },
  tan: (u) => sin(u) / cos(u),
  floor: (u) => Math.floor(near(u)),
  ceil: (u) => Math.ceil(near(u)),
  minus: (u) => -u,
  "+": (u, v) => settled(u + v, u),
  "-": (u, v) => settled(u - v, u),
  "*": (u, v) => u * v,
  "/": (u, v) => u / v,
  "^": (u, v) => u ** v,
  "<": (u, v) => near(u, v) < v,
  ">": (u, v) => near(u, v) > v,
  "≤": (u, v) => near(u, v) <= v,
  "≥": (u, v) => near(u, v) >= v,
  "=": (u, v) => near(u, v) === v,
  "≠": (u, v) => near(u, v) !== v,
};

/** @param {Term} term @param {Vector} row @returns {number} */
export function termValue(term, row) {
  if (term.kind === "number") return term.value;
  if (term.kind === "variable") return row[term.column];
  if (term.kind === "level") return row[term.column] === term.group ? 1 : 0;
  if (term.kind === "power") return called("^", termValue(term.base, row), term.exponent);
  const [first, second] = term.arguments;
  return called(term.name, termValue(first, row), second ? termValue(second, row) : 0);
}

/** A comparison gives 1 or 0. @param {string} name @param {number} u @param {number} v */
const called = (name, u, v) => (Number.isFinite(u) && Number.isFinite(v) ? Number(CALLS[name](u, v)) : NaN);

/** The term as one column to a power; 1 has power 0, and any other term NaN.
 * @param {Term} term @returns {{column?: number, power: number}} */
export function monomial(term) {
  if (term.kind === "variable") return { column: term.column, power: 1 };
  if (term.kind !== "power") return { power: term.kind === "number" && term.value === 1 ? 0 : NaN };
  const { column, power } = monomial(term.base);
  return { column, power: power * term.exponent };
}
