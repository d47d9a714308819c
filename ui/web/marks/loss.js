// Marks of coefficient space, where the loss ‖b − Ax‖² is drawn as contours, a parabola or a bowl.
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { cornersOf, levelLine } from "../maths/clip.js";
import { contour, shortfall, unitChanges, withLoss } from "../maths/loss.js";
import { fitted } from "../maths/problem.js";
import { niceStep } from "../maths/numbers.js";
import { add, apply, between, dot, norm, range, unit } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";

/** Contours at even steps of ‖p − Ax‖, and the guess's own. With one coefficient, the parabola. @type {Draw<"contours">} */
export function contours({ pen, viewport, solution, store }, { role }) {
  const { box } = viewport;
  if (solution.x.length === 1) {
    const xs = range(81).map((i) => box.left + ((box.right - box.left) * i) / 80);
    return pen.line(
      xs.map((x) => withLoss(solution, [x])),
      { role },
    );
  }
  const changes = unitChanges(solution);
  if (!changes.length) return;
  /** @param {number} radius @param {import("../picture/pen.js").Style} style */
  function ring(radius, style) {
    if (changes.length > 1) return pen.line(contour(solution.x, changes, radius), style);
    // With dependent columns the loss is a trough, and its contours are parallel lines.
    const across = unit(changes[0]);
    for (const sign of [-1, 1]) {
      pen.line(levelLine(across, dot(across, add(solution.x, changes[0], sign * radius)), box) ?? [], style);
    }
  }
  const step = niceStep(Math.max(...cornersOf(box).map((corner) => shortfall(solution, corner))) / 16);
  for (const i of range(12)) ring((i + 1) * step, { role, width: 1, opacity: 0.45, depth: DEPTH.grid });
  ring(shortfall(solution, store.guess), { role: "guess", width: 2, depth: DEPTH.grid });
}

/** @type {Draw<"bowl">} */
export function bowl({ pen, space, solution, store }, { role }) {
  /** @param {Vector} x */
  const lifted = (x) => withLoss(solution, x);
  const changes = unitChanges(solution);
  const style = { role, width: 1, opacity: 0.5, depth: DEPTH.grid };
  const rim = space.content.slice(1);
  if (changes.length > 1) {
    const radius = shortfall(solution, rim[0].slice(0, 2));
    for (const i of range(6)) pen.line(contour(solution.x, changes, (radius * (i + 1)) / 6, 40).map(lifted), style);
    pen.line(contour(solution.x, changes, shortfall(solution, store.guess), 40).map(lifted), {
      role: "guess",
      width: 2,
    });
  }
  const shifts = changes.length > 1 ? [0] : [-1, -0.5, 0, 0.5, 1];
  const trough = unit(solution.nullSpace[0] ?? []);
  for (const edge of rim) {
    const ray = range(11).map((i) => between(solution.x, edge.slice(0, 2), i / 10));
    for (const shift of shifts)
      pen.line(
        ray.map((x) => lifted(add(x, trough, shift * norm(changes[0] ?? [])))),
        style,
      );
  }
  pen.line([space.at("guess"), [...store.guess, space.at("x")[2]]], { role: "guess", width: 1.2, dashed: true });
}

/** @param {Drawing} drawing @param {Vector} x */
function place({ space: { geometry, solid }, solution }, x) {
  if (geometry) return apply(geometry.frame, fitted(solution, x));
  return solid || x.length === 1 ? withLoss(solution, x) : x;
}

/** The steps that descent has taken. @type {Draw<"trail">} */
export function trail(drawing, { role }) {
  const points = drawing.store.trail.map((x) => place(drawing, x));
  drawing.pen.line(points, { role, width: 1.6, depth: DEPTH.grid });
  drawing.pen.dots(points.slice(0, 40), { role, width: 5 });
}
