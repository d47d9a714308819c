// Names on a picture, kept off each other and off the lines.
/** @import {Role, Vector} from "../types.js" */
/** @import {Box} from "../maths/clip.js" */
/** @import {Pen} from "./pen.js" */
import { element, setAttributes, setText } from "../dom.js";
import { clipSegment, contains } from "../maths/clip.js";
import { clamp, distance, dot, range, sum, unit } from "../maths/vector.js";

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {Vector} at  In pixels.
 * @property {Role} role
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
const SIDES = range(12).map((i) => [Math.cos((i * Math.PI) / 6), Math.sin((i * Math.PI) / 6)]);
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

export class Labels {
  node = element("div", { class: "sf-labels", "aria-hidden": "true" });
  /** @type {Placed[]} */ placed = [];
  /** @type {Map<string, number>} Each label's last choice, which it keeps unless another is clearly better. */
  #choices = new Map();

  /** @param {Pen} pen */
  draw(pen) {
    const choices = new Map();
    /** @type {Placed[]} */ const placed = [];
    const ordered = Object.keys(FONTS).flatMap((font) =>
      pen.labels.filter((label) => (label.font ?? "symbol") === font),
    );
    for (const { text, detail = "", at, role, side = [0, -1], font = "symbol" } of ordered) {
      // Only an inset's own ticks are written over it.
      const isInset = pen.insets.some((inset) => contains(inset, at));
      if (isInset && font !== "tick") continue;
      const size = FONTS[font].size * pen.zoom;
      const half = [
        (widthOf(text, cssFont(font, pen.zoom)) + widthOf(detail, cssFont("name", pen.zoom))) / 2 + 1,
        size / 2,
      ];
      const isAtHandle = pen.handles.length < 40 && pen.handles.some((handle) => distance(handle.at, at) < 1);
      const gaps = font === "tick" ? [0] : [isAtHandle ? 14 : 8, 24].map((gap) => gap * pen.zoom);
      const sides = font === "tick" ? [side] : SIDES;
      const boxes = gaps.flatMap((gap) => sides.map((way) => boxBeside(at, way, half, gap, pen.viewport.screen)));
      const wishes = boxes.map(
        (_, i) =>
          1 -
          dot(sides[i % sides.length], unit(side)) +
          1.2 * Math.floor(i / sides.length) -
          (this.#choices.get(text) === i ? 0.7 : 0),
      );
      /** @param {Box} box */
      const covered = (box) =>
        sum([...placed.map((other) => other.box), ...pen.insets].map((other) => overlap(box, other)));
      let [best, least] = [0, Infinity];
      if (font === "tick") {
        if (!isInset && covered({ ...boxes[0], left: boxes[0].left - 8, right: boxes[0].right + 8 })) continue;
      } else {
        const reach = boxBeside(
          at,
          [0, 0],
          half.map((size) => 2 * size + gaps[1]),
          0,
          pen.bounds,
        );
        const near = pen.obstacles.filter(([from, to]) => isNear(reach, from, to));
        // Places are tried from the most wanted, until none that is left could be better.
        for (const i of range(boxes.length).sort((one, other) => wishes[one] - wishes[other])) {
          if (wishes[i] >= least) break;
          const area = covered(boxes[i]);
          const cost = wishes[i] + (area ? 8 + area / 20 : 0) + 3 * crossings(boxes[i], near);
          if (cost < least) [best, least] = [i, cost];
        }
      }
      choices.set(text, best);
      placed.push({ text, detail, at, role, font, size, box: boxes[best] });
    }
    this.#choices = choices;
    this.placed = placed;
    this.#write(pen.zoom);
  }

  /** @param {number} zoom */
  #write(zoom) {
    while (this.node.children.length > this.placed.length) this.node.lastChild?.remove();
    this.placed.toReversed().forEach(({ text, detail, role, font, box }, i) => {
      const node = /** @type {HTMLElement} */ (this.node.children[i] ?? this.node.appendChild(element("span")));
      setText(node, text);
      if (node.dataset.font !== cssFont(font, zoom)) node.style.font = cssFont(font, zoom);
      setAttributes(node, { "data-role": role, "data-detail": detail, "data-font": cssFont(font, zoom) });
      node.style.translate = `${Math.round(box.left)}px ${Math.round(box.low)}px`;
    });
  }
}

/** Counted up to three. @param {Box} box @param {Vector[][]} segments */
function crossings(box, segments) {
  let count = 0;
  for (const [from, to] of segments) if (isNear(box, from, to) && clipSegment(from, to, box) && ++count === 3) break;
  return count;
}

/** @param {Box} box @param {Vector} from @param {Vector} to */
const isNear = (box, from, to) =>
  Math.max(from[0], to[0]) >= box.left &&
  Math.min(from[0], to[0]) <= box.right &&
  Math.max(from[1], to[1]) >= box.low &&
  Math.min(from[1], to[1]) <= box.high;

/** @param {Vector} at @param {Vector} side @param {Vector} half @param {number} gap @param {Box} screen */
function boxBeside(at, side, half, gap, screen) {
  const [x, y] = [screen.right, screen.high].map((limit, i) =>
    clamp(at[i] + side[i] * gap + clamp(1.4 * side[i], -1, 1) * half[i], half[i] + 2, limit - half[i] - 2),
  );
  return { left: x - half[0], right: x + half[0], low: y - half[1], high: y + half[1] };
}
