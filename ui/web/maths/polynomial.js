// Rising powers of years are nearly parallel, so they are solved in powers of x − centre and then expanded.
/** @import {Term} from "../scene.js" */
/** @import {Vector} from "../types.js" */
import { project } from "./solver.js";
import { monomial } from "./terms.js";
import { SUM_NOISE, withoutNoise } from "./tolerances.js";
import { add, combine, extent, mean, range, scale } from "./vector.js";

/** Undefined unless the terms are such powers.
 * @param {Vector[]} values @param {Term[]} terms @param {Vector} b @param {(vector: Vector) => Vector} stretch */
export function solvePolynomial(values, terms, b, stretch) {
  if (terms.length < 2) return undefined;
  const monomials = terms.map(monomial);
  const lowest = monomials[0].power;
  const column = monomials[1].column ?? 0;
  if (!monomials.every((term, j) => term.power === lowest + j && (term.column ?? column) === column)) return undefined;
  const xs = values.map((row) => row[column]);
  const centre = mean(xs);
  const width = Math.max(...extent(xs).map((x) => Math.abs(x - centre))) || 1;
  /** @param {number} x @param {number} j */
  const power = (x, j) => x ** lowest * ((x - centre) / width) ** j;
  const basis = terms.map((_, j) => stretch(xs.map((x) => power(x, j))));
  const local = project(basis, stretch(b));
  const powers = [[1]];
  for (const j of range(terms.length - 1)) powers.push(scale(add([0, ...powers[j]], powers[j], -centre), 1 / width));
  const sizes = combine(
    powers.map((power) => power.map(Math.abs)),
    local.x.map(Math.abs),
  );
  const x = combine(powers, local.x).map((value, j) => withoutNoise(value, SUM_NOISE * sizes[j]));
  /** @param {Vector} row */
  const predict = (row) => local.x.reduce((total, weight, j) => total + weight * power(row[column], j), 0);
  return { ...local, x, predict, basis };
}
