// The right triangle that e makes: its wall, its footing on the span, and its corner at the mean.
/** @import {Draw} from "./index.js" */
import { holds } from "../conditions.js";
import { readable } from "../maths/numbers.js";
import { add, norm, reject, subtract, unit } from "../maths/vector.js";
import { columnName, keyOf } from "../names.js";
import { arc } from "../picture/arc.js";
import { drawFooting } from "../picture/footing.js";
import { lightUp } from "../picture/lighting.js";
import { fill } from "../sentences.js";

/** The triangle, tinted so that it stands up from the floor. @type {Draw<"wall">} */
export function wall({ pen, viewport, space }, { role }) {
  const corner = space.at(viewport.camera.close ? "mean" : "origin");
  pen.fill([corner, space.at("p"), space.at("b")], { role, opacity: 0.07 });
}

/** @type {Draw<"footing">} */
export function footing({ pen, space: { geometry, at }, solution }) {
  if (geometry) drawFooting(pen, at("p"), geometry.e, geometry.floor.slice(0, Math.min(2, solution.rank)));
}

/** At the foot of an error that is not the shortest: an upright as tall as b stands, and the angle by which the error
 * leans from it. @type {Draw<"lean">} */
export function lean({ pen, viewport, space, solution }, mark) {
  const { role, label } = mark;
  const [foot, tip] = [mark.foot, mark.tip].map(space.at);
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
 * @type {Draw<"directions">} */
export function directions({ pen, viewport, space, store }, { role, label, columnNames, allWhen }) {
  const corner = space.at("mean");
  columnNames.forEach((name, j) => {
    const [vector, column] = [keyOf(columnName(j)), space.at(columnName(j))];
    if (!viewport.camera.close || !column || !norm(column)) return;
    if (!store.isLit(vector) && !holds(store, allWhen)) return;
    const reach = (0.34 - 0.08 * j) * viewport.width * viewport.units[0];
    const ends = [j === space.geometry?.ones ? -9 * reach : 0, reach].map((by) => add(corner, unit(column), by));
    const along = ends.map(viewport.pixel);
    pen.arrow(ends[0], ends[1], { role, width: 1.6, opacity: 0.7 });
    lightUp({ pen, store }, vector, along, role);
    pen.label({ text: fill(label, { name }), at: along[1], side: subtract(along[1], along[0]), role, font: "name" });
  });
}

/** In a close-up: the point whose every entry is the mean, and the triangle's other two sides. @type {Draw<"mean">} */
export function mean({ pen, viewport, space }, { role, label }) {
  if (!viewport.camera.close) return;
  const corner = space.at("mean");
  pen.line([corner, space.at("p")], { role: "fit", dashed: true });
  pen.line([corner, space.at("b")], { role: "data", dashed: true });
  pen.dots([corner], { role, width: 9 });
  pen.label({ text: label, at: viewport.pixel(corner), side: [-1, -0.2], role });
}
