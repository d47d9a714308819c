// The unit circle and a perpendicular pair on it, in ℝᵏ, and what A makes of them in ℝⁿ.
/** @import {Vector} from "../types.js" */
/** @import {Draw, Drawing} from "./index.js" */
import { holds } from "../conditions.js";
import {
  bearingOf,
  circleAxes,
  imageAngle,
  isPairFound,
  isRound,
  nearestAxis,
  outline,
  turnedPair,
} from "../maths/ellipse.js";
import { readable } from "../maths/numbers.js";
import { fitted } from "../maths/problem.js";
import { project } from "../maths/solver.js";
import { ORIGIN, add, apply, clamp, norm, scale, subtract, unit } from "../maths/vector.js";
import { arc, drawCorner } from "../picture/arc.js";
import { lightUp } from "../picture/lighting.js";
import { DEPTH } from "../picture/pen.js";
import { inView } from "../picture/split.js";
import { fill } from "../sentences.js";

/** Within this many degrees, the pair falls onto v₁ and v₂. */
const MAGNET = 3;
/** On a small circle that is too little for a finger, so it reaches this far along the rim, up to WIDEST_MAGNET. */
const MAGNET_PIXELS = 8;
const WIDEST_MAGNET = 10;

/** Where a vector of ℝᵏ, or its image, is drawn. @param {Drawing} drawing @param {boolean} isImage */
const placer =
  ({ space, solution }, isImage) =>
  (/** @type {Vector} */ x) =>
    inView(space, isImage ? fitted(solution, x) : x);

/** @type {Draw<"unitCircle">} */
export function unitCircle(drawing, { role, isImage }) {
  const { pen, solution } = drawing;
  const axes = circleAxes(solution).map(placer(drawing, isImage));
  if (axes.length === 1) pen.dots([axes[0], scale(axes[0], -1)], { role, width: 9 });
  const points = outline(ORIGIN, axes);
  pen.fill(points, { role, opacity: 0.1 });
  pen.line(points, { role, width: 2.2 });
  if (isImage && !solution.rank) pen.dots([ORIGIN], { role, width: 9 });
}

/** @type {Draw<"perpendicularPair">} */
export function perpendicularPair(drawing, { roles, isImage, names, settledWhen, grip }) {
  const { pen, viewport, store, solution } = drawing;
  const axes = circleAxes(solution);
  const isSettled = holds(store, settledWhen);
  const vectors = isSettled ? axes : turnedPair(store).vectors;
  const isFound = isSettled ? solution.rank > 0 : isPairFound(store);
  const tips = vectors.map(placer(drawing, isImage));
  const hasHandle = grip && !isSettled && vectors.length > 1;
  tips.forEach((tip, i) => {
    const role = roles[i];
    const seen = pen.arrow(ORIGIN, tip, { role, width: 3.4, depth: DEPTH.front }, hasHandle && !i ? 6 : 0);
    if (!seen || !isFound) return;
    const { index, sign } = axisAlong(apply(axes, vectors[i]));
    const isLost = isImage && index >= solution.rank;
    const text = isLost ? names[2] : `${sign < 0 && !isRound(solution) ? "−" : ""}${names[index]}`;
    pen.label({ text, at: seen[1], side: isLost ? [0, 1] : subtract(seen[1], seen[0]), role, claim: "tip" });
    lightUp(drawing, `${isImage ? "u" : "v"}${index}`, seen, role);
  });
  if (tips.length < 2) return;
  const degrees = imageAngle(store);
  const cornerSize = Math.min(15 * viewport.zoom * viewport.units[0], ...tips.map((tip) => 0.6 * norm(tip)));
  if (!isImage || (isFound && solution.rank > 1)) drawCorner(pen, ORIGIN, tips.map(unit), cornerSize, "ink");
  if (isImage && isFound && solution.rank > 1) {
    const side = subtract(viewport.pixel(ORIGIN), viewport.pixel(add(tips[0], tips[1])));
    pen.label({ text: "90°", at: viewport.pixel(ORIGIN), side, role: "ink", font: "name" });
  } else if (isImage && !isFound && degrees !== null) {
    arc(pen, ORIGIN, tips[0], tips[1], { role: "ink", text: writtenAngle(degrees), font: "name" });
  }
  if (!hasHandle) return;
  const at = viewport.pixel(tips[0]);
  pen.dots([tips[0]], { role: roles[0], width: 15 });
  pen.handles.push({
    id: grip.id,
    name: () => fill(grip.spoken, { value: degrees === null ? "—" : writtenAngle(degrees) }),
    role: roles[0],
    at,
    value: vectors[0],
    move: turning(drawing, at),
  });
}

/** Which of v₁ and v₂ a vector is nearest to. @param {Vector} coordinates */
function axisAlong(coordinates) {
  const index = Math.abs(coordinates[1] ?? 0) > Math.abs(coordinates[0]) ? 1 : 0;
  return { index, sign: Math.sign(coordinates[index]) };
}

/** It reads 90° only if it is. @param {number} degrees */
function writtenAngle(degrees) {
  const decimals = Math.max(0, -Math.floor(Math.log10(Math.abs(degrees - 90) || 1)));
  return `${readable(degrees, Math.min(15, 2 + decimals + (degrees >= 100 ? 1 : 0)))}°`;
}

/** The handle's move. @param {Drawing} drawing @param {Vector} at  Where it stands, in pixels. */
function turning(drawing, at) {
  const { viewport, store, solution } = drawing;
  const { bearing } = turnedPair(store);
  const centre = viewport.pixel(ORIGIN);
  const axes = circleAxes(solution).map((axis) => subtract(viewport.pixel(placer(drawing, false)(axis)), centre));
  const clockwise = Math.sign(axes[0][0] * axes[1][1] - axes[0][1] * axes[1][0]) || 1;
  const magnet = clamp(bearingOf([norm(axes[0]), MAGNET_PIXELS]), MAGNET, WIDEST_MAGNET);

  /** → and ↓ turn it clockwise. It stops at an axis on its way through. @param {Vector} pixels */
  function byKeys([right, down]) {
    const wanted = bearing + (clockwise * (right + down)) / 2;
    const axis = nearestAxis(wanted);
    const isCrossing = bearing !== axis && (axis - bearing) * (wanted - axis) >= 0;
    return isCrossing ? axis : wanted;
  }

  /** @param {Vector} pixels */
  function byPointer(pixels) {
    const offset = subtract(add(at, pixels.slice(0, 2)), centre);
    const wanted = norm(offset) ? bearingOf(project(axes, offset).x) : bearing;
    return !isRound(solution) && Math.abs(wanted - nearestAxis(wanted)) < magnet ? nearestAxis(wanted) : wanted;
  }

  return (/** @type {Vector} */ pixels, byKey = false) => {
    const turn = byKey ? byKeys(pixels) : byPointer(pixels);
    return { switches: { turn: String(Number(((turn + 720) % 360).toFixed(2))) } };
  };
}
