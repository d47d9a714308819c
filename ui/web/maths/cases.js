// The cases of a solution that a scene may have a sentence or a mark for.
/** @import {CaseName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { isRound } from "./ellipse.js";
import { missOf } from "./orthogonal.js";
import { misses } from "./problem.js";
import { dot, isLevel, norm } from "./vector.js";
import { stretched } from "./weights.js";

/** How many times apart the Gram matrix's eigenvalues are, roughly, before descent is seen to zigzag. */
const NARROW = 200;

/** @param {Vector[]} columns */
const isNarrow = ([u, v]) => NARROW * (dot(u, u) * dot(v, v) - dot(u, v) ** 2) < (dot(u, u) + dot(v, v)) ** 2;

/** How many times apart the penalised columns' lengths are before the penalty falls on the short ones. */
const UNEVEN = 10;

/** @param {Solution} solution */
function hasUnevenScales({ fits }) {
  const lengths = fits?.columns.map(norm).filter(Boolean) ?? [];
  return Math.max(...lengths) >= UNEVEN * Math.min(...lengths);
}

/** @type {Record<CaseName, (solution: Solution) => boolean>} */
const CASES = {
  empty: ({ b }) => !b.length,
  single: ({ b }) => b.length === 1,
  few: ({ b, columns }) => b.length < columns.length,
  dependent: ({ rank, columns }) => rank < columns.length,
  slice: ({ rank, count }) => rank > 2 && count > 3,
  fills: ({ rank, count }) => rank === count,
  exact: (solution) => !norm(stretched(solution).e),
  orthogonal: (solution) => !norm(stretched(solution).p),
  "zero-target": (solution) => !norm(stretched(solution).b),
  "zero-column": ({ columns }) => columns.some((column) => !norm(column)),
  "constant-target": ({ b, w }) => isLevel(b.filter((_, i) => w?.[i] !== 0)),
  "constant-first": ({ columns: [first] }) => first.length > 1 && Boolean(first[0]) && isLevel(first),
  narrow: (solution) => solution.rank === 2 && isNarrow(stretched(solution).columns),
  weighted: ({ w }) => Boolean(w),
  "held-out": ({ w }) => Boolean(w?.includes(0)),
  "pieces-add-up": (solution) => !missOf(solution, "sum"),
  misses: (solution) => misses(solution).length > 0,
  flat: ({ x, constant }) => x.every((value, j) => !value || j === constant),
  "no-penalty": ({ penalty }) => !penalty?.strength,
  "some-dropped": ({ fits, x }) => Boolean(fits?.places.some((j) => !x[j])),
  "all-dropped": ({ fits, x }) => Boolean(fits?.places.every((j) => !x[j])),
  "uneven-scales": hasUnevenScales,
  round: isRound,
};

/** @type {WeakMap<Solution, Partial<Record<CaseName, boolean>>>} Many marks ask the same on each frame. */
const answers = new WeakMap();

/** @param {Solution} solution @param {CaseName} name */
export function isCase(solution, name) {
  const known = answers.get(solution) ?? {};
  answers.set(solution, known);
  known[name] ??= CASES[name](solution);
  return known[name];
}
