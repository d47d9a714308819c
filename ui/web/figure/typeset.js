// The equations as lines and labels, like any other picture.
/** @import {Colour} from "../types.js" */
/** @import {Drawing} from "./figure.js" */
/** @import {Term} from "./terms.js" */
import { FONTS, widthOf } from "../picture/labels.js";

/** In pixels. */
const SIZE = 20;
const ROW = 28;
const GAP = 14;
const SERIF = 6;

/** A saved file does not have the page's own font for numbers, and falls back on the system's. */
export const FAMILIES = { symbol: FONTS.symbol.family, tick: "system-ui, sans-serif" };

/** @param {string} text @param {keyof typeof FAMILIES} font */
const measured = (text, font) => widthOf(text, `${FONTS[font].style} ${SIZE}px ${FAMILIES[font]}`);

/** @param {Term[][]} equations @returns {Drawing} */
export function typeset(equations) {
  /** @type {Drawing} */
  const drawing = { width: 0, height: 0, zoom: 1, layers: [], labels: [], equations };
  for (const terms of equations) {
    const rows = Math.max(0, ...terms.flatMap(({ columns }) => columns.map(({ cells }) => cells.length)));
    // The label and the columns' headings take a row each.
    const top = drawing.height;
    const middle = top + ROW * (2 + rows / 2);
    let left = 0;
    for (const term of terms) {
      if (term.isApart) {
        const rule = left + GAP / 2;
        stroke(drawing, "muted", 0.5, [rule, rule], [top, middle + (ROW * rows) / 2]);
        left += 1.5 * GAP;
      }
      left = place(drawing, term, left + 1, top, middle) + GAP;
    }
    drawing.width = Math.max(drawing.width, left - GAP + 1);
    drawing.height = middle + (ROW * rows) / 2 + 1;
  }
  return drawing;
}

/** @param {Drawing} drawing @param {Term} term @param {number} left @param {number} top @param {number} middle
 * @returns {number} Its right edge. */
function place(drawing, { label, role, hasBrackets, columns }, left, top, middle) {
  /** @param {string} text @param {keyof typeof FAMILIES} font @param {number} right @param {number} low */
  function write(text, font, right, low) {
    const box = { left: right - measured(text, font), right, low, high: low + ROW };
    if (text) drawing.labels.push({ text, detail: "", role, font, size: SIZE, box });
  }
  const half = (ROW * (columns[0]?.cells.length ?? 0)) / 2;
  const [low, high] = [middle - half, middle + half];
  const padding = hasBrackets ? GAP / 2 + 2 : 0;
  const least = measured(label, "symbol") / columns.length - 2 * padding;
  let right = left;
  for (const { heading, cells } of columns) {
    const widest = Math.max(...cells.map((cell) => measured(cell, "tick")));
    const width = Math.max(widest, measured(heading, "symbol"), least) + 2 * padding;
    const centre = right + width / 2;
    write(heading, "symbol", centre + measured(heading, "symbol") / 2, low - ROW);
    for (const [i, cell] of cells.entries()) write(cell, "tick", centre + widest / 2, low + ROW * i);
    right += width;
  }
  write(label, "symbol", (left + right + measured(label, "symbol")) / 2, top);
  if (hasBrackets) {
    stroke(drawing, role, 1.4, [left + SERIF, left, left, left + SERIF], [low, low, high, high]);
    stroke(drawing, role, 1.4, [right - SERIF, right, right, right - SERIF], [low, low, high, high]);
  }
  return right;
}

/** @param {Drawing} drawing @param {Colour} role @param {number} width @param {number[]} x @param {number[]} y */
function stroke({ layers }, role, width, x, y) {
  layers.push({ kind: "line", role, width, opacity: 1, dashed: false, shape: "circle", depth: 0, x, y });
}
