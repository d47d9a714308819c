// What the step in hand says: its sentence and its formula.
/** @import {Store} from "../store.js" */

/** Guessing interrupts the steps. @param {Store} store */
export const stepOf = (store) => (store.switches.guess ? undefined : store.scene.steps[store.idea]);

/** @param {Store} store */
export const sentenceOf = (store) => (stepOf(store)?.captions ?? store.scene.hints).find(store.shows)?.text ?? "";

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/** @param {Element} node @param {Store} store */
export function writeFormula(node, store) {
  // Python makes this MathML from the catalogues alone; no user's text is in it.
  const formula = stepOf(store)?.formulas.find(store.shows)?.text ?? "";
  if (written.get(node) !== formula) node.innerHTML = formula;
  written.set(node, formula);
}
