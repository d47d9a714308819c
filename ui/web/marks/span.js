// The column space itself: a ruled plane, a line, or only the origin.
/** @import {Role} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
/** @import {Geometry} from "../picture/columns.js" */
import { clipSegment, cornersOf, levelLine } from "../maths/clip.js";
import { multiples, niceStep } from "../maths/numbers.js";
import {
  add,
  apply,
  between,
  combine,
  cross,
  distance,
  dot,
  extent,
  identity,
  norm,
  scale,
  subtract,
  unit,
} from "../maths/vector.js";
import { drawnPatch, patchCorners } from "../picture/patch.js";
import { DEPTH } from "../picture/pen.js";

/** @type {Draw<"span">} */
export function span(drawing, { role, label }) {
  const { pen, viewport, space, solution } = drawing;
  const { geometry } = space;
  if (!geometry) return;
  pen.dots([space.at("origin")], { role: "ink", width: 6 });
  if (!solution.rank) return;
  const namingPoints = solution.rank > 1 ? plane(drawing, geometry, role) : line(drawing, geometry, role);
  const [at, ...otherPoints] = namingPoints.map((point) => viewport.inside(point, 30));
  if (at) pen.label({ text: label, at, otherPoints, side: [0, 1], role, font: "name" });
}

/** @type {Draw<"firstLine">} */
export function firstLine(drawing, { through, role, label }) {
  const { pen, viewport, space } = drawing;
  if (!space.geometry) return;
  // It ends with the drawn plane, or it would seem to rise out of it.
  const { floor } = space.geometry;
  const { axes, box } = drawnPatch(space.geometry, viewport.camera);
  const far = 10 * (box.right - box.left + box.high - box.low);
  const [from, to] = [-far, far].map((by) => apply(axes, add(space.at(through), floor[0], by)));
  const ends = clipSegment(from, to, box)?.map((end) => viewport.pixel(combine(axes, end)));
  const seen = ends && clipSegment(ends[0], ends[1], viewport.screen);
  if (!seen) return;
  pen.pixelLine(seen, { role, width: 7, opacity: 0.25, depth: DEPTH.behind });
  const at = viewport.inside(seen[seen[0][1] < seen[1][1] ? 0 : 1], 20);
  pen.label({ text: label, at, side: [0, -1], role, font: "name" });
}

/** N(Aᵀ) through the origin: as much of it as lies in the picture. @type {Draw<"complement">} */
export function complement(drawing, { role, label }) {
  const { pen, viewport, space, solution } = drawing;
  const { rank, count } = solution;
  if (!space.geometry || rank === count || !rank) return;
  const { floor, e } = space.geometry;
  const across = norm(e) ? unit(e) : count === 2 ? [-floor[0][1], floor[0][0], 0] : rank < 3 && floor[2];
  if (!across) return;
  const reach = Math.max(1.25 * norm(e), 70 * viewport.units[0]);
  const top = scale(across, reach);
  if (rank === 1 && count > 2) {
    const side = scale(cross(floor[0], across), 0.6 * reach);
    const corners = cornersOf({ left: -1, right: 1, low: -0.4, high: 1 }).map((weights) =>
      combine([side, top], weights),
    );
    pen.fill(corners, { role, opacity: 0.1 });
    pen.line([...corners, corners[0]], { role, width: 1.3, opacity: 0.55, depth: DEPTH.grid });
  } else pen.line([scale(top, -0.4), top], { role, width: 7, opacity: 0.2, depth: DEPTH.behind });
  pen.label({ text: label, at: viewport.inside(viewport.pixel(top), 24), side: [-1, 0], role, font: "name" });
}

/** @param {Drawing} drawing */
const radius = ({ viewport }) => Math.hypot(viewport.width, viewport.height) * viewport.units[0];

/** @param {Drawing} drawing @param {Geometry} geometry @param {Role} role
 * @returns {Vector[]} Pixels at which it may be named, the best first. */
