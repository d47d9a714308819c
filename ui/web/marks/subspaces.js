// The four subspaces, the solutions that run parallel to N(A), and the x that a hand moves among them.
/** @import {Role} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { clipSegment, cornersOf, grown } from "../maths/clip.js";
import { multiples, niceStep } from "../maths/numbers.js";
import {
  add,
  between,
  combine,
  distance,
  dot,
  norm,
  ORIGIN,
  range,
  reject,
  scale,
  subtract,
  unit,
} from "../maths/vector.js";
import { drawCorner } from "../picture/arc.js";
import { patchCorners, patchOf } from "../picture/patch.js";
import { inputMove } from "../picture/input_moves.js";
import { DEPTH } from "../picture/pen.js";
import { drawTip } from "../picture/tip.js";
import { fill } from "../sentences.js";

/** How far from the picture's edge a name's point stays, in pixels. */
const EDGE = 34;

/** @type {Draw<"subspace">} */
export function subspace(drawing, { half, role, label, zeroLabel, wholeLabel }) {
  const { pen, viewport, space } = drawing;
  if (!space.split) return;
  const { whole, seen, dimension } = space.split;
  const [directions, count] = [seen[half], whole[half].length];
  pen.dots([ORIGIN], { role: "ink", width: 6 });
  if (!count) {
    pen.dots([ORIGIN], { role, width: 15, shape: "circle-open" });
    // On a number line, the name stands below the numbers.
    const down = dimension === 1 || isOriginLow(drawing) ? 1 : -1;
    const at = add(viewport.pixel(ORIGIN), [0, down * (dimension === 1 ? 24 : 8) * viewport.zoom]);
    pen.label({ text: zeroLabel, at, side: [0, down], role, font: "name" });
    return;
  }
  const text = fill(count === dimension ? wholeLabel : label, { dimension: count });
  if (count === dimension && count > 1) return everywhere(drawing, role, text);
  if (directions.length === 2) return drawPlane(drawing, ORIGIN, role, text, true);
  const ends = endsOfLine(drawing, ORIGIN, leaning(directions, space.solid ? viewport.up : emptySide(drawing)));
  pen.line(ends, { role, width: 7, opacity: 0.25, depth: DEPTH.behind });
  if (dimension > 1) nameLine(drawing, ends, ORIGIN, role, text);
  else
    pen.label({ text, at: [viewport.width / 2, viewport.pixel(ORIGIN)[1] - 30 * viewport.zoom], role, font: "name" });
}

/** @type {Draw<"subspaceCorner">} */
export function subspaceCorner(drawing, { role }) {
  const { pen, viewport, space } = drawing;
  const { seen } = space.split ?? {};
  if (!seen?.range.length || !seen.null.length) return;
  const left = scale(viewport.right, -1);
  const sides = [seen.range, seen.null].map((half) => {
    if (half.length > 1) return leaning(half, left);
    return leaning(half, space.solid ? viewport.up : emptySide(drawing));
  });
  drawCorner(pen, ORIGIN, sides, 13 * viewport.zoom * viewport.units[0], role);
}

/** @type {Draw<"solutions">} */
export function solutions(drawing, { role, label }) {
  const { pen, viewport, space } = drawing;
  const [shortest, directions] = [space.at("x"), space.split?.seen.null];
  // With no row space, every x is a solution, and N(A) is drawn already.
  if (!shortest || !directions?.length || !space.split?.seen.range.length) return;
  if (directions.length === 2) return drawPlane(drawing, shortest, role, label, false);
  const ends = endsOfLine(drawing, shortest, leaning(directions, space.solid ? viewport.up : emptySide(drawing)));
  pen.line(ends, { role, width: 2, opacity: 0.75, depth: DEPTH.behind });
  nameLine(drawing, ends, shortest, role, label);
}

/** @type {Draw<"nearestSolution">} */
export function nearestSolution({ pen, viewport, space }, { role }) {
  const [shortest, directions] = [space.at("x"), space.split?.seen.null];
  if (!shortest || !directions?.length) return;
  const size = Math.min(15 * viewport.zoom * viewport.units[0], 0.6 * norm(shortest));
  if (size < 3 * viewport.units[0]) return;
  const along = leaning(directions, subtract(space.at("guess") ?? viewport.right, shortest));
  drawCorner(pen, shortest, [unit(scale(shortest, -1)), along], size, role);
  if (space.solid) return;
  const turns = range(73).map((i) => (i * Math.PI) / 36);
  const circle = turns.map((turn) => scale([Math.cos(turn), Math.sin(turn)], norm(shortest)));
  pen.line(circle, { role, width: 1.2, opacity: 0.55, dashed: true, depth: DEPTH.grid });
}

