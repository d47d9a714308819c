// The equations' lines of text: each row as an equation, and the dot products that are 0.
/** @import {Check, System} from "../scene.js" */
/** @import {Store} from "../store.js" */
import { cellValue, readable, writeSum } from "../maths/numbers.js";
import { dotsWithE } from "../maths/problem.js";
import { sum } from "../maths/vector.js";
import { numbersOf } from "./blocks.js";

const LONGEST = 40;
/** Products of written numbers add up to 0 by hand if their floats come this near it. */
const BY_HAND = 1e-11;

/** @param {Store} store @param {System} mark @param {number} row */
export function rowAsEquation(store, { unknowns: names }, row) {
  const { columns, b } = store.solution();
  const entries = columns.map((column) => column[row]);
  const part = (/** @type {number} */ from, to = names.length) =>
    writeSum(entries.slice(from, to), names.slice(from, to), 6);
  const left = names.length > 3 ? `${part(0, 2)} + ⋯ + ${part(names.length - 1)}`.replace("+ −", "− ") : part(0);
  return `${left} = ${readable(b[row], 8)}`;
}

/** A vector on one line. @param {string[]} entries */
export function asList(entries) {
  const listed = entries.length > 4 ? [entries[0], "…", entries.at(-1)] : entries;
  return entries.length > 1 ? `(${listed.join(", ")})` : String(entries);
}

/** Aᵀe, and then its first entries worked out where that fits on a line. @param {Store} store @param {Check} mark */
export function orthogonality(store, { label, columnNames }) {
  const solution = store.solution();
  const dots = dotsWithE(solution).map((value) => readable(value));
  const A = numbersOf(store, "A");
  const e = numbersOf(store, "e");
  const bracketed = (/** @type {string} */ text) => (/[−/×]/.test(text) ? `(${text})` : text);
  const worked = (solution.count <= 4 && dots.length <= 2 && !solution.w ? columnNames : []).map((name, j) => {
    const pairs = solution.e.map((value, i) => [A.write(A.columns[j][i], i, j), e.write(value, i, 0)]);
    const products = pairs.map((pair) => pair.map(bracketed).join("×"));
    const line = `${name}·e = ${products.join(" + ")} = ${dots[j]}`;
    // Rounded terms that would not add up by hand are not offered for it.
    const total = sum(pairs.map(([entry, error]) => cellValue(entry) * cellValue(error)));
    return line.length <= LONGEST && Math.abs(total) < BY_HAND ? line : `${name}·e = ${dots[j]}`;
  });
  return [...worked, `${label} = ${asList(dots)}`].join("\n");
}
