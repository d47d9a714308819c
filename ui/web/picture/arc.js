/** @import {Vector} from "../types.js" */
/** @import {Label} from "./labels.js" */
/** @import {Pen} from "./pen.js" */
import { readable } from "../maths/numbers.js";
import { add, clamp, combine, dot, norm, range, reject, subtract, unit } from "../maths/vector.js";
import { fill } from "../sentences.js";

/** In pixels. A narrow angle is marked further out, where it can be seen. In a small figure the arc keeps near its
 * corner, where no other line crosses it. @param {number} turn @param {number} arm */
function radiusFor(turn, arm) {
  if (turn < 0.3) return 80;
  return turn > 1.2 ? 30 : clamp(0.15 * arm, 24, 42);
}

/** The angle at a corner between two directions. A label's {value} is its size in degrees.
 * @param {Pen} pen @param {Vector} corner @param {Vector} from @param {Vector} to @param {Omit<Label, "at">} label */
export function arc(pen, corner, from, to, label) {
  const { viewport } = pen;
  if (!norm(from) || !norm(to)) return;
  const axes = [unit(from), unit(reject(to, [unit(from)]))];
  const turn = Math.atan2(dot(to, axes[1]), dot(to, axes[0]));
  const pixel = viewport.zoom * viewport.units[0];
  const size = Math.min(radiusFor(turn, norm(to) / pixel) * pixel, 0.6 * norm(to));
  const points = range(17).map((i) =>
    add(corner, combine(axes, [Math.cos((turn * i) / 16), Math.sin((turn * i) / 16)]), size),
  );
  pen.line(points, { role: label.role, width: 1.5 });
  const at = viewport.pixel(points[8]);
  const side = subtract(at, viewport.pixel(corner));
  const text = fill(label.text, { value: readable((180 * turn) / Math.PI, 3) });
  // φ hangs low in its line, so it is raised to stand midway between the arms.
  pen.label({ ...label, text, at: add(at, [0, -2.5], viewport.zoom), side, claim: "angle" });
}

/** The small square that marks a right angle.
 * @param {Pen} pen @param {Vector} corner @param {Vector[]} sides  Of length 1. @param {number} size
 * @param {import("../scene.js").Role} role */
export function drawCorner(pen, corner, [one, other], size, role) {
  const square = [one, add(one, other), other].map((way) => add(corner, way, size));
  pen.line(square, { role, width: 2 });
}
