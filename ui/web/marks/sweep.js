// Marks of the charts against λ.
/** @import {Role} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Handle} from "../picture/handles.js" */
/** @import {Scales} from "../picture/sweep.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { penaltyOf } from "../maths/allowed.js";
import { multiples, niceStep, readable, superscript } from "../maths/numbers.js";
import { errorsAt, errorsOf, pathOf, shareOf, shortStrength, strengthAt } from "../maths/sweep.js";
import { clamp, distance, range } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";
import { heightIn, placeIn } from "../picture/sweep.js";
import { fill } from "../sentences.js";
import { axes } from "./axes.js";

/** @type {Role[]} */
const PATH_ROLES = ["data", "rose", "olive", "column", "error"];

/** @param {number} power */
const powerText = (power) => (Math.abs(power) < 3 ? readable(10 ** power) : `10${superscript(power)}`);

/** The powers of ten to number on a log scale, which keep apart from each other and from 0.
 * @param {number} least @param {number} most @param {(value: number) => number} pixels  From 0. @param {number} gap */
function powersBetween(least, most, pixels, gap) {
  const stride = Math.ceil(gap / (pixels(100 * least) - pixels(10 * least)));
  if (!(most >= least && stride > 0)) return [];
  const powers = multiples(Math.log10(least) - 0.01, Math.log10(most) + 0.01, stride);
  return powers.filter((power) => pixels(10 ** power) >= 0.8 * gap);
}

/** @param {Scales} scales @param {number} unit  Of the square, for each pixel. @param {number} gap @returns {[number, string][]} */
function heightTicks(scales, unit, gap) {
  const { least, most, knee } = scales;
  if (!knee) {
    const values = multiples(least, most, niceStep(gap * unit * (most - least)));
    return values.map((value) => [heightIn(scales, value), readable(value)]);
  }
  const pixels = (/** @type {number} */ value) => (heightIn(scales, value) - heightIn(scales, 0)) / unit;
  /** @type {[number, string][]} */ const ticks = [[heightIn(scales, 0), "0"]];
  for (const power of powersBetween(knee, most, pixels, gap / 2))
    ticks.push([heightIn(scales, 10 ** power), powerText(power)]);
  for (const power of powersBetween(knee, -least, pixels, gap / 2))
    ticks.push([heightIn(scales, -(10 ** power)), `−${powerText(power)}`]);
  return ticks;
}

/** @type {Draw<"strengthAxes">} */
export function strengthAxes(drawing, mark) {
  const { scales } = drawing.space;
  if (!scales) return;
  const { reach } = scales;
  const { units, zoom } = drawing.viewport;
  const powers = powersBetween(reach.low, reach.high, (value) => shareOf(reach, value) / units[0], 44 * zoom);
  /** @type {[number, string][]} */
  const acrossTicks = powers.map((power) => [shareOf(reach, 10 ** power), powerText(power)]);
  const upTicks = heightTicks(scales, units[1], 26 * zoom);
  axes(drawing, { ...mark, kind: "axes", acrossTicks: [[0, "0"], ...acrossTicks], upTicks });
}

/** @type {Draw<"strengthMark">} */
export function strengthMark({ pen, viewport, space: { scales }, solution }, { role, label, grip }) {
  if (!scales) return;
  const { strength } = penaltyOf(solution);
  const [share] = placeIn(scales, strength, 0);
  const [foot, top] = [-0.02, 1.04].map((height) => viewport.pixel([share, height]));
  pen.pixelLine([foot, top], { role, width: 2, depth: DEPTH.grid });
  pen.dots([[share, 1.04]], { role, width: 13, shape: "square" });
  const value = readable(strength);
  pen.label({
    text: fill(label, { value }),
    at: top,
    side: [share > 0.7 ? -1 : 1, 0],
    role,
    font: "name",
    claim: "tip",
  });
  /** @type {Handle} */
  const handle = {
    id: grip.id,
    name: () => fill(grip.spoken, { value }),
    role,
    at: top,
    value: [strength],
    move([right, down, away = 0], byKey) {
      const pixels = byKey ? right - down + away : right;
      return { strength: shortStrength(strengthAt(scales.reach, clamp(share + pixels * viewport.units[0], 0, 1))) };
    },
  };
  pen.handles.push({ ...handle, takenAt: ([, y]) => ({ ...handle, at: [top[0], clamp(y, top[1], foot[1])] }) });
}

