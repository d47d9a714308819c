// The two spaces of A: ℝᵏ, split into the row space and N(A), and ℝⁿ, split into the column space and N(Aᵀ).
// Up to ℝ³ each has its own axes. Beyond that it is a true view of three directions, and what lies outside has no place.
/** @import {Point, Preset} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Halves} from "../maths/split_frame.js" */
/** @import {Sources, Space} from "./spaces.js" */
import { fitted } from "../maths/problem.js";
import { heldDirections } from "../maths/split_frame.js";
import { svdOf } from "../maths/svd.js";
import { UNSEEN } from "../maths/tolerances.js";
import {
  add,
  apply,
  between,
  combine,
  cross,
  dot,
  identity,
  norm,
  ORIGIN,
  reject,
  scale,
  unit,
} from "../maths/vector.js";
import { isVectorName, keyOf, placedBy, vectorNamed } from "../names.js";
import { FLAT, framing, pitchFor, screenAxes } from "./camera.js";
import { inFrame, movedBy } from "./columns.js";
import { patchCorners, patchOf } from "./patch.js";
import { roomOf } from "./split_room.js";

/**
 * @typedef {object} Split
 * @property {number} dimension
 * @property {Halves} whole  Bases of the two subspaces.
 * @property {Halves} held  Their directions that the picture holds.
 * @property {Halves} seen  The same, in the picture's coordinates.
 * @property {(vector: Vector) => Vector | undefined} place  Where a vector of this space lies in the picture, if it does.
 */

/** Where a vector lies that the picture's room has put in its view. @param {Space} space @param {Vector} vector */
export const inView = ({ geometry }, vector) => apply(geometry?.frame ?? [], vector);

/** @param {Sources} sources @returns {Space} */
export function domainSpace(sources) {
  const { store, solution } = sources;
  const { V, nullSpace } = svdOf(solution);
  const { guess } = store;
  const named = placedBy({ x: solution.x, guess, rowPart: combine(V, apply(V, guess)) });
  return splitSpace(sources, "domain", { range: V, null: nullSpace }, named);
}

/** @param {Sources} sources @returns {Space} */
export function codomainSpace(sources) {
  const { store, solution } = sources;
  const { U, leftNullSpace } = svdOf(solution);
  /** @param {Point} name */
  function named(name) {
    if (keyOf(name) === "guess") return fitted(solution, store.guess);
    return isVectorName(name) ? vectorNamed(sources, name) : undefined;
  }
  return splitSpace(sources, "codomain", { range: U, null: leftNullSpace }, named);
}

/** @param {Sources} sources @param {"domain" | "codomain"} side @param {Halves} whole
 * @param {(name: Point) => Vector | undefined} named @returns {Space} */
function splitSpace(sources, side, whole, named) {
  const { solution, previous } = sources;
  const { rows } = solution;
  const dimension = whole.range.length + whole.null.length;
  const { kind, room } = roomOf(sources);
  const terms = JSON.stringify([kind, dimension]);
  const isContinued = previous?.geometry?.terms === terms && (previous.geometry.rows === rows || movedBy.has(rows));
  const held = heldDirections(whole, room[side], isContinued ? previous.split?.held : undefined);
  const frame = dimension > 3 ? [...held.range, ...held.null] : identity(3).map((axis) => axis.slice(0, dimension));
  const place = (/** @type {Vector | undefined} */ vector) =>
    vector && inFrame(frame, vector) ? apply(frame, vector) : undefined;
  const placeAll = (/** @type {Vector[]} */ vectors) => vectors.map(place).filter((point) => point !== undefined);
  const seen = { range: placeAll(held.range), null: placeAll(held.null) };
  const solid = dimension > 2;
  const points = placeAll(room[side]);
  const feet = points.map((point) => reject(point, seen.null));
  const content = [ORIGIN, ...points, ...feet];
  const plane = solid
    ? [placeAll(room.floors?.[side] ?? []), seen.range, seen.null].find((half) => half.length === 2)
    : undefined;
  const floor = plane ? [...plane, cross(plane[0], plane[1])] : identity(3);

  return {
    solid,
    at: (name) => /** @type {Vector} */ (name === "origin" ? ORIGIN : place(named(name))),
    content,
    subject: [terms, room.subject],
    camera: (preset) =>
      solid
        ? solidCamera(floor, content, preset, room.pitch)
        : framing(FLAT, padded(content), { equal: true, room: 1.15, preset }),
    split: { dimension, whole, held, seen, place },
    geometry: {
      frame,
      floor,
      columns: side === "codomain" ? placeAll(solution.columns) : [],
      e: ORIGIN,
      ones: -1,
      covered: content,
      coveredClose: content,
      rows,
      terms,
    },
  };
}

/** @param {Vector[]} content */
const sizeOf = (content) => Math.max(...content.map(norm)) || 1;

/** With room all round the origin, where the subspaces cross. @param {Vector[]} content */
function padded(content) {
  const reach = 0.3 * sizeOf(content);
  return [...content, [reach, reach], [-reach, -reach]];
}

/** The subspace that is a plane is the floor, and what stands on it is seen from the side.
 * @param {Vector[]} floor @param {Vector[]} content @param {Preset} preset @param {number} [pitch] */
function solidCamera(floor, content, preset, pitch) {
  const size = sizeOf(content);
  const isClear = (/** @type {number} */ length) => Math.abs(length) > UNSEEN * size;
  const height = content.map((point) => dot(point, floor[2])).find(isClear);
  const normal = scale(floor[2], Math.sign(height ?? floor[2][2]) || 1);
  const lead = unit(content.map((point) => reject(point, [normal])).find((foot) => isClear(norm(foot))) ?? floor[0]);
  const basis = [lead, cross(normal, lead), normal];
  // Where the marks choose the pitch, no subspace is drawn that needs room.
  if (pitch)
    return framing({ basis, yaw: 0.35, pitch: pitchFor(preset, pitch) }, content, { equal: true, room: 1.2, preset });
  const attitude = { basis, yaw: 0.35, pitch: pitchFor(preset, height ? 0.42 : 0.9) };
  const patch = patchCorners(patchOf(floor, basis, content));
  const up = screenAxes(attitude)[1];
  // Names and the caption stand above and below.
  const air = [...content, ...patch].flatMap((point) => [add(point, up, 0.2 * size), add(point, up, -0.2 * size)]);
  const lifted = patch.map((corner) => between(corner, add(corner, normal, Math.abs(height ?? 0)), 0.5));
  return framing(attitude, [...air, ...lifted], { equal: true, room: 1, preset });
}
