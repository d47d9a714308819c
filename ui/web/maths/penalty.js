// The preview of ridge and lasso. A test holds it to core's answers.
// The free coefficients are always at their best, so what is solved is the part of the problem at right angles to
// their columns. That part is written once in a few coordinates, and each λ then costs the same for any number of rows.
/** @import {Answer, ScenePenalty} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { lassoAt, lassoLegs } from "./lasso.js";
import { factor, project } from "./solver.js";
import { cleaned, SOLVER_NOISE } from "./tolerances.js";
import { add, apply, combine, dot, identity, norm, range, reject, scale, subtract, sum } from "./vector.js";
import { stretch, stretched, unstretchedFit } from "./weights.js";

/** The fits of one table for every λ. With weights, its vectors are those of the stretched rows. */
export class Fits {
  /** @type {import("./lasso.js").Leg[]} */ legs = [];

  /** @param {Solution} plain @param {ScenePenalty} penalty */
  constructor(plain, { kind, penalised }) {
    const { columns, basis, b, noise = 0 } = stretched(plain);
    this.plain = plain;
    this.kind = kind;
    /** Which terms are penalised. */
    this.places = range(columns.length).filter((j) => penalised[j]);
    const free = columns.filter((_, j) => !penalised[j]);
    this.freeAxes = factor(free).axes;
    /** The rest of the span. */
    this.axes = factor([...this.freeAxes, ...basis], noise).axes.slice(this.freeAxes.length);
    this.rowsInAxes = b.map((_, i) => this.axes.map((axis) => axis[i]));
    const inAxes = (/** @type {Vector} */ vector) => cleaned(apply(this.axes, vector), SOLVER_NOISE * norm(vector));
    /** The penalised columns, and b, along those axes. */
    this.columns = this.places.map((j) => inAxes(columns[j]));
    this.b = inAxes(b);
    this.outside = reject(b, [...this.freeAxes, ...this.axes]);
    const unpenalised = columns.map((column, j) => (penalised[j] ? scale(column, 0) : column));
    this.freeFit = project(unpenalised, b).x;
    /** For each penalised coefficient, how x changes with it while the free ones stay at their best. */
    this.ways = this.places.map((j) => scale(project(unpenalised, columns[j]).x, -1).with(j, 1));
    if (kind === "lasso") this.legs = lassoLegs(this.columns, this.b, noise);
  }

  /** The penalised columns, over √λ·I. @param {number} strength */
  #stacked(strength) {
    const below = identity(this.columns.length);
    return this.columns.map((column, j) => [...column, ...scale(below[j], Math.sqrt(strength))]);
  }

  /** The penalised coefficients. At λ = 0 they are the end of their path. @param {number} strength */
  shrunk(strength) {
    if (this.kind === "lasso") return lassoAt(this.legs, strength);
    return project(this.#stacked(strength), [...this.b, ...this.places.map(() => 0)]).x;
  }

  /** All of x. @param {Vector} shrunk */
  whole(shrunk) {
    const sizes = this.freeFit.map(
      (value, j) => Math.abs(value) + sum(this.ways.map((way, i) => Math.abs(way[j] * shrunk[i]))),
    );
    const x = add(this.freeFit, combine(this.ways, shrunk));
    return x.map((value, j) => (Math.abs(value) > SOLVER_NOISE * sizes[j] ? value : 0));
  }

  /** e. @param {Vector} shrunk */
  error(shrunk) {
    return add(this.outside, apply(this.rowsInAxes, subtract(this.b, combine(this.columns, shrunk))));
  }

  /** ‖x‖ for ridge and ‖x‖₁ for lasso. @param {Vector} shrunk */
  size(shrunk) {
    return this.kind === "lasso" ? sum(shrunk.map(Math.abs)) : norm(shrunk);
  }

  /** The diagonal of ridge's hat matrix. @param {number} strength */
  leverages(strength) {
    const { axes } = factor(this.#stacked(strength));
    return this.rowsInAxes.map((row, i) => {
      let leverage = 0;
      for (const axis of this.freeAxes) leverage += axis[i] ** 2;
      for (const axis of axes) leverage += dot(row, axis) ** 2;
      return leverage;
    });
  }

  /** The effective number of coefficients: the hat matrix's trace for ridge, and the rank in use for lasso.
   * @param {number} strength */
  freedom(strength) {
    if (!strength) return this.plain.rank;
    if (this.kind === "ridge") return sum(this.leverages(strength));
    return this.freeAxes.length + this.shrunk(strength).filter(Boolean).length;
  }
}

/** @param {Fits} fits @param {ScenePenalty} penalty @param {Answer} [answer]  Python's, for these rows and this λ.
 * @returns {Solution} */
export function penalisedSolution(fits, penalty, answer) {
  const { plain } = fits;
  const { b, w, termsAt } = plain;
  const long = stretched(plain);
  const fit = answer
    ? { x: answer.x, p: stretch(answer.p, w), e: stretch(answer.e, w) }
    : previewed(fits, penalty.strength);
  const predict = penalty.strength ? (/** @type {Vector} */ row) => dot(termsAt(row), fit.x) : plain.predict;
  const twin = { ...long, ...fit, predict, penalty, fits, plain: long, fractions: answer?.fractions };
  if (!w) return twin;
  const { p, e } = answer ?? unstretchedFit(twin, b, w);
  return { ...twin, columns: plain.columns, b, p, e, plain, twin };
}

/** @param {Fits} fits @param {number} strength */
function previewed(fits, strength) {
  const { x, p, e, b } = stretched(fits.plain);
  if (!strength) return { x, p, e };
  const shrunk = fits.shrunk(strength);
  const noise = SOLVER_NOISE * norm(b);
  const error = cleaned(fits.error(shrunk), noise);
  return { x: fits.whole(shrunk), p: cleaned(subtract(b, error), noise), e: error };
}
