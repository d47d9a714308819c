// Every block of numbers in the working and the equations, from the preview. core/derivation/slots.py explains each.
/** @import {BlockName, VectorName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { alongQ, freeColumns, orthogonal } from "./orthogonal.js";
import { inUse, signsOf, strengthsOf, taller } from "./penalty_working.js";
import { dotsWithE, fitted, leverageOf } from "./problem.js";
import { factor, project } from "./solver.js";
import { svdOf } from "./svd.js";
import { alongU, sigmaInverse, sigmaMatrix, transposedV } from "./svd_blocks.js";
import { cleaned, DOT_NOISE, SUM_NOISE, withoutNoise } from "./tolerances.js";
import { add, dot, norm, range, reject, scale, subtract, sum } from "./vector.js";
import { stretched } from "./weights.js";

/**
 * @typedef {object} Grid  Entries are worked out when asked for, since only a corner of a large matrix is shown.
 * @property {number} height
 * @property {number} width
 * @property {(i: number, j: number) => number} at
 * @property {() => Vector[]} columns
 *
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

/** @param {number} height @param {number} width @param {Grid["at"]} at @returns {Grid} */
function grid(height, width, at) {
  return { height, width, at, columns: () => range(width).map((j) => range(height).map((i) => at(i, j))) };
}

/** @param {Vector[]} columns @returns {Grid} */
function matrix(columns) {
  return {
    height: columns[0]?.length ?? 0,
    width: columns.length,
    at: (i, j) => columns[j][i],
    columns: () => columns,
  };
}

/** @param {Vector} [entries] */
const vector = (entries = []) => matrix([entries]);
/** @param {number} value */
const scalar = (value) => vector([value]);
/** @param {Vector} u @param {Vector} v */
const cleanDot = (u, v, size = norm(u) * norm(v)) => withoutNoise(dot(u, v), DOT_NOISE * size);

/** b − Ax. @param {Solution} solution @param {Vector} x */
export const missAt = (solution, x) => cleaned(subtract(solution.b, fitted(solution, x)), SUM_NOISE * norm(solution.b));

/** After j steps of elimination, row i holds the dot products of what is left of aᵢ beside the first columns.
 * Taking them from the columns, and not from AᵀA, keeps their digits.
 * @param {Solution} solution @param {number} steps */
function eliminated(solution, steps) {
  const { columns, b, noise = 0 } = stretched(solution);
  const rests = columns.map((column, i) => {
    const rest = reject(column, factor(columns.slice(0, Math.min(i, steps)), noise).axes);
    return norm(rest) > (DOT_NOISE + noise) * norm(column) ? rest : [];
  });
  const all = [...columns, b];
  return grid(columns.length, all.length, (i, j) => (j < Math.min(i, steps) ? 0 : cleanDot(rests[i], all[j])));
}

/** @param {Solution} solution */
const particular = (solution) =>
  freeColumns(solution).reduce((x, j, i) => add(x, solution.nullSpace[i], -solution.x[j]), solution.x);

/** @param {Solution} solution */
function reduced(solution) {
  const k = solution.x.length;
  const free = freeColumns(solution);
  const pivots = range(k).filter((j) => !free.includes(j));
  const x = particular(solution);
  return grid(k, k + 1, (row, j) => {
    const i = pivots[row];
    if (i === undefined) return 0;
    if (j === k) return x[i];
    if (free.includes(j)) return -solution.nullSpace[free.indexOf(j)][i];
    return i === j ? 1 : 0;
  });
}

/** @param {Solution} solution */
function gramInverse(solution) {
  const { columns } = stretched(solution);
  const { recipes, lengths } = factor(columns);
  return grid(
    columns.length,
    columns.length,
    (i, j) => sum(recipes.map((recipe) => recipe[i] * recipe[j])) / lengths[i] / lengths[j],
  );
}

/** Column i of A⁺, which is the fit of a b that is 1 in row i alone. @param {Solution} solution @param {number} i */
function pseudoColumn(solution, i) {
  const { w, columns, b, noise } = stretched(solution);
  const single = b.map((_, row) => (row === i ? Math.sqrt(w?.[i] ?? 1) : 0));
  return project(columns, single, noise).x;
}

/** @param {Solution} solution */
function projector(solution) {
  const { columns, b, w } = solution;
  const row = (/** @type {number} */ i, /** @type {Vector[]} */ of) => of.map((column) => column[i]);
  if (w) return grid(b.length, b.length, (i, j) => cleanDot(row(i, columns), pseudoColumn(solution, j)));
  const { axes } = factor(solution.basis, solution.noise);
  return grid(b.length, b.length, (i, j) => cleanDot(row(i, axes), row(j, axes), 1));
}

