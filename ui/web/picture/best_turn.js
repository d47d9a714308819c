// From which side a picture of vectors is first seen.
/** @import {Vector} from "../types.js" */
/** @import {Attitude} from "./camera.js" */
import { apply, combine, cross, distance, dot, norm, ORIGIN, range, reject, sum, unit } from "../maths/vector.js";
import { HOME, screenAxes } from "./camera.js";

/** Turn about the vertical until p runs to the right, the right angle is open and the tips stand apart.
 * Points of the floor that are `aside` must not seem to lie on b or e.
 * @param {Vector[]} basis @param {{b: Vector, p: Vector, tips: Vector[], normal?: Vector, aside?: Vector[]}} parts
 * @returns {Attitude} */
export function bestTurn([x, y, z], { b, p, tips, normal, aside = [] }) {
  const attitudes = range(36).map((i) => {
    const [cos, sin] = [Math.cos((i * Math.PI) / 18), Math.sin((i * Math.PI) / 18)];
    return { basis: [combine([x, y], [cos, sin]), combine([x, y], [-sin, cos]), z], ...HOME };
  });
  const size = Math.max(norm(b), ...tips.map(norm)) || 1;
  const lead = norm(p) ? p : (tips[0] ?? ORIGIN);
  const scores = attitudes.map((attitude) => {
    const [right, up, out] = screenAxes(attitude);
    const seen = [ORIGIN, b, p, ...tips].map((point) => apply([right, up], point));
    const gaps = seen.flatMap((point, i) =>
      seen.slice(i + 1).map((other) => Math.min(0.25, distance(point, other) / size)),
    );
    const grazing = normal ? Math.abs(dot(normal, out) - Math.sin(HOME.pitch)) : 0;
    const clear = seen.slice(3).map((tip) => Math.min(0.1, norm(reject(tip, [unit(seen[1])])) / size));
    const open = Math.abs(dot(unit(cross(p, b)), out));
    const apart = aside.map((point) => {
      const offB = norm(reject(apply([right, up], point), [unit(seen[1])]));
      return Math.min(0.08, offB / size, Math.abs(dot(point, right) - dot(p, right)) / size);
    });
    return dot(unit(lead), right) + open + sum(gaps) + 4 * sum(clear) + 12 * sum(apart) - 3 * grazing;
  });
  return attitudes[scores.indexOf(Math.max(...scores))];
}
