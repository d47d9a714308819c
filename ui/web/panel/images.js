// The pictures as one SVG or PNG file.
/** @import {Palette} from "../types.js" */
/** @import {PictureView} from "../picture/picture.js" */
/** @import {Plotly} from "../picture/plot.js" */
import { element } from "../dom.js";
import { FONTS, widthOf } from "../picture/labels.js";
import { layoutOf, traceOf } from "../picture/plot.js";

const HEADING = 30;
const GAP = 16;
const LINE = 22;

/** Plotly reads tags in text as markup, and a pair of dollars as TeX. XML forbids some characters outright.
 * @param {string} text */
const literal = (text) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd").replace(/[&<>$]/g, (sign) => `&#${sign.charCodeAt(0)};`);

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

/** @param {Plotly} plotly @param {PictureView[]} views @param {Palette} palette @param {string[]} readouts
 * @param {"svg" | "png"} format */
export async function saveImage(plotly, views, palette, readouts, format) {
  const pens = views.flatMap(({ pen }) => pen ?? []);
  const width = pens.reduce((total, { viewport }) => total + viewport.width + GAP, GAP);
  const lines = wrapped(readouts, width - 2 * GAP);
  const bottom = Math.max(...pens.map(({ viewport }) => viewport.height)) + HEADING + GAP;
  const height = bottom + LINE * lines.length;
  /** @param {string} text @param {number} x @param {number} y @param {object} font */
  const note = (text, x, y, font) => ({
    text: literal(text),
    font,
    x: x / width,
    y: 1 - y / height,
    xref: "paper",
    yref: "paper",
    xanchor: "left",
    align: "left",
    yanchor: "middle",
    showarrow: false,
    borderpad: 0,
  });
  const plain = { family: FONTS.name.family, size: 16, color: palette.ink };
  const annotations = lines.map((line, i) => note(line, GAP, bottom + LINE * i, plain));
  /** @type {Record<string, unknown>} */
  const layout = { ...layoutOf(width, height), paper_bgcolor: palette.paper, annotations };
  let left = GAP;
  const data = pens.flatMap(({ ordered, viewport }, i) => {
    const suffix = i ? i + 1 : "";
    const { xaxis, yaxis } = layoutOf(viewport.width, viewport.height);
    layout[`xaxis${suffix}`] = {
      ...xaxis,
      anchor: `y${suffix}`,
      domain: [left / width, (left + viewport.width) / width],
    };
    layout[`yaxis${suffix}`] = {
      ...yaxis,
      anchor: `x${suffix}`,
      domain: [1 - (HEADING + viewport.height) / height, 1 - HEADING / height],
    };
    annotations.push(note(views[i].title.textContent ?? "", left, HEADING / 2, plain));
    for (const { text, detail, box, role, font, size } of views[i].labels.placed) {
      const style = {
        family: FONTS[font].family,
        size,
        color: palette[role],
        style: font === "symbol" ? "italic" : "normal",
      };
      const [x, y] = [left + box.left, HEADING + (box.low + box.high) / 2];
      annotations.push(note(text, x, y, style));
      const small = { ...plain, size: 0.68 * size, color: palette[role] };
      if (detail) annotations.push(note(detail, x + widthOf(text, `italic 600 ${size}px ${style.family}`), y, small));
    }
    left += viewport.width + GAP;
    return ordered.map((layer) => ({
      ...traceOf(layer, palette, viewport.zoom),
      xaxis: `x${suffix}`,
      yaxis: `y${suffix}`,
    }));
  });
  const href = await plotly.toImage({ data, layout }, { format, width, height, scale: format === "png" ? 2 : 1 });
  element("a", { href, download: `spanfit.${format}` }).click();
}
