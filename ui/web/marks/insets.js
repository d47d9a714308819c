// Small pictures within column space: a map of the whole for a close-up, and e where it is too short to see.
/** @import {Draw} from "./index.js" */
import { clipSegment, contains, cornersOf } from "../maths/clip.js";
import { readable, round } from "../maths/numbers.js";
import { add, apply, between, distance, norm, scale } from "../maths/vector.js";
import { framing, HOME } from "../picture/camera.js";
import { patchCorners, patchOf } from "../picture/columns.js";
import { drawFooting } from "../picture/footing.js";
import { fill } from "../sentences.js";

/** Pixels. An e shorter than this is magnified to a little more. */
const LEGIBLE = 66;
const ORIGIN = [0, 0, 0];

/** @type {Draw<"overview">} */
export function overview({ pen, viewport, space, solution }, { title, bName }) {
  const { geometry } = space;
  const [b, p] = [space.at("b"), space.at("p")];
  if (!geometry || (!viewport.camera.close && contains(viewport.screen, viewport.pixel(b)))) return;
  if (viewport.height < 200) return;
  const seen = cornersOf(viewport.screen).map((corner) => viewport.world(corner));
  const camera = framing(viewport.camera, [ORIGIN, b, p], { equal: true, room: 1.25, preset: "home" });
  const map = pen.inset(title, [2, 2], [104, 92], camera);
  if (solution.rank > 1)
    map.fill(patchCorners(patchOf(geometry.floor, camera.basis, [ORIGIN, p])), { role: "column", opacity: 0.14 });
  map.dots([ORIGIN], { role: "ink", width: 4 });
  map.line([ORIGIN, b], { role: "data", width: 1.6 });
  map.label({ text: "0", at: map.viewport.pixel(ORIGIN), side: [-1, 0], role: "ink", font: "tick" });
  map.label({ text: bName, at: map.viewport.pixel(between(ORIGIN, b)), side: [-1, -1], role: "data", font: "tick" });
  const [from, , to] = seen.map(map.viewport.pixel);
  const [x, y] = between(from, to);
  const [across, up] = [0, 1].map((i) => Math.max(4, Math.abs(to[i] - from[i]) / 2));
  const frame = cornersOf({ left: x - across, right: x + across, low: y - up, high: y + up });
  map.pixelLine([...frame, frame[0]], { role: "ink", width: 1.2 });
}

/** Drawn around p as its origin, so that even an e of 10⁻¹² keeps its direction. @type {Draw<"magnifier">} */
export function magnifier({ pen, viewport, space, solution, store }, { title, letters }) {
  const { geometry } = space;
  if (!geometry || !norm(geometry.e)) return;
  const { e, floor } = geometry;
  const { zoom, width, height } = viewport;
  const [foot, tip] = [space.at("p"), space.at("b")].map(viewport.pixel);
  const shown = clipSegment(foot, tip, viewport.screen);
  const isCut = !shown || shown[0] !== foot || shown[1] !== tip;
  const pixels = (/** @type {typeof viewport} */ { right, up }) => norm(apply([right, up], e)) / viewport.units[0];
  if (pixels(viewport) >= LEGIBLE && !(isCut && store.view.step === null && !shown)) return;
  const isEndOn = pixels(viewport) < (0.6 * norm(e)) / viewport.units[0];
  const attitude = isEndOn ? { basis: [floor[0], floor[1], scale(e, 1 / norm(e))], ...HOME } : viewport.camera;
  const camera = framing(attitude, [ORIGIN, e], { equal: true, room: 1, preset: "home" });
  const times = round(((LEGIBLE + 16) * zoom * viewport.units[0]) / Math.max(...camera.span), 2);
  if (times <= 1) return;
  const size = [142, 152];
  const [across, down] = [width - 2 - size[0] * zoom, height - (size[1] + 18) * zoom];
  const corners = [
    [across, 2],
    [across, down],
    [2, down],
    [2, 2],
  ];
  const room = 25 * zoom;
  const triangle = [foot, tip, ...(viewport.camera.close ? [viewport.pixel(space.at("mean"))] : [])];
  const isClear = (/** @type {number[]} */ at) =>
    triangle.every((end) => end.some((pixel, i) => pixel < at[i] - room || pixel > at[i] + size[i] * zoom + room));
  // A close-up has its map in the last corner.
  const clear = corners.slice(0, viewport.camera.close ? 3 : 4).find(isClear);
  // An e that can be seen at all is better left in sight than covered.
  if (!clear && shown && pixels(viewport) > LEGIBLE / 3) return;
  const corner = clear ?? corners[1];
  const lens = pen.inset(
    fill(title, { name: letters.e, times: readable(times) }),
    corner,
    size,
    camera,
    viewport.units[0] / times,
  );
  const reach = 60 * zoom * lens.viewport.units[0];
  const span = floor.slice(0, Math.min(2, solution.rank));
  if (span.length > 1) {
    const { axes } = patchOf(floor, camera.basis, [ORIGIN]);
    lens.fill(
      patchCorners({ axes, box: { left: -0.9 * reach, right: 0.9 * reach, low: -0.6 * reach, high: 0.6 * reach } }),
      { role: "column", opacity: 0.14 },
    );
  } else if (span.length)
    lens.line([scale(span[0], -reach), scale(span[0], reach)], { role: "column", width: 7, opacity: 0.2 });
  drawFooting(lens, ORIGIN, e, span);
  lens.arrow(ORIGIN, e, { role: "error", width: 3 }, 3);
  lens.dots([e], { role: "data", width: 8 });
  lens.dots([ORIGIN], { role: "fit", width: 7 });
  const [low, high] = [ORIGIN, e].map(lens.viewport.pixel);
  const side = distance(low, high) > 1.3 * Math.abs(low[1] - high[1]) ? [0, -1] : [1, 0];
  lens.label({ text: letters.b, at: add(high, side, 9), side, role: "data", font: "tick" });
  lens.label({ text: letters.p, at: add(low, [-4, 8]), side: [-1, 1], role: "fit", font: "tick" });
  lens.label({ text: letters.e, at: add(between(low, high), side, 7), side, role: "error", font: "tick" });
}
