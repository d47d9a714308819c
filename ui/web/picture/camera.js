// An orthographic camera. A flat picture is the same camera looking straight down.
/** @import {Camera, Preset} from "../scene.js" */
/** @import {Vector} from "../types.js" */
import { niceStep, round, snap } from "../maths/numbers.js";
import { project } from "../maths/solver.js";
import { DOT_NOISE, TIE } from "../maths/tolerances.js";
import { add, clamp, combine, dot, extent, identity, norm, range, subtract } from "../maths/vector.js";

/** A view is never narrower than this, nor than this share of its distance from 0, where floats would show. */
const LEAST_SPAN = 1e-27;
const DEEPEST_ZOOM = 1e-11;
/** @typedef {Pick<Camera, "basis" | "yaw" | "pitch">} Attitude */

export const DOWN = 1.5708;
export const FLAT = { basis: identity(3), yaw: 0, pitch: DOWN };
export const HOME = { yaw: -0.3, pitch: 0.45 };
const MARGIN = 24;

/** The screen's right, up and out, as rows that act on world coordinates. @param {Attitude} attitude */
export function screenAxes({ basis, yaw, pitch }) {
  const [cy, sy] = [Math.cos(yaw), Math.sin(yaw)];
  const [cp, sp] = pitch === DOWN ? [0, 1] : [Math.cos(pitch), Math.sin(pitch)];
  return [
    [cy, sy, 0],
    [-sy * sp, cy * sp, cp],
    [sy * cp, -cy * cp, sp],
  ].map((weights) => combine(basis, weights));
}

/** A camera at a size. Pixels run right and down. */
export class Viewport {
  /** @param {Camera} camera @param {number} width @param {number} height @param {number} zoom  Of type and lines.
   * @param {Vector} [corner]  Where it stands, if it is an inset. */
  constructor(camera, width, height, zoom, [left, top] = [0, 0]) {
    this.camera = camera;
    this.width = width;
    this.height = height;
    this.zoom = zoom;
    const axes = screenAxes(camera);
    this.right = axes[0];
    this.up = axes[1];
    this.out = axes[2];
    const units = [width, height].map((size, i) => camera.span[i] / Math.max(size / 2, size - 2 * MARGIN * zoom));
    /** World units per pixel, across and up. */
    this.units = camera.equal ? units.map(() => Math.max(...units)) : units;
    this.screen = { left, right: left + width, low: top, high: top + height };
  }

  /** @param {Vector} point */
  pixel = (point) => {
    let across = 0;
    let up = 0;
    for (let i = 0; i < 3; i++) {
      const offset = (point[i] ?? 0) - this.camera.centre[i];
      across += offset * this.right[i];
      up += offset * this.up[i];
    }
    return [
      this.screen.left + this.width / 2 + across / this.units[0],
      this.screen.low + this.height / 2 - up / this.units[1],
    ];
  };

  /** The world displacement for pixels right, down and away. @param {Vector} pixels */
  displacement([dx, dy, away = 0]) {
    const [across, up] = this.units;
    return worldFor([this.right, this.up, this.out], [dx * across, -dy * up, -away * across]);
  }

  /** @param {Vector} pixel */
  world([x, y]) {
    return add(this.camera.centre, this.displacement([x - this.width / 2, y - this.height / 2]));
  }

  /** What a flat picture shows. */
  get box() {
    const [x, y] = this.camera.centre;
    const [across, up] = [(this.units[0] * this.width) / 2, (this.units[1] * this.height) / 2];
    return { left: x - across, right: x + across, low: y - up, high: y + up };
  }

  /** The nearest pixel that is well inside the picture. @param {Vector} pixel */
  inside([x, y], margin = 9) {
    return [clamp(x || 0, margin, this.width - margin), clamp(y || 0, margin, this.height - margin)];
  }
}

/** @param {Vector[]} axes @param {Vector} coordinates */
const worldFor = (axes, coordinates) =>
  axes[0][1] === 0 && axes[1][0] === 0 && axes[0][0] === 1 && axes[1][1] === 1
    ? coordinates
    : project(
        range(3).map((j) => axes.map((axis) => axis[j])),
        coordinates,
      ).x;

