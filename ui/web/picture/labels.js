// Names on a picture, kept off each other and off the lines.
/** @import {Colour, Vector} from "../types.js" */
/** @import {Box} from "../maths/clip.js" */
/** @import {Pen} from "./pen.js" */
import { element } from "../dom.js";
import { clipSegment, contains, grown } from "../maths/clip.js";
import { add, clamp, distance, dot, range, unit } from "../maths/vector.js";
import { LabelSheet } from "./label_sheet.js";

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {Vector} at  In pixels.
 * @property {Colour} role
 * @property {string} [detail]  Follows the text, in small upright type.
 * @property {Vector[]} [otherPoints]  Where else it would name the same thing, if it has no free place at its own.
 * @property {Vector} [side]  Where it would rather stand.
 * @property {"symbol" | "name" | "tick"} [font]  A tick never moves aside, and gives way instead.
 * @property {keyof typeof CLAIMS} [claim]  How near its point it must stand, and how early it chooses.
 *
 * @typedef {Required<Omit<Label, "side" | "claim" | "otherPoints">> & {box: Box, size: number}} Placed
 */

const SANS = '"Source Sans", system-ui, sans-serif, "Noto Sans CJK SC"';
/** In order of who gets the best place. */
export const FONTS = {
  symbol: { size: 20, style: "italic 600", family: 'Cambria, "Times New Roman", "Liberation Serif", serif' },
  name: { size: 14, style: "600", family: SANS },
  tick: { size: 13, style: "400", family: SANS },
};
const FONT_NAMES = /** @type {Placed["font"][]} */ (Object.keys(FONTS));
/** Within a font, in order of who chooses first. `gaps` are the pixels to each ring of places, and `slack` is how far
 * a line may reach into the label's box. A spare label is left out if it has no free place. */
const CLAIMS = {
  angle: { gaps: [3], slack: 3 },
  tip: { gaps: [8, 24], slack: 0 },
  usual: { gaps: [8, 24], slack: 0 },
  spare: { gaps: [8], slack: 0 },
};
const CLAIM_NAMES = Object.keys(CLAIMS);
/** Pixels: the halo that styles/picture.css draws, and the gap that clears it on every side. */
const HANDLE_RADIUS = 14;
const HANDLE_GAP = 17;
/** Labels take no notice of more handles than this. */
const CROWD = 40;
/** What a place costs for each thing that is wrong with it. Standing on the side opposite to its wish costs 2. */
const COSTS = {
  outerRing: 1.2,
  leavingTip: 2.6,
  change: 0.7,
  faintLine: 1,
  line: 3,
  lineBetween: 2.5,
  handle: 5,
  overlap: 8,
};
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

/** @param {Label} label */
const turnOf = ({ font = "symbol", claim = "usual" }) =>
  FONT_NAMES.indexOf(font) * CLAIM_NAMES.length + CLAIM_NAMES.indexOf(claim);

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
    /** @type {Box[]} */ const taken = pen.caption ? [...pen.insets, pen.caption] : [...pen.insets];
    this.placed = [];
    const ordered = pen.labels.toSorted((one, other) => turnOf(one) - turnOf(other));
    for (const label of ordered) {
      const { text, detail = "", at, role, side = [0, -1], font = "symbol", claim = "usual", otherPoints = [] } = label;
      if (pen.caption && contains(pen.caption, at)) continue;
      // Only an inset's own ticks are written over it.
      const isInset = pen.insets.some((inset) => contains(inset, at));
      if (isInset && font !== "tick") continue;
      const size = FONTS[font].size * pen.zoom;
      const width = widthOf(text, cssFont(font, pen.zoom)) + (detail ? widthOf(detail, cssFont("name", pen.zoom)) : 0);
      const half = [width / 2 + 1, size / 2];
      let box = boxBeside(at, side, half, 0, pen.viewport.screen);
      if (font !== "tick") {
        const placeAt = (/** @type {Vector} */ point) =>
          bestPlace(pen, taken, { at: point, side, half, claim }, this.#choices.get(text));
        let best = placeAt(at);
        for (const point of otherPoints) {
          if (best.isFree) break;
          const other = placeAt(point);
          if (other.cost < best.cost) best = other;
        }
        if (claim === "spare" && !best.isFree) continue;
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

/** Of the places on the rings around a point, the one that best keeps off boxes and lines.
 * @param {Pen} pen @param {Box[]} taken
 * @param {{at: Vector, side: Vector, half: Vector, claim: keyof typeof CLAIMS}} label
 * @param {number | undefined} last  Its choice in the frame before. */
function bestPlace(pen, taken, { at, side, half, claim }, last) {
  const { zoom } = pen;
  const handles = pen.handles.length < CROWD ? pen.handles : [];
  const least = handles.some((handle) => distance(handle.at, at) < 1) ? HANDLE_GAP : 0;
  const gaps = CLAIMS[claim].gaps.map((gap) => Math.max(gap, least) * zoom);
  const farthest = Math.max(...gaps);
  const reach = boxBeside(at, [0, 0], [2 * half[0] + farthest, 2 * half[1] + farthest], 0, pen.bounds);
  const lines = pen.obstacles.filter((segment) => isNear(reach, segment));
  const wanted = unit(side);
  const outerCost = claim === "tip" ? COSTS.leavingTip : COSTS.outerRing;
  const wishes = PLACES.map(({ way, ring }, i) =>
    ring < gaps.length ? 1 - dot(way, wanted) + outerCost * ring - (i === last ? COSTS.change : 0) : Infinity,
  );
  let best = { choice: 0, box: reach, cost: Infinity, isFree: false };
  // Places are tried from the most wanted, until none that is left could be better.
  for (let choice = leastOf(wishes); wishes[choice] < best.cost; choice = leastOf(wishes)) {
    const { way, ring } = PLACES[choice];
    const box = boxBeside(at, way, half, gaps[ring], pen.viewport.screen);
    const area = covered(spaced(box), taken);
    const isOnHandle = handles.some((handle) => gapTo(box, handle.at) < HANDLE_RADIUS * zoom);
    const crossed = crossings(grown(box, -CLAIMS[claim].slack * zoom), lines);
    let cost = wishes[choice] + COSTS.line * crossed + COSTS.faintLine * crossings(box, pen.faintObstacles);
    if (area) cost += COSTS.overlap + area / 20;
    if (isOnHandle) cost += COSTS.handle;
    // Beyond a line, it would be taken for that line's name.
    if (ring && crossings(boxOf(add(at, way, gaps[0]), add(at, way, gaps[ring])), lines)) cost += COSTS.lineBetween;
    if (cost < best.cost) best = { choice, box, cost, isFree: !area && !crossed && !isOnHandle };
    wishes[choice] = Infinity;
  }
  return best;
}

/** @param {Vector} one @param {Vector} other  Opposite corners. */
const boxOf = (one, other) => ({
  left: Math.min(one[0], other[0]),
  right: Math.max(one[0], other[0]),
  low: Math.min(one[1], other[1]),
  high: Math.max(one[1], other[1]),
});

/** @param {Box} box @param {Vector} point */
const gapTo = ({ left, right, low, high }, [x, y]) =>
  Math.sqrt((x - clamp(x, left, right)) ** 2 + (y - clamp(y, low, high)) ** 2);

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
