// Marks of data space, where each row is a point.
/** @import {Role} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Draw} from "./index.js" */
import { entriesOf } from "../equations/blocks.js";
import { readable, subscript } from "../maths/numbers.js";
import { clamp, dot, extent } from "../maths/vector.js";
import { vectorNamed } from "../names.js";
import { pointsOf } from "../picture/chart.js";
import { moveGuess, movePoint } from "../picture/moves.js";
import { DEPTH } from "../picture/pen.js";
import { fill } from "../sentences.js";

/** Of a point, in pixels. @param {number} count */
function usualWidth(count) {
  if (count > 150) return 5;
  if (count > 40) return 7;
  return count > 12 ? 11 : 14;
}

/** A point's area grows with its weight, in a few sizes. @param {Vector} weights @param {number} usual */
function widthsFor(weights, usual) {
  const positive = weights.filter(Boolean).sort((one, other) => one - other);
  const middle = positive[positive.length >> 1];
  return weights.map((weight) =>
    weight ? 2 * Math.round((usual * clamp(Math.sqrt(weight / middle), 0.45, 2)) / 2) : usual,
  );
}

/** @type {Draw<"points">} */
export function points(drawing, { role, grip, hasSigns }) {
  const { pen, viewport, solution, store } = drawing;
  const all = pointsOf(drawing);
  const width = usualWidth(all.length);
  const { w } = solution;
  const widths = w && widthsFor(w, width);
  if (widths)
    for (const [i, point] of all.entries())
      pen.dots([point], { role, width: widths[i], shape: w[i] ? "circle" : "circle-open" });
  else
    pen.dots(
      all.filter((_, i) => !hasSigns || solution.b[i] > 0),
      { role, width },
    );
  if (hasSigns)
    pen.dots(
      all.filter((_, i) => solution.b[i] < 0),
      { role: "ink", width, shape: "square" },
    );
  if (store.pointed !== null && all[store.pointed])
    pen.dots([all[store.pointed]], { role, width: width + 12, opacity: 0.25 });
  all.forEach((point, row) => {
    const at = viewport.pixel(point);
    const title = store.names[row] ?? String(row + 1);
    const sign = hasSigns ? (solution.b[row] > 0 ? "+1" : "−1") : "";
    if (store.names.length && (all.length <= 12 || row === store.pointed)) {
      pen.label({
        text: `${title} ${sign}`.trim(),
        at,
        side: [0.5, -1],
        role: solution.b[row] < 0 && hasSigns ? "ink" : role,
        font: "name",
      });
    }
    const weight = w ? `w = ${readable(w[row])}` : "";
    if (w?.[row] && w[row] !== 1 && all.length <= 12 && !store.switches.leverage)
      pen.label({ text: weight, at, side: [-1, 0], role: "ink", font: "name" });
    pen.handles.push({
      id: `${grip.id}-${row}`,
      name: () =>
        fill(grip.spoken, { name: title, across: readable(point[0]), up: readable(point[1]), sign }) +
        (weight && `, ${weight}`),
      role,
      at,
      value: solution.values[row].slice(0, 2),
      row,
      sign: hasSigns ? solution.column : undefined,
      move: (pixels) => movePoint(drawing, row, pixels),
    });
  });
}

/** The entries of e, of b − Ax, of e₁ or of p₂ − p₁, as vertical gaps. @type {Draw<"gaps">} */
export function gaps(drawing, mark) {
  const { pen, viewport, solution } = drawing;
  const heights = vectorNamed(drawing, mark.end) ?? [];
  const all = pointsOf(drawing);
  const [width, opacity] = all.length > 40 ? [1, 0.6] : [mark.end === "Ax" ? 2 : 3, 1];
  const aside = (all.length > 40 ? 0 : mark.shift) * viewport.zoom * viewport.units[0];
  const tops = mark.start && vectorNamed(drawing, mark.start);
  const lines = all.map((point, i) => [
    [point[0] + aside, tops?.[i] ?? point[1]],
    [point[0] + aside, heights[i]],
  ]);
  for (const dashed of [false, true])
    pen.lines(
      lines.filter((_, i) => (solution.w?.[i] === 0) === dashed),
      { role: mark.role, width, opacity, dashed, depth: DEPTH.behind },
    );
}

