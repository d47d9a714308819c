// What a penalty allows, among the coefficients and in column space.
/** @import {Role} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Handle} from "../picture/handles.js" */
/** @import {Style} from "../picture/pen.js" */
/** @import {Draw} from "./index.js" */
import { allowedIn, FAR, penaltyOf, unitBall } from "../maths/allowed.js";
import { clipPolygon, clipSegment, cornersOf, levelLine } from "../maths/clip.js";
import { contour } from "../maths/loss.js";
import { niceStep, readable } from "../maths/numbers.js";
import { factor } from "../maths/solver.js";
import { pathOf, strengthForSize } from "../maths/sweep.js";
import { add, apply, between, combine, dot, range, scale } from "../maths/vector.js";
import { stretched } from "../maths/weights.js";
import { drawnPatch } from "../picture/patch.js";
import { DEPTH } from "../picture/pen.js";
import { drawnCoefficients } from "../picture/penalised.js";
import { fill } from "../sentences.js";

/** @param {Role} role @returns {Style} */
const tint = (role) => ({ role, opacity: 0.16 });
/** @param {Role} role @returns {Style} */
const rim = (role) => ({ role, width: 2, depth: DEPTH.behind });

/** @type {Draw<"touchingContour">} */
export function touchingContour({ pen, viewport: { box }, space, solution }, { role, othersRole }) {
  const { columns, centre, shortfall, lifted } = drawnCoefficients(penaltyOf(solution).fits);
  if (centre.length < 2) {
    const parabola = range(121).map((i) => lifted([box.left + ((box.right - box.left) * i) / 120]));
    return pen.line(parabola, { role, width: 2 });
  }
  const { recipes, lengths } = factor(columns);
  const changes = recipes.map((recipe) => recipe.map((weight, j) => weight / lengths[j]));
  if (!changes.length) return;
  /** @param {number} radius @param {Style} style @param {number} corners */
  function ring(radius, style, corners) {
    if (changes.length > 1) return pen.line(contour(centre, changes, radius, corners), style);
    // With dependent columns the loss is a trough, and its contours are parallel lines.
    const across = apply(columns, combine(columns, changes[0]));
    for (const side of [-radius, radius]) pen.line(levelLine(across, dot(across, centre) + side, box) ?? [], style);
  }
  const step = niceStep(Math.max(...cornersOf(box).map(shortfall)) / 12);
  for (const i of range(9)) ring((i + 1) * step, { role: othersRole, width: 1, opacity: 0.35, depth: DEPTH.grid }, 96);
  ring(shortfall(space.at("x")), { role, width: 2, depth: DEPTH.behind }, 360);
}

/** @type {Draw<"shrinkingPath">} */
export function shrinkingPath({ pen, solution }, { role }) {
  const { fits } = penaltyOf(solution);
  const { place, centre } = drawnCoefficients(fits);
  if (centre.length < 2) return;
  const path = [...pathOf(fits).map(({ shrunk }) => fits.whole(shrunk)), fits.freeFit];
  pen.line(path.map(place), { role, width: 1.6, dashed: true });
}

/** @type {Draw<"allowedCoefficients">} */
export function allowedCoefficients({ pen, viewport, solution }, { role, grip }) {
  const { fits, size, strength } = penaltyOf(solution);
  const { limited } = drawnCoefficients(fits);
  if (!limited.length) return;
  const isStrip = limited.length === 1;
  const [axis] = limited;
  const { box, camera, units } = viewport;
  const along = (/** @type {number} */ end) => camera.centre[1 - axis] + end * FAR * units[1 - axis];
  const inStrip = (/** @type {Vector} */ [side, end]) => [along(end), along(end)].with(axis, side * size);
  const corners = isStrip
    ? cornersOf({ left: -1, right: 1, low: -1, high: 1 }).map(inStrip)
    : unitBall(fits).map((corner) => scale(corner, size));
  pen.fill(corners, tint(role));
  pen.line([...corners, corners[0]], rim(role));

  const sizeAt = (/** @type {Vector} */ point) => fits.size(limited.map((each) => point[each]));
  /** The point of the rim that is straight outward or inward from this one. @param {Vector} point */
  const onRim = (point) =>
    point.map((value, i) => (limited.includes(i) ? value * (size / (sizeAt(point) || 1)) : value));
  /** @param {Vector} point  Of the rim. @returns {Handle} */
  const handleAt = (point) => ({
    id: grip.id,
    name: () => fill(grip.spoken, { value: readable(strength) }),
    role,
    at: viewport.pixel(point),
    value: [strength],
    move(pixels, byKey) {
      const change = viewport.displacement(pixels);
      if (!byKey) return { strength: strengthForSize(fits, sizeAt(add(point, change))) };
      const growth = (pixels[0] - pixels[1] + (pixels[2] ?? 0)) * units[axis];
      const wanted = strengthForSize(fits, Math.max(0, size + growth));
      return { strength: growth > 0 ? Math.min(wanted, strength) : Math.max(wanted, strength) };
    },
  });
  const home = onRim(isStrip ? between([box.left, box.low], [box.right, box.high], 0.78).with(axis, 1) : [1, 1]);
  pen.dots([home], { role, width: 9, shape: "square" });
  pen.handles.push({ ...handleAt(home), takenAt: (pixel) => handleAt(onRim(viewport.world(pixel).slice(0, 2))) });
}

/** @type {Draw<"allowedVectors">} */
export function allowedVectors({ pen, viewport, space, store, picture }, { role }) {
  if (!space.geometry) return;
  const solution = stretched(store.solution(picture.problem));
  const { fits, size } = penaltyOf(solution);
  const { frame } = space.geometry;
  // It ends with the drawn plane, or it would seem to rise out of it.
  const { axes, box } = drawnPatch(space.geometry, viewport.camera);
  const plane = axes.map((axis) => combine(frame, axis));
  const corners = allowedIn(fits, plane, solution.p, size);
  const inPicture = (/** @type {Vector} */ corner) => combine(axes, corner);
  if (solution.rank < 2) return pen.line(corners.map(inPicture), { ...rim(role), width: 9, opacity: 0.5 });
  pen.fill(clipPolygon(corners, box).map(inPicture), tint(role));
  /** @type {Vector[][]} */ const runs = [];
  corners.forEach((corner, i) => {
    const side = clipSegment(corner, corners[(i + 1) % corners.length], box);
    if (!side) return;
    const run = runs.at(-1);
    if (run?.at(-1) === side[0]) run.push(side[1]);
    else runs.push(side);
  });
  for (const run of runs) pen.line(run.map(inPicture), rim(role));
}
