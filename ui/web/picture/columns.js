// Column space: true axes up to ℝ³ when the picture asks for them, and otherwise the true frame.
// Far from 0, e would be a speck beside b, so the view is a close-up on the triangle of the mean, p and b.
/** @import {Preset, Seen} from "../scene.js" */
/** @import {Rows, Vector} from "../types.js" */
/** @import {Sources, Space} from "./spaces.js" */
import { trueFrame, turnedToward } from "../maths/frame.js";
import { firstGuess } from "../maths/loss.js";
import { fitted } from "../maths/problem.js";
import { project } from "../maths/solver.js";
import { DRAG_NOISE, NEW_DIRECTION, UNSEEN } from "../maths/tolerances.js";
import {
  add,
  apply,
  between,
  cross,
  distance,
  dot,
  identity,
  isLevel,
  norm,
  ORIGIN,
  reject,
  scale,
  unit,
} from "../maths/vector.js";
import { placedBy } from "../names.js";
import { bestTurn } from "./best_turn.js";
import { FLAT, framing, HOME, pitchFor, screenAxes } from "./camera.js";
import { patchCorners, patchOf } from "./patch.js";

/**
 * @typedef {object} Geometry
 * @property {Vector[]} frame  The picture's axes in ℝⁿ.
 * @property {Vector[]} floor  In the picture: two directions of the span, then the normal.
 * @property {Vector[]} columns  Those that lie in the picture.
 * @property {Vector} e
 * @property {number} ones  The column whose line holds the mean, or −1.
 * @property {Vector[]} covered  The points that the drawn part of the span reaches around.
 * @property {Vector[]} coveredClose  Likewise in a close-up.
 * @property {Vector[]} [former]  Two columns that last spanned a plane, if it still holds the present ones.
 * @property {Rows} rows
 * @property {string} terms
 */

/** How a hand made a table. Dragging a vector keeps the frame; dragging a point turns it smoothly.
 * @type {WeakMap<Rows, "point" | "vector">} */
export const movedBy = new WeakMap();

/** A column this many times longer than b is cut off. */
const LONG = 2.5;
/** A column that can be dragged is kept in sight for longer. */
const LONG_TO_DRAG = 8;
/** Seen from the origin, an e shorter than this share of the picture is a sliver. */
const SHORT = 0.3;

/** @param {Sources} sources
 * @param {Sources["solution"]} [baseline]  A fit whose p takes the mean's place as the triangle's third corner.
 * @param {Vector[]} room  Further vectors of the span that must be in sight.
 * @returns {Space} */
