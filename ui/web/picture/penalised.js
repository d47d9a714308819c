// The spaces of a penalised fit's coefficients and vectors. What their cameras take in never depends on λ.
/** @import {Vector} from "../types.js" */
/** @import {Fits} from "../maths/penalty.js" */
/** @import {Sources, Space} from "./spaces.js" */
import { allowedIn, penaltyOf } from "../maths/allowed.js";
import { factor } from "../maths/solver.js";
import { cornerStrengths, pathOf, reachOf } from "../maths/sweep.js";
import { add, apply, clamp, combine, dot, norm, range, reject, scale, subtract, unit } from "../maths/vector.js";
import { stretched } from "../maths/weights.js";
import { columnIndex, placedBy } from "../names.js";
import { FLAT, framing } from "./camera.js";
import { columnSpace, movedBy } from "./columns.js";

/** A strip has no shape to keep, so it gives up the one scale when its columns' lengths are this far apart. */
const UNLIKE = 12;

/** The one or two coefficients that are drawn, and the loss over them with any others at their best.
 * @param {Fits} fits */
export function drawnCoefficients(fits) {
  const plain = stretched(fits.plain);
  const drawsAll = plain.x.length <= 2;
  const terms = drawsAll ? range(plain.x.length) : fits.places;
  const columns = drawsAll ? plain.columns : fits.columns;
  const centre = terms.map((j) => plain.x[j]);
  /** ‖p − Ax‖ @param {Vector} point */
  const shortfall = (point) => norm(combine(columns, subtract(point, centre)));
  /** With one coefficient, the loss is the second coordinate. @param {Vector} point */
  const lifted = (point) => (terms.length > 1 ? point : [point[0] ?? 0, dot(plain.e, plain.e) + shortfall(point) ** 2]);
  return {
    columns,
    centre,
    shortfall,
    lifted,
    /** The axes along which the penalty counts. */
    limited: range(terms.length).filter((axis) => fits.places.includes(terms[axis])),
    place: (/** @type {Vector} */ x) => lifted(terms.map((j) => x[j])),
  };
}

/** @param {Sources} sources @returns {Space} */
export function shrinkingSpace({ solution }) {
  const { fits } = penaltyOf(solution);
  const { columns, centre, limited, lifted, place } = drawnCoefficients(fits);
  const size = norm(limited.map((axis) => centre[axis]));
  const path = pathOf(fits).map(({ shrunk }) => place(fits.whole(shrunk)));
  const origin = scale(centre, 0);
  const rim = limited.flatMap((axis) => [-size, size].map((end) => origin.with(axis, end)));
  const content = [place(fits.plain.x), ...path, ...[origin, ...rim].map(lifted)];
  if (centre.length < 2) content.push([0, 0], lifted(scale(centre, 2)));
  const [first, second] = columns.map(norm);
  const equal = limited.length > 1 || (first < UNLIKE * second && second < UNLIKE * first);
  return {
    solid: false,
    at: placedBy({ x: place(solution.x), plain: place(fits.plain.x) }),
    content,
    subject: [fits.kind, fits.places],
    camera: (preset) => framing(FLAT, content, { equal, room: equal && limited.length > 1 ? 1.08 : 1.3, preset }),
  };
}

/** Column space as the plain fit has it, with Ax̂ for p. Of a larger span it shows the plane through Ax̂ and the plain p.
 * @param {Sources} sources  Its solution is the plain one. @returns {Space} */
export function allowedSpace(sources) {
  const { store, picture, solution: plain } = sources;
  const solution = stretched(store.solution(picture.problem));
  const { fits, strength } = penaltyOf(solution);
  const isSlice = plain.rank > 2;
  const space = isSlice ? sliceSpace(sources, fits, strength) : columnSpace(sources, undefined, roomFor(fits));
  const p = apply(space.geometry?.frame ?? [], solution.p);
  const moved = placedBy({ p, e: subtract(space.at("b"), p), plain: space.at("p") });
  const nowhere = placedBy({});
  return {
    ...space,
    at: (name) => moved(name) ?? (isSlice && columnIndex(name) !== undefined ? nowhere(name) : space.at(name)),
    subject: [space.subject, fits.kind, fits.places, isSlice],
  };
}

/** Vectors that the plane must reach around, to hold the allowed region at half its full size. @param {Fits} fits */
function roomFor(fits) {
  const { p, b } = stretched(fits.plain);
  if (fits.freeAxes.length || fits.axes.length < 2) return [scale(reject(p, fits.freeAxes), -0.5)];
  const corners = allowedIn(fits, fits.axes, p, fits.size(fits.shrunk(0)) / 2);
  return corners
    .filter((_, i) => corners.length < 20 || i % 8 === 0)
    .map((corner) => combine(fits.axes, scale(unit(corner), Math.min(norm(corner), 1.25 * norm(b)))));
}

/** The slice turns with λ about the plain p, so that p and b keep their places in the picture.
 * @param {Sources} sources @param {Fits} fits @param {number} strength */
function sliceSpace(sources, fits, strength) {
  const { solution: plain, previous, store } = sources;
  // At either end of the path Ax̂ gives no second direction, so a λ just inside it does.
  const { low, high } = reachOf(fits);
  const [lastCorner] = fits.freeAxes.length ? [] : cornerStrengths(fits);
  const within = clamp(strength, low, lastCorner ? 0.999 * lastCorner : high);
  const fit = subtract(plain.b, fits.error(fits.shrunk(within)));
  const [along, aside] = factor([plain.p, fit, ...plain.columns]).axes;
  const length = norm(plain.p) || norm(plain.b) || 1;
  const room = [-0.4, 0.4].map((side) => add(scale(along, -0.3 * length), aside, side * length));
  // A drag moves b in the frame in which it began, so p must stand where that frame has it.
  const last = previous?.slice;
  const dragged = last && store.draft && movedBy.get(plain.rows) === "vector" ? last.frameAtRest : undefined;
  const bearing = dragged ? Math.atan2(dot(plain.p, dragged[1]), dot(plain.p, dragged[0])) : (last?.bearing ?? 0);
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
  const axes = [combine([along, aside], [cos, -sin]), combine([along, aside], [sin, cos])];
  const columns = axes.map((axis) => scale(axis, 0.4 * length));
  const solution = { ...plain, columns, rank: 2 };
  const space = columnSpace({ ...sources, solution, previous: undefined }, undefined, room);
  return { ...space, slice: { bearing, frameAtRest: dragged ?? axes } };
}
