/** @import {Draw} from "./index.js" */
import { clipSegment } from "../maths/clip.js";
import { gap } from "../maths/nearest.js";
import { add, range, scale, unit } from "../maths/vector.js";
import { DEPTH } from "../picture/pen.js";

/** The line that is nearest by one measure, its gaps, and any lines that tie with it. @type {Draw<"nearestLine">} */
export function nearestLine({ pen, viewport: { box }, solution }, { role, measure, faint }) {
  const { lines, tied } = solution.nearest()[measure];
  if (!lines.length) return;
  const [best] = lines;
  // When every direction ties, a fan stands for them. It leaves out the vertical, which has no slope.
  const angles = range(tied && lines.length === 1 ? 4 : 0).map((i) => ((i + 1) * Math.PI) / 5);
  const fan = angles.map((angle) => ({ through: best.through, along: [Math.cos(angle), Math.sin(angle)] }));
  for (const line of faint ? [best] : [...lines, ...fan]) {
    const { through, along } = line;
    const reach =
      Math.hypot(box.right - box.left, box.high - box.low) + Math.hypot(through[0] - box.left, through[1] - box.low);
    const step = scale(unit(along), reach);
    const style =
      line === best && !faint
        ? { role, width: 3 }
        : { role, width: 1.3, opacity: 0.55, dashed: true, depth: DEPTH.grid };
    pen.line(clipSegment(add(through, step, -1), add(through, step), box) ?? [], style);
  }
  for (const point of faint ? [] : solution.values) {
    pen.line([point, add(point, gap(point, best, measure === "vertical") ?? [])], {
      role: "error",
      depth: DEPTH.behind,
    });
  }
}
