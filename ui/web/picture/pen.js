// Collects one frame of a picture in pixels. Shapes of one style share a layer, and so a Plotly trace.
/** @import {Camera, DotShape} from "../scene.js" */
/** @import {Colour, Vector} from "../types.js" */
/** @import {Box} from "../maths/clip.js" */
/** @import {Handle} from "./handles.js" */
/** @import {Label} from "./labels.js" */
import { clipPolygon, clipSegment, contains, cornersOf } from "../maths/clip.js";
import { add, distance, subtract, unit } from "../maths/vector.js";
import { Viewport } from "./camera.js";

/**
 * @typedef {{role: Colour, width?: number, opacity?: number, dashed?: boolean, shape?: DotShape, depth?: number}} Style
 * @typedef {Required<Style> & {kind: "line" | "fill" | "dots", x: (number | null)[], y: (number | null)[]}} Layer
 */

/** What is drawn over what, unless a style says otherwise. */
export const DEPTH = { tint: 0, grid: 1, behind: 2, line: 3, front: 4, dot: 5 };
const INSET_DEPTH = 10;

const CHINESE = /\p{Script=Han}/u;

export class Pen {
  /** @type {Map<string, Layer>} */ layers = new Map();
  /** @type {Label[]} */ labels = [];
  /** @type {Handle[]} */ handles = [];
  /** @type {Vector[][]} Segments that labels keep off. */ obstacles = [];
  /** @type {Vector[][]} Segments that a label covers sooner than stray from its point. */ faintObstacles = [];
  /** @type {{row?: number, vector?: string, along: Vector[]}[]} Points and segments that light when pointed at. */
  targets = [];
  /** @type {Box[]} */ insets = [];
  /** @type {Box | undefined} What the picture's caption covers. */ caption;
  #lift = 0;

  /** @param {Viewport} viewport */
  constructor(viewport, bleed = 8) {
    const { left, right, low, high } = viewport.screen;
    this.viewport = viewport;
    this.zoom = viewport.zoom;
    this.bounds = { left: left - bleed, right: right + bleed, low: low - bleed, high: high + bleed };
  }

  /** How far down the picture is clear of a caption along its foot. */
  get foot() {
    const { height } = this.viewport;
    return this.caption?.high === height ? this.caption.low : height;
  }

