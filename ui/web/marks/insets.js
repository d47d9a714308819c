// Small pictures within column space: a map of the whole for a close-up, and e where it is too short to see.
// A picture has one at most, and none where it would cover something.
/** @import {Draw} from "./index.js" */
import { clipSegment, contains, cornersOf } from "../maths/clip.js";
import { readable, round } from "../maths/numbers.js";
import { add, apply, between, distance, norm, ORIGIN, scale } from "../maths/vector.js";
import { framing, HOME } from "../picture/camera.js";
import { patchCorners, patchOf } from "../picture/patch.js";
import { drawFooting } from "../picture/footing.js";
import { freeCorner } from "../picture/free_corner.js";
import { fill } from "../sentences.js";

/** Pixels. An e shorter than this is magnified to a little more. */
const LEGIBLE = 66;
const LEAST_MAGNIFICATION = 2;
/** The magnifier's size and the length of e in it, and the same for a picture that is short of room. */
const LENSES = [
  { size: [142, 152], length: LEGIBLE + 16 },
  { size: [118, 104], length: 46 },
];
const MAP_SIZE = [104, 92];

/** @type {Draw<"overview">} */
export function overview({ pen, viewport, space, solution }, { title, bName }) {
  const { geometry } = space;
  const [b, p] = [space.at("b"), space.at("p")];
  if (!geometry || (!viewport.camera.close && contains(viewport.screen, viewport.pixel(b)))) return;
  const corner = viewport.height < 200 || pen.insets.length ? undefined : freeCorner(pen, MAP_SIZE);
  if (!corner) return;
  const seen = cornersOf(viewport.screen).map((pixel) => viewport.world(pixel));
  const camera = framing(viewport.camera, [ORIGIN, b, p], { equal: true, room: 1.25, preset: "home" });
  const map = pen.inset(title, corner, MAP_SIZE, camera);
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
  const { zoom } = viewport;
  const [foot, tip] = [space.at("p"), space.at("b")].map(viewport.pixel);
  const shown = clipSegment(foot, tip, viewport.screen);
  const isCut = !shown || shown[0] !== foot || shown[1] !== tip;
  const pixels = (/** @type {typeof viewport} */ { right, up }) => norm(apply([right, up], e)) / viewport.units[0];
  if (pixels(viewport) >= LEGIBLE && !(isCut && store.view.step === null && !shown)) return;
  const isEndOn = pixels(viewport) < (0.6 * norm(e)) / viewport.units[0];
  const attitude = isEndOn ? { basis: [floor[0], floor[1], scale(e, 1 / norm(e))], ...HOME } : viewport.camera;
  const camera = framing(attitude, [ORIGIN, e], { equal: true, room: 1, preset: "home" });
  const roomy = LENSES.map((lens) => ({ ...lens, corner: freeCorner(pen, lens.size) })).find((lens) => lens.corner);
  if (!roomy?.corner) return;
  const { corner, size, length } = roomy;
  const times = round((length * zoom * viewport.units[0]) / Math.max(...camera.span), 2);
  if (times < LEAST_MAGNIFICATION) return;
  const lens = pen.inset(
    fill(title, { name: letters.e, times: readable(times) }),
    corner,
    size,
    camera,
    viewport.units[0] / times,
  );
  const reach = 0.42 * size[0] * zoom * lens.viewport.units[0];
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