/** @type {Draw<"parallel">} */
export function parallel(drawing, { role }) {
  const { pen, space } = drawing;
  const [x, foot, directions] = [space.at("guess"), space.at("rowPart"), space.split?.seen.null];
  if (!x || !directions?.length || directions.length > 2 || !space.split?.seen.range.length) return;
  const style = { role, width: 1.2, opacity: 0.6, dashed: true, depth: DEPTH.grid };
  if (directions.length === 1) return pen.line(endsOfLine(drawing, foot, directions[0]), style);
  const corners = patchCorners(patchIn(drawing)).map((corner) => add(corner, foot));
  pen.line([...corners, corners[0]], style);
}

/** @type {Draw<"inputTip">} */
export function inputTip(drawing, { role, grip }) {
  const { pen, space, store } = drawing;
  const point = space.at("guess");
  if (!point || !space.split || !space.geometry) return;
  const move = inputMove(drawing, space.split, space.geometry.frame);
  drawTip(pen, point, grip, { role, value: store.guess, vector: "Ax", move });
}

/** Away from the vectors that the camera was aimed at. Unlike them, it keeps still under the hand. @param {Drawing} drawing */
const emptySide = ({ viewport }) => scale(viewport.camera.centre, -1);

/** If so the vectors run upward, and leave room below. @param {Drawing} drawing */
const isOriginLow = ({ viewport }) => viewport.pixel(ORIGIN)[1] > viewport.height / 2;

/** The unit vector of a span that points most nearly this way. @param {Vector[]} directions @param {Vector} way */
function leaning(directions, way) {
  const inSpan = subtract(way, reject(way, directions));
  return norm(inSpan) > 0.01 * norm(way) ? unit(inSpan) : directions[0];
}

/** Two points of a line that are beyond the picture's edges. @param {Drawing} drawing @param {Vector} through @param {Vector} along */
function endsOfLine({ viewport }, through, along) {
  const middle = add(through, along, dot(along, subtract(viewport.camera.centre, through)));
  const reach = Math.hypot(viewport.width, viewport.height) * viewport.units[0];
  return [-reach, reach].map((by) => add(middle, along, by));
}

/** Names a line near its second end, or its first if the second is too near the point that the line goes through.
 * @param {Drawing} drawing @param {Vector[]} ends @param {Vector} through @param {Role} role @param {string} text */
function nameLine({ pen, viewport, space }, ends, through, role, text) {
  const [from, to] = ends.map(viewport.pixel);
  const shown = clipSegment(from, to, grown(viewport.screen, -EDGE * viewport.zoom));
  if (!shown) return;
  const [across, down] = unit(subtract(to, from));
  const side = scale([-down, across], across > 0 ? -1 : 1);
  const isCramped = !space.solid && distance(shown[1], viewport.pixel(through)) < 2 * EDGE;
  pen.label({ text, at: shown[isCramped ? 0 : 1], side, role, font: "name" });
}

/** @param {Drawing} drawing */
const patchIn = ({ space, viewport }) => patchOf(space.geometry?.floor ?? [], viewport.camera.basis, space.content);

/** The floor, or its parallel through a point.
 * @param {Drawing} drawing @param {Vector} through @param {Role} role @param {string} text @param {boolean} isRuled */
function drawPlane(drawing, through, role, text, isRuled) {
  const { pen, viewport } = drawing;
  const { axes, box } = patchIn(drawing);
  const pointAt = (/** @type {Vector} */ coordinates) => add(through, combine(axes, coordinates));
  const corners = cornersOf(box).map(pointAt);
  pen.fill(corners, { role, opacity: 0.1 });
  pen.line([...corners, corners[0]], { role, width: 1.3, opacity: 0.55, depth: DEPTH.grid });
  if (isRuled) {
    const step = niceStep((box.right - box.left) / 10);
    const rulings = [
      ...multiples(box.left, box.right, step).map((u) => [box.low, box.high].map((v) => pointAt([u, v]))),
      ...multiples(box.low, box.high, step).map((v) => [box.left, box.right].map((u) => pointAt([u, v]))),
    ];
    pen.lines(rulings, { role, width: 1, opacity: 0.22, depth: DEPTH.grid });
  }
  // The floor is named under its nearest edge, and a parallel over its farthest.
  const down = isRuled ? 1 : -1;
  const middles = corners.map((corner, i) => viewport.pixel(between(corner, corners[(i + 1) % 4])));
  pen.faintObstacles.push(...corners.map((corner, i) => [corner, corners[(i + 1) % 4]].map(viewport.pixel)));
  const at = middles.reduce((best, middle) => (down * middle[1] > down * best[1] ? middle : best));
  pen.label({ text, at: viewport.inside(at, EDGE * viewport.zoom), side: [0, down], role, font: "name" });
}

/** A subspace that is the whole space tints the whole picture. @param {Drawing} drawing @param {Role} role @param {string} text */
function everywhere(drawing, role, text) {
  const { pen, viewport } = drawing;
  pen.pixelFill(cornersOf(viewport.screen), { role, opacity: 0.07 });
  const isLow = isOriginLow(drawing);
  const at = [viewport.width - 4, isLow ? viewport.height - EDGE * viewport.zoom : 4];
  pen.label({ text, at, side: [-1, isLow ? -1 : 1], role, font: "name" });
}
