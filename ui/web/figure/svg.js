// A figure as SVG, and that as PNG.
/** @import {Palette} from "../types.js" */
/** @import {Figure, Lettering, Panel} from "./figure.js" */
import { element, setAttributes } from "../dom.js";
import { FONTS, widthOf } from "../picture/labels.js";
import { paintOf, pathOf, svgElement } from "../picture/sketch.js";
import { MARGIN, TEXT_SIZE } from "./figure.js";

const LINE = 22;
const PNG_SCALE = 3;

/** @param {Figure} figure @param {Palette} palette */
export function asSvg({ width, height: bottom, panels, lines }, palette) {
  const plain = {
    "font-family": FONTS.name.family,
    "font-size": TEXT_SIZE,
    fill: palette.ink,
    "text-anchor": "middle",
  };
  const height = bottom + LINE * lines.length;
  const svg = shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    shape("rect", { width, height, fill: palette.paper }),
    ...panels.map((panel) => group(panel, palette)),
    ...lines.map((line, i) => text(line, width / 2, bottom + LINE * i + MARGIN / 4, plain)),
  );
  return new XMLSerializer().serializeToString(svg);
}

/** An inner svg element cuts the paths off at the picture's edge. @param {Panel} panel @param {Palette} palette */
function group({ left, top, width, height, zoom, layers, labels }, palette) {
  const paths = layers.map((layer) =>
    shape("path", { d: pathOf(layer, zoom), style: paintOf(layer, zoom, palette[layer.role]) }),
  );
  const names = labels.flatMap((label) => labelTexts(label, palette));
  return shape("g", { transform: `translate(${left} ${top})` }, shape("svg", { width, height }, ...paths), ...names);
}

/** @param {Lettering} label @param {Palette} palette */
function labelTexts({ text: name, detail, box, role, font, size }, palette) {
  const { family } = FONTS[font];
  const middle = (box.low + box.high) / 2;
  const slant = font === "symbol" ? "italic" : "normal";
  const style = {
    "font-family": family,
    "font-size": size,
    "font-style": slant,
    "font-weight": font === "tick" ? 400 : 600,
    fill: palette[role],
  };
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

/** @param {string} svg  Its address. */
export async function asPng(svg) {
  const image = element("img", { src: svg });
  await image.decode();
  const canvas = element("canvas");
  canvas.width = PNG_SCALE * image.width;
  canvas.height = PNG_SCALE * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
