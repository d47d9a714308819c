// The fit among the points: its graph, the curves that add up to it, and others to set beside it.
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
/** @import {Style} from "../picture/pen.js" */
import { coefficientDigits } from "../equations/blocks.js";
import { clipSegment } from "../maths/clip.js";
import { zeroPieces } from "../maths/contour.js";
import { readable, writeSum } from "../maths/numbers.js";
import { leverageOf } from "../maths/problem.js";
import { monomial } from "../maths/terms.js";
import { UNSEEN } from "../maths/tolerances.js";
import { add, between, dot, range } from "../maths/vector.js";
import { FLAT, framing } from "../picture/camera.js";
import { graphOf, heightOf, pointsOf } from "../picture/chart.js";
import { DEPTH } from "../picture/pen.js";
import { fill } from "../sentences.js";

const MOST_LABELLED = 12;
const CELLS = 44;

/** @param {Pick<Drawing, "pen" | "solution"> & import("../picture/chart.js").Chart} drawing
 * @param {(row: Vector) => number} model @param {Style} style
 * @param {{text?: string, along?: number, font?: "name"}} label  With no `along`, it stands where there is most room. */
function drawGraph(drawing, model, style, { text = "", along, font } = {}) {
  const { pen, solution, picture } = drawing;
  const { viewport } = pen;
  const isStraight = !picture.showsOriginal && solution.terms.every((term) => [0, 1].includes(monomial(term).power));
  const runs = graphOf(viewport, (x) => heightOf(drawing, x, model([x, 0])), isStraight);
  for (const run of runs) pen.line(run, style);
  if (!text) return;
  const seen = runs
    .flatMap((run) => run.slice(1).map((to, i) => clipSegment(run[i], to, viewport.box)))
    .filter((part) => part !== null);
  if (!seen.length) return;
  const places = (along ? [along] : range(13).map((i) => 0.14 + 0.06 * i)).map((share) => {
    const [from, to] = seen[Math.floor(share * seen.length)];
    return viewport.pixel(between(from, to, share));
  });
  const at = along
    ? places[0]
    : roomiest(places, [...pointsOf(drawing).map(viewport.pixel), ...pen.labels.map((label) => label.at)]);
  pen.label({ text, at, role: style.role, font });
}

/** The place that is farthest from all the others. Labels are wide, so room across counts for less.
 * @param {Vector[]} places @param {Vector[]} others */
function roomiest(places, others) {
  const rooms = places.map(([x, y]) =>
    Math.min(...others.map((other) => Math.hypot((other[0] - x) / 3, other[1] - y))),
  );
  return places[rooms.indexOf(Math.max(...rooms))];
}

/** The graph of a fit, or of the guess. @type {Draw<"curve">} */
export function curve(drawing, { role, of, problem, label, labelAlong, dashed }) {
  const { store } = drawing;
  const solution = problem ? store.solution(problem) : drawing.solution;
  const { predict } = (of === "plain" && solution.plain) || solution;
  const model = of === "guess" ? (/** @type {Vector} */ row) => dot(solution.termsAt(row), store.guess) : predict;
  // A crowd of points would hide it.
  const depth = solution.b.length > 40 ? DEPTH.dot + 1 : DEPTH.line;
  drawGraph({ ...drawing, solution }, model, { role, width: 3, dashed, depth }, { text: label, along: labelAlong });
}

/** Other curves that fit just as well, when the columns are dependent. @type {Draw<"equalFits">} */
export function equalFits(drawing, { role }) {
  const { viewport, solution } = drawing;
  const { left, right, low, high } = viewport.box;
  const [direction] = solution.nullSpace;
  if (!direction || drawing.picture.showsOriginal) return;
  const rows = range(21).map((i) => solution.termsAt([left + ((right - left) * i) / 20, 0]));
  const largest = Math.max(...rows.map((terms) => Math.abs(dot(terms, direction)) || 0));
  // Columns such as 1, sin² and cos² are dependent everywhere, so that all the curves are one.
  if (largest <= UNSEEN * Math.max(...rows.map((terms) => dot(terms.map(Math.abs), direction.map(Math.abs)) || 0)))
    return;
  for (const weight of [-1.4, -0.6, -0.25, 0.25, 0.6, 1.4]) {
    const amount = (weight * (high - low)) / largest;
    drawGraph(drawing, (row) => solution.predict(row) + amount * dot(solution.termsAt(row), direction), {
      role,
      width: 1.5,
      opacity: 0.45,
      dashed: true,
      depth: DEPTH.grid,
    });
  }
}

