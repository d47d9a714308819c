// Every block of numbers in the working and the equations, from the preview. core/derivation/slots.py explains each.
/** @import {BlockName, VectorName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
/** @import {Grid} from "./grid.js" */
import { eliminated, multiple, particular, reduced } from "./elimination.js";
import { cleanDot, gram, grid, matrix, scalar, vector } from "./grid.js";
import { alongQ, orthogonal } from "./orthogonal.js";
import { PENALTY_BLOCKS } from "./penalty_blocks.js";
import { dotsWithE, fitted, leverageOf } from "./problem.js";
import { complement, gramInverse, projector, pseudoColumn } from "./projector.js";
import { SVD_BLOCKS } from "./svd_blocks.js";
import { cleaned, DOT_NOISE, SUM_NOISE, withoutNoise } from "./tolerances.js";
import { dot, norm, range, subtract } from "./vector.js";
import { stretched } from "./weights.js";

/**
 * @typedef {object} Layout  The column of A that each column of a matrix, and perhaps each row, belongs to.
 * @property {number[]} columns
 * @property {number[]} [rows]
 * @property {string} [vector]  With that column's number, it names the vector that lights with it.
 * @property {string} [rowVector]  Likewise with a row's number, where the rows are the vectors.
 *
 * @typedef {object} Asked  Which row or column of a block is meant, and what the solution alone cannot tell.
 * @property {number} row
 * @property {number} column
 * @property {Vector} guess
 * @property {(name: VectorName) => Vector | undefined} named
 *
 * @typedef {object} Block
 * @property {(solution: Solution, asked: Asked) => Grid} numbers
 * @property {number | "target" | "heights" | "gaps" | "gain" | "pieces" | "coefficients" | "spread"} [digits]
 *   In the equations: a count, or a rule for it.
 * @property {(solution: Solution) => Layout} [layout]  Of a matrix in the equations.
 * @property {boolean} [rowsAreCoefficients]  It has a row for each column of A or Q, and not for each point.
 */

/** b − Ax. @param {Solution} solution @param {Vector} x */
export const missAt = (solution, x) => cleaned(subtract(solution.b, fitted(solution, x)), SUM_NOISE * norm(solution.b));

/** The dot products of b and the first column a. @param {Solution} solution */
function firstColumnDots(solution) {
  const { columns, b } = stretched(solution);
  const [a] = columns;
  return { aa: dot(a, a), ab: cleanDot(a, b), bb: dot(b, b) };
}

/** @param {(dots: ReturnType<typeof firstColumnDots>) => number} value @returns {Block} */
const ofFirstColumn = (value) => ({ numbers: (solution) => scalar(value(firstColumnDots(solution))) });

/** One column's vector in Gram–Schmidt. @param {"rest" | "q" | "piece" | "qpiece"} kind @returns {Block} */
const ofColumn = (kind) => ({ numbers: (solution, { column }) => vector(orthogonal(solution)[kind][column]) });

/** Those vectors side by side, for the columns that give a q. @param {"q" | "qpiece"} kind @returns {Block} */
const byQ = (kind) => ({
  numbers(solution) {
    const parts = orthogonal(solution);
    return matrix(parts.kept.map((j) => parts[kind][j] ?? []));
  },
  digits: kind === "q" ? 3 : "pieces",
  layout: (solution) => ({ vector: kind, columns: orthogonal(solution).kept }),
});

