// What a vector is in a picture of points: b the heights, p the fitted values, e the gaps, a column the positions.
/** @import {Meaning, VectorName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { entriesOf } from "../equations/blocks.js";
import { subscript } from "../maths/numbers.js";
import { between, clamp, range } from "../maths/vector.js";
import { columnIndex, columnName, keyOf, vectorNamed } from "../names.js";
import { DEPTH } from "../picture/pen.js";

const FEW = 6;
const MOST_LABELLED = 12;

/** Whether nothing else is being shown at the points, so that there is room to name their entries of b.
 * @param {Drawing} drawing @param {Meaning} mark */
function isIdle({ store, solution }, { axes, bars }) {
  const isBusy = store.lit || store.pointed !== null || store.switches.leverage || store.switches.terms;
  const hasLetter = bars.some(({ vector, letter }) => vector === "b" && letter);
  return !isBusy && hasLetter && !solution.inverse && solution.b.length <= FEW && axes.at(-1) === "b";
}

/** The vector that is lit, if it means anything here. @param {Drawing} drawing @param {Meaning} mark
 * @returns {VectorName | undefined} */
function litVector({ store, solution }, { axes, bars }) {
  if (store.lit === "A") return axes.find((name) => columnIndex(name) !== undefined);
  const names = [...bars.map(({ vector }) => vector), ...range(solution.columns.length).map(columnName)];
  return names.find((name) => keyOf(name) === store.lit);
}

/** At each point, the bar whose length is the vector's entry. There is none if it runs along no axis.
 * @param {Drawing} drawing @param {Meaning} mark @param {VectorName} name @param {Vector[]} places */
function barsAt(drawing, { axes, bars }, name, places) {
  const { left, right, low, high } = drawing.viewport.box;
  /** Where 0 is on an axis, or the edge nearest to it. @param {number} axis */
  function zeroOn(axis) {
    if (axes.length > 2) return Math.min(...places.map((place) => place[axis]));
    return axis === 0 ? clamp(0, left, right) : clamp(0, low, high);
  }
  const along = axes.map(keyOf).indexOf(keyOf(name));
  if (along >= 0) {
    const zero = zeroOn(along);
    return places.map((place) => [place.with(along, zero), place]);
  }
  const declared = bars.find(({ vector }) => vector === name);
  if (!declared || axes.at(-1) !== "b") return undefined;
  const up = axes.length - 1;
  const zero = zeroOn(up);
  const starts = declared.start && vectorNamed(drawing, declared.start);
  const ends = vectorNamed(drawing, declared.end) ?? [];
  return places.map((place, i) => [place.with(up, starts?.[i] ?? zero), place.with(up, ends[i])]);
}

/** @type {Draw<"meaning">} */
export function meaning(drawing, mark) {
  const { pen, viewport, solution, store, picture } = drawing;
  const axes = mark.axes.map((name) => vectorNamed(drawing, name) ?? []);
  const places = range(solution.b.length).map((i) => axes.map((entries) => entries[i]));
  if (picture.space === "given") {
    pen.targets.push(...places.map((place, row) => ({ row, along: [viewport.pixel(place)] })));
    if (store.pointed !== null && places[store.pointed])
      pen.dots([places[store.pointed]], { role: "ink", width: 17, shape: "circle-open" });
  }
  const lit = litVector(drawing, mark);
  const name = isIdle(drawing, mark) ? "b" : lit;
  if (!name) return;
  const { role = "column", letter = "", start = null } = mark.bars.find(({ vector }) => vector === name) ?? {};
  const bars = barsAt(drawing, mark, name, places);
  const width = clamp(70 / places.length, 1, 9);
  if (lit && bars) pen.lines(bars, { role, width, opacity: 0.35, depth: DEPTH.grid });
  else if (lit) pen.dots(places, { role, width: 2 * width + 8, shape: "circle-open" });
  if (places.length > MOST_LABELLED) return;
  const written = entriesOf(store, name);
  places.forEach((place, i) => {
    if (i === store.pointed) return;
    const [from, to] = bars?.[i] ?? [place, place];
    const isBelow = solution.e[i] < 0 && name === "b" && !store.switches.hidden;
    pen.label({
      text: letter ? `${letter}${subscript(i + 1)} = ${written(i)}` : written(i),
      at: viewport.pixel(start ? between(from, to) : to),
      side: [0.3, isBelow ? 1 : -1],
      role,
      font: "name",
    });
  });
}

/** Lines through pairs of the points, each of which misses another. @type {Draw<"attempts">} */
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