/** Each term times its coefficient, and at one point their values stacked tip to tail up to the fit. @type {Draw<"termCurves">} */
export function termCurves(drawing, { role, factors }) {
  const { pen, viewport, solution, store } = drawing;
  const { x, values } = solution;
  const row = values[store.pointed ?? values.length >> 1] ?? values[0];
  const shares = solution.termsAt(row).map((value, j) => value * x[j]);
  const digits = coefficientDigits(solution, x);
  let height = 0;
  x.forEach((coefficient, j) => {
    const text = x.length <= 6 ? writeSum([coefficient], [factors[j]], digits[j]) : "";
    const style = { role, width: 1.8, opacity: 0.8, dashed: true };
    drawGraph(drawing, (at) => coefficient * solution.termsAt(at)[j], style, { text, font: "name" });
    const across = row[0] + (j + 1 - x.length) * 7 * viewport.zoom * viewport.units[0];
    pen.dots([[row[0], shares[j]]], { role, width: 7 });
    if (shares[j]) pen.arrow([across, height], [across, height + shares[j]], { role, width: 2.5 });
    height += shares[j];
  });
}

/** Where the fit equals the target, for a model such as a circle that is no graph. @type {Draw<"locus">} */
export function locus({ pen, viewport: { box }, solution }, { role }) {
  const across = range(CELLS + 1).map((i) => box.left + ((box.right - box.left) * i) / CELLS);
  const up = range(CELLS + 1).map((j) => box.low + ((box.high - box.low) * j) / CELLS);
  const heights = across.map((x) => up.map((y) => solution.predict([x, y]) - solution.targetAt([x, y])));
  pen.lines(zeroPieces({ across, up, heights }), { role, width: 3 });
}

/** The row that is pointed at or, with none, the one of greatest leverage and, of those, of largest miss.
 * @param {Drawing} drawing */
function chosenRow({ solution, store }) {
  const all = leverageOf(solution);
  if (store.pointed !== null && store.pointed < all.length) return store.pointed;
  const most = Math.max(...all);
  const misses = all.map((h, i) => (h > most - UNSEEN ? Math.abs(solution.e[i]) : -1));
  return misses.indexOf(Math.max(...misses));
}

/** A ring around each point, whose area grows with its leverage. @type {Draw<"leverage">} */
export function leverage(drawing, { role }) {
  const { pen, viewport, solution } = drawing;
  const [all, chosen] = [leverageOf(solution), chosenRow(drawing)];
  const largest = all.length > MOST_LABELLED ? Math.max(...all) : 1;
  pointsOf(drawing).forEach((point, i) => {
    const at = viewport.pixel(point);
    const radius = (all.length > 40 ? 12 : 26) * viewport.zoom * Math.sqrt(all[i] / largest);
    const corners = all.length > 40 ? 10 : 24;
    const ring = range(corners + 1).map((k) =>
      add(at, [Math.cos((2 * Math.PI * k) / corners), Math.sin((2 * Math.PI * k) / corners)], radius),
    );
    pen.pixelLine(ring, { role, width: 1.2, opacity: 0.55, depth: DEPTH.grid });
    if (all.length <= MOST_LABELLED / 2 || i === chosen)
      pen.label({ text: `h = ${readable(all[i], 2)}`, at: add(at, [0, radius - 8]), side: [0, 1], role, font: "name" });
  });
}

/** The fit as it would be without one point. @type {Draw<"fitWithout">} */
export function fitWithout(drawing, { role, label }) {
  const row = chosenRow(drawing);
  const other = drawing.solution.without(row);
  // At leverage 1 the other points do not settle it.
  if (other.fault !== undefined || other.rank < drawing.solution.rank) return;
  const text = fill(label, { row: row + 1 });
  drawGraph(drawing, other.predict, { role, width: 2, dashed: true }, { text, font: "name" });
}

/** A small picture of the same fit on the other of the two scales. @type {Draw<"otherScale">} */
export function otherScale({ pen, viewport, solution, picture }, { title }) {
  const chart = { solution, picture: { showsOriginal: !picture.showsOriginal } };
  const points = pointsOf(chart);
  const here = pointsOf({ solution, picture }).toSorted(([one], [other]) => one - other);
  const size = [132, 118].map(
    (pixels) => pixels * Math.min(1, viewport.height / viewport.zoom / 380, viewport.width / viewport.zoom / 350),
  );
  const isRising = here[0][1] <= here[here.length - 1][1];
  const corner = [isRising ? 38 * viewport.zoom : viewport.width - 2 - size[0] * viewport.zoom, 26 * viewport.zoom];
  const small = pen.inset(title, corner, size, framing(FLAT, points, { equal: false, room: 1.2, preset: "home" }));
  drawGraph({ ...chart, pen: small }, solution.predict, { role: "fit", width: 2 });
  small.dots(points, { role: "data", width: points.length > 40 ? 3 : 6 });
}
