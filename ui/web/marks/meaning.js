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
  /** Where 0 is on an axis, or the edge nearest to it. @param {number} i @param {Vector} place */
  const foot = (i, place) =>
    place.with(i, last > 1 ? Math.min(...axes[i]) : clamp(0, i ? low : left, i ? high : right));
  const written = entriesOf(store, name);
  const width = clamp(70 / places.length, 1.5, 9);
  places.forEach((place, i) => {
    const [fit, first] = [solution, solution.smaller ?? solution].map(({ p }) => place.with(last, p[i]));
    /** @type {Record<string, Vector[]>} */
    const heights = {
      p: [foot(last, fit), fit],
      p1: [foot(last, first), first],
      e: [fit, place],
      e1: [first, place],
      gain: [first, fit],
    };
    const bar = axis >= 0 ? [foot(axis, place), place] : (through[last] === "b" && heights[name]) || [];
    if (!isIdle && bar.length) pen.line(bar, { role, width, opacity: 0.35, depth: DEPTH.grid });
    else if (!isIdle) pen.dots([place], { role, width: 2 * width + 8, shape: "circle-open" });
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
