// Marks that carry their own points, for pictures that only Python can compute.
/** @import {Draw} from "./index.js" */
import { range, sum } from "../maths/vector.js";
import { piecesOf } from "../picture/given.js";
import { cssFont, widthOf } from "../picture/labels.js";
import { DEPTH } from "../picture/pen.js";

const LABEL_ALONG = 0.9;
/** Pixels that a legend's column takes beside its words: the dot, and the gap to the next. */
const BESIDE_WORDS = 28;

/** @type {Draw<"scatter">} */
export function scatter({ pen }, { role, points, shape, size, faint }) {
  pen.dots(points, {
    role,
    shape,
    width: size,
    opacity: faint ? 0.65 : 1,
    depth: DEPTH.behind,
  });
}

/** @type {Draw<"polyline">} */
export function polyline({ pen, viewport }, { role, points, label, dashed, faint }) {
  pen.line(points, faint ? { role, width: 1, opacity: 0.5, dashed, depth: DEPTH.grid } : { role, dashed });
  if (points.length)
    pen.label({
      text: label,
      at: viewport.pixel(points[Math.round(LABEL_ALONG * (points.length - 1))]),
      role,
      font: "name",
    });
}

/** @type {Draw<"zeroCurve">} */
export function zeroCurve({ pen, viewport }, mark) {
  const { role, label } = mark;
  const pieces = piecesOf(mark);
  pen.lines(pieces, { role, width: 3 });
  const end = pieces.at(-1)?.[1];
  if (end) pen.label({ text: label, at: viewport.pixel(end), role, font: "name" });
}

/** @type {Draw<"patch">} */
export function patch({ pen }, { role, points }) {
  pen.fill(points, { role, opacity: 0.15 });
}

/** @type {Draw<"legend">} */
export function legend({ pen, viewport }, { lines, top, lineHeight, indent, columns }) {
  const { zoom, width } = viewport;
  const widths = lines.map(({ label }) => widthOf(label, cssFont("tick", zoom)) + BESIDE_WORDS * zoom);
  const columnWidths = (/** @type {number} */ rows) =>
    range(Math.ceil(lines.length / rows)).map((j) => Math.max(...widths.slice(j * rows, (j + 1) * rows)));
  const fewestRows = Math.ceil(lines.length / columns);
  const rows = sum(columnWidths(fewestRows)) <= width ? fewestRows : lines.length;
  const across = columnWidths(rows);
  const start = Math.max(8 * zoom, Math.min(52 * zoom + indent * width, width - sum(across) + 12 * zoom));
  lines.forEach(({ label, role, shape }, i) => {
    const left = start + sum(across.slice(0, Math.floor(i / rows)));
    const down = (top + (i % rows) * lineHeight) * zoom;
    pen.dots([viewport.world([left, down])], { role, shape, width: 9 });
    pen.label({ text: label, at: [left + 10 * zoom, down], side: [1, 0], role, font: "tick" });
  });
}
