// What the pictures of ℝᵏ and ℝⁿ must have in sight, which depends on the marks that are shown.
/** @import {Mark} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Sources} from "./spaces.js" */
import { holds } from "../conditions.js";
import { doubtOf } from "../maths/doubt.js";
import { circleAxes, outline } from "../maths/ellipse.js";
import { fitted } from "../maths/problem.js";
import { svdOf } from "../maths/svd.js";
import { norm, scale, unit } from "../maths/vector.js";
import { DOWN } from "./camera.js";
import { movedBy } from "./columns.js";

/**
 * @typedef {object} Room  Vectors of ℝᵏ and of ℝⁿ, most important first. The camera takes them in. Beyond three
 *   dimensions the view holds as many as it can.
 * @property {Vector[]} domain
 * @property {Vector[]} codomain
 * @property {{domain: Vector[], codomain: Vector[]}} [floors]  Orthonormal pairs, for the camera to look down on.
 * @property {number} [pitch]
 * @property {unknown} [subject]  When this changes, the camera is chosen afresh.
 */

/** Of the polygon that stands for an ellipse. */
const CORNERS = 24;
/** A pitch at which a ring on the floor looks nearly round, and e still shows. */
const STEEP = 1;
/** How many times the size of the other terms the camera takes in: during a drag, and beside a truncated x. */
const FOLLOWED = 15;
const BESIDE_TRUNCATED = 4;

/** @param {Sources} sources @returns {Room} */
const solving = ({ store, solution }) => ({
  domain: [solution.x, store.guess],
  codomain: [solution.b, fitted(solution, store.guess)],
});

/** Seen from straight above, so that the circle is round and a right angle looks like one.
 * @param {Sources} sources @returns {Room} */
function stretching({ solution }) {
  const axes = circleAxes(solution);
  const images = axes.slice(0, solution.rank).map((v) => fitted(solution, v));
  const { U, leftNullSpace } = svdOf(solution);
  return {
    domain: [...axes, ...outline([], axes, CORNERS)],
    codomain: [...images, ...outline([], images, CORNERS), ...solution.columns],
    floors: { domain: axes, codomain: [...U, ...leftNullSpace].slice(0, 2) },
    pitch: DOWN,
  };
}

/** x⁺ runs off to infinity as the smallest σ nears 0. The camera follows it only so far during a drag, or once the
 * last term is dropped, so that the other terms stay legible.
 * @param {Sources} sources @param {Mark} mark @returns {Room} */
function doubting({ solution, store }, mark) {
  const isTruncated = "truncatedWhen" in mark && holds(store, mark.truncatedWhen);
  const whole = doubtOf(solution, false);
  const truncated = doubtOf(solution, true);
  const { sigma, rank, V } = svdOf(solution);
  let limit = Infinity;
  if (rank > 1 && isTruncated) limit = BESIDE_TRUNCATED * (norm(truncated.x) + truncated.reach);
  else if (rank > 1 && movedBy.has(solution.rows) && store.draft)
    limit = FOLLOWED * Math.max(norm(truncated.x), (norm(solution.b) || 1) / sigma[0]);
  const within = (/** @type {Vector} */ point) => (norm(point) > limit ? scale(unit(point), limit) : point);
  const ring = outline(whole.x, whole.ringOfX, CORNERS);
  const ellipse = rank > 2 ? [] : V.map((v) => fitted(solution, v));
  return {
    domain: [...whole.ringOfX, ...whole.corners, ...ring].map(within),
    codomain: [
      ...whole.ringOfB,
      solution.b,
      ...outline(solution.p, whole.ringOfB, CORNERS),
      ...outline([], ellipse, CORNERS),
      ...solution.columns,
    ],
    floors: { domain: whole.ringOfX.map(unit), codomain: whole.ringOfB.map(unit) },
    pitch: norm(solution.e) ? STEEP : DOWN,
    subject: isTruncated,
  };
}

/** @type {Partial<Record<Mark["kind"], (sources: Sources, mark: Mark) => Room>>} */
const ROOMS = { inputTip: solving, guessPoint: solving, doubtRing: doubting };

/** The first mark in sight that asks for room decides. @param {Sources} sources */
export function roomOf(sources) {
  const { picture, store } = sources;
  const mark = picture.marks.find((each) => each.kind in ROOMS && store.shows(each));
  return { kind: mark?.kind, room: (mark && ROOMS[mark.kind]?.(sources, mark)) ?? stretching(sources) };
}
