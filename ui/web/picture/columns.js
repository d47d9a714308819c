// Column space: true axes up to ℝ³ when the picture asks for them, and otherwise the true frame.
/** @import {Rows, Vector} from "../types.js" */
/** @import {Setting, Space} from "./spaces.js" */
/** @import {Attitude} from "./camera.js" */
import { cornersOf } from "../maths/clip.js";
import { trueFrame } from "../maths/frame.js";
import { firstGuess } from "../maths/loss.js";
import { fitted } from "../maths/problem.js";
import { project } from "../maths/solver.js";
import {
  add,
  apply,
  between,
  combine,
  cross,
  distance,
  dot,
  extent,
  identity,
  norm,
  range,
  reject,
  scale,
  sum,
  unit,
} from "../maths/vector.js";
import { DOWN, framing, screenAxes } from "./camera.js";

/**
 * @typedef {object} Geometry
 * @property {Vector[]} frame  The picture's axes in ℝⁿ.
 * @property {Vector[]} floor  In the picture: two directions of the span, then the normal.
 * @property {Vector[]} columns  Those that lie in the picture.
 * @property {Vector[]} covered  The points that the drawn part of the span reaches around.
 * @property {Vector[]} [former]  Two columns that last spanned a plane, if it still holds the present ones.
 * @property {Rows} rows
 * @property {string} terms
 */

/** How a hand made a table. Dragging a vector keeps the frame; dragging a point turns it smoothly.
 * @type {WeakMap<Rows, "point" | "vector">} */
export const movedBy = new WeakMap();

const HOME = { yaw: -0.3, pitch: 0.45 };
const ORIGIN = [0, 0, 0];
/** A column this many times longer than b is cut off. */
const LONG = 2.5;

/** @param {Setting} setting @returns {Space} */
export function columnSpace({ store, picture, solution, previous }) {
  const { rows, rank } = solution;
  const terms = JSON.stringify(solution.terms);
  const last = previous?.geometry?.terms === terms ? previous.geometry : undefined;
  const hasAxes = Boolean(picture.axes);
  const solid = !hasAxes || rows.length === 3;
  const isKept = last && (last.rows === rows || movedBy.get(rows) === "vector");
  const frame = hasAxes
    ? identity(3).map((axis) => axis.slice(0, rows.length))
    : isKept
      ? last.frame
      : trueFrame(solution, movedBy.has(rows) ? last?.frame : []);
  const [b, p, e] = [solution.b, solution.p, solution.e].map((vector) => apply(frame, vector));
  const columns = solution.columns.slice(0, rank > 2 ? 1 : undefined).map((column) => apply(frame, column));
  const floor = rank > 2 ? identity(3) : trueFrame({ columns, p, e, rank }, last?.floor);
  const former = rank === 2 ? solution.columns : holding(last?.former, solution.columns);
  const guess = store.switches.guess ? apply(frame, fitted(solution, store.guess)) : p;

  /** @type {Record<string, Vector>} */
  const named = { origin: ORIGIN, b, p, guess, corner: scale(columns[0], solution.x[0]) };
  columns.forEach((column, j) => {
    named[`column${j}`] = column;
  });

  const size = norm(b) || Math.max(...columns.map(norm)) || 1;
  const shortened = (/** @type {Vector} */ v) => (norm(v) > LONG * size && !hasAxes ? scale(unit(v), size) : v);
  const tips = [
    ...columns.slice(0, 2).map(shortened),
    ...(store.switches.path && rank < 3 ? [shortened(named.corner)] : []),
  ];
  const guessed = store.switches.guess ? [guess, apply(frame, fitted(solution, firstGuess(solution)))] : [];
  const covered = [ORIGIN, p, ...tips, ...guessed.filter((point) => norm(point) < 2 * LONG * size)];
  const content = [ORIGIN, b, p, ...tips, guess];

  /** @param {string} preset */
  function camera(preset) {
    if (!solid)
      return framing({ basis: identity(3), yaw: 0, pitch: DOWN }, content, { equal: true, room: 1.6, preset });
    const normal = scale(floor[2], dot(floor[2], e) < 0 ? -1 : 1);
    const onFloor = [floor[0], cross(normal, floor[0]), normal];
    const isUpright = hasAxes && rank < 2 && preset === "home";
    const home = bestTurn(isUpright ? identity(3) : onFloor, { b, p, tips, normal: rank > 1 ? normal : undefined });
    const how = { equal: true, room: 1.02, preset };
    if (preset === "e") return framing(home, norm(e) ? [b, p] : content, { ...how, room: norm(e) ? 2.6 : 1 });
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
    const attitude = { ...home, pitch: { edge: 0, above: DOWN }[preset] ?? home.pitch };
    const patch = rank > 1 ? patchCorners(patchOf(floor, attitude.basis, covered)) : [];
    const air = add(b, normal, 0.19 * size);
    return framing(
      attitude,
      [...content, air, ...patch.map((corner) => between(p, corner, 0.96))],
      rank > 1 ? how : { ...how, room: 1.4 },
    );
  }

  return {
    solid,
    at: (name) => named[name],
    content,
    camera,
    geometry: { frame, floor, columns, covered, former, rows, terms },
  };
}

