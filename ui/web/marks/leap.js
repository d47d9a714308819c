// Three heights as bars, as one point of ℝ³, and the plane that the heights of all lines fill.
/** @import {Role} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { lineSet, tallest } from "../maths/leap.js";
import { multiples, niceStep, readable } from "../maths/numbers.js";
import {
  add,
  between,
  clamp,
  combine,
  distance,
  extent,
  identity,
  ORIGIN,
  scale,
  subtract,
  unit,
} from "../maths/vector.js";
import { axisEnds, patchOf } from "../picture/leap.js";
import { DEPTH } from "../picture/pen.js";

/** @type {Role[]} */
const BAR_ROLES = ["teal", "rose", "olive"];
const BAR_WIDTH = 7;
const AXES = identity(3);
/** The side of each axis on which its numbers stand. */
const TICK_SIDES = [
  [-1, -0.4],
  [0, -1],
  [-1, 0],
];
/** Where on the slider each part of the motion starts and ends. */
const TIMES = {
  axes: [0.02, 0.14],
  swings: [
    [0.04, 0.26],
    [0.18, 0.4],
    [0.34, 0.5],
  ],
  box: [0.5, 0.6],
  alongFirst: [0.55, 0.68],
  alongSecond: [0.68, 0.86],
  arrow: [0.88, 1],
};
/** The plane is ruled into this many strips each way. */
const STRIPS = 5;

