// A space says where named quantities lie in a picture, and how a camera should first see them.
/** @import {Camera, Picture, Point, Preset, SpaceName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Places} from "../names.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { contour, firstGuess, shortfall, unitChanges, withLoss } from "../maths/loss.js";
import { superscript } from "../maths/numbers.js";
import { fitted } from "../maths/problem.js";
import { addedRest, asTwoColumns, truePairOf } from "../maths/pair.js";
import { add, extent, identity, norm, scale } from "../maths/vector.js";
import { stretched } from "../maths/weights.js";
import { placedBy } from "../names.js";
import { fill } from "../sentences.js";
import { FLAT, framing } from "./camera.js";
import { heightOf, pointsOf } from "./chart.js";
import { columnSpace } from "./columns.js";
import { pointsGivenBy } from "./given.js";
import { barsSpace, leapSpace } from "./leap.js";
import { allowedSpace, shrinkingSpace } from "./penalised.js";
import { sightSpace } from "./sights.js";
import { codomainSpace, domainSpace } from "./split.js";
import { errorsSpace, pathsSpace } from "./sweep.js";

/**
 * @typedef {object} Space
 * @property {boolean} solid  Whether it has depth, and so is orbited and not panned.
 * @property {(name: Point) => Vector} at  Undefined for a point that the picture does not have.
 * @property {Vector[]} content  What must be in sight.
 * @property {unknown} [subject]  What it shows, beside its own problem. When that changes, the camera is checked.
 * @property {(preset: Preset) => Camera} camera
 * @property {import("./columns.js").Geometry} [geometry]
 * @property {{bearing: number, frameAtRest: Vector[]}} [slice]  Of a slice that turns with λ: where p stands in it.
 * @property {import("./split.js").Split} [split]  Of ℝᵏ or ℝⁿ with its two subspaces. Its `place` finds any vector.
 * @property {import("./sweep.js").Scales} [scales]  Of a chart against λ.
 *
 * @typedef {{store: Store, picture: Picture, solution: Solution, previous: Space | undefined}} Sources
 */

const BLANK_PAPER = [
  [0, 0],
  [4, 4],
];

/** @param {Vector[]} content @param {boolean} equal @param {number} room @param {Places} named
 * @returns {Space} */
const flat = (content, equal, room, named = {}) => ({
  solid: false,
  at: placedBy(named),
  content,
  camera: (preset) => framing(FLAT, content, { equal, room, preset }),
});

/** Each axis has its own scale, so that the content fills a box.
 * @param {Vector[]} content @param {Places} named @returns {Space} */
const boxed = (content, named = {}) => ({
  solid: true,
  at: placedBy(named),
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

/** @type {Record<SpaceName, (sources: Sources) => Space>} */
export const SPACES = {
  rows({ picture, solution, store }) {
    const { hasOneScale = false } = picture;
    const chart = { solution, picture };
    const points = pointsOf(chart);
    const others = picture.marks.flatMap((mark) =>
      mark.kind === "curve" && mark.problem ? [store.solution(mark.problem)] : [],
    );
    // A fit may miss by more than the points spread, as with no intercept. One that is held out may miss by anything.
    const fits = [];
    if (solution.column === 1 && !hasOneScale) {
      fits.push(solution.p, ...others.map(({ p }) => p), fitted(solution, store.scene.guess ?? solution.x));
      if (store.switches.guess) fits.push(fitted(solution, firstGuess(solution)));
    }
    if (picture.marks.some((mark) => mark.kind === "termCurves" && store.shows(mark)))
      fits.push(scale(solution.p, 0), ...solution.columns.map((column, j) => scale(column, solution.x[j])));
    for (const fit of fits)
      fit.forEach((value, i) => {
        const height = heightOf(chart, points[i][0], value);
        if (solution.w?.[i] !== 0 && Number.isFinite(height)) points.push([points[i][0], height]);
      });
    return {
      ...flat(points.length ? points : BLANK_PAPER, hasOneScale, 1.5),
      subject: others.map(({ terms }) => terms),
    };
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
    const points = [...(picture.room ?? []), ...picture.marks.filter(store.shows).flatMap(pointsGivenBy)];
    const space = points[0]?.length === 3 ? boxed(points) : flat(points, picture.hasOneScale ?? false, 1.06);
    return { ...space, subject: [points.slice(0, 50), points.length] };
  },

  bars: barsSpace,
  leap: leapSpace,
  columns: columnSpace,
  vectors: sightSpace,
  shrinking: shrinkingSpace,
  allowed: allowedSpace,
  paths: pathsSpace,
  errors: errorsSpace,
  domain: domainSpace,
  codomain: codomainSpace,

  pair(sources) {
    const space = columnSpace(sources, truePairOf(sources.store).first);
    const p1 = space.at("mean");
    const ofPair = placedBy({ p1, addedRest: add(p1, space.geometry?.columns[1] ?? [0, 0, 0]) });
    return { ...space, at: (name) => ofPair(name) ?? space.at(name) };
  },

  rests({ store }) {
    const pair = truePairOf(store);
    const rest = addedRest(pair);
    const points = pair.first.e.map((entry, i) => [rest[i] ?? 0, entry]);
    return { ...flat(points, false, 1.5), subject: pair.first.terms };
  },
};

/** The numbers that a picture shows. Where it shows lengths or losses, they are those of the stretched rows.
 * @param {Picture} picture @param {Store} store */
export function shownIn({ space, problem }, store) {
  if (space === "pair") return asTwoColumns(truePairOf(store));
  const solution = store.solution(problem);
  if (space === "allowed") return stretched(solution.plain ?? solution);
  return space === "rows" || space === "heights" || space === "given" ? solution : stretched(solution);
}

/** Fills in the {space} of a title or a caption. @param {string} text @param {Store} store */
export const inSpace = (text, store) => fill(text, { space: `ℝ${superscript(store.solution().count)}` });
