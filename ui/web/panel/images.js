// The pictures as one SVG or PNG file.
/** @import {Palette} from "../types.js" */
/** @import {Placed} from "../picture/labels.js" */
/** @import {Pen} from "../picture/pen.js" */
/** @import {PictureView} from "../picture/picture.js" */
import { element, setAttributes } from "../dom.js";
import { FONTS, widthOf } from "../picture/labels.js";
import { paintOf, pathOf, svgElement } from "../picture/sketch.js";

const HEADING = 30;
const GAP = 16;
const LINE = 22;
const PNG_SCALE = 2;

/** @param {PictureView[]} views @param {Palette} palette @param {string[]} readouts @param {"svg" | "png"} format */
export async function saveImage(views, palette, readouts, format) {
  const source = new XMLSerializer().serializeToString(drawing(views, palette, readouts));
  const svg = `data:image/svg+xml,${encodeURIComponent(source)}`;
  element("a", { href: format === "svg" ? svg : await asPng(svg), download: `spanfit.${format}` }).click();
}

/** The pictures side by side, each under its title, and the readouts below them.
 * @param {PictureView[]} views @param {Palette} palette @param {string[]} readouts */
function drawing(views, palette, readouts) {
  const plain = { "font-family": FONTS.name.family, "font-size": 16, fill: palette.ink };
  const parts = [];
  let width = GAP;
  let bottom = 0;
  for (const { pen, title, labels } of views) {
    if (!pen) continue;
    const names = labels.placed.flatMap((label) => labelTexts(label, palette));
    parts.push(
      text(title.textContent ?? "", width, HEADING / 2, plain),
      shape("g", { transform: `translate(${width} ${HEADING})` }, paths(pen, palette), ...names),
    );
    width += pen.viewport.width + GAP;
    bottom = Math.max(bottom, HEADING + pen.viewport.height + GAP);
  }
  const lines = wrapped(readouts, width - 2 * GAP).map((line, i) => text(line, GAP, bottom + LINE * i, plain));
  const height = bottom + LINE * lines.length;
  const paper = shape("rect", { width, height, fill: palette.paper });
  return shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paper, ...parts, ...lines);
}

/** An inner svg element cuts them off at the picture's edge. @param {Pen} pen @param {Palette} palette */
function paths({ ordered, viewport: { width, height, zoom } }, palette) {
  const painted = ordered.map((layer) =>
    shape("path", { d: pathOf(layer, zoom), style: paintOf(layer, zoom, palette[layer.role]) }),
  );
  return shape("svg", { width, height }, ...painted);
}

/** @param {Placed} label @param {Palette} palette */
function labelTexts({ text: name, detail, box, role, font, size }, palette) {
  const { family } = FONTS[font];
  const middle = (box.low + box.high) / 2;
  const slant = font === "symbol" ? "italic" : "normal";
  const style = { "font-family": family, "font-size": size, "font-style": slant, fill: palette[role] };
  const main = text(name, box.left, middle, style);
  if (!detail) return [main];
  const small = { "font-family": FONTS.name.family, "font-size": 0.68 * size, fill: palette[role] };
  return [main, text(detail, box.left + widthOf(name, `italic 600 ${size}px ${family}`), middle, small)];
}

/** @param {string} words @param {number} x @param {number} middle @param {Record<string, string | number>} style */
function text(words, x, middle, style) {
  // XML forbids these characters outright.
  const allowed = words.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return shape("text", { x, y: middle, dy: "0.35em", style: "white-space:pre", ...style }, allowed);
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const node = svgElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttributes(node, { [name]: String(value) });
  node.append(...children);
  return node;
}

/** Lines that fit. An equation that is too long for one breaks before a sign.
 * @param {string[]} readouts @param {number} width */
function wrapped(readouts, width) {
  const lines = [""];
  for (const piece of readouts.flatMap((text) => `${text}\u2003\u2003`.split(/(?= [+−] )/))) {
    // The file may be drawn in a wider font than the page.
    if (1.2 * widthOf(lines.at(-1) + piece, `16px ${FONTS.name.family}`) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}

/** @param {string} svg  Its address. */
async function asPng(svg) {
  const image = element("img", { src: svg });
  await image.decode();
  const canvas = element("canvas");
  canvas.width = PNG_SCALE * image.width;
  canvas.height = PNG_SCALE * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