function line(drawing, { floor: [along] }, role) {
  const { pen, viewport } = drawing;
  const middle = scale(along, dot(along, viewport.camera.centre));
  const [from, to] = [-1, 1].map((sign) => viewport.pixel(add(middle, along, sign * radius(drawing))));
  pen.pixelLine([from, to], { role, width: 7, opacity: 0.2, depth: DEPTH.behind });
  const seen = clipSegment(from, to, viewport.screen);
  return seen ? [0.9, 0.1].map((share) => between(seen[0], seen[1], share)) : [];
}

/** @param {Drawing} drawing @param {Geometry} geometry @param {Role} role
 * @returns {Vector[]} Pixels at which it may be named, the best first. */
function plane(drawing, geometry, role) {
  const { floor, columns } = geometry;
  const { pen, viewport } = drawing;
  const { axes, box: whole } = drawnPatch(geometry, viewport.camera);
  // Zoomed far in, only the part near the camera is ruled.
  const [u, v] = apply(axes, viewport.camera.centre);
  const reach = 1.2 * radius(drawing);
  const box = {
    left: Math.max(whole.left, u - reach),
    right: Math.min(whole.right, u + reach),
    low: Math.max(whole.low, v - reach),
    high: Math.min(whole.high, v + reach),
  };
  if (box.left > box.right || box.low > box.high) return [];
  const corners = patchCorners({ axes, box });
  pen.fill(corners, { role, opacity: 0.1 });
  pen.line([...corners, corners[0]], { role, width: 1.3, opacity: 0.55, depth: DEPTH.grid });
  // Its near edges have a thickness, which tells front from back.
  const below = scale(floor[2], (dot(floor[2], viewport.out) > 0 ? -5 : 5) * viewport.zoom * viewport.units[0]);
  corners.forEach((from, i) => {
    const to = corners[(i + 1) % 4];
    if (dot(subtract(between(from, to), between(corners[0], corners[2])), viewport.out) > 0)
      pen.fill([from, to, add(to, below), add(from, below)], { role, opacity: 0.3 });
  });
  const spacing = 30 * viewport.zoom * viewport.units[0];
  for (const weights of rulings(columns.map((column) => apply(axes, column)))) {
    const [low, high] = extent(corners.map((corner) => dot(weights, apply(axes, corner))));
    const least = spacing * norm(weights);
    for (const level of multiples(low, high, least < 1 && least > 0.1 ? 1 : niceStep(least))) {
      const seen = levelLine(weights, level, box);
      if (seen)
        pen.line(
          seen.map((point) => combine(axes, point)),
          { role, width: 1, opacity: 0.22, depth: DEPTH.grid },
        );
    }
  }
  const pixels = corners.map(viewport.pixel);
  // The name stands under the nearest edge, between the origin's crowd and p's.
  const edges = pixels.map((pixel, i) => [pixel, pixels[(i + 1) % 4]].sort((one, other) => one[0] - other[0]));
  pen.faintObstacles.push(...edges);
  const [from, to] = edges.reduce((best, edge) =>
    edge[0][1] + edge[1][1] > best[0][1] + best[1][1] + 1 ? edge : best,
  );
  const alongFront = [0.5, 0.35, 0.65, 0.2, 0.8].map((share) => between(from, to, share));
  return alongFront.filter((point) => distance(point, viewport.inside(point)) < 30);
}

/** What a grid line holds constant: a coefficient, or a square coordinate where the columns would rule badly.
 * @param {Vector[]} columns  In the plane's own coordinates. */
function rulings([u = [], v]) {
  const area = v ? u[0] * v[1] - u[1] * v[0] : 0;
  const isFair = Math.abs(area) > 0.2 * norm(u) * norm(v ?? []) && norm(u) < 8 * norm(v) && norm(v) < 8 * norm(u);
  return isFair
    ? [
        [v[1] / area, -v[0] / area],
        [-u[1] / area, u[0] / area],
      ]
    : identity(2);
}
