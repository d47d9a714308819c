// Marks that carry their own points, for pictures that only Python can compute.
/** @import {Draw} from "./index.js" */
import { cssFont, widthOf } from "../picture/labels.js";
import { DEPTH } from "../picture/pen.js";

/** @type {Draw} */
export function scatter({ pen }, { role, points = [], shape, size, faint }) {
  pen.dots(points, {
    role,
    shape,
    width: size ?? (points.length > 300 ? 4 : 7),
    opacity: faint ? 0.65 : 1,
    depth: DEPTH.behind,
  });
}

/** @type {Draw} */
export function polyline({ pen, viewport }, { role, points = [], label = "", dashed, faint, along = 0.9 }) {
  pen.line(points, faint ? { role, width: 1, opacity: 0.5, dashed, depth: DEPTH.grid } : { role, dashed });
  if (points.length)
    pen.label({ text: label, at: viewport.pixel(points[Math.round(along * (points.length - 1))]), role, font: "name" });
}

/** Its points are the ends of short pieces, in pairs. @type {Draw} */
export function segments({ pen, viewport }, { role, points = [], label = "" }) {
  for (let i = 1; i < points.length; i += 2) pen.line([points[i - 1], points[i]], { role, width: 3 });
  if (points.length) pen.label({ text: label, at: viewport.pixel(points[points.length - 1]), role, font: "name" });
}

/** @type {Draw} */
export function sheet({ pen }, { role, points = [] }) {
  pen.fill(points, { role, opacity: 0.15 });
}

/** One line of a key to the groups, `offset` below the top and `along` the width, as far as its longest line fits.
 * @type {Draw} */
export function key({ pen, viewport, picture, store }, { role, shape, label = "", offset = 0, along = 0 }) {
  const { zoom, width } = viewport;
  const lines = picture.marks.filter((mark) => mark.kind === "key" && store.shows(mark));
  const longest = Math.max(...lines.map((line) => widthOf(line.label ?? "", cssFont("tick", zoom))));
  const across = Math.min(52 * zoom + along * width, width - longest - 16 * zoom);
  const at = [Math.max(8 * zoom, across), (34 + offset) * zoom];
  pen.dots([viewport.world(at)], { role, shape, width: 9 });
  pen.label({ text: label, at: [at[0] + 10 * viewport.zoom, at[1]], side: [1, 0], role, font: "tick" });
}

/** Draws nothing; its points only make the picture take in more. @type {Draw} */
export function room() {}
