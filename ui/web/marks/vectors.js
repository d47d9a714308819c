// Marks between named points of a space.
/** @import {Arrow} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { holds } from "../conditions.js";
import { entriesOf } from "../equations/blocks.js";
import { clipSegment, contains } from "../maths/clip.js";
import { spoken } from "../maths/numbers.js";
import { between, distance, dot, identity, norm, subtract, unit } from "../maths/vector.js";
import { columnIndex, keyOf } from "../names.js";
import { arc, drawCorner } from "../picture/arc.js";
import { lightUp } from "../picture/lighting.js";
import { moveGuess, moveVector } from "../picture/moves.js";
import { DEPTH } from "../picture/pen.js";
import { drawTip } from "../picture/tip.js";
import { fill } from "../sentences.js";

/** What lies behind the plane is drawn fainter. @param {Drawing} drawing @param {Vector} point */
function opacityAt({ space: { geometry, solid, split }, viewport, solution }, point) {
  const hasPlane = split ? split.seen.range.length === 2 || split.seen.null.length === 2 : solution.rank > 1;
  if (!geometry || !solid || !hasPlane) return 1;
  const normal = geometry.floor[2];
  return (dot(point, normal) / viewport.units[0]) * dot(viewport.out, normal) < -0.01 ? 0.45 : 1;
}

/** While its step glides in, an arrow's ends are on their way from where they were.
 * @param {Drawing} drawing @param {Arrow} arrow */
function endsOf({ space, store: { position } }, { start, end, glidesFrom }) {
  const ends = [start, end].map(space.at);
  if (!glidesFrom || position === null) return ends;
  const share = 1 - (Math.ceil(position) - position);
  return glidesFrom.map(space.at).map((from, i) => (from && ends[i] ? between(from, ends[i], share) : ends[i]));
}

/** Which way a label stands off from an arrow that runs this way on screen.
 * @param {Vector} along @param {Arrow["labelSide"]} labelSide */
function sideOf([across, down], labelSide) {
  if (labelSide === "above") return [0, -1];
  if (labelSide === "below") return [0, 1];
  return down > 0 ? [down, -across] : [-down, across];
}

/** @type {Draw<"arrow">} */
export function arrow(drawing, mark) {
  const { pen, viewport, store, solution } = drawing;
  const { role, start, end, standsFor, label, dashed, faint } = mark;
  const [from, to] = endsOf(drawing, mark);
  if (!from || !to) return;
  // In a close-up, what comes from the far-off origin is kept in the background.
  const isFromAfar = viewport.camera.close && start !== "p" && !contains(viewport.screen, viewport.pixel(from));
  if (isFromAfar && (columnIndex(end) !== undefined || !contains(viewport.screen, viewport.pixel(to)))) return;
  const style =
    isFromAfar || faint
      ? { role, dashed, width: 1.6, opacity: 0.55 }
      : { role, dashed, width: dashed ? 2 : 3, opacity: opacityAt(drawing, between(from, to)) };
  const endsAtHandle = end === "b" || (drawing.space.split && (end === "guess" || end === "Ax"));
  const seen = pen.arrow(from, to, style, endsAtHandle ? 6 : 0);
  if (!seen) return;
  if (standsFor) lightUp(drawing, keyOf(standsFor), seen, role);
  const along = subtract(seen[1], seen[0]);
  const isZero = !distance(from, to);
  const text = isZero && label && !dashed ? `${label} = 0` : label;
  const entries = standsFor && !isZero && holds(store, mark.entriesWhen) && entriesOf(store, standsFor);
  const detail = entries ? ` (${solution.b.map((_, row) => entries(row)).join(", ")})` : "";
  // Beyond p's tip stands e, and p's name there would be taken for e's.
  if (isFromAfar && end === "p") return pen.label({ text, detail, at: seen[1], side: [0.5, 1], role, claim: "tip" });
  if (start === "origin" && !dashed)
    return pen.label({ text, detail, at: seen[1], side: norm(along) ? along : [0, 1], role, claim: "tip" });
  const shown = clipSegment(seen[0], seen[1], viewport.screen);
  const side = sideOf(along, dashed ? "below" : mark.labelSide);
  if (shown && !(isZero && dashed))
    pen.label({
      text,
      detail,
      at: between(shown[0], shown[1], dashed && start === "origin" ? 0.85 : 0.5),
      side: isZero ? [1, 1] : side,
      role,
    });
}

