// What a vector is in a picture of points: b the heights, p the fitted values, e the gaps, a column the positions.
/** @import {Role, Vector} from "../types.js" */
/** @import {Draw} from "./index.js" */
import { entriesOf } from "../equations/blocks.js";
import { subscript } from "../maths/numbers.js";
import { vectorNamed } from "../maths/problem.js";
import { between, clamp, range } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";

const FEW = 6;
const MOST_LABELLED = 12;
/** @type {Record<string, Role>} */
const ROLES = { b: "data", p: "fit", e: "error", p1: "guess", e1: "guess", gain: "fit" };

/** `through` names the vectors that run along the picture's axes, and `labels` holds the letters of b, p and e.
 * With nothing lit, a few points still name their entries of b. @type {Draw} */
export function meaning({ pen, viewport, solution, store, picture }, { through = [], labels = [] }) {
  const axes = through.map((name) => vectorNamed(solution, name) ?? []);
  const places = range(solution.b.length).map((i) => axes.map((entries) => entries[i]));
  const last = through.length - 1;
  if (picture.space === "given") {
    pen.targets.push(...places.map((place, row) => ({ row, along: [viewport.pixel(place)] })));
    if (store.pointed !== null && places[store.pointed])
      pen.dots([places[store.pointed]], { role: "ink", width: 17, shape: "circle-open" });
  }
  const isIdle =
    !store.lit &&
    !store.switches.leverage &&
    !store.switches.terms &&
    !solution.smaller &&
    !solution.inverse &&
    store.pointed === null &&
    places.length <= FEW &&
    through[last] === "b";
  const name = store.lit === "A" ? through.find((other) => other.startsWith("column")) : isIdle ? "b" : store.lit;
  const entries = vectorNamed(solution, name ?? "");
  if (!name || !entries) return;
  const role = ROLES[name] ?? "column";
  const letter = labels[Object.keys(ROLES).indexOf(name)];
  const axis = through.indexOf(name);
  const { left, right, low, high } = viewport.box;
  /** Where 0 is on each axis, or the edge nearest to it. */
  const zeros = axes.map((entries, i) =>
    last > 1 ? Math.min(...entries) : clamp(0, i ? low : left, i ? high : right),
  );
  const foot = (/** @type {number} */ i, /** @type {Vector} */ place) => place.with(i, zeros[i]);
  const written = entriesOf(store, name);
  const width = clamp(70 / places.length, 1, 9);
  const [b, p, first] = [axes[last], solution.p, (solution.smaller ?? solution).p];
  /** @type {Record<string, (Vector | undefined)[]>} The heights that each runs between. None stands for 0. */
  const spans = { p: [undefined, p], p1: [undefined, first], e: [p, b], e1: [first, b], gain: [first, p] };
  const ends = through[last] === "b" ? spans[name] : undefined;
  const bars = places.map((place, i) =>
    axis >= 0
      ? [foot(axis, place), place]
      : (ends ?? []).map((heights) => (heights ? place.with(last, heights[i]) : foot(last, place))),
  );
  if (!isIdle && (axis >= 0 || ends)) pen.lines(bars, { role, width, opacity: 0.35, depth: DEPTH.grid });
  else if (!isIdle) pen.dots(places, { role, width: 2 * width + 8, shape: "circle-open" });
  places.forEach((place, i) => {
    const bar = bars[i];
    if (places.length > MOST_LABELLED || i === store.pointed) return;
    const at = viewport.pixel(
      !bar.length ? place : ["e", "e1", "gain"].includes(name) ? between(bar[0], bar[1]) : bar[1],
    );
    const value = written(i);
    const text = letter && !solution.smaller ? `${letter}${subscript(i + 1)} = ${value}` : value;
    pen.label({
      text,
      at,
      side: [0.3, solution.e[i] < 0 && name === "b" && !store.switches.hidden ? 1 : -1],
      role,
      font: "name",
    });
  });
}

/** Lines through pairs of the points, each of which misses another. @type {Draw} */
export function attempts({ pen, viewport: { box }, solution }, { role }) {
  const points = solution.values.toSorted(([one], [other]) => one - other);
  const three = [0, points.length >> 1, points.length - 1].map((i) => points[i]);
  three.forEach((from, i) => {
    const to = three[(i + 1) % 3];
    if (!from || from[0] === to[0]) return;
    const ends = [box.left, box.right].map((x) => between(from, to, (x - from[0]) / (to[0] - from[0])));
    pen.line(ends, { role, width: 1.5, opacity: 0.6, dashed: true });
  });
}
