// Marks between named points of a space.
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { entriesOf } from "../equations/blocks.js";
import { clipSegment, contains } from "../maths/clip.js";
import { readable } from "../maths/numbers.js";
import { add, between, combine, distance, dot, identity, norm, subtract, unit } from "../maths/vector.js";
import { arc } from "../picture/arc.js";
import { moveGuess, moveVector } from "../picture/moves.js";
import { DEPTH } from "../picture/pen.js";
import { fill } from "../sentences.js";

/** What lies behind the plane is drawn fainter. @param {Drawing} drawing @param {Vector} point */
function opacityAt({ space: { geometry, solid }, viewport, solution }, point) {
  if (!geometry || !solid || solution.rank < 2) return 1;
  const normal = geometry.floor[2];
  return (dot(point, normal) / viewport.units[0]) * dot(viewport.out, normal) < -0.01 ? 0.45 : 1;
}

/** @param {Vector} vector */
const spoken = (vector) =>
  vector
    .slice(0, 6)
    .map((entry) => readable(entry))
    .join(", ") + (vector.length > 6 ? ", …" : "");

/** `of` names the vector that it is, if it is one of the equations'. @type {Draw} */
export function arrow(drawing, { role, start = "origin", end = "", of, label = "", dashed, faint, offset = 1 }) {
  const { pen, viewport, space, store, solution } = drawing;
  const [from, to] = [space.at(start), space.at(end)];
  if (!from || !to) return;
  // In a close-up, what comes from the far-off origin is kept in the background.
  const isFromAfar = viewport.camera.close && start !== "p" && !contains(viewport.screen, viewport.pixel(from));
  if (isFromAfar && (end.startsWith("column") || !contains(viewport.screen, viewport.pixel(to)))) return;
  const style = {
    role,
    width: isFromAfar || faint ? 1.6 : dashed ? 2 : 3,
    dashed,
    opacity: isFromAfar || faint ? 0.55 : opacityAt(drawing, between(from, to)),
  };
  const seen = pen.arrow(from, to, style, end === "b" ? 6 : 0);
  if (!seen) return;
  if (of) pen.targets.push({ vector: of, along: seen });
  if (of && store.isLit(of)) pen.pixelLine(seen, { role, width: 12, opacity: 0.25, depth: DEPTH.behind });
  const along = subtract(seen[1], seen[0]);
  const isZero = !distance(from, to);
  const text = isZero && label && !dashed ? `${label} = 0` : label;
  const entries =
    of &&
    store.switches.entries &&
    solution.count <= 3 &&
    !solution.w &&
    drawing.picture.space === "columns" &&
    !isZero &&
    entriesOf(store, of);
  const detail = entries ? ` (${solution.b.map((_, row) => entries(row)).join(", ")})` : "";
  if (start === "origin" && !dashed)
    return pen.label({ text, detail, at: seen[1], side: norm(along) ? along : [0, 1], role });
  const shown = clipSegment(seen[0], seen[1], viewport.screen);
  const side = dashed || !offset ? [0, 1] : along[1] * offset > 0 ? [along[1], -along[0]] : [-along[1], along[0]];
  if (shown && !(isZero && dashed))
    pen.label({
      text,
      detail,
      at: between(shown[0], shown[1], dashed && start === "origin" ? 0.85 : 0.5),
      side: isZero ? [1, 1] : side,
      role,
    });
}

/** The handle at the tip of b or of a column. @type {Draw} */
export function tip(drawing, { role, end = "", handle = "", name = "" }) {
  const { pen, viewport, space, solution } = drawing;
  const { geometry } = space;
  const point = space.at(end);
  if (!geometry || !point) return;
  const index = end === "b" ? -1 : Number(end.replace("column", ""));
  const value = index < 0 ? drawing.store.solution().b : solution.columns[index];
  pen.dots([point], { role, width: 14 });
  pen.handles.push({
    id: handle,
    name: () => fill(name, { value: spoken(value) }),
    role,
    at: viewport.pixel(point),
    value,
    vector: end,
    isAway: viewport.camera.close && index >= 0 && !contains(viewport.screen, viewport.pixel(point)),
    move: (pixels, byKey) => moveVector(drawing, geometry, index, pixels, byKey),
  });
}

/** The handle of the guess: the point Ax in column space, the point x elsewhere. @type {Draw} */
export function guess(drawing, { role, label = "", handle, name = "" }) {
  const { pen, viewport, space, store } = drawing;
  const x = store.guess;
  const ways = identity(x.length);
  const at = viewport.pixel(space.at("guess"));
  pen.dots([space.at("guess")], { role, width: 15, shape: "diamond" });
  pen.label({ text: label, at, side: [0, 1], role });
  if (!handle) return;
  const effects = space.geometry?.columns ?? ways;
  const move = (/** @type {Vector} */ pixels) => moveGuess(drawing, effects, ways, x, pixels);
  pen.handles.push({ id: handle, name: () => fill(name, { value: spoken(x) }), role, at, value: x, move });
}

/** @type {Draw} */
export function spot({ pen, viewport, space }, { role, end = "", label = "" }) {
  if (!space.at(end)) return;
  pen.dots([space.at(end)], { role, width: 9 });
  pen.label({ text: label, at: viewport.pixel(space.at(end)), side: [1, 0], role });
}

/** @type {Draw} */
export function segment({ pen, viewport, space }, { role, through = [], label = "", dashed, faint }) {
  const points = through.map(space.at);
  if (!points.every(Boolean)) return;
  pen.line(points, { role, width: faint ? 1.2 : 2, dashed });
  pen.label({ text: label, at: viewport.pixel(points[points.length - 1]), role });
}

/** @type {Draw} */
export function polygon({ pen, space }, { role, through = [], faint }) {
  pen.fill(through.map(space.at), { role, opacity: faint ? 0.08 : 0.16 });
}

/** The corner at the middle one of three points. @type {Draw} */
export function rightAngle({ pen, viewport, space }, { role, through = [] }) {
  const [start, corner, end] = through.map(space.at);
  if (!start || !corner || !end) return;
  const pixel = viewport.units[0];
  if (distance(start, corner) < 6 * pixel || distance(end, corner) < 3 * pixel) return;
  const size = Math.min(15 * viewport.zoom * pixel, 0.6 * distance(end, corner));
  const sides = [start, end].map((point) => unit(subtract(point, corner)));
  const square = [
    [1, 0],
    [1, 1],
    [0, 1],
  ].map((weights) => add(corner, combine(sides, weights), size));
  pen.line(square, { role, width: 2 });
}

/** The arc at the origin between two vectors. @type {Draw} */
export function angle({ pen, space }, { role, start = "", end = "", label = "" }) {
  arc(pen, space.at("origin"), space.at(start), space.at(end), { role, text: label });
}

/** How a tip stands in the true axes: its drop to the ground, and the ground's two coordinates. Shown while it is attended. @type {Draw} */
export function shadow({ pen, space, attended }, { role, end = "", handle }) {
  const point = space.at(end);
  if (!point || attended !== handle) return;
  const [x, y] = point;
  const style = { role, width: 1.2, opacity: 0.6, dashed: true, depth: DEPTH.grid };
  pen.line([point, [x, y, 0]], style);
  pen.line(
    [
      [x, 0, 0],
      [x, y, 0],
      [0, y, 0],
    ],
    style,
  );
  pen.dots([[x, y, 0]], { role, width: 5, opacity: 0.6 });
}