/** The handle at the tip of b or of a column. @type {Draw<"tip">} */
export function tip(drawing, { role, vector, grip }) {
  const { pen, viewport, space, solution } = drawing;
  const { geometry } = space;
  const point = space.at(vector);
  if (!geometry || !point) return;
  const index = columnIndex(vector) ?? -1;
  const value = index < 0 ? drawing.store.solution().b : solution.columns[index];
  drawTip(pen, point, grip, {
    role,
    value,
    vector: keyOf(vector),
    isAway: viewport.camera.close && index >= 0 && !contains(viewport.screen, viewport.pixel(point)),
    move: (pixels, byKey) => moveVector(drawing, geometry, index, pixels, byKey),
  });
}

/** The handle of the guess: the point Ax in column space, the point x elsewhere. @type {Draw<"guessPoint">} */
export function guessPoint(drawing, { role, label, grip }) {
  const { pen, viewport, space, store } = drawing;
  if (!space.at("guess")) return;
  const x = store.guess;
  const ways = identity(x.length);
  const at = viewport.pixel(space.at("guess"));
  pen.dots([space.at("guess")], { role, width: 15, shape: "diamond" });
  pen.label({ text: label, at, side: [0, 1], role });
  if (!grip) return;
  const effects = space.geometry?.columns ?? ways;
  const move = (/** @type {Vector} */ pixels) => moveGuess(drawing, effects, ways, x, pixels);
  pen.handles.push({ id: grip.id, name: () => fill(grip.spoken, { value: spoken(x) }), role, at, value: x, move });
}

/** @type {Draw<"spot">} */
export function spot({ pen, viewport, space }, { role, at, label }) {
  const point = space.at(at);
  if (!point) return;
  pen.dots([point], { role, width: 9 });
  pen.label({ text: label, at: viewport.pixel(point), side: [1, 0], role });
}

/** @type {Draw<"segment">} */
export function segment({ pen, viewport, space }, { role, through, label, dashed, faint }) {
  const points = through.map(space.at);
  if (!points.every(Boolean)) return;
  pen.line(points, { role, width: faint ? 1.2 : 2, dashed });
  pen.label({ text: label, at: viewport.pixel(points[points.length - 1]), role });
}

/** @type {Draw<"polygon">} */
export function polygon({ pen, space }, { role, corners, faint }) {
  pen.fill(corners.map(space.at), { role, opacity: faint ? 0.08 : 0.16 });
}

/** @type {Draw<"rightAngle">} */
export function rightAngle({ pen, viewport, space }, mark) {
  const [start, corner, end] = [mark.start, mark.corner, mark.end].map(space.at);
  if (!start || !corner || !end) return;
  const pixel = viewport.units[0];
  if (distance(start, corner) < 6 * pixel || distance(end, corner) < 3 * pixel) return;
  const size = Math.min(15 * viewport.zoom * pixel, 0.6 * distance(end, corner));
  const sides = [start, end].map((point) => unit(subtract(point, corner)));
  drawCorner(pen, corner, sides, size, mark.role);
}

/** @type {Draw<"angle">} */
export function angle({ pen, space }, mark) {
  const [start, corner, end] = [mark.start, mark.corner, mark.end].map(space.at);
  if (!start || !corner || !end) return;
  arc(pen, corner, subtract(start, corner), subtract(end, corner), { role: mark.role, text: mark.label });
}

/** How a tip stands in the true axes: its drop to the ground, and the ground's two coordinates. Shown while it is attended. @type {Draw<"tipShadow">} */
export function tipShadow({ pen, space, attended }, { role, at, handle }) {
  const point = space.at(at);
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
