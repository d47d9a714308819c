// The panels in a small window, which styles/small.css lays out. All but one share a place, with a switch.
/** @import {Panel} from "../scene.js" */
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";

/** @typedef {{node: HTMLElement, picture: Panel, held?: boolean}} PanelView */

const SMALL = matchMedia("(max-width: 760px)");
/** @type {Partial<Record<Panel["space"], string>>} Sentences that are shorter than these pictures' titles. */
const SHORT_NAMES = {
  columns: "panel_vectors",
  vectors: "panel_vectors",
  pair: "panel_vectors",
  allowed: "panel_vectors",
  paths: "panel_paths",
  errors: "panel_errors",
  heights: "panel_heights",
  coefficients: "panel_loss",
  bowl: "panel_loss",
};

/** @param {PanelView} view */
const isEquations = ({ picture }) => picture.space === "equations";

/** @param {Element} node @returns {Element} A lesson's stage is inside its page's. */
function outermostRoot(node) {
  const root = node.parentElement?.closest(".sf-root");
  return root ? outermostRoot(root) : node;
}

export class SmallLayout {
  #switch = element("div", { class: "sf-panel-switch", role: "group" });
  /** @type {PanelView[]} */ #sharing = [];
  /** @type {PanelView | undefined} */ #chosen;

  /** @param {Store} store @param {HTMLElement} pictures  The panels' parent. @param {HTMLElement} readouts */
  constructor(store, pictures, readouts) {
    this.store = store;
    this.pictures = pictures;
    this.readouts = readouts;
    pictures.append(this.#switch);
  }

  /** @param {PanelView[]} shown */
  update(shown) {
    if (!SMALL.matches || shown.some((view) => view.held)) return;
    const views = shown.filter(({ picture }) => !this.store.isInvisible(picture));
    const drawn = views.filter((view) => !isEquations(view));
    const [first, ...others] = [...drawn, ...views.filter(isEquations)];
    this.#share(others);
    setAttributes(this.pictures, { "data-count": String(views.length) });
    if (first) setAttributes(first.node, { "data-place": "first" });
    for (const [i, view] of others.entries()) {
      setAttributes(view.node, { "data-place": view === this.#chosen ? "second" : "behind" });
      const name = SHORT_NAMES[view.picture.space];
      const choice = this.#switch.children[i];
      setText(choice, name ? this.store.say(name) : view.picture.title);
      setAttributes(choice, { "aria-pressed": String(view === this.#chosen) });
    }
    setAttributes(this.#switch, { hidden: others.length < 2, "aria-label": this.store.say("panels") });
    this.#measure();
  }

  /** A panel that has just been asked for comes to the front. @param {PanelView[]} views */
  #share(views) {
    const arrived = views.find((view) => !this.#sharing.includes(view));
    if (!arrived && views.length === this.#sharing.length) return;
    this.#chosen = arrived ?? views.find((view) => view === this.#chosen) ?? views[0];
    this.#sharing = views;
    this.#switch.replaceChildren(...views.map((view) => button("", () => this.#choose(view))));
  }

  /** @param {PanelView} view */
  #choose(view) {
    this.#chosen = view;
    this.store.refresh();
  }

  /** The panels get the height that the text around them leaves. */
  #measure() {
    const { pictures } = this;
    const { top, bottom } = pictures.getBoundingClientRect();
    const heights = {
      "--before": top - outermostRoot(pictures).getBoundingClientRect().top,
      "--readouts": this.readouts.offsetHeight,
      "--after": /** @type {Element} */ (pictures.parentElement).getBoundingClientRect().bottom - bottom,
    };
    for (const [name, height] of Object.entries(heights)) pictures.style.setProperty(name, `${Math.round(height)}px`);
  }
}