/** The entries of p on the fit. @type {Draw<"feet">} */
export function feet(drawing, { role }) {
  const all = pointsOf(drawing);
  if (all.length <= 40)
    drawing.pen.dots(
      all.map(([x], i) => [x, drawing.solution.p[i]]),
      { role, width: 8, depth: DEPTH.front },
    );
}

/** Square on the screen, whatever the axes. @type {Draw<"squares">} */
export function squares(drawing, mark) {
  const { pen, viewport } = drawing;
  const heights = vectorNamed(drawing, mark.end) ?? [];
  pointsOf(drawing).forEach((point, i) => {
    if (drawing.solution.w?.[i] === 0) return;
    const [x, y] = viewport.pixel(point);
    const [, foot] = viewport.pixel([point[0], heights[i]]);
    const side = Math.abs(y - foot);
    const hasRoomOnlyLeft = x + side > viewport.width && x - side > 0;
    const left = hasRoomOnlyLeft ? x - side : x;
    const corners = [
      [left, y],
      [left + side, y],
      [left + side, foot],
      [left, foot],
    ];
    // One winding for all, so that overlapping squares leave no holes.
    if (y > foot) corners.reverse();
    pen.pixelFill(corners, { role: mark.role, opacity: 0.13 });
    pen.pixelLine([...corners, corners[0]], { role: mark.role, width: 1, opacity: 0.5, depth: DEPTH.grid });
  });
}

/** Names the pointed row's entries of b, p and e where they lie. @type {Draw<"entries">} */
export function entries({ pen, viewport, solution, store }, { letters }) {
  const row = store.pointed;
  if (row === null || row >= solution.b.length) return;
  const { b, p, e } = solution;
  /** @type {["b" | "p" | "e", number, Role, Vector][]} */
  const parts = [
    ["b", b[row], "data", [0, e[row] < 0 ? 1 : -1]],
    ["p", p[row], "fit", [0.5, e[row] < 0 ? -1 : 1]],
    ["e", p[row] + e[row] / 2, "error", [-1, 0]],
  ];
  parts.forEach(([name, height, role, side]) => {
    const at = viewport.pixel([solution.values[row][0], height]);
    pen.label({
      text: `${letters[name]}${subscript(row + 1)} = ${entriesOf(store, name)(row)}`,
      at,
      side,
      role,
      font: "name",
    });
  });
}

/** Handles on the guessed line. Each lifts its own end while the other stays. @type {Draw<"levers">} */
export function levers(drawing, { role, grip }) {
  const { pen, viewport, solution, store } = drawing;
  const { guess } = store;
  const [low, high] = extent(solution.values.map((row) => row[0]));
  const { left, right } = viewport.box;
  const ends = [
    Math.min(low, right) - 0.3 * Math.max(0, low - left),
    Math.max(high, left) + 0.3 * Math.max(0, right - high),
  ].map((x, i) => (solution.termsAt([x]).every(Number.isFinite) ? x : [low, high][i]));
  const stations = guess.length > 1 ? ends : [Math.abs(ends[0]) > Math.abs(ends[1]) ? ends[0] : ends[1]];
  stations.forEach((x, i) => {
    const terms = solution.termsAt([x]);
    const other = solution.termsAt([stations[1 - i] ?? 0]);
    const way = guess.length > 1 ? [-other[1], other[0]] : [1];
    const point = [x, dot(terms, guess)];
    pen.dots([point], { role, width: 15, shape: "diamond" });
    pen.handles.push({
      id: `${grip.id}-${i}`,
      name: () => fill(grip.spoken, { value: readable(point[1]) }),
      role,
      at: viewport.pixel(point),
      value: guess,
      move: (pixels) => moveGuess(drawing, [[0, dot(terms, way)]], [way], guess, pixels),
    });
  });
}
