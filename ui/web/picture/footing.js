/** @import {Vector} from "../types.js" */
/** @import {Pen} from "./pen.js" */
import { add, combine, cross, dot, norm, range, reject, unit } from "../maths/vector.js";
import { DEPTH } from "./pen.js";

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
