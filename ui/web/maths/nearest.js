// Previews of the three nearest lines. core/model/nearest.py explains each and gives the exact answer.
/** @import {Line, Nearest} from "../scene.js" */
/** @import {Vector} from "../types.js" */
import { cleaned, SUM_NOISE, TIE, withoutNoise } from "./tolerances.js";
import { add, centred, dot, mean, norm, subtract, sum, unit } from "./vector.js";

/** From a point to its foot on the line; null when the line offers none.
 * @param {Vector} point @param {Line} line @param {boolean} vertical */
export function gap(point, { through, along }, vertical) {
  const [dx, dy] = unit(along);
  const side = dot(subtract(point, through), [dy, -dx]);
  const off = withoutNoise(side, SUM_NOISE * (norm(point) + norm(through)));
  if (!vertical) return [-off * dy, off * dx];
  return dx ? [0, off / dx] : null;
}

/** @param {Vector[]} points @param {Line} line @param {string} measure */
export function score(points, line, measure) {
  const lengths = points.map((point) => norm(gap(point, line, measure === "vertical") ?? [Infinity]));
  return measure === "total" ? sum(lengths) : dot(lengths, lengths);
}

/** @param {Vector[]} points @returns {Record<string, Nearest>} */
export function nearestLines(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const through = [mean(xs), mean(ys)];
  const x = centred(xs);
  const y = centred(ys);
  const xx = dot(x, x);
  const xy = dot(x, y);
  const yy = dot(y, y);
  /** @param {Vector} along @param {boolean} tied */
  const central = (along, tied) => ({ lines: points.length ? [{ through, along }] : [], tied });
  const isRound = Math.hypot(xx - yy, 2 * xy) <= TIE * (xx + yy);
  const angle = isRound ? 0 : Math.atan2(2 * xy, xx - yy) / 2;
  return {
    vertical: central(xx ? [xx, xy] : [1, 0], !xx),
    perpendicular: central(cleaned([Math.cos(angle), Math.sin(angle)], TIE), isRound),
    total: xx + yy ? leastTotal(points) : central([1, 0], true),
  };
}

/** @param {Vector[]} points */
function leastTotal(points) {
  const candidates = points.flatMap((through, i) =>
    points.slice(i + 1).flatMap((other) => {
      const along = subtract(other, through);
      if (!norm(along)) return [];
      let total = 0;
      for (const [x, y] of points) total += Math.abs((x - through[0]) * along[1] - (y - through[1]) * along[0]);
      return [{ through, along, total: total / norm(along) }];
    }),
  );
  const limit = Math.min(...candidates.map(({ total }) => total)) * (1 + TIE) + SUM_NOISE * sum(points.map(norm));
  /** @type {Line[]} */ const lines = [];
  for (const { through, along, total } of candidates) {
    const pair = [through, add(through, along)];
    if (total <= limit && lines.every((line) => score(pair, line, "total") > 0)) lines.push({ through, along });
  }
  return { lines, tied: lines.length > 1 };
}