/** @type {Record<BlockName, Block>} */
export const BLOCKS = {
  A: {
    numbers: ({ columns }) => matrix(columns),
    digits: "spread",
    layout: ({ columns }) => ({ vector: "column", columns: range(columns.length) }),
  },
  b: { numbers: ({ b }) => vector(b), digits: "target" },
  w: { numbers: ({ b, w }) => vector(w ?? b.map(() => 1)) },
  x: { numbers: ({ x }) => vector(x), digits: "coefficients", rowsAreCoefficients: true },
  p: { numbers: ({ p }) => vector(p), digits: "heights" },
  e: { numbers: ({ e }) => vector(e), digits: "gaps" },
  column: { numbers: ({ columns }, { column }) => vector(columns[column]) },
  x_entry: { numbers: ({ x }, { row }) => scalar(x[row]) },

  guess: { numbers: (_, { guess }) => vector(guess), digits: "coefficients", rowsAreCoefficients: true },
  Ax: { numbers: (solution, { guess }) => vector(fitted(solution, guess)), digits: "heights" },
  miss: { numbers: (solution, { guess }) => vector(missAt(solution, guess)), digits: "gaps" },

  p1: { numbers: (_, { named }) => vector(named("p1")), digits: "heights" },
  e1: { numbers: (_, { named }) => vector(named("e1")), digits: "gaps" },
  gain: { numbers: (_, { named }) => vector(named("gain")), digits: "gain" },

  At: { numbers: ({ columns, b, w }) => grid(columns.length, b.length, (j, i) => columns[j][i] * (w?.[i] ?? 1)) },
  gram: { numbers: (solution) => gram(stretched(solution).columns) },
  Atb: {
    numbers(solution) {
      const { columns, b } = stretched(solution);
      return vector(columns.map((column) => cleanDot(column, b)));
    },
  },
  Ate: { numbers: (solution) => vector(dotsWithE(solution)) },
  eliminated: { numbers: (solution, { column }) => eliminated(solution, column) },
  multiple: { numbers: multiple },
  reduced: { numbers: reduced },
  inverse: { numbers: gramInverse },
  particular: { numbers: (solution) => vector(particular(solution)) },
  null: { numbers: ({ nullSpace }, { column }) => vector(nullSpace[column]) },
  b_squared: { numbers: (solution) => scalar(norm(stretched(solution).b) ** 2) },
  p_squared: { numbers: (solution) => scalar(norm(stretched(solution).p) ** 2) },
  e_squared: { numbers: (solution) => scalar(norm(stretched(solution).e) ** 2) },

  pseudo: { numbers: (solution) => grid(solution.x.length, solution.b.length, (j, i) => pseudoColumn(solution, i)[j]) },
  projector: { numbers: projector },
  rest_projector: {
    numbers(solution) {
      const { height, at } = projector(solution);
      return grid(height, height, (i, j) => withoutNoise(i === j ? 1 - at(i, j) : -at(i, j), DOT_NOISE));
    },
  },
  complement: { numbers: (solution) => matrix(complement(solution)) },
  leverage: { numbers: (solution) => vector(leverageOf(solution)) },

  outer: {
    numbers(solution) {
      const [a] = solution.columns;
      const { aa } = firstColumnDots(solution);
      return grid(a.length, a.length, (i, j) => (a[i] * a[j] * (solution.w?.[j] ?? 1)) / aa);
    },
  },
  weight: ofFirstColumn(({ aa, ab }) => ab / aa),
  weight_top: ofFirstColumn(({ ab }) => ab),
  weight_bottom: ofFirstColumn(({ aa }) => aa),
  cosine: ofFirstColumn(({ aa, ab, bb }) => ab ** 2 / (aa * bb)),
  cosine_top: ofFirstColumn(({ ab }) => ab ** 2),
  cosine_bottom: ofFirstColumn(({ aa, bb }) => aa * bb),

  rest: ofColumn("rest"),
  share: {
    numbers(solution, { row, column }) {
      const rest = orthogonal(solution).rest[row];
      return scalar(-cleanDot(rest, solution.columns[column]) / dot(rest, rest));
    },
  },
  q: ofColumn("q"),
  Q: byQ("q"),
  R: {
    numbers: (solution) => matrix(solution.columns.map((column) => alongQ(solution, column))),
    layout: (solution) => ({ columns: range(solution.x.length), rows: orthogonal(solution).kept }),
    rowsAreCoefficients: true,
  },
  R_entry: {
    numbers: (solution, { row, column }) =>
      scalar(cleanDot(orthogonal(solution).q[row] ?? [], solution.columns[column])),
  },
  Qtb: { numbers: (solution) => vector(alongQ(solution, solution.b)), rowsAreCoefficients: true },
  Qtb_entry: { numbers: (solution, { row }) => scalar(cleanDot(orthogonal(solution).q[row] ?? [], solution.b)) },

  piece: ofColumn("piece"),
  pieces: {
    numbers: (solution) => matrix(orthogonal(solution).piece),
    digits: "pieces",
    layout: ({ columns }) => ({ columns: range(columns.length) }),
  },
  sum: { numbers: (solution) => vector(orthogonal(solution).sum.at(-1)), digits: "heights" },
  qpiece: ofColumn("qpiece"),
  qpieces: byQ("qpiece"),
  qsum: { numbers: (solution) => vector(orthogonal(solution).qsum.at(-1)), digits: "heights" },

  ...SVD_BLOCKS,
  ...PENALTY_BLOCKS,
};
