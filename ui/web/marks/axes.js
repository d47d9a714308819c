/** @import {Vector} from "../types.js" */
/** @import {Draw} from "./index.js" */
/** @import {Style} from "../picture/pen.js" */
import { cornersOf } from "../maths/clip.js";
import { multiples, niceStep, readable } from "../maths/numbers.js";
import { add, between, dot, extent, identity, scale, subtract } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";

/** @type {Style} */ const RULING = { role: "muted", width: 1, opacity: 0.16, depth: DEPTH.grid };
/** @type {Style} */ const AXIS = { role: "muted", width: 1.2, opacity: 0.6, depth: DEPTH.grid };

/** Enough digits to tell neighbours apart. @param {number} low @param {number} high @param {number} step
 * @returns {[number, string][]} */
function ticksOf(low, high, step) {
  const digits = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high), step) / step)) + 1;
  return multiples(low, high, step).map((value) => [value, readable(value, digits > 5 ? 15 : digits)]);
}

/** Ruled paper, numbered along the edges. @type {Draw<"axes">} */
export function axes({ pen, viewport }, mark) {
  const { box, width, zoom, units } = viewport;
  const { foot } = pen;
  const step = (/** @type {number} */ axis) =>
    niceStep((axis && !viewport.camera.equal ? 34 : 56) * zoom * units[axis]);
  const across = mark.acrossTicks.length ? mark.acrossTicks : ticksOf(box.left, box.right, step(0));
  const up = mark.upTicks.length ? mark.upTicks : ticksOf(box.low, box.high, step(1));
  const corner = [width - 6, foot - 20 * zoom];
  pen.label({ text: mark.across, at: corner, side: [-1, -1], role: "muted", font: fontFor(mark.across) });
  // The upright axis is named beside its line, or above its numbers if the line is out of sight.
  const [zero] = viewport.pixel([0, 0]);
  const hasLine = !mark.acrossTicks.length && zero > 0 && zero < width;
  const top = hasLine ? [zero, 19 * zoom] : [0, 12 * zoom];
  pen.label({ text: mark.up, at: top, side: [1, 0], role: "muted", font: fontFor(mark.up) });
  /** @type {Vector[][]} */ const rulings = [];
  /** @type {Vector[][]} */ const zeros = [];
  for (const [x, text] of across) {
    const lines = x === 0 && !mark.acrossTicks.length ? zeros : rulings;
    lines.push([
      [x, box.low],
      [x, box.high],
    ]);
    const [at] = viewport.pixel([x, 0]);
    if (at > 24 && at < width - 12) pen.label({ text, at: [at, foot - 2], side: [0, -1], role: "muted", font: "tick" });
  }
  for (const [y, text] of up) {
    const lines = text === "0" ? zeros : rulings;
    lines.push([
      [box.left, y],
      [box.right, y],
    ]);
    const [, at] = viewport.pixel([0, y]);
    if (at > 8 && at < foot - 22) pen.label({ text, at: [4, at], side: [1, 0], role: "muted", font: "tick" });
  }
  pen.lines(rulings, RULING);
  pen.lines(zeros, AXIS);
}

/** @type {Draw<"numberLine">} */
export function numberLine({ pen, viewport }) {
  const { box, zoom, units } = viewport;
  pen.line([[box.left], [box.right]], AXIS);
  for (const [x, text] of ticksOf(box.left, box.right, niceStep(56 * zoom * units[0]))) {
    const at = viewport.pixel([x]);
    pen.pixelLine([add(at, [0, -4 * zoom]), add(at, [0, 4 * zoom])], AXIS);
    pen.label({ text, at: add(at, [0, 9 * zoom]), side: [0, 1], role: "muted", font: "tick" });
  }
}

const fontFor = (text = "") => (/^[a-zθ][\u0302₀-₉′]*$/u.test(text) ? "symbol" : "name");

/** The coordinate axes of ℝ³ through the origin. @type {Draw<"tripod">} */
export function tripod({ pen, viewport }, { axisNames }) {
  const reach = 0.34 * Math.min(viewport.width, viewport.height) * viewport.units[0];
  const step = niceStep(reach / 5);
  identity(3).forEach((axis, i) => {
    const end = scale(axis, reach);
    pen.line([scale(axis, -reach / 4), end], AXIS);
    pen.dots(
      multiples(step, reach, step).map((value) => scale(axis, value)),
      { ...AXIS, width: 3.5 },
    );
    const side = subtract(viewport.pixel(end), viewport.pixel([0, 0, 0]));
    pen.label({ text: axisNames[i], at: viewport.pixel(end), side, role: "muted", font: "name", claim: "spare" });
    // One number gives the scale of all three; more would crowd the origin.
    if (i < 2) return;
    const last = multiples(step, 0.85 * reach, step).at(-1) ?? step;
    pen.label({
      text: readable(last),
      at: add(viewport.pixel(scale(axis, last)), [-3, 3]),
      side: [-1, 1],
      role: "muted",
      font: "tick",
    });
  });
}

/** The ground and one upright of the box that the content fills, numbered. @type {Draw<"cage">} */
export function cage({ pen, viewport, space }, { axisNames, ground }) {
  const extents = [0, 1, 2].map((axis) => extent(space.content.map((point) => point[axis])));
  const [[left, right], [low, high], [bottom]] = extents;
  const z = ground ?? bottom;
  const corners = cornersOf({ left, right, low, high }).map((corner) => [...corner, z]);
  const middle = viewport.pixel(between(corners[0], corners[2]));
  pen.line([...corners, corners[0]], AXIS);
  const nearest = corners.reduce((best, corner) =>
    dot(corner, viewport.out) > dot(best, viewport.out) ? corner : best,
  );
  const leftmost = corners.reduce((best, corner) =>
    dot(corner, viewport.right) < dot(best, viewport.right) ? corner : best,
  );
  pen.line(
    extents[2].map((end) => leftmost.with(2, end)),
    AXIS,
  );
  extents.forEach(([from, to], axis) => {
    const edge = axis < 2 ? nearest : leftmost;
    const centre = viewport.pixel(edge.with(axis, axis < 2 ? (from + to) / 2 : to));
    const side = axis < 2 ? [Math.sign(centre[0] - middle[0]), 1] : [-1, 0];
    const at = axis < 2 ? add(centre, side, 14 * viewport.zoom) : centre;
    pen.label({
      text: axisNames[axis],
      at,
      side: axis < 2 ? side : [0, -1],
      role: "muted",
      font: fontFor(axisNames[axis]),
    });
    for (const [value, text] of ticksOf(from, to, niceStep((to - from || 1) / 5))) {
      if (axis < 2)
        pen.line(
          extents[1 - axis].map((end) => edge.with(axis, value).with(1 - axis, end)),
          RULING,
        );
      pen.label({ text, at: add(viewport.pixel(edge.with(axis, value)), side, 3), side, role: "muted", font: "tick" });
    }
  });
}
