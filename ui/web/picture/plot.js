// Layers as Plotly SVG scatter traces, on axes that count pixels.
/** @import {Palette} from "../types.js" */
/** @import {Layer} from "./pen.js" */

/** @typedef {Record<"react" | "animate" | "purge" | "toImage", (...values: unknown[]) => Promise<string>>} Plotly */

const CONFIG = { staticPlot: true, displayModeBar: false, showSendToCloud: false };

/** @param {string} colour @param {number} opacity */
const translucent = (colour, opacity) =>
  `rgba(${[1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16))},${opacity})`;

/** @param {Layer} layer @param {Palette} palette @param {number} zoom */
export function traceOf({ kind, role, width, opacity, dashed, shape, x, y }, palette, zoom) {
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
export const layoutOf = (width, height) => ({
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

export class Plot {
  /** @type {Map<string, Layer>} */ #layers = new Map();
  #setting = "";

  /** @param {Plotly} plotly @param {HTMLElement} node */
  constructor(plotly, node) {
    this.plotly = plotly;
    this.node = node;
  }

  /** @param {import("./pen.js").Pen} pen @param {Palette} palette */
  draw({ layers, viewport: { width, height, zoom } }, palette) {
    const keys = [...layers.keys()].sort();
    const setting = JSON.stringify([width, height, zoom, palette, keys]);
    const moved = keys.filter((key) => !isSame(layers.get(key), this.#layers.get(key)));
    if (setting !== this.#setting || moved.length) {
      const traces = keys.map((key) => traceOf(/** @type {Layer} */ (layers.get(key)), palette, zoom));
      this.plotly.react(this.node, traces, layoutOf(width, height), CONFIG);
    }
    this.#layers = layers;
    this.#setting = setting;
  }

  dispose() {
    this.plotly.purge(this.node);
  }
}

/** @param {Layer | undefined} one @param {Layer | undefined} other */
const isSame = (one, other) =>
  one?.x.length === other?.x.length && one?.x.every((x, i) => x === other?.x[i] && one.y[i] === other.y[i]);
