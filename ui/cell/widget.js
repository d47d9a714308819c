// What anywidget runs for each widget.
import { runModules, showFailure, unpack } from "../web/loader.js";

/**
 * @typedef {object} Model
 * @property {(name: string) => string} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {(message: object) => void} send
 *
 * @typedef {{getModel: (reference: string) => Promise<{get: (name: string) => BlobPart}>}} Host
 * @typedef {Promise<[typeof import("./cell.js"), import("../web/picture/plot.js").Plotly]>} Loading
 */

/** plotly.js makes itself a global, where the notebook may keep a version of its own. @param {Blob} file */
async function privatePlotly(file) {
  const parts = [
    `const module = { exports: {} }, define = undefined, theirs = Object.getOwnPropertyDescriptor(window, "Plotly");\n`,
    await unpack(file),
    `\n;theirs ? Object.defineProperty(window, "Plotly", theirs) : delete window.Plotly; export default module.exports;`,
  ];
  const url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/** Once for the document, whichever kernels its widgets belong to.
 * @param {Model} model @param {Host} host @returns {Loading} */
async function loadOnce(model, host) {
  const bundle = await host.getModel(model.get("_code"));
  const key = Symbol.for(`spanfit ${bundle.get("digest")}`);
  const file = (/** @type {string} */ name) => new Blob([bundle.get(name)]);
  if (!Reflect.has(window, key)) {
    const loading = Promise.all([unpack(file("modules")).then(runModules), privatePlotly(file("plotly"))]);
    Reflect.set(window, key, loading);
    loading.catch(() => Reflect.deleteProperty(window, key));
  }
  return Reflect.get(window, key);
}

export default {
  /** @param {{model: Model, el: HTMLElement, host: Host}} view */
  async render({ model, el, host }) {
    try {
      const [{ Cell }, plotly] = await loadOnce(model, host);
      const cell = new Cell(el, model, plotly);
      return () => cell.dispose();
    } catch (error) {
      console.error(error);
      showFailure(el, JSON.parse(model.get("_shown")).failure);
    }
  },
};
