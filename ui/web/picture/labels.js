// Names on a picture, kept off each other and off the lines.
/** @import {Colour, Vector} from "../types.js" */
/** @import {Box} from "../maths/clip.js" */
/** @import {Pen} from "./pen.js" */
import { element } from "../dom.js";
import { clipSegment, contains } from "../maths/clip.js";
import { clamp, distance, dot, range, unit } from "../maths/vector.js";
import { LabelSheet } from "./label_sheet.js";

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {Vector} at  In pixels.
 * @property {Colour} role
 * @property {string} [detail]  Follows the text, in small upright type.
 * @property {Vector} [side]  Where it would rather stand.
 * @property {"symbol" | "name" | "tick"} [font]  A tick never moves aside, and gives way instead.
 *
 * @typedef {Required<Omit<Label, "side">> & {box: Box, size: number}} Placed
 */

/** In order of who gets the best place. */
export const FONTS = {
  symbol: { size: 20, style: "italic 600", family: 'Cambria, "Times New Roman", "Liberation Serif", serif' },
  name: { size: 14, style: "600", family: '"Source Sans", system-ui, sans-serif' },
  tick: { size: 13, style: "400", family: '"Source Sans", system-ui, sans-serif' },
};
const FONT_NAMES = /** @type {Placed["font"][]} */ (Object.keys(FONTS));
const PLACES = range(24).map((i) => ({
  way: [Math.cos((i * Math.PI) / 6), Math.sin((i * Math.PI) / 6)],
  ring: Math.floor(i / 12),
}));
const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));

/** @param {Placed["font"]} font @param {number} zoom */
export const cssFont = (font, zoom) => `${FONTS[font].style} ${FONTS[font].size * zoom}px/1 ${FONTS[font].family}`;

/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text @param {string} font */
export function widthOf(text, font) {
  if (widths.size > 500) widths.clear();
  if (!widths.has(font + text)) widths.set(font + text, Object.assign(ruler, { font }).measureText(text).width);
  return widths.get(font + text) ?? 0;
}

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.high, other.high) - Math.max(one.low, other.low));

/** Two labels side by side with no gap would read as one. @param {Box} box */
const spaced = (box) => ({ ...box, left: box.left - 8, right: box.right + 8 });

export class Labels {
  node = element("div", { class: "sf-labels", "aria-hidden": "true" });
  /** @type {Placed[]} */ placed = [];
  /** @type {Map<string, number>} Each label's last choice, which it keeps unless another is clearly better. */
  #choices = new Map();
  /** The first font's labels are drawn over the others. */
  #sheets = FONT_NAMES.toReversed().map((font) => new LabelSheet(this.node, font));

  /** @param {Pen} pen */
  draw(pen) {
    const choices = new Map();
    /** @type {Box[]} */ const taken = [...pen.insets];
    this.placed = [];
    const ordered = FONT_NAMES.flatMap((font) => pen.labels.filter((label) => (label.font ?? "symbol") === font));
    for (const { text, detail = "", at, role, side = [0, -1], font = "symbol" } of ordered) {
      // Only an inset's own ticks are written over it.
      const isInset = pen.insets.some((inset) => contains(inset, at));
      if (isInset && font !== "tick") continue;
      const size = FONTS[font].size * pen.zoom;
      const width = widthOf(text, cssFont(font, pen.zoom)) + (detail ? widthOf(detail, cssFont("name", pen.zoom)) : 0);
      const half = [width / 2 + 1, size / 2];
      let box = boxBeside(at, side, half, 0, pen.viewport.screen);
      if (font !== "tick") {
        const best = bestPlace(pen, taken, { at, side, half }, this.#choices.get(text));
        choices.set(text, best.choice);
        box = best.box;
      } else if (!isInset && covered(spaced(box), taken)) continue;
      taken.push(box);
      this.placed.push({ text, detail, at, role, font, size, box });
    }
    this.#choices = choices;
    for (const sheet of this.#sheets)
      sheet.write(this.placed.filter(({ font }) => font === sheet.font).reverse(), cssFont(sheet.font, pen.zoom));
  }
}

/** Of the places on two rings around a point, the one that best keeps off boxes and lines.
 * @param {Pen} pen @param {Box[]} taken @param {{at: Vector, side: Vector, half: Vector}} label
 * @param {number | undefined} last  Its choice in the frame before. */
function bestPlace(pen, taken, { at, side, half }, last) {
  const isAtHandle = pen.handles.length < 40 && pen.handles.some((handle) => distance(handle.at, at) < 1);
  const gaps = [(isAtHandle ? 14 : 8) * pen.zoom, 24 * pen.zoom];
  const reach = boxBeside(at, [0, 0], [2 * half[0] + gaps[1], 2 * half[1] + gaps[1]], 0, pen.bounds);
  const near = pen.obstacles.filter((segment) => isNear(reach, segment));
  const wanted = unit(side);
  const wishes = PLACES.map(({ way, ring }, i) => 1 - dot(way, wanted) + 1.2 * ring - (i === last ? 0.7 : 0));
  let best = { choice: 0, box: reach, cost: Infinity };
  // Places are tried from the most wanted, until none that is left could be better.
  for (let choice = leastOf(wishes); wishes[choice] < best.cost; choice = leastOf(wishes)) {
    const box = boxBeside(at, PLACES[choice].way, half, gaps[PLACES[choice].ring], pen.viewport.screen);
    const area = covered(spaced(box), taken);
    const cost = wishes[choice] + (area ? 8 + area / 20 : 0) + 3 * crossings(box, near);
    if (cost < best.cost) best = { choice, box, cost };
    wishes[choice] = Infinity;
  }
  return best;
}

/** @param {Vector} values */
const leastOf = (values) => values.indexOf(Math.min(...values));

/** @param {Box} box @param {Box[]} others */
function covered(box, others) {
  let area = 0;
  for (const other of others) area += overlap(box, other);
  return area;
}

/** Counted up to three. @param {Box} box @param {Vector[][]} segments */
function crossings(box, segments) {
  let count = 0;
  for (const ends of segments) if (isNear(box, ends) && clipSegment(ends[0], ends[1], box) && ++count === 3) break;
  return count;
}

/** @param {Box} box @param {Vector[]} ends */
const isNear = (box, ends) =>
  Math.max(ends[0][0], ends[1][0]) >= box.left &&
  Math.min(ends[0][0], ends[1][0]) <= box.right &&
  Math.max(ends[0][1], ends[1][1]) >= box.low &&
  Math.min(ends[0][1], ends[1][1]) <= box.high;

/** @param {Vector} at @param {Vector} side @param {Vector} half @param {number} gap @param {Box} screen */
function boxBeside(at, side, half, gap, screen) {
  const centre = (/** @type {number} */ i, /** @type {number} */ limit) =>
    clamp(at[i] + side[i] * gap + clamp(1.4 * side[i], -1, 1) * half[i], half[i] + 2, limit - half[i] - 2);
  const [x, y] = [centre(0, screen.right), centre(1, screen.high)];
  return { left: x - half[0], right: x + half[0], low: y - half[1], high: y + half[1] };
}