/** From 0 to 1, starting and stopping gently. @param {number} lift @param {number[]} time */
function progress(lift, [start, end]) {
  const share = clamp((lift - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Each opacity is a layer of its own, so a fade has only a few. @param {number} share */
const faded = (share) => Math.ceil(4 * share) / 4;

/** @param {Vector} vector */
const written = (vector) => `(${vector.map((entry) => readable(entry)).join(", ")})`;

/** @type {Draw<"heightBars">} */
export function heightBars({ pen, viewport, solution }, { names }) {
  solution.b.forEach((height, i) => {
    const t = solution.columns[1][i];
    const role = BAR_ROLES[i];
    const top = [t, height];
    pen.line([[t, 0], top], { role, width: BAR_WIDTH });
    const text = `${names[i]} = ${readable(height)}`;
    pen.label({ text, at: viewport.pixel(top), side: [0, height < 0 ? 1 : -1], role, font: "name" });
  });
}

/** @type {Draw<"heightAxes">} */
export function heightAxes({ pen, viewport, solution, store }, { names }) {
  const shown = store.switches.sweep ? 1 : faded(progress(store.leap.lift, TIMES.axes));
  if (!shown) return;
  /** @type {import("../picture/pen.js").Style} */
  const style = { role: "muted", width: 1.3, opacity: shown, depth: DEPTH.behind };
  axisEnds(solution).forEach((ends, i) => {
    const [start, end] = ends.map(viewport.pixel);
    const [low, high] = ends.map((each) => each[i]);
    const along = unit(subtract(end, start));
    const across = scale([-along[1], along[0]], 4 * viewport.zoom);
    pen.line(ends, style);
    pen.label({ text: names[i], at: end, side: along, role: BAR_ROLES[i], font: "name", claim: "tip" });
    const perPixel = (high - low) / Math.max(distance(start, end), 1);
    const step = niceStep(Math.max(14 * viewport.zoom * perPixel, tallest(solution) / 6));
    for (const value of multiples(low, high, step).filter(Boolean)) {
      const at = viewport.pixel(scale(AXES[i], value));
      pen.pixelLine([subtract(at, across), add(at, across)], style);
      const side = TICK_SIDES[i];
      pen.label({ text: readable(value), at: add(at, side, 6 * viewport.zoom), side, role: "muted", font: "tick" });
    }
  });
}

/** The tail and the head of each bar, at the slider's position. @param {Drawing} drawing */
function barsAt({ viewport, solution, store }) {
  const { b, columns } = solution;
  const { lift } = store.leap;
  const [left, right] = extent(columns[1]);
  const first = scale(AXES[0], b[0] * progress(lift, TIMES.alongFirst));
  const second = scale(AXES[1], b[1] * progress(lift, TIMES.alongSecond));
  const slides = [ORIGIN, first, add(first, second)];
  return b.map((height, i) => {
    const swing = progress(lift, TIMES.swings[i]);
    const place = right > left ? (columns[1][i] - left) / (right - left) : i / 2;
    const foot = scale(viewport.right, 0.9 * tallest(solution) * place);
    const tail = add(scale(foot, 1 - swing), slides[i]);
    // The first swings round by the left. Straight down, it would point at the eye and shrink to a dot.
    const detour = i === 0 ? -2 * swing * (1 - swing) : 0;
    const way = unit(add(between(AXES[2], AXES[i], swing), viewport.right, detour));
    return { tail, head: add(tail, way, height) };
  });
}

/** The twelve edges of the box from the origin to a point. @param {Vector} corner */
function boxEdges(corner) {
  return corner.flatMap((length, i) => {
    const [one, other] = [1, 2].map((by) => ORIGIN.with((i + by) % 3, corner[(i + by) % 3]));
    return [ORIGIN, one, other, add(one, other)].map((start) => [start, start.with(i, length)]);
  });
}

/** @param {Drawing} drawing @param {string} name */
function markB({ pen, viewport, solution: { b } }, name) {
  pen.dots([b], { role: "data", width: 13 });
  pen.label({ text: name, detail: ` = ${written(b)}`, at: viewport.pixel(b), side: [1, -0.3], role: "data" });
}

/** @type {Draw<"liftedBars">} */
export function liftedBars(drawing, { name }) {
  const { pen, viewport, solution, store } = drawing;
  const { b } = solution;
  const { lift } = store.leap;
  const bars = barsAt(drawing);
  const ground = 1 - faded(progress(lift, TIMES.swings[1]));
  if (ground) {
    const ends = [-0.1, 1].map((share) => scale(viewport.right, share * tallest(solution)));
    pen.line(ends, { role: "muted", width: 1.2, opacity: 0.6 * ground, depth: DEPTH.grid });
  }
  const box = faded(progress(lift, TIMES.box));
  if (box) pen.lines(boxEdges(b), { role: "muted", width: 1, opacity: 0.7 * box, dashed: true, depth: DEPTH.grid });
  bars.forEach(({ tail, head }, i) => {
    const role = BAR_ROLES[i];
    pen.line([tail, head], { role, width: BAR_WIDTH });
    // A height of 0 is only this dot.
    pen.dots([head], { role, width: BAR_WIDTH + 3, depth: DEPTH.front });
    const at = viewport.pixel(between(tail, head));
    pen.label({ text: readable(b[i]), at, side: [1, 0.3], role, font: "name" });
  });
  const grown = progress(lift, TIMES.arrow);
  if (grown) pen.arrow(ORIGIN, scale(b, grown), { role: "data", width: 3 }, 6 * grown);
  if (lift >= TIMES.alongSecond[1]) markB(drawing, name);
}

/** @type {Draw<"setLine">} */
export function setLine({ pen, viewport, solution, store }) {
  const [intercept, slope] = lineSet(store);
  const on = (/** @type {number} */ t) => [t, intercept + slope * t];
  const marked = solution.columns[1].map(on);
  pen.line([viewport.box.left, viewport.box.right].map(on), { role: "guess" });
  pen.dots(marked, { role: "guess", width: 10, shape: "diamond", depth: DEPTH.dot + 1 });
  marked.forEach((point, i) => {
    const side = [0, point[1] > solution.b[i] ? -1 : 1];
    pen.label({ text: readable(point[1]), at: viewport.pixel(point), side, role: "guess", font: "name" });
  });
}

/** @type {Draw<"sweptPlane">} */
export function sweptPlane(drawing, { name, columnNames }) {
  const { pen, viewport, solution, store } = drawing;
  const { b, columns } = solution;
  const shown = Math.floor(4 * store.leap.swept) / 4;
  if (shown) {
    const corners = patchOf(solution);
    const rulings = multiples(0, STRIPS, 1).flatMap((strip) => [
      [between(corners[0], corners[1], strip / STRIPS), between(corners[3], corners[2], strip / STRIPS)],
      [between(corners[0], corners[3], strip / STRIPS), between(corners[1], corners[2], strip / STRIPS)],
    ]);
    pen.fill(corners, { role: "column", opacity: 0.18 * shown });
    pen.lines(rulings, { role: "column", width: 1, opacity: 0.4 * shown, depth: DEPTH.grid });
  }
  if (shown === 1)
    columns.forEach((column, j) => {
      pen.arrow(ORIGIN, column, { role: "column", width: 3 });
      pen.label({
        text: columnNames[j],
        at: viewport.pixel(column),
        side: [j ? -0.5 : 1, j ? -1 : 0.6],
        role: "column",
      });
    });
  const steps = [ORIGIN, [b[0], 0, 0], b.with(2, 0), b];
  pen.line(steps, { role: "data", width: 1, opacity: 0.6, dashed: true, depth: DEPTH.grid });
  markB(drawing, name);
  const trail = store.leap.tried.map((line) => combine(columns, line));
  pen.line(trail, { role: "guess", width: 2.5, opacity: 0.6 });
  const heights = combine(columns, lineSet(store));
  pen.dots([heights], { role: "guess", width: 13, shape: "diamond" });
  pen.label({ text: written(heights), at: viewport.pixel(heights), side: [1, -0.6], role: "guess", font: "name" });
}