  /** The layers from back to front. */
  get ordered() {
    return [...this.layers].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, layer]) => layer);
  }

  /** A pen for a small titled picture over this one.
   * @param {string} title @param {Vector} corner @param {Vector} size @param {Camera} camera @param {number} [unit] */
  inset(title, corner, size, camera, unit) {
    const [width, height, heading] = [...size, 16].map((pixels) => pixels * this.zoom);
    const viewport = new Viewport(camera, width, height - heading, this.zoom, add(corner, [0, heading]));
    if (unit) viewport.units = [unit, unit];
    const pen = Object.assign(new Pen(viewport, -1), { layers: this.layers, labels: this.labels });
    const box = { ...viewport.screen, low: corner[1] };
    const frame = cornersOf(box);
    this.pixelFill(frame, { role: "paper", opacity: 0.94, depth: INSET_DEPTH - 2 });
    this.pixelLine([...frame, frame[0]], { role: "muted", width: 1, opacity: 0.6, depth: INSET_DEPTH - 1 });
    this.insets.push(box);
    this.label({ text: title, at: add(corner, [5, 3]), side: [1, 1], role: "muted", font: "tick" });
    pen.#lift = INSET_DEPTH;
    return pen;
  }

  /** @param {Vector[]} points @param {Style} style */
  line(points, style) {
    this.pixelLine(points.map(this.viewport.pixel), style);
  }

  /** @param {Vector[]} pixels @param {Style} style */
  pixelLine(pixels, style) {
    this.#stroke(this.#layer("line", style, DEPTH.line), pixels);
  }

  /** Many lines of one style. @param {Vector[][]} lines @param {Style} style */
  lines(lines, style) {
    if (!lines.length) return;
    const layer = this.#layer("line", style, DEPTH.line);
    for (const points of lines) this.#stroke(layer, points.map(this.viewport.pixel));
  }

  /** @param {Layer} layer @param {Vector[]} pixels */
  #stroke(layer, pixels) {
    /** @type {Vector | undefined} */ let last;
    for (let i = 1; i < pixels.length; i++) {
      const segment = clipSegment(pixels[i - 1], pixels[i], this.bounds);
      if (!segment) continue;
      push(layer, segment[0] === last ? [segment[1]] : segment, segment[0] !== last);
      last = segment[1];
      if (layer.depth >= DEPTH.behind) this.obstacles.push(segment);
    }
  }

  /** @param {Vector[]} corners @param {Style} style */
  fill(corners, style) {
    this.pixelFill(corners.map(this.viewport.pixel), style);
  }

  /** @param {Vector[]} pixels @param {Style} style */
  pixelFill(pixels, style) {
    push(this.#layer("fill", style, DEPTH.tint), clipPolygon(pixels, this.bounds), true);
  }

  /** `width` is the diameter. @param {Vector[]} points @param {Style} style */
  dots(points, style) {
    const pixels = points.map(this.viewport.pixel).filter((pixel) => contains(this.bounds, pixel));
    push(this.#layer("dots", style, DEPTH.dot), pixels, false);
    if (pixels.length < 60) this.obstacles.push(...pixels.map((pixel) => [add(pixel, [-5, 0]), add(pixel, [5, 0])]));
  }

  /** An arrow that leaves the picture ends at the edge with a break mark.
   * @param {Vector} from @param {Vector} to @param {Style} style @param {number} inset  Room left for a handle.
   * @returns {Vector[] | null} The visible tail and tip. */
  arrow(from, to, style, inset = 0) {
    const margin = 22 * this.zoom;
    const [start, end] = [from, to].map(this.viewport.pixel);
    const { left, right, low, high } = this.viewport.screen;
    const inner = { left: left + margin, right: right - margin, low: low + margin, high: high - margin };
    const isCut = !contains(this.viewport.screen, end);
    const seen = isCut ? clipSegment(start, end, inner) : [start, end];
    if (!seen) return null;
    const along = unit(subtract(end, start));
    const across = [-along[1], along[0]];
    const tip = add(seen[1], along, isCut ? 0 : -Math.min(inset * this.zoom, distance(start, end) / 2));
    const head = Math.min(13 * this.zoom, 0.7 * distance(start, tip));
    const neck = add(tip, along, -head);
    this.pixelLine([start, add(neck, along, 1)], style);
    const wings = [-0.4, 0.4].map((side) => add(neck, across, side * head));
    this.pixelFill([tip, ...wings], { ...style, depth: DEPTH.front, width: 0, dashed: false });
    for (const back of isCut ? [10, 16] : []) {
      const middle = add(neck, along, -back * this.zoom);
      this.pixelLine(
        [-1, 1].map((side) => add(middle, add(across, along, 0.4), 6 * side * this.zoom)),
        style,
      );
    }
    return seen;
  }

  /** @param {Label} label */
  label(label) {
    if (!label.text || !contains(this.viewport.screen, label.at)) return;
    // The font of symbols is italic, which Chinese has not.
    const isUpright = label.font === undefined && CHINESE.test(label.text);
    this.labels.push(isUpright ? { ...label, font: "name" } : label);
  }

  /** @param {Layer["kind"]} kind @param {Style} style @param {number} usualDepth */
  #layer(kind, { role, width = 2.5, opacity = 1, dashed = false, shape = "circle", depth }, usualDepth) {
    const key = `${String(this.#lift + (depth ?? usualDepth)).padStart(2, "0")} ${kind} ${role} ${width} ${opacity} ${dashed} ${shape}`;
    const layer = this.layers.get(key) ?? {
      kind,
      role,
      width,
      opacity,
      dashed,
      shape,
      depth: depth ?? usualDepth,
      x: [],
      y: [],
    };
    this.layers.set(key, layer);
    return layer;
  }
}

/** @param {Layer} layer @param {Vector[]} pixels @param {boolean} apart */
function push({ x, y }, pixels, apart) {
  if (apart && x.length && pixels.length) {
    x.push(null);
    y.push(null);
  }
  for (const pixel of pixels) {
    x.push(Math.round(pixel[0] * 100) / 100);
    y.push(Math.round(pixel[1] * 100) / 100);
  }
}
