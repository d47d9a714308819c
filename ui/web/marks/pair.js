// What is left of an added column, against what is left of b.
/** @import {Draw} from "./index.js" */
import { readable } from "../maths/numbers.js";
import { addedRest, truePairOf } from "../maths/pair.js";
import { UNSEEN } from "../maths/tolerances.js";
import { dot } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";
import { fill } from "../sentences.js";

/** The line through 0 that fits these points has the column's coefficient as its slope, and misses by e₂. @type {Draw<"rests">} */
export function rests({ pen, viewport, space, store }, { label }) {
  const pair = truePairOf(store);
  const rest = addedRest(pair);
  const slope = dot(rest, pair.first.e) / (dot(rest, rest) || 1);
  const onLine = (/** @type {number} */ x) => [x, slope * x];
  const { left, right } = viewport.box;
  pen.line([left, right].map(onLine), { role: "fit", width: 3 });
  const text = fill(label, {
    value: readable(Math.abs(slope) * (right - left) > UNSEEN * viewport.units[1] ? slope : 0, 5),
  });
  pen.label({ text, at: viewport.pixel(onLine(0.3 * right)), role: "fit", font: "name" });
  space.content.forEach((point, row) => {
    pen.line([point, onLine(point[0])], { role: "error", width: 2, depth: DEPTH.behind });
    pen.targets.push({ row, along: [viewport.pixel(point)] });
    if (row === store.pointed) pen.dots([point], { role: "guess", width: 23, opacity: 0.25 });
  });
  pen.dots(space.content, { role: "guess", width: space.content.length > 40 ? 7 : 11 });
}
