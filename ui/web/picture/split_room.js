// What the pictures of ℝᵏ and ℝⁿ must have in sight, which depends on the marks that are shown.
/** @import {Mark} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Sources} from "./spaces.js" */
import { fitted } from "../maths/problem.js";
import { svdOf } from "../maths/svd.js";
import { scale } from "../maths/vector.js";

/** @typedef {{domain: Vector[], codomain: Vector[]}} Room  Vectors of ℝᵏ and of ℝⁿ, most important first.
 * The camera takes them in. Beyond three dimensions the view holds as many as it can. */

/** @param {Sources} sources @returns {Room} */
const solving = ({ store, solution }) => ({
  domain: [solution.x, store.guess],
  codomain: [solution.b, fitted(solution, store.guess)],
});

/** @param {Sources} sources @returns {Room} */
function stretching({ solution }) {
  const domain = svdOf(solution).V.flatMap((v) => [v, scale(v, -1)]);
  return { domain, codomain: domain.map((v) => fitted(solution, v)) };
}

/** @type {Partial<Record<Mark["kind"], (sources: Sources) => Room>>} */
const ROOMS = { inputTip: solving, guessPoint: solving };

/** The first mark in sight that asks for room decides. @param {Sources} sources */
export function roomOf(sources) {
  const { picture, store } = sources;
  const kind = picture.marks.find((mark) => mark.kind in ROOMS && store.shows(mark))?.kind;
  return { kind, room: ((kind && ROOMS[kind]) ?? stretching)(sources) };
}