export function columnSpace({ store, picture, solution, previous }, baseline, room = []) {
  const { rows, rank } = solution;
  const terms = JSON.stringify([solution.terms, solution.target, baseline?.terms]);
  const last = previous?.geometry?.terms === terms ? previous.geometry : undefined;
  const hasAxes = Boolean(picture.hasTrueAxes);
  const solid = !hasAxes || rows.length === 3;
  const isByVector = movedBy.get(rows) === "vector";
  const frame = hasAxes ? identity(3).map((axis) => axis.slice(0, rows.length)) : frameAfter(last, solution);
  const { p, e, columns: placed, baseline: third } = solution.given?.seen ?? seenIn(frame, solution, baseline);
  const b = add(p, e);
  const columns = placed.filter((column) => column !== null);
  const fillsSpace = rank > 2 && solution.count === 3;
  const floor =
    rank > 2 && !fillsSpace ? identity(3) : trueFrame({ columns, p, e, rank: Math.min(rank, 2) }, last?.floor);
  const former = rank === 2 ? solution.columns : isByVector ? holding(last?.former, solution.columns) : undefined;
  const guess = store.switches.guess ? apply(frame, fitted(solution, store.guess)) : p;
  const hasMean = solid && picture.marks.some(({ kind }) => kind === "mean");
  const typed = store.solution(picture.problem).columns;
  let ones = hasMean ? placed.findIndex((column, j) => column && isConstant(typed[j])) : -1;
  if (third) ones = 0;
  const along = unit(placed[ones] ?? ORIGIN);
  const mean = third ?? scale(along, dot(along, p));
  const corner = scale(columns[0] ?? ORIGIN, solution.x[0]);

  /** @type {import("../names.js").Places} */
  const places = { origin: ORIGIN, b, p, e, guess, mean, corner };
  placed.forEach((column, j) => {
    if (column) places[`column${j}`] = column;
  });

  const size = norm(b) || Math.max(...columns.map(norm)) || 1;
  const shortened = (/** @type {Vector} */ v) =>
    norm(v) > (hasAxes ? LONG_TO_DRAG : LONG) * size ? scale(unit(v), size) : v;
  const tips = [
    ...(third ? [third] : columns.map(shortened)),
    ...(store.switches.path && rank < 3 ? [shortened(corner)] : []),
  ];
  const guessed = store.switches.guess ? [guess, apply(frame, fitted(solution, firstGuess(solution)))] : [];
  const nearby = (/** @type {Vector} */ centre, /** @type {number} */ reach) =>
    guessed.filter((point) => distance(point, centre) < 2 * LONG * reach);
  const further = room.map((vector) => apply(frame, vector));
  const showsEntries = solution.count <= 3 && store.switches.entries;
  // With its entries, p's name needs room on the plane, or it would lie across the edge.
  const besideP = showsEntries ? [-0.22, 0.22].map((share) => add(p, cross(floor[2], p), share)) : [];
  const covered = [ORIGIN, p, ...besideP, ...tips, ...further, ...nearby(ORIGIN, size)];
  const whole = [ORIGIN, b, p, ...tips, ...further, guess, ...(store.switches.complement ? [e] : [])];

  const [hypotenuse, reach] = [distance(b, mean), Math.max(...whole.map(norm))];
  const isSliver = norm(e) < SHORT * reach && hypotenuse < (hasAxes || !norm(e) ? 0.25 : 0.6) * reach;
  const isClose =
    ones >= 0 && !store.switches.complement && !fillsSpace && isSliver && hypotenuse > NEW_DIRECTION * reach;
  const around = [-1, 1].map((sign) => add(p, floor[1], sign * 0.3 * hypotenuse));
  const coveredClose = [mean, ...around, ...nearby(mean, hypotenuse)];
  const content = isClose ? [mean, b, p, guess] : whole;

  /** @param {Preset} preset */
  function camera(preset) {
    if (!solid) return framing(FLAT, whole, { equal: true, room: 1.6, preset });
    const normal = scale(floor[2], dot(floor[2], e) < 0 ? -1 : 1);
    const onFloor = [floor[0], cross(normal, floor[0]), normal];
    const how = { equal: true, room: 1.02, preset };
    if (isClose && ["home", "edge", "above"].includes(preset)) {
      // From the mean, p lies to the right and the origin toward the front.
      const rest = reject(floor[Math.abs(dot(floor[0], along)) > 0.7 ? 1 : 0], [along]);
      const basis = [unit(scale(rest, dot(rest, p) < 0 ? -1 : 1)), scale(along, dot(along, p) < 0 ? -1 : 1), normal];
      const attitude = { basis, yaw: 0.35, pitch: pitchFor(preset, HOME.pitch) };
      const patch = rank > 1 ? patchCorners(patchOf(floor, basis, coveredClose)) : around;
      // Room above for the map, and for a short e to be magnified.
      const up = screenAxes(attitude)[1];
      const air = norm(e) && norm(e) < 0.35 * hypotenuse ? 0.75 : 0.2;
      const points = [
        ...content,
        add(b, up, air * hypotenuse),
        add(mean, up, 0.5 * hypotenuse),
        ...patch.map((corner) => between(between(mean, p), corner, 0.62)),
        add(p, normal, -0.25 * hypotenuse),
      ];
      return framing(attitude, points, { ...how, close: true });
    }
    const isUpright = hasAxes && columns.length < 2 && preset === "home";
    const home = bestTurn(isUpright ? identity(3) : onFloor, { b, p, tips, normal: rank > 1 ? normal : undefined });
    if (preset === "e") return framing(home, norm(e) ? [b, p] : whole, { ...how, room: norm(e) ? 2.6 : 1 });
    if (preset === "centre") {
      const across = scale(onFloor[1], dot(onFloor[1], p) < 0 ? -1 : 1);
      const attitude = { basis: [across, cross(normal, across), normal], yaw: 0, pitch: 0 };
      const [seenB, ...seenTips] = [b, ...columns].map((point) => reject(point, [floor[0]]));
      const near = seenTips.filter((tip) => norm(tip) < LONG * norm(seenB) || !norm(seenB));
      return framing(
        attitude,
        [seenB, ORIGIN, reject(p, [floor[0]]), ...near].map((point) => add(point, floor[0], dot(p, floor[0]) / 2)),
        { ...how, room: 1.35 },
      );
    }
    const attitude = { ...home, pitch: pitchFor(preset, home.pitch) };
    const patch = rank > 1 ? patchCorners(patchOf(floor, attitude.basis, covered)) : [];
    const air = add(b, normal, 0.19 * size);
    // Room for the entries that follow a name.
    const beside = add(b, screenAxes(attitude)[0], showsEntries ? 0.3 * size : 0);
    return framing(
      attitude,
      [...whole, air, beside, ...patch.map((corner) => between(p, corner, 0.96))],
      rank > 1 ? how : { ...how, room: 1.4 },
    );
  }

  return {
    solid,
    at: placedBy(places),
    content,
    subject: terms,
    camera,
    geometry: { frame, floor, columns, e, ones, covered, coveredClose, former, rows, terms },
  };
}

/** The true frame, as like the last as a drag allows. @param {Geometry | undefined} last @param {Sources["solution"]} solution */
function frameAfter(last, solution) {
  const by = movedBy.get(solution.rows);
  if (last && (last.rows === solution.rows || (by === "vector" && inFrame(last.frame, solution.b)))) return last.frame;
  if (!last || !by) return trueFrame(solution);
  // When a drag starts from e = 0, whichever way e grows is up.
  const fresh = trueFrame(solution, last.frame.slice(0, norm(last.e) || movedBy.has(last.rows) ? 3 : 2));
  if (by === "point" || solution.rank > 2) return fresh;
  // Rounding has taken b a little out of the frame, whose axes follow by the least turn.
  return turnedToward(last.frame, fresh);
}

/** @param {Vector} column */
const isConstant = (column) => Boolean(column[0]) && isLevel(column);

/** @param {Vector[]} frame @param {Vector} vector */
export const inFrame = (frame, vector) => norm(reject(vector, frame)) <= UNSEEN * norm(vector);

/** @param {Vector[]} frame @param {Sources["solution"]} solution @param {{p: Vector}} [baseline] @returns {Seen} */
const seenIn = (frame, { p, e, columns, rank }, baseline) => ({
  baseline: baseline ? apply(frame, baseline.p) : null,
  p: apply(frame, p),
  e: apply(frame, e),
  columns: columns.slice(0, 6).map((column) => (rank < 3 || inFrame(frame, column) ? apply(frame, column) : null)),
});

/** @param {Vector[] | undefined} plane @param {Vector[]} columns */
function holding(plane, columns) {
  if (plane?.[0].length !== columns[0].length) return undefined;
  return columns.every((column) => norm(project(plane, column).e) <= DRAG_NOISE * norm(column)) ? plane : undefined;
}
