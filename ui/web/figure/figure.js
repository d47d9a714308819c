// A figure for notes: panels and lines of text laid out in pixels, ready to be written in any format.
/** @import {EquationsView} from "../equations/view.js" */
/** @import {Placed} from "../picture/labels.js" */
/** @import {Layer} from "../picture/pen.js" */
/** @import {PictureView} from "../picture/picture.js" */
/** @import {Term} from "./terms.js" */
import { sum } from "../maths/vector.js";
import { widthOf } from "../picture/labels.js";
import { checksIn, termsIn } from "./terms.js";
import { FAMILIES, typeset } from "./typeset.js";

/**
 * @typedef {Omit<Placed, "at">} Lettering
 * @typedef {object} Drawing
 * @property {number} width
 * @property {number} height
 * @property {number} zoom
 * @property {Layer[]} layers
 * @property {Lettering[]} labels
 * @property {Term[][]} [equations]  What the layers and labels spell, for a format that can typeset it.
 *
 * @typedef {Drawing & {left: number, top: number}} Panel
 * @typedef {{width: number, height: number, panels: Panel[], lines: string[]}} Figure  The lines go below `height`.
 * @typedef {PictureView | EquationsView} PanelView
 */

export const MARGIN = 16;
export const TEXT_SIZE = 16;
/** With more abreast, their labels would be too small to read on a page. */
const ABREAST = 2;

/** The pictures, then the equations, then the readouts. @param {PanelView[]} views @param {string[]} readouts
 * @returns {Figure} */
export function figureOf(views, readouts) {
  const pictures = views.filter((view) => "pen" in view).flatMap(drawingOf);
  const equations = views.filter((view) => !("pen" in view)).map(({ node }) => node);
  const rows = [];
  for (let i = 0; i < pictures.length; i += ABREAST) rows.push(pictures.slice(i, i + ABREAST));
  rows.push(...equations.map((node) => [typeset(termsIn(node))]));

  const width = Math.ceil(Math.max(...rows.map(widthOfRow))) + 2 * MARGIN;
  /** @type {Panel[]} */ const panels = [];
  let top = MARGIN;
  for (const row of rows) {
    let left = (width - widthOfRow(row)) / 2;
    for (const drawing of row) {
      panels.push({ ...drawing, left, top });
      left += drawing.width + MARGIN;
    }
    top += Math.max(...row.map(({ height }) => height)) + MARGIN;
  }
  const sentences = [equations.flatMap(checksIn), readouts];
  return { width, height: top, panels, lines: sentences.flatMap((texts) => wrapped(texts, width - 2 * MARGIN)) };
}

/** @param {Drawing[]} row */
const widthOfRow = (row) => sum(row.map(({ width }) => width + MARGIN)) - MARGIN;

/** @param {PictureView} view @returns {Drawing[]} */
function drawingOf({ pen, labels }) {
  if (!pen) return [];
  const { width, height, zoom } = pen.viewport;
  return [{ width, height, zoom, layers: pen.ordered.filter(({ x }) => x.length), labels: labels.placed }];
}

/** Lines that fit. An equation that is too long for one breaks before a sign.
 * @param {string[]} texts @param {number} width */
function wrapped(texts, width) {
  const lines = [""];
  for (const piece of texts.flatMap((text) => `${text}\u2003\u2003`.split(/(?= [+−] )/))) {
    // Another system may have a wider font.
    if (1.1 * widthOf(lines.at(-1) + piece, `${TEXT_SIZE}px ${FAMILIES.tick}`) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.replace(/\u2003+$/, "")).filter(Boolean);
}
