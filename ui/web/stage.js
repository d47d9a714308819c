// The stage: a scene's pictures, controls and live numbers. It knows marks, never pages, and not Streamlit.
/** @import {Control, Readout} from "./types.js" */
/** @import {Store} from "./store.js" */
/** @import {Plotly} from "./picture/plot.js" */
import { element, Section, setAttributes, setText } from "./dom.js";
import { clamp } from "./maths/vector.js";
import { buildControl } from "./panel/controls.js";
import { saveImage } from "./panel/images.js";
import { motions } from "./panel/motion.js";
import { Presenter } from "./panel/presenter.js";
import { buildReadout } from "./panel/readouts.js";
import { PictureView } from "./picture/picture.js";

const ANNOUNCE_MS = 500;

export class Stage {
  node = element("div", { class: "sf-stage", "data-stage": "", tabindex: "-1" });
  #hint = element("p", { class: "sf-hint" });
  #note = element("p", { class: "sf-note" });
  #pictures = element("div", { class: "sf-pictures" });
  #status = element("div", { class: "sf-unseen", role: "status", "aria-live": "polite" });
  /** Inherits the page's text colour, and tells us through a transition when the theme changes it. */
  #probe = element("span", { class: "sf-probe" });
  /** @type {Map<string, PictureView>} */ #views = new Map();
  /** @type {PictureView[]} */ #shown = [];
  /** @type {"light" | "dark"} */ #theme = "light";
  #life = new AbortController();
  #announcement = 0;

  /** @param {HTMLElement} parent @param {Store} store @param {Plotly} plotly */
  constructor(parent, store, plotly) {
    this.store = store;
    this.plotly = plotly;
    this.presenter = new Presenter(store, this.node, this.#life.signal);
    const actions = { ...motions(store, this.#life.signal), present: () => this.presenter.toggle() };
    const section = (/** @type {string} */ kind) =>
      new Section(element("div", { class: kind }), (/** @type {Control} */ control) =>
        buildControl(control, store, actions),
      );
    this.controls = section("sf-controls");
    this.tools = section("sf-controls sf-tools");
    this.readouts = new Section(element("div", { class: "sf-readouts" }), (/** @type {Readout} */ readout) =>
      buildReadout(readout, store),
    );
    const top = element("div", { class: "sf-top" }, this.#hint, this.tools.node, this.controls.node);
    this.node.append(top, this.presenter.node, this.#pictures, this.readouts.node, this.#note, this.#status);
    parent.append(this.#probe, this.node);
    this.#probe.addEventListener("transitionend", () => this.#followTheme());
    store.listeners.add(this.#render);
    this.#followTheme();
  }

  #followTheme() {
    const [red] = getComputedStyle(this.#probe).color.match(/[\d.]+/g) ?? [];
    document.documentElement.dataset.sfTheme = this.#theme = Number(red) > 128 ? "dark" : "light";
    this.#render();
  }

  #render = () => {
    const { store } = this;
    const { scene } = store;
    setAttributes(this.node, { lang: scene.language, "data-tall-readouts": Boolean(scene.nearest) });
    this.presenter.update();
    setText(this.#hint, scene.hints.find(store.shows)?.text ?? "");
    this.controls.update(scene.controls);
    this.tools.update(scene.tools);
    setAttributes(this.tools.node, { hidden: !scene.tools.some(store.shows) });
    this.readouts.update(scene.readouts);
    const note = scene.notes.find(store.shows);
    setText(this.#note, store.remark || (note?.text ?? ""));
    this.#arrange();
    const zoom = store.view.step === null ? clamp(innerWidth / 1450, 1, 1.4) : clamp(innerWidth / 900, 1, 2.2);
    for (const view of this.#shown) view.draw(scene.colours[this.#theme], zoom);
    clearTimeout(this.#announcement);
    this.#announcement = setTimeout(
      () => setText(this.#status, `${this.#numbers("; ")}. ${this.#note.textContent}`),
      ANNOUNCE_MS,
    );
  };

  #arrange() {
    const { pictures } = this.store.scene;
    for (const [id, view] of this.#views) {
      if (pictures.some((picture) => picture.id === id)) continue;
      view.dispose();
      this.#views.delete(id);
    }
    this.#shown = pictures.flatMap((picture, i) => {
      const view = this.#views.get(picture.id) ?? new PictureView(picture, this.store, this.plotly);
      this.#views.set(picture.id, view);
      if (this.#pictures.children[i] !== view.node) this.#pictures.insertBefore(view.node, this.#pictures.children[i]);
      return view.arrange(picture) ? [view] : [];
    });
  }

  /** @param {string} separator */
  #numbers(separator) {
    const shown = this.readouts.node.querySelectorAll(".sf-readout:not([hidden]), .sf-scores [data-best]");
    return [...shown].map((node) => node.textContent).join(separator);
  }

  /** @param {"svg" | "png"} format */
  save(format) {
    const caption = this.store.scene.nearest ? "" : this.#numbers("\u2003\u2003");
    return saveImage(this.plotly, this.#shown, this.store.scene.colours[this.#theme], caption, format);
  }

  dispose() {
    this.#life.abort();
    clearTimeout(this.#announcement);
    this.store.listeners.delete(this.#render);
    for (const view of this.#views.values()) view.dispose();
    this.node.remove();
    this.#probe.remove();
  }
}