/** For each curve, the point that is clearest of the other curves and of the names before it.
 * @param {Drawing["viewport"]} viewport @param {Vector[][]} curves  With their points at the same λ. */
function namingPlaces(viewport, curves) {
  const drawn = curves.map((curve) => curve.map(viewport.pixel));
  /** @type {Vector[]} */ const places = [];
  for (const curve of drawn) {
    const others = drawn.filter((other) => other !== curve);
    const scores = curve.map((pixel, i) => {
      const clear = Math.min(24, ...others.map((other) => Math.abs(other[i][1] - pixel[1])));
      const apart = Math.min(50, ...places.map((place) => distance(place, pixel)));
      // Names keep off the numbers at the left, and otherwise come early.
      return clear + apart / 2 - Math.abs(pixel[0] - curve[0][0] - 30) / 40;
    });
    places.push(curve[scores.indexOf(Math.max(...scores))]);
  }
  return places;
}

/** @type {Draw<"coefficientPaths">} */
export function coefficientPaths({ pen, viewport, space: { scales }, solution }, { termNames }) {
  if (!scales) return;
  const { fits, strength } = penaltyOf(solution);
  const path = pathOf(fits);
  const curves = range(fits.places.length).map((i) =>
    path.map((each) => placeIn(scales, each.strength, each.shrunk[i])),
  );
  const places = namingPlaces(viewport, curves);
  fits.places.forEach((j, i) => {
    const role = PATH_ROLES[i % PATH_ROLES.length];
    pen.line(curves[i], { role, width: 2, dashed: i >= PATH_ROLES.length });
    pen.dots([placeIn(scales, strength, solution.x[j])], {
      role,
      width: 8,
      shape: solution.x[j] ? "circle" : "circle-open",
    });
    pen.label({ text: termNames[j], at: places[i], role, font: "name", claim: "angle" });
  });
}

/** @type {Draw<"errorCurves">} */
export function errorCurves({ pen, viewport, space: { scales }, solution }, mark) {
  if (!scales) return;
  const { fits, strength } = penaltyOf(solution);
  const { errors, best } = errorsOf(fits);
  const now = errorsAt(fits, strength);
  const curves = /** @type {const} */ ([
    { of: "fitted", role: "fit", text: mark.fitted, along: 0.75, side: [0.5, 1] },
    {
      of: "unseen",
      role: "error",
      text: solution.w?.includes(0) ? mark.heldOut : mark.leftOut,
      along: 0.2,
      side: [0.5, -1],
    },
  ]);
  for (const { of, role, text, along, side } of curves) {
    const known = errors.filter((each) => Number.isFinite(each[of]));
    const points = known.map((each) => placeIn(scales, each.strength, each[of]));
    if (!points.length) continue;
    pen.line(points, { role });
    if (Number.isFinite(now[of])) pen.dots([placeIn(scales, strength, now[of])], { role, width: 8 });
    pen.label({
      text,
      at: viewport.pixel(points[Math.floor(along * points.length)]),
      side: [...side],
      role,
      font: "name",
    });
  }
  if (!best) return;
  const at = placeIn(scales, best.strength, best.unseen);
  const text = best.isEndless ? mark.bestEndless : fill(mark.best, { value: readable(best.strength, 3) });
  pen.dots([at], { role: "ink", width: 13, shape: "diamond-open" });
  pen.label({ text, at: viewport.pixel(at), side: [0, -1], role: "ink", font: "name", claim: "tip" });
}
