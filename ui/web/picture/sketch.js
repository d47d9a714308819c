// Layers as bare SVG paths, for slides, paper and the site, which cannot wait for Plotly to load or to draw.
/** @import {Layer, Pen} from "./pen.js" */
import { element, setAttributes } from "../dom.js";

/** @param {string} tag */
export const svgElement = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

export class Sketch {
  #svg = svgElement("svg");
  node = element("div", { class: "sf-plot", "aria-hidden": "true" }, this.#svg);

  /** @param {Pen} pen */
  draw({ ordered, viewport: { width, height, zoom } }) {
    const paths = this.#svg.children;
    setAttributes(this.#svg, { width: String(width), height: String(height) });
    while (paths.length > ordered.length) this.#svg.lastChild?.remove();
    for (const [i, layer] of ordered.entries())
      setAttributes(paths[i] ?? this.#svg.appendChild(svgElement("path")), {
        d: pathOf(layer, zoom),
        style: paintOf(layer, zoom, `var(--sf-${layer.role})`),
      });
  }

  dispose() {}
}

/** @param {Layer} layer @param {number} zoom @param {string} colour */
export function paintOf({ kind, width, opacity, dashed, shape }, zoom, colour) {
  const paint = (/** @type {string} */ part) => `${part}:${colour};${part}-opacity:${opacity}`;
  if (kind !== "line" && !shape.endsWith("open")) return paint("fill");
  const dashes = dashed ? `${6 * zoom} ${5 * zoom}` : "none";
  return `fill:none;${paint("stroke")};stroke-width:${(kind === "line" ? width : 2) * zoom};stroke-dasharray:${dashes}`;
}

/** @param {Layer} layer @param {number} zoom */
export function pathOf({ kind, shape, width, x, y }, zoom) {
  const symbol = kind === "dots" ? symbolOf(shape, (width * zoom) / 2) : "";
  let path = "";
  for (let i = 0; i < x.length; i++)
    if (x[i] !== null) path += `${symbol || !i || x[i - 1] === null ? "M" : "L"}${x[i]},${y[i]}${symbol}`;
  return path;
}

/** Plotly's marker, drawn from its centre. @param {string} shape @param {number} r */
function symbolOf(shape, r) {
  if (shape.startsWith("square")) return `m${r},${r}h${-2 * r}v${-2 * r}h${2 * r}z`;
  if (shape.startsWith("diamond"))
    return `m${1.3 * r},0l${-1.3 * r},${1.3 * r} ${-1.3 * r},${-1.3 * r} ${1.3 * r},${-1.3 * r}z`;
  return `m${r},0a${r},${r} 0 1,1 ${-2 * r},0a${r},${r} 0 1,1 ${2 * r},0z`;
}
