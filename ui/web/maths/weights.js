// Weights. Making Σwe² least is ordinary least squares once each row is stretched by √w, so a weighted solution
// has a twin of stretched rows. Lengths, angles and losses are the twin's; the points and the table are not.
/** @import {SceneProblem} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Solution} from "./problem.js" */
import { cleaned, SOLVER_NOISE, withoutNoise } from "./tolerances.js";
import { norm, subtract } from "./vector.js";

/** The solution in which e is at right angles to the columns: its twin, or itself if it needs none.
 * @param {Solution} solution */
export const stretched = (solution) => solution.twin ?? solution;

/** @param {Vector} vector @param {Vector | undefined} w */
export const stretch = (vector, w) => (w ? vector.map((entry, i) => entry * Math.sqrt(w[i])) : vector);

/** @param {Vector[]} values @param {SceneProblem} problem @param {number} [leftOut]  A row that is given weight 0. */
export function weightsOf(values, { weights: place = null, given }, leftOut) {
  if (given) return given.w ?? undefined;
  const w = place !== null && place < values[0]?.length ? values.map((row) => row[place]) : undefined;
  return leftOut === undefined ? w : (w ?? values.map(() => 1)).with(leftOut, 0);
}

/** p and e for the rows as they were typed. A row of weight 0 is lost in the twin, so its fit is predicted.
 * @param {Solution} twin @param {Vector} b @param {Vector} w */
export function unstretchedFit(twin, b, w) {
  const noise = SOLVER_NOISE * norm(b);
  const e = w.map((weight, i) =>
    weight ? twin.e[i] / Math.sqrt(weight) : withoutNoise(b[i] - twin.predict(twin.values[i]), noise),
  );
  return { p: cleaned(subtract(b, e), noise), e };
}
