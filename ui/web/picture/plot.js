// Layers as Plotly SVG scatter traces, on axes that count pixels.
/** @import {Palette} from "../types.js" */
/** @import {Layer} from "./pen.js" */
import { element } from "../dom.js";
import { Pause } from "../pause.js";
import { pathOf } from "./sketch.js";

/** @typedef {Record<"react" | "purge", (...values: unknown[]) => Promise<string>>} Plotly */

const CONFIG = { staticPlot: true, displayModeBar: false, showSendToCloud: false };
const REST_MS = 600;
const AWAY = { x: [-60, -50, -50], y: [-60, -60, -50] };
const PATHS = { line: "path.js-line", fill: "path.js-fill", dots: "path.point" };

/** @param {string} colour @param {number} opacity */
const translucent = (colour, opacity) =>
  `rgba(${[1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16))},${opacity})`;

/** @param {Layer} layer @param {Palette} palette @param {number} zoom */
function traceOf({ kind, role, width, opacity, dashed, shape, x, y }, palette, zoom) {
  const color = translucent(palette[role], opacity);
  const size = width * zoom;
  const styles = {
    line: {
      mode: "lines",
      line: { color, width: size, dash: dashed ? `${6 * zoom}px,${5 * zoom}px` : "solid", simplify: false },
    },
    fill: { mode: "none", fill: "toself", fillcolor: color },
    dots: {
      mode: "markers",
      marker: { color, size, symbol: shape, line: { width: shape.endsWith("open") ? 2 * zoom : 0 } },
    },
  };
  return { type: "scatter", hoverinfo: "skip", x, y, ...styles[kind] };
}

/** @param {number} width @param {number} height */
const layoutOf = (width, height) => ({
  width,
  height,
  margin: { l: 0, r: 0, t: 0, b: 0 },
  showlegend: false,
  hovermode: false,
  paper_bgcolor: "rgba(0,0,0,0)",
  plot_bgcolor: "rgba(0,0,0,0)",
  xaxis: { type: "linear", visible: false, range: [0, width] },
  yaxis: { type: "linear", visible: false, range: [height, 0] },
});

/**
 * Plotly spends about 3 ms on each trace of a redraw, mostly checking attributes, and a picture has twenty.
 * So while things move, only the geometry of the paths that it drew is rewritten. It redraws them itself
 * when they come to rest, or when one more is needed.
 */
export class Plot {
  node = element("div", { class: "sf-plot", "aria-hidden": "true" });
  /** @type {Map<string, {layer: Layer, paths: Element[], index: number}>} */ #drawn = new Map();
  #setting = "";
  /** @type {Palette | undefined} */ #palette;
  #rest = new Pause(REST_MS);
  /** Whether Plotly's paths were not where they are expected, so that it has to draw every frame itself. */
  isUnfamiliar = false;

  /** @param {Plotly} plotly */
  constructor(plotly) {
    this.plotly = plotly;
  }

  /** @param {import("./pen.js").Pen} pen @param {Palette} palette */
  draw(pen, palette) {
    const { width, height, zoom } = pen.viewport;
    const setting = `${width} ${height} ${zoom}`;
    const hasPaths = [...pen.layers.keys()].every((key) => this.#drawn.has(key));
    if (palette !== this.#palette || setting !== this.#setting || !hasPaths || this.isUnfamiliar)
      return this.#redraw(pen, palette, setting);
    const traces = Reflect.get(this.node, "data");
    let hasMoved = false;
    for (const [key, drawn] of this.#drawn) {
      const layer = pen.layers.get(key);
      if (layer ? isSame(drawn.layer, layer) : !drawn.layer.x.length) continue;
      drawn.layer = layer ?? emptied(drawn.layer);
      reshape(drawn.paths, drawn.layer, zoom);
      Object.assign(traces[drawn.index], { x: drawn.layer.x, y: drawn.layer.y });
      hasMoved = true;
    }
    if (hasMoved) this.#rest.after(() => this.#redraw(pen, palette, setting));
  }

  /** A layer that has gone keeps a path out of sight, in case it comes back.
   * @param {import("./pen.js").Pen} pen @param {Palette} palette @param {string} setting */
  #redraw({ layers, viewport: { width, height, zoom } }, palette, setting) {
    this.#rest.cancel();
    const keys = [...new Set([...layers.keys(), ...this.#drawn.keys()])].sort();
    const all = keys.map((key) => layers.get(key) ?? emptied(/** @type {Layer} */ (this.#drawn.get(key)?.layer)));
    const traces = all.map((layer, i) => ({
      ...traceOf(layer, palette, zoom),
      ...(layer.x.length ? {} : AWAY),
      uid: `s${i}`,
    }));
    const layout = { ...layoutOf(width, height), datarevision: performance.now() };
    this.plotly.react(this.node, traces, layout, CONFIG);
    const pathsOf = (/** @type {number} */ i) => [...this.node.querySelectorAll(`.traces${i} ${PATHS[all[i].kind]}`)];
    this.#drawn = new Map(keys.map((key, index) => [key, { layer: all[index], paths: pathsOf(index), index }]));
    this.#setting = setting;
    this.#palette = palette;
    this.isUnfamiliar = keys.length > 0 && [...this.#drawn.values()].every(({ paths }) => !paths.length);
  }

  dispose() {
    this.#rest.cancel();
    this.plotly.purge(this.node);
  }
}

/** The whole layer goes into its first path, which spares the browser hundreds of elements.
 * @param {Element[]} paths @param {Layer} layer @param {number} zoom */
function reshape(paths, layer, zoom) {
  for (const path of paths.splice(1)) path.remove();
  paths[0]?.removeAttribute("transform");
  paths[0]?.setAttribute("d", pathOf(layer, zoom));
}

/** @param {Layer} layer @returns {Layer} */
const emptied = (layer) => ({ ...layer, x: [], y: [] });

/** @param {Layer} one @param {Layer} other */
const isSame = (one, other) =>
  one.x.length === other.x.length && one.x.every((x, i) => x === other.x[i] && one.y[i] === other.y[i]);
