// Terms, as the trees that core/model/terms.py sends.
/** @import {Term, Vector} from "../types.js" */

/** @param {Term} term @param {Vector} row @returns {number} */
export const termValue = (term, row) =>
  term.kind === "constant"
    ? 1
    : term.kind === "variable"
      ? row[term.column]
      : termValue(term.base, row) ** term.exponent;

/** The term as one column to a power; the constant has power 0.
 * @param {Term} term @returns {{column?: number, power: number}} */
export function monomial(term) {
  if (term.kind !== "power") return term.kind === "constant" ? { power: 0 } : { column: term.column, power: 1 };
  const { column, power } = monomial(term.base);
  return { column, power: power * term.exponent };
}
