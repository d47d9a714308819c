// Marks for a fit to ±1 labels over two coordinates: x̂ is the constant, then one weight for each.
/** @import {Vector} from "../types.js" */
/** @import {Draw} from "./index.js" */
import { cornersOf, cut, levelLine as lineAtLevel } from "../maths/clip.js";
import { misses } from "../maths/problem.js";
import { between, dot } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";
import { ground } from "../picture/spaces.js";

/** @param {Vector} x @param {Vector} point */
const heightAt = (x, point) => dot(x, [1, point[0], point[1]]);

/** Tints where the fit is positive, and where it is negative. @type {Draw<"sides">} */
export function sides({ pen, viewport, solution: { x } }) {
  if (x.every((weight) => !weight)) return;
  const corners = cornersOf(viewport.box);
  pen.fill(
    cut(corners, (point) => heightAt(x, point)),
    { role: "data", opacity: 0.12 },
  );
  pen.fill(
    cut(corners, (point) => -heightAt(x, point)),
    { role: "muted", opacity: 0.1 },
  );
}

/** Where the fit has this value. @type {Draw<"levelLine">} */
export function levelLine({ pen, viewport, solution, store }, { role, of, value, label, dashed }) {
  const x = of === "guess" ? store.guess : solution.x;
  const seen = lineAtLevel(x.slice(1), value - x[0], viewport.box);
  if (!seen) return;
  pen.line(seen, { role, width: dashed ? 1.4 : 3.5, dashed });
  pen.label({ text: label, at: viewport.pixel(between(seen[0], seen[1], 0.9)), role, font: "name" });
}

/** Rings the rows that are not on their own side. @type {Draw<"rings">} */
export function rings({ pen, solution }, { role }) {
  const width = solution.b.length > 40 ? 15 : 27;
  pen.dots(
    misses(solution).map((i) => solution.values[i].slice(0, 2)),
    { role, width, shape: "circle-open" },
  );
}

/** Each label as a height over the ground. @type {Draw<"posts">} */
export function posts({ pen, viewport, solution: { values, b }, store }, { role }) {
  const tops = values.map(([x, y], i) => [x, y, b[i]]);
  const width = tops.length > 40 ? 6 : 12;
  for (const top of tops)
    pen.line([top.with(2, 0), top], { role: "muted", width: 1.2, dashed: true, depth: DEPTH.behind });
  pen.dots(
    tops.map((top) => top.with(2, 0)),
    { role: "muted", width: 4 },
  );
  pen.dots(
    tops.filter((top) => top[2] > 0),
    { role, width },
  );
  pen.dots(
    tops.filter((top) => top[2] < 0),
    { role: "ink", width, shape: "square" },
  );
  tops.forEach((top, i) => {
    if (tops.length > 12 && i !== store.pointed) return;
    pen.label({
      text: store.names[i],
      at: viewport.pixel(top),
      side: [0, -top[2]],
      role: top[2] > 0 ? role : "ink",
      font: "name",
    });
  });
}

/** The fitted plane, fainter below the ground, and the line where it cuts the ground. @type {Draw<"ramp">} */
export function ramp({ pen, viewport, solution: { x, values } }, { role, label }) {
  const box = ground(values);
  const whole = cornersOf(box).map((corner) => [...corner, heightAt(x, corner)]);
  const shown = cut(
    cut(whole, (point) => 1.6 - point[2]),
    (point) => 1.6 + point[2],
  );
  pen.fill(
    cut(shown, (point) => point[2]),
    { role, opacity: 0.22 },
  );
  pen.fill(
    cut(shown, (point) => -point[2]),
    { role, opacity: 0.08 },
  );
  if (shown.length) pen.line([...shown, shown[0]], { role, width: 1, opacity: 0.5, depth: DEPTH.grid });
  const trace = lineAtLevel(x.slice(1), -x[0], box);
  if (!trace) return;
  pen.line(trace, { role, width: 3.5 });
  pen.label({ text: label, at: viewport.pixel(trace[1]), side: [1, 0], role, font: "name" });
}

/** From each label to the fitted plane. @type {Draw<"drops">} */
export function drops({ pen, solution: { values, b, p } }, { role }) {
  values.forEach(([x, y], i) => {
    pen.line(
      [
        [x, y, b[i]],
        [x, y, p[i]],
      ],
      { role, width: values.length > 40 ? 1.2 : 3 },
    );
  });
}
