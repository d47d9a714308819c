// The equations as one LaTeX formula, with real matrices.
/** @import {Colour} from "../types.js" */
/** @import {Term} from "./terms.js" */
import { asLatexInFormula } from "./latex.js";

/** @param {Term[][]} equations @param {(role: Colour) => string} colourOf */
export function asFormula(equations, colourOf) {
  /** @param {Term} term */
  const coloured = (term) => `${term.isApart ? "\\qquad" : ""}{\\color{${colourOf(term.role)}}${labelled(term)}}`;
  const lines = equations.map((terms) => `  ${terms.map(coloured).join("\\;\n  ")}`);
  return `\\begin{gathered}\n${lines.join(" \\\\\n")}\n\\end{gathered}`;
}

/** @param {Term} term */
function labelled({ label, hasBrackets, columns }) {
  const rows = (columns[0]?.cells ?? []).map((_, i) => columns.map(({ cells }) => cells[i]));
  const entries = array(
    "r",
    rows.map((row) => row.map(asLatexInFormula)),
  );
  const matrix = hasBrackets ? `\\left[${entries}\\right]` : entries;
  const above = label ? [[asLatexInFormula(label)]] : [];
  if (columns.some(({ heading }) => heading)) above.push([headings(columns)]);
  return above.length ? `\\overset{${array("c", above)}}{${matrix}}` : matrix;
}

/** A flat, unseen row of the longest entries keeps each heading over its column. @param {Term["columns"]} columns */
function headings(columns) {
  const names = columns.map(({ heading }) => asLatexInFormula(heading));
  const widths = columns.map(({ cells }) => {
    const longest = cells.reduce((one, other) => (other.length > one.length ? other : one), "");
    return `\\hphantom{${asLatexInFormula(longest)}}`;
  });
  return array("c", [names, widths], "\\\\[-12pt]");
}

/** @param {"r" | "c"} alignment @param {string[][]} rows */
function array(alignment, rows, lineBreak = "\\\\") {
  const body = rows.map((row) => row.join(" & ")).join(` ${lineBreak} `);
  return `\\begin{array}{@{}${alignment.repeat(rows[0]?.length ?? 1)}@{}} ${body} \\end{array}`;
}
