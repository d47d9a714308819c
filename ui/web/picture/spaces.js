// A space says where named quantities lie in a picture, and how a camera should first see them.
/** @import {Camera, Picture, Vector} from "../types.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { contour, firstGuess, shortfall, unitChanges, withLoss } from "../maths/loss.js";
import { fitted } from "../maths/problem.js";
import { addedRest, asPair } from "../maths/pair.js";
import { add, extent, identity, norm, scale } from "../maths/vector.js";
import { DOWN, framing } from "./camera.js";
import { heightOf, pointsOf } from "./chart.js";
import { columnSpace } from "./columns.js";
import { sightSpace } from "./sights.js";

/**
 * @typedef {object} Space
 * @property {boolean} solid  Whether it has depth, and so is orbited and not panned.
 * @property {(name: string) => Vector} at
 * @property {Vector[]} content  What must be in sight.
 * @property {(preset: string) => Camera} camera
 * @property {import("./columns.js").Geometry} [geometry]
 *
 * @typedef {{store: Store, picture: Picture, solution: Solution, previous: Space | undefined}} Setting
 */

export const FLAT = { basis: identity(3), yaw: 0, pitch: DOWN };

/** @param {Vector[]} content @param {boolean} equal @param {number} room @param {Record<string, Vector>} named
 * @returns {Space} */
const flat = (content, equal, room, named = {}) => ({
  solid: false,
  at: (name) => named[name],
  content,
  camera: (preset) => framing(FLAT, content, { equal, room, preset }),
});

/** Each axis has its own scale, so that the content fills a box.
 * @param {Vector[]} content @param {Record<string, Vector>} named @returns {Space} */
const boxed = (content, named = {}) => ({
  solid: true,
  at: (name) => named[name],
  content,
  camera(preset) {
    const extents = [0, 1, 2].map((axis) => extent(content.map((point) => point[axis])));
    const basis = identity(3).map((row, i) =>
      row.map((one) => (one * (i < 2 ? 1 : 0.7)) / (extents[i][1] - extents[i][0] || 1)),
    );
    const corners = extents[0].flatMap((x) => extents[1].flatMap((y) => extents[2].map((z) => [x, y, z])));
    return framing({ basis, yaw: -0.5, pitch: 0.4 }, corners, { equal: true, room: 1.04, preset });
  },
});

/** The corners of the ground under some points, with a margin. @param {Vector[]} points */
export function ground(points) {
  const [[left, right], [low, high]] = [0, 1].map((axis) => extent(points.map((point) => point[axis])));
  const margin = 0.25 * (Math.max(right - left, high - low) || 4);
  return { left: left - margin, right: right + margin, low: low - margin, high: high + margin };
}

/** A contour of the loss some way outside a first guess. It does not follow the guess, so the bowl keeps still.
 * @param {Solution} solution */
function rim(solution) {
  const reach = 1.3 * shortfall(solution, firstGuess(solution)) || 1;
  const changes = unitChanges(solution);
  const ends = [-1, 1].map((sign) => add(solution.x, changes[0] ?? [1], sign * reach));
  return changes.length > 1 ? contour(solution.x, changes, reach, 16) : ends;
}

/** @type {Record<string, (setting: Setting) => Space>} */
export const SPACES = {
  rows({ picture, solution, store }) {
    const { axes = [0, 1], equal = false } = picture;
    const chart = { solution, picture };
    const points = pointsOf(chart);
    // A fit may miss by more than the points spread, as with no intercept. One that is held out may miss by anything.
    const fits =
      axes[1] === solution.column && !equal
        ? [solution.p, solution.smaller?.p ?? [], fitted(solution, store.scene.guess ?? solution.x)]
        : [];
    if (store.switches.guess && fits.length) fits.push(fitted(solution, firstGuess(solution.stretched)));
    if (picture.marks.some((mark) => mark.kind === "terms" && store.shows(mark)))
      fits.push(scale(solution.p, 0), ...solution.columns.map((column, j) => scale(column, solution.x[j])));
    const heights = fits.flatMap((fit) =>
      fit.map((value, i) => [points[i][0], solution.w?.[i] === 0 ? NaN : heightOf(chart, points[i][0], value)]),
    );
    points.push(...heights.filter(([, height]) => Number.isFinite(height)));
    return flat(
      points.length
        ? points
        : [
            [0, 0],
            [4, 4],
          ],
      equal,
      1.5,
    );
  },

  heights({ solution }) {
    const { left, right, low, high } = ground(solution.values);
    return boxed([
      [left, low, -1.6],
      [right, high, 1.6],
    ]);
  },

  /** With one coefficient, the second axis is the loss. */
  coefficients({ solution, store }) {
    if (solution.x.length > 1) {
      const [first, second] = solution.columns.map(norm);
      const comparable = first < 4 * second && second < 4 * first;
      return flat([store.guess, ...rim(solution)], comparable, 1, { guess: store.guess, x: solution.x });
    }
    /** @param {Vector} x */
    const lifted = (x) => withLoss(solution, x);
    const named = { guess: lifted(store.guess), x: lifted(solution.x) };
    return flat([[solution.x[0], 0], named.guess, ...rim(solution).map(lifted)], false, 1.1, named);
  },

  bowl({ solution, store }) {
    /** @param {Vector} x */
    const lifted = (x) => withLoss(solution, x);
    return boxed([solution.x, ...rim(solution)].map(lifted), {
      guess: lifted(store.guess),
      x: lifted(solution.x),
    });
  },

  /** Marks that carry their own points. */
  given({ picture, store }) {
    const points = picture.marks.filter(store.shows).flatMap((mark) => mark.points ?? []);
    return points[0]?.length === 3 ? boxed(points) : flat(points, picture.equal ?? false, 1.06);
  },

  rests({ solution }) {
    const rest = addedRest(solution);
    return flat(
      (solution.smaller?.e ?? []).map((entry, i) => [rest[i] ?? 0, entry]),
      false,
      1.5,
    );
  },

  columns: columnSpace,
  pair: columnSpace,
  vectors: sightSpace,
};

/** The numbers that a space shows. Lengths and losses are those of the stretched rows.
 * @param {string} space @param {Solution} solution */
export const shownIn = (space, solution) =>
  space === "pair" ? asPair(solution) : ["rows", "heights", "given"].includes(space) ? solution : solution.stretched;