/** @param {Vector[] | undefined} plane @param {Vector[]} columns */
function holding(plane, columns) {
  if (plane?.[0].length !== columns[0].length) return undefined;
  return columns.every((column) => norm(project(plane, column).e) <= 1e-6 * norm(column)) ? plane : undefined;
}

/** Turn about the vertical until p runs to the right, the right angle is open and the tips stand apart.
 * @param {Vector[]} basis @param {{b: Vector, p: Vector, tips: Vector[], normal?: Vector}} parts @returns {Attitude} */
function bestTurn([x, y, z], { b, p, tips, normal }) {
  const attitudes = range(36).map((i) => {
    const [cos, sin] = [Math.cos((i * Math.PI) / 18), Math.sin((i * Math.PI) / 18)];
    return { basis: [combine([x, y], [cos, sin]), combine([x, y], [-sin, cos]), z], ...HOME };
  });
  const size = Math.max(norm(b), ...tips.map(norm)) || 1;
  const scores = attitudes.map((attitude) => {
    const [right, up, out] = screenAxes(attitude);
    const seen = [ORIGIN, b, p, ...tips].map((point) => apply([right, up], point));
    const gaps = seen.flatMap((point, i) =>
      seen.slice(i + 1).map((other) => Math.min(0.25, distance(point, other) / size)),
    );
    const grazing = normal ? Math.abs(dot(normal, out) - Math.sin(HOME.pitch)) : 0;
    const clear = seen.slice(3).map((tip) => Math.min(0.1, norm(reject(tip, [unit(seen[1])])) / size));
    const open = Math.abs(dot(unit(cross(p, b)), out));
    return dot(unit(norm(p) ? p : tips[0]), right) + open + sum(gaps) + 4 * sum(clear) - 3 * grazing;
  });
  return attitudes[scores.indexOf(Math.max(...scores))];
}

/** The rectangle of the plane that is drawn. It follows the points smoothly and keeps square to the camera.
 * @param {Vector[]} floor @param {Vector[]} basis @param {Vector[]} covered */
export function patchOf([, , normal], basis, covered) {
  const side = norm(reject(basis[0], [normal])) > 0.2 ? basis[0] : basis[2];
  const first = unit(reject(side, [normal]));
  const axes = [first, cross(normal, first)];
  const [[left, right], [low, high]] = axes.map((axis) => extent(covered.map((point) => dot(point, axis))));
  const size = Math.max(right - left, high - low) || 1;
  const [across, deep] = [right - left, high - low].map((side) => Math.max(0.16 * size, (0.95 * size - side) / 2));
  return { axes, box: { left: left - across, right: right + across, low: low - deep, high: high + deep } };
}

/** @param {ReturnType<typeof patchOf>} patch */
export const patchCorners = ({ axes, box }) => cornersOf(box).map((corner) => combine(axes, corner));
