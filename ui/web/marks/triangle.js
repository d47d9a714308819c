// The right triangle that e makes: its wall, its footing on the span, and its corner at the mean.
/** @import {Vector} from "../types.js" */
/** @import {Draw} from "./index.js" */
/** @import {Pen} from "../picture/pen.js" */
import { readable } from "../maths/numbers.js";
import { add, combine, cross, dot, norm, range, reject, subtract, unit } from "../maths/vector.js";
import { arc } from "../picture/arc.js";
import { DEPTH } from "../picture/pen.js";
import { fill } from "../sentences.js";

/** The triangle, tinted so that it stands up from the floor. @type {Draw} */
export function wall({ pen, viewport, space }, { role }) {
  pen.fill([viewport.camera.close ? "mean" : "origin", "p", "b"].map(space.at), { role, opacity: 0.07 });
}

/** The right angle between e and the span. On a plane it is marked twice, inside a ring that lies in the plane.
 * @param {Pen} pen @param {Vector} foot @param {Vector} e @param {Vector[]} span  One or two of its directions. */
export function drawFooting(pen, foot, e, span) {
  const { right, out, units, zoom } = pen.viewport;
  const size = Math.min(18 * zoom * units[0], 0.6 * norm(e));
  if (size < 3 * units[0] || !span.length) return;
  const up = unit(e);
  let sides = [unit(dot(span[0], foot) > 0 ? span[0].map((entry) => -entry) : span[0])];
  if (span.length > 1) {
    const across = unit(norm(reject(right, [up])) > 0.3 ? reject(right, [up]) : span[0]);
    const near = cross(up, across).map((entry) => (dot(cross(up, across), out) < 0 ? -entry : entry));
    const toward = (/** @type {number} */ angle) => combine([across, near], [Math.cos(angle), Math.sin(angle)]);
    sides = [toward(2.6), toward(0.75)];
    const ring = range(25).map((i) => add(foot, toward((i * Math.PI) / 12), 1.9 * size));
    pen.fill(ring, { role: "column", opacity: 0.16 });
    for (const side of sides)
      pen.line([foot, add(foot, side, 1.9 * size)], { role: "column", width: 1.3, opacity: 0.55, depth: DEPTH.grid });
  }
  for (const side of sides) {
    const corners = [
      [1, 0],
      [1, 1],
      [0, 1],
    ].map((weights) => add(foot, combine([side, up], weights), size));
    pen.line(corners, { role: "error", width: 2 });
  }
}

/** @type {Draw} */
export function footing({ pen, space: { geometry, at }, solution }) {
  if (geometry) drawFooting(pen, at("p"), geometry.e, geometry.floor.slice(0, Math.min(2, solution.rank)));
}

/** At the foot of an error that is not the shortest: an upright as tall as b stands, and the angle by which the error
 * leans from it. @type {Draw} */
export function lean({ pen, viewport, space, solution }, { role, through = [], label = "" }) {
  const [foot, tip] = through.map(space.at);
  const e = space.at("e");
  if (!foot || !tip || !e || !norm(e) || !space.geometry) return;
  pen.line([foot, add(foot, e)], { role, width: 2, opacity: 0.6, dashed: true });
  pen.label({ text: label, at: viewport.pixel(add(foot, e)), side: [0, -1], role, font: "name" });
  drawFooting(pen, foot, e, space.geometry.floor.slice(0, Math.min(2, solution.rank)));
  const error = subtract(tip, foot);
  const degrees = (Math.atan2(norm(reject(error, [unit(e)])), norm(e)) * 180) / Math.PI;
  arc(pen, foot, e, error, { role: "guess", text: `${readable(degrees, 2)}°` });
}

/** In a close-up the columns themselves are out of sight, so their directions are drawn through the mean.
 * `labels` name the columns. @type {Draw} */
export function directions({ pen, viewport, space, store }, { role, label = "", labels = [] }) {
  const corner = space.at("mean");
  labels.forEach((name, j) => {
    const [vector, column] = [`column${j}`, space.at(`column${j}`)];
    if (!viewport.camera.close || !column || !norm(column)) return;
    const reach = (0.34 - 0.08 * j) * viewport.width * viewport.units[0];
    const ends = [j === space.geometry?.ones ? -9 * reach : 0, reach].map((by) => add(corner, unit(column), by));
    const along = ends.map(viewport.pixel);
    pen.arrow(ends[0], ends[1], { role, width: 1.6, opacity: 0.7 });
    pen.targets.push({ vector, along });
    if (store.isLit(vector)) pen.pixelLine(along, { role, width: 12, opacity: 0.25, depth: DEPTH.behind });
    pen.label({ text: fill(label, { name }), at: along[1], side: subtract(along[1], along[0]), role, font: "name" });
  });
}

/** In a close-up: the point whose every entry is the mean, and the triangle's other two sides. @type {Draw} */
export function mean({ pen, viewport, space }, { role, label = "" }) {
  if (!viewport.camera.close) return;
  const corner = space.at("mean");
  pen.line([corner, space.at("p")], { role: "fit", dashed: true });
  pen.line([corner, space.at("b")], { role: "data", dashed: true });
  pen.dots([corner], { role, width: 9 });
  pen.label({ text: label, at: viewport.pixel(corner), side: [-1, -0.2], role });
}

/** The angle between b and the span, seen from the mean if there is one. Its squared cosine is R². @type {Draw} */
export function fitAngle(drawing, { role, label = "" }) {
  const [corner, p, b] = ["mean", "p", "b"].map(drawing.space.at);
  arc(drawing.pen, corner, subtract(p, corner), subtract(b, corner), { role, text: label });
}
