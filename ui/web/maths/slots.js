// The blocks of numbers in the working, from the preview. core/derivation/steps.py names them.
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { alongQ, orthogonal } from "./orthogonal.js";
import { dotsWithE, leverageOf, vectorNamed } from "./problem.js";
import { factor, project } from "./solver.js";
import { add, dot, norm, range, reject, sum } from "./vector.js";

/** @typedef {{height: number, width: number, at: (i: number, j: number) => number}} Block */

/** @param {number} height @param {number} width @param {Block["at"]} at @returns {Block} */
const block = (height, width, at) => ({ height, width, at });
/** @param {Vector} entries */
const vector = (entries) => block(entries.length, 1, (i) => entries[i]);
/** @param {number} top @param {number} bottom @param {string} [part] */
const ratio = (top, bottom, part) => vector([part === "top" ? top : part === "bottom" ? bottom : top / bottom]);
/** Rounding noise is shown as the 0 it stands for. @param {Vector} u @param {Vector} v */
const cleanDot = (u, v, size = norm(u) * norm(v)) => (Math.abs(dot(u, v)) > 1e-13 * size ? dot(u, v) : 0);
/** The column that each null vector ends on. @param {Solution} solution */
const freeColumns = ({ nullSpace }) => nullSpace.map((entries) => entries.findLastIndex(Boolean));

/** After j steps of elimination, row i holds the dot products of what is left of aᵢ beside the first columns.
 * Taking them from the columns, and not from AᵀA, keeps their digits.
 * @param {Solution} solution @param {number} steps */
function eliminated(solution, steps) {
  const { columns, b, noise = 0 } = solution.stretched;
  const rests = columns.map((column, i) => {
    const rest = reject(column, factor(columns.slice(0, Math.min(i, steps)), noise).axes);
    return norm(rest) > (1e-13 + noise) * norm(column) ? rest : [];
  });
  const all = [...columns, b];
  return block(columns.length, all.length, (i, j) => (j < Math.min(i, steps) ? 0 : cleanDot(rests[i], all[j])));
}

/** The solution that is 0 at every free column. @param {Solution} solution */
const particular = (solution) =>
  freeColumns(solution).reduce((x, j, i) => add(x, solution.nullSpace[i], -solution.x[j]), solution.x);

/** @param {Solution} solution @param {number} i */
const unitFit = ({ w, stretched: { columns, b, noise } }, i) =>
  project(
    columns,
    b.map((_, row) => Number(row === i) * Math.sqrt(w?.[i] ?? 1)),
    noise,
  );