/** A basis of N(Aᵀ). @param {Solution} solution */
function complement({ columns, b, noise }) {
  const rows = b.map((_, i) => columns.map((column) => column[i]));
  return factor(rows, noise).nullSpace;
}

/** uᵢᵀb/σᵢ. @param {Solution} solution @param {number} i */
const termWeight = (solution, i) => alongU(solution)[i] / svdOf(solution).sigma[i];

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

/** Ridge's taller problem as a block of the working. @param {Block["numbers"]} numbers @returns {Block} */
const ofTaller = (numbers) => ({ numbers: (solution, asked) => numbers(taller(solution), asked) });

/** @param {(parts: ReturnType<typeof inUse>) => Vector} entries @returns {Block} */
const ofUsed = (entries) => ({ numbers: (solution) => vector(entries(inUse(solution))) });

/** @param {Vector[]} columns */
const gram = (columns) => grid(columns.length, columns.length, (i, j) => cleanDot(columns[i], columns[j]));

/** @type {Block["numbers"]} */
function multiple(solution, { row, column }) {
  const { at } = eliminated(solution, column);
  return scalar(-at(row, column) / at(column, column));
}

/** A factor of the SVD.
 * @param {(solution: Solution) => Vector[]} columnsOf @param {Omit<Layout, "columns">} lighting @returns {Block} */
const svdFactor = (columnsOf, lighting) => ({
  numbers: (solution) => matrix(columnsOf(solution)),
  digits: 3,
  layout: (solution) => ({ ...lighting, columns: range(columnsOf(solution).length) }),
  rowsAreCoefficients: true,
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

  U: { ...svdFactor((solution) => svdOf(solution).U, { vector: "u" }), rowsAreCoefficients: false },
  V: svdFactor((solution) => svdOf(solution).V, { vector: "v" }),
  Vt: svdFactor(transposedV, { rowVector: "v" }),
  Sigma: svdFactor(sigmaMatrix, { vector: "u" }),
  Sigma_inverse: svdFactor(sigmaInverse, { vector: "v" }),
  sigma: { numbers: (solution) => vector(svdOf(solution).sigma) },
  Utb: { numbers: (solution) => vector(alongU(solution)), digits: 3, rowsAreCoefficients: true },
  echelon: {
    numbers(solution) {
      const { at } = reduced(solution);
      return grid(solution.b.length, solution.x.length, at);
    },
  },
  echelon_row: {
    numbers(solution, { column }) {
      const { at } = reduced(solution);
      return vector(solution.x.map((_, j) => at(column, j)));
    },
  },
  pivot_column: { numbers: (solution, { column }) => vector(solution.columns[orthogonal(solution).kept[column]]) },
  left_null: { numbers: (solution, { column }) => vector(complement(solution)[column]) },
  eigenvalue: { numbers: (solution, { column }) => scalar(svdOf(solution).sigma[column] ** 2) },
  singular_value: { numbers: (solution, { column }) => scalar(svdOf(solution).sigma[column]) },
  right_vector: { numbers: (solution, { column }) => vector(svdOf(solution).V[column]) },
  left_vector: { numbers: (solution, { column }) => vector(svdOf(solution).U[column]) },
  term_weight: { numbers: (solution, { column }) => scalar(termWeight(solution, column)) },
  term: {
    numbers: (solution, { column }) => vector(scale(svdOf(solution).V[column] ?? [], termWeight(solution, column))),
  },

  strength: { numbers: ({ penalty }) => scalar(penalty?.strength ?? 0) },
  half_strength: { numbers: ({ penalty }) => scalar((penalty?.strength ?? 0) / 2) },
  ridge_A: ofTaller(({ columns }) => matrix(columns)),
  ridge_b: ofTaller(({ b }) => vector(b)),
  ridge_gram: ofTaller(({ columns }) => gram(columns)),
  ridge_eliminated: ofTaller((solution, { column }) => eliminated(solution, column)),
  ridge_multiple: ofTaller(multiple),
  ridge_reduced: ofTaller(reduced),
  ridge_pull: { numbers: (solution) => vector(strengthsOf(solution).map((strength, j) => strength * solution.x[j])) },
  signs: { numbers: (solution) => vector(signsOf(solution)) },
  used_gram: { numbers: (solution) => gram(inUse(solution).columns) },
  used_Atb: ofUsed(({ Atb }) => Atb),
  used_pull: ofUsed(({ pull }) => pull),
  used_right: ofUsed(({ Atb, pull }) => subtract(Atb, pull)),
  used_x: ofUsed(({ x }) => x),
};