/** The camera that shows all the points with room around them.
 * @param {Attitude} attitude @param {Vector[]} points @param {{equal: boolean, room: number, preset: Preset, close?: boolean}} how
 * @returns {Camera} */
export function framing(attitude, points, { equal, room, preset, close }) {
  const axes = screenAxes(attitude);
  const extents = axes.map((axis) => extent(points.map((point) => dot(point, axis))));
  const middle = extents.map(([low, high]) => (low + high) / 2);
  const sizes = extents.map(([low, high], i) => (high - low > DOT_NOISE * Math.abs(middle[i]) ? high - low : 0));
  const shared = equal ? Math.max(sizes[0], sizes[1]) / 4 : 0;
  const span = [0, 1].map((i) => room * (Math.max(sizes[i], shared) || 2 * Math.abs(middle[i]) || 4));
  return tidied({ ...attitude, centre: worldFor(axes, middle), span, equal, preset, close });
}

/** Digits that move nothing on the screen would only lengthen the link. @param {Camera} camera @returns {Camera} */
export function tidied({ basis, yaw, pitch, centre, span, equal, preset, close }) {
  const short = (/** @type {number} */ value) => round(value, 5);
  const grain = (/** @type {number} */ i) => niceStep(Math.min(...span) / norm(basis.map((row) => row[i])) / 1e4);
  return {
    basis: basis.map((row) => row.map((entry) => (Math.abs(entry) < TIE * norm(row) ? 0 : short(entry)))),
    yaw: short(yaw),
    pitch: short(pitch),
    centre: centre.map((value, i) => snap(value, grain(i))),
    span: span.map(short),
    equal,
    preset,
    ...(close && { close }),
  };
}

/** @param {Camera} camera @param {Vector} pixels @returns {Camera} */
export const orbited = (camera, [dx, dy]) => ({
  ...camera,
  yaw: (camera.yaw - dx / 140) % (2 * Math.PI),
  pitch: clamp(camera.pitch + dy / 140, -DOWN, DOWN),
  preset: "free",
});

/** @param {Viewport} viewport @param {Vector} pixels @returns {Camera} */
export const panned = (viewport, pixels) => ({
  ...viewport.camera,
  centre: subtract(viewport.camera.centre, viewport.displacement(pixels)),
  preset: "free",
});

/** The same view, widened just enough to take in these points. @param {Viewport} viewport @param {Vector[]} points */
export function widened(viewport, points) {
  const { camera, width, height } = viewport;
  const pixels = points.map(viewport.pixel);
  const factors = [1, 1];
  const shift = [0, 0];
  [width, height].forEach((size, i) => {
    const [low, high] = extent([MARGIN - 4, size - MARGIN + 4, ...pixels.map((pixel) => pixel[i])]);
    factors[i] = (high - low) / (size - 2 * MARGIN + 8);
    shift[i] = (low + high - size) / 2;
  });
  if (Math.max(...factors) < 1.001) return camera;
  const span = camera.span.map((size, i) => size * (camera.equal ? Math.max(...factors) : factors[i]));
  return tidied({ ...camera, span, centre: add(camera.centre, viewport.displacement(shift)) });
}

/** Stops where floats could no longer tell pixels apart. @param {Camera} camera @param {number} factor @returns {Camera} */
export function zoomed(camera, factor) {
  const span = camera.span.map((size) => size / factor);
  const least = (/** @type {number} */ i) => Math.max(LEAST_SPAN, DEEPEST_ZOOM * Math.abs(camera.centre[i]));
  if (span.some((size, i) => (factor > 1 ? size < least(i) : size > 1e29))) return camera;
  return { ...camera, span, preset: camera.preset === "home" ? "free" : camera.preset };
}

/** The pitch of a view from the edge or from above. Any other view has the usual one.
 * @param {Preset} preset @param {number} usual */
export function pitchFor(preset, usual) {
  if (preset === "edge") return 0;
  return preset === "above" ? DOWN : usual;
}