/** @type {Record<string, (solution: Solution, first: string, second: string) => Block>} */
export const SLOTS = {
  A: ({ columns, b }) => block(b.length, columns.length, (i, j) => columns[j][i]),
  At: ({ columns, b, w }) => block(columns.length, b.length, (j, i) => columns[j][i] * (w?.[i] ?? 1)),
  w: ({ b, w }) => vector(w ?? b.map(() => 1)),
  leverage: (solution) => vector(leverageOf(solution)),
  column: ({ columns }, j) => vector(columns[Number(j)]),
  b: ({ b }) => vector(b),
  x: ({ x }) => vector(x),
  p: ({ p }) => vector(p),
  e: ({ e }) => vector(e),
  gram: ({ stretched: { columns } }) =>
    block(columns.length, columns.length, (i, j) => cleanDot(columns[i], columns[j])),
  Atb: ({ stretched: { columns, b } }) => vector(columns.map((column) => cleanDot(column, b))),
  Ate: (solution) => vector(dotsWithE(solution)),
  dot: ({ stretched: { b, p, e } }, name) => vector([norm({ b, p, e }[name] ?? []) ** 2]),
  stage: (solution, steps) => eliminated(solution, Number(steps)),
  multiple(solution, row, pivot) {
    const { at } = eliminated(solution, Number(pivot));
    return vector([-at(Number(row), Number(pivot)) / at(Number(pivot), Number(pivot))]);
  },
  reduced(solution) {
    const [k, free, x] = [solution.x.length, freeColumns(solution), particular(solution)];
    const pivots = range(k).filter((j) => !free.includes(j));
    return block(k, k + 1, (row, j) => {
      const i = pivots[row];
      if (i === undefined) return 0;
      return j === k ? x[i] : free.includes(j) ? -solution.nullSpace[free.indexOf(j)][i] : Number(i === j);
    });
  },
  particular: (solution) => vector(particular(solution)),
  null: ({ nullSpace }, i) => vector(nullSpace[Number(i)]),
  inverse({ stretched: { columns } }) {
    const { recipes, lengths } = factor(columns);
    const entry = (/** @type {number} */ i, /** @type {number} */ j) =>
      sum(recipes.map((recipe) => recipe[i] * recipe[j]));
    return block(columns.length, columns.length, (i, j) => entry(i, j) / lengths[i] / lengths[j]);
  },
  pseudo: (solution) => block(solution.x.length, solution.b.length, (j, i) => unitFit(solution, i).x[j]),
  projector(solution) {
    const { columns, b, w } = solution;
    const { axes } = factor(solution.basis, solution.noise);
    const row = (/** @type {number} */ i, /** @type {Vector[]} */ of) => of.map((column) => column[i]);
    return block(b.length, b.length, (i, j) =>
      w ? cleanDot(row(i, columns), unitFit(solution, j).x) : cleanDot(row(i, axes), row(j, axes), 1),
    );
  },
  outer: ({ columns: [a], w, stretched }) =>
    block(a.length, a.length, (i, j) => (a[i] * a[j] * (w?.[j] ?? 1)) / norm(stretched.columns[0]) ** 2),
  rest_projector(solution) {
    const { height, at } = SLOTS.projector(solution, "", "");
    return block(height, height, (i, j) => cleanDot([1, -1], [Number(i === j), at(i, j)], 1));
  },
  complement({ columns, b, noise }) {
    const { nullSpace } = factor(
      b.map((_, i) => columns.map((column) => column[i])),
      noise,
    );
    return block(b.length, nullSpace.length, (i, j) => nullSpace[j][i]);
  },
  ...Object.fromEntries(
    ["rest", "q", "piece", "qpiece"].map((kind) => [
      kind,
      (/** @type {Solution} */ solution, /** @type {string} */ j) => vector(vectorNamed(solution, kind + j) ?? []),
    ]),
  ),
  piece_sum: (solution) => vector(orthogonal(solution).sum.at(-1) ?? []),
  qpiece_sum: (solution) => vector(orthogonal(solution).qsum.at(-1) ?? []),
  share(solution, i, j) {
    const rest = orthogonal(solution).rest[Number(i)];
    return vector([-cleanDot(rest, solution.columns[Number(j)]) / dot(rest, rest)]);
  },
  along: (solution, i, j) =>
    vector([cleanDot(orthogonal(solution).q[Number(i)] ?? [], solution.columns[Number(j)] ?? solution.b)]),
  unknown: ({ x }, j) => vector([x[Number(j)]]),
  Q(solution) {
    const { kept, q } = orthogonal(solution);
    return block(solution.b.length, kept.length, (i, j) => q[kept[j]]?.[i] ?? 0);
  },
  R: (solution) => block(solution.rank, solution.x.length, (i, j) => alongQ(solution, solution.columns[j])[i]),
  Qtb: (solution) => vector(alongQ(solution, solution.b)),
  weight: (
    {
      stretched: {
        columns: [a],
        b,
      },
    },
    part,
  ) => ratio(cleanDot(a, b), dot(a, a), part),
  cosine: (
    {
      stretched: {
        columns: [a],
        b,
      },
    },
    part,
  ) => ratio(cleanDot(a, b) ** 2, dot(a, a) * dot(b, b), part),
};
