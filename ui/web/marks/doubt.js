// A ring of doubt around p, what A⁺ makes of it, and x⁺ as the sum of its terms.
/** @import {Draw} from "./index.js" */
import { holds } from "../conditions.js";
import { doubtOf } from "../maths/doubt.js";
import { outline } from "../maths/ellipse.js";
import { subscript } from "../maths/numbers.js";
import { between, distance, norm, range, scale, subtract } from "../maths/vector.js";
import { lightUp } from "../picture/lighting.js";
import { DEPTH } from "../picture/pen.js";
import { inView } from "../picture/split.js";
import { fill } from "../sentences.js";

/** A term that is shorter than this many pixels has no room for its name. */
const NAMED_LENGTH = 12;
/** A ring with a shorter semi-axis than this, in pixels, would hide under an arrow, and is drawn as a band. */
const THIN = 2;

/** @type {Draw<"doubtRing">} */
export function doubtRing({ pen, viewport, space, solution, store }, { role, isImage, truncatedWhen, drawnWhen }) {
  if (!holds(store, drawnWhen)) return;
  const place = (/** @type {number[]} */ vector) => inView(space, vector);
  const whole = doubtOf(solution, false);
  const { x, ringOfX, kept } = doubtOf(solution, holds(store, truncatedWhen));
  const [centre, semiAxes] = isImage ? [solution.p, whole.ringOfB] : [x, ringOfX];
  const points = outline(place(centre), semiAxes.map(place));
  pen.fill(points, { role, opacity: 0.18 });
  const isThin = semiAxes.length < 2 || Math.min(...semiAxes.map(norm)) < THIN * viewport.units[0];
  pen.line(points, isThin ? { role, width: 9, opacity: 0.45, depth: DEPTH.behind } : { role, width: 2.2 });
  if (!isImage && kept < whole.kept)
    pen.line(outline(place(whole.x), whole.ringOfX.map(place)), { role, width: 1.2, opacity: 0.5, dashed: true });
}

/** @type {Draw<"termChain">} */
export function termChain(drawing, { roles, label, earlierLabel, truncatedWhen }) {
  const { pen, viewport, space, solution, store } = drawing;
  const { corners, kept } = doubtOf(solution, holds(store, truncatedWhen));
  const { rank } = solution;
  const holdsAll = rank < 3 || corners.every((corner) => space.split?.place(corner));
  const stops = holdsAll ? range(rank + 1) : [0, rank - 1, rank];
  const middle = viewport.pixel(inView(space, scale(solution.x, 0.5)));
  stops.slice(1).forEach((stop, place) => {
    const [tail, tip] = [stops[place], stop].map((i) => inView(space, corners[i]));
    if (!distance(tail, tip)) return;
    const role = roles[Math.min(place, roles.length - 1)];
    const style = stop <= kept ? { role, width: 3 } : { role, width: 1.6, dashed: true, opacity: 0.6 };
    const seen = pen.arrow(tail, tip, style);
    if (!seen) return;
    const isOneTerm = stop - stops[place] === 1;
    if (isOneTerm) lightUp(drawing, `v${stop - 1}`, seen, role);
    if (distance(seen[0], seen[1]) < NAMED_LENGTH) return;
    const text = isOneTerm ? fill(label, { i: subscript(stop) }) : fill(earlierLabel, { i: stop });
    const at = between(seen[0], seen[1]);
    const outward = subtract(at, middle);
    pen.label({ text, at, side: norm(outward) ? outward : [0, 1], role, font: "name" });
  });
}

/** @type {Draw<"truncation">} */
export function truncation({ pen, viewport, space, solution }, { role, isImage, label }) {
  const { x, Ax } = doubtOf(solution, true);
  const point = inView(space, isImage ? Ax : x);
  pen.dots([point], { role, width: 9, shape: "square" });
  pen.label({ text: label, at: viewport.pixel(point), side: [0, 1], role, claim: "tip" });
  if (!isImage) return;
  pen.line([point, inView(space, solution.b)], { role: "error", width: 2, dashed: true });
  pen.line([point, inView(space, solution.p)], { role, width: 1.2, dashed: true });
}
