// The equations as they stand on the screen, read into plain data.
/** @import {Colour} from "../types.js" */

/**
 * @typedef {object} Term  A matrix, a bare column, or a sign, which is a column of one cell.
 * @property {string} label
 * @property {Colour} role
 * @property {boolean} hasBrackets
 * @property {boolean} isApart  Whether a rule stands before it.
 * @property {{heading: string, cells: string[]}[]} columns
 */

/** @param {Element | null} node */
const textOf = (node) => node?.textContent ?? "";

/** @param {HTMLElement} panel @returns {Term[][]} Line by line. */
export function termsIn(panel) {
  /** @type {Term[][]} */ const lines = [[]];
  for (const node of panel.querySelectorAll(".sf-blocks > *")) {
    if (node.matches(".sf-line-break")) lines.push([]);
    else lines[lines.length - 1].push(termOf(node));
  }
  return lines;
}

/** @param {Element} node @returns {Term} */
function termOf(node) {
  const columns = [...node.querySelectorAll(".sf-column")].map((column) => ({
    heading: textOf(column.querySelector(":scope > i")),
    cells: [...column.querySelectorAll(":scope > span")].map(textOf),
  }));
  return {
    label: textOf(node.querySelector(":scope > i")),
    role: /** @type {Colour} */ (node.getAttribute("data-role") ?? "ink"),
    hasBrackets: node.matches(".sf-block"),
    isApart: node.matches("[data-apart]:not(.sf-line-break + *)"),
    columns: node.matches(".sf-sign") ? [{ heading: "", cells: [textOf(node)] }] : columns,
  };
}

/** The dot products under the matrices, and the word that says if they are rounded. @param {HTMLElement} panel */
export const checksIn = (panel) =>
  [...panel.querySelectorAll('[data-kind="check"], .sf-rounded')]
    .flatMap((node) => textOf(node).split("\n"))
    .filter(Boolean);
