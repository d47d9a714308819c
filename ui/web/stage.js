// The stage: a scene's pictures, controls and live numbers. It knows marks and parts, never pages or hosts.
/** @import {Scene} from "./scene.js" */
/** @import {Action, Palette, Status} from "./types.js" */
/** @import {Plotly} from "./picture/plot.js" */
import { element, setAttributes, setText } from "./dom.js";
import { EquationsView } from "./equations/view.js";
import { hearKeys, isUndoKey, pressUndoKey } from "./keyboard.js";
import { clamp } from "./maths/vector.js";
import { caption } from "./panel/caption.js";
import { glide } from "./panel/glide.js";
import { messages } from "./panel/messages.js";
import { motions } from "./panel/motion.js";
import { Presenter } from "./panel/presenter.js";
import { Readouts } from "./panel/readouts.js";
import { SmallLayout } from "./panel/small.js";
import { sentenceOf, writeFormula } from "./panel/step.js";
import { paletteOf } from "./palette.js";
import { figureSources } from "./parts/figure.js";
import { Parts } from "./parts/index.js";
import { presenters } from "./parts/slides.js";
import { Pause } from "./pause.js";
import { PictureView } from "./picture/picture.js";
import { Store } from "./store.js";

const LISTS = /** @type {const} */ (["navigation", "toolbar", "tools", "controls", "below"]);
const ANNOUNCE_MS = 500;
const SHOWN_READOUTS = ".sf-readout:not([hidden])";
const BEST_SCORES = ".sf-scores [data-best]";

export class Stage {
  root = element("div", { class: "sf-root" });
  #readouts = new Readouts();
  node = element("div", { class: "sf-stage", "data-stage": "", tabindex: "-1" });
  #hint = element("p", { class: "sf-hint" });
  #formula = element("div", { class: "sf-step-formula" });
  #note = element("p", { class: "sf-note" });
  #pictures = element("div", { class: "sf-pictures" });
  #status = element("div", { class: "sf-unseen", role: "status", "aria-live": "polite" });
  /** Inherits the page's text colour, and tells us through a transition when the theme changes it. */
  #probe = element("span", { class: "sf-probe" });
  /** @type {Map<string, PictureView | EquationsView>} */ #views = new Map();
  /** @type {(PictureView | EquationsView)[]} */ shown = [];
  #palette = /** @type {Palette} */ ({});
  #zoom = 1;
  #life = new AbortController();
  #announcement = new Pause(ANNOUNCE_MS);

  /** @param {HTMLElement} parent @param {Scene} scene @param {(action: Action) => void} send
   * @param {Plotly} [plotly]  Without it the pictures are sketched.
   * @param {Status} status */
  constructor(parent, scene, send, plotly, status = {}) {
    const store = new Store(scene, send);
    store.report(status);
    store.makeStage = (node, inner, act, state) => new Stage(node, inner, act, undefined, state);
    const { signal } = this.#life;
    this.store = store;
    this.plotly = plotly;
    this.presenter = new Presenter(store, this.node);
    this.actions = {
      ...motions(store, signal),
      present: () => this.presenter.toggle(),
      present_slides: () => presenters.get(store)?.(),
      print: () => print(),
    };
    figureSources.set(store, { stage: this, readouts: () => this.#readoutTexts(SHOWN_READOUTS) });
    this.lists = LISTS.map(
      (name) =>
        new Parts(
          element(name === "navigation" ? "nav" : "div", { class: `sf-${name} sf-controls` }),
          store,
          this.actions,
        ),
    );
    const [navigation, toolbar, tools, controls, below] = this.lists.map(({ node }) => node);
    below.className = "sf-below sf-group";
    const [messageBox, showMessages] = messages(store, this.root, signal);
    const top = element("div", { class: "sf-top" }, this.#hint, this.#formula, tools, controls);
    const [captionBox, showCaption] = caption(store, signal);
    this.node.append(
      captionBox,
      top,
      this.presenter.node,
      this.#pictures,
      this.#readouts.node,
      this.#note,
      this.#status,
      messageBox,
    );
    this.root.append(navigation, toolbar, this.node, below);
    parent.append(this.#probe, this.root);
    this.#probe.addEventListener("transitionend", () => this.#followTheme());
    hearKeys(this.root, (event) => this.#press(event), signal);
    const small = new SmallLayout(store, this.#pictures, this.#readouts.node);
    const fit = () => small.update(this.shown);
    for (const listener of [glide(store, signal), this.#render, showCaption, fit, showMessages])
      store.listeners.add(listener);
    store.moveListeners.add(this.#followMove);
    this.#followTheme();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isUndoKey(event)) pressUndoKey(this.store, event);
    else this.presenter.press(event);
  }

  #followTheme() {
    const [red] = getComputedStyle(this.#probe).color.match(/[\d.]+/g) ?? [];
    const isTextLight = Number(red) > 128;
    this.root.dataset.sfTheme = isTextLight ? "dark" : "light";
    this.#palette = paletteOf(this.root);
    this.store.refresh();
  }

  #render = () => {
    const { scene, isPresenting } = this.store;
    setAttributes(this.root, { lang: scene.language });
    const isBare = !scene.pictures.length;
    setAttributes(this.node, { "data-bare": isBare && !scene.slide, "data-text-only": isBare && Boolean(scene.slide) });
    // Lines and labels grow with the window, and faster while presenting.
    this.#zoom = isPresenting ? clamp(innerWidth / 900, 1, 2.2) : clamp(innerWidth / 1450, 1, 1.4);
    this.#followMove();
  };

  /** All that a drag's move can change. */
  #followMove = () => {
    const { store } = this;
    const { scene } = store;
    // What only Python can compute, such as the derivation, fades while it is behind the pictures.
    setAttributes(this.root, { "data-stale": store.isAhead });
    this.presenter.update();
    setText(this.#hint, sentenceOf(store));
    // The presenter has a place of its own for it.
    setAttributes(this.#formula, { hidden: !scene.slide || store.isPresenting });
    if (!this.#formula.hidden) writeFormula(this.#formula, store);
    for (const [i, name] of LISTS.entries()) this.lists[i].update(scene[name]);
    setAttributes(this.lists[LISTS.indexOf("tools")].node, { hidden: !scene.tools.some(store.shows) });
    this.#arrange();
    for (const view of this.shown) view.draw(this.#palette, this.#zoom);
    // After the pictures, whose cameras they may speak of.
    this.#readouts.update(store);
    // A page's notes may say what the slide is asking for.
    const notes = scene.slide?.answer.length && !store.status.isAnswered ? [] : scene.notes;
    setText(this.#note, store.remark || (notes.find(store.shows)?.text ?? ""));
    this.#announcement.after(() => this.#announce());
  };

  /** For a screen reader. */
  #announce() {
    const numbers = this.#readoutTexts(`${BEST_SCORES}, ${SHOWN_READOUTS}`);
    setText(this.#status, `${numbers.join("; ")}. ${this.#note.textContent}`);
  }

  #arrange() {
    const { pictures } = this.store.scene;
    for (const [id, view] of this.#views) {
      if (pictures.some((picture) => picture.id === id)) continue;
      view.dispose();
      this.#views.delete(id);
    }
    this.shown = pictures.flatMap((picture, i) => {
      const view =
        this.#views.get(picture.id) ??
        (picture.space === "equations"
          ? new EquationsView(picture, this.store)
          : new PictureView(picture, this.store, this.plotly));
      this.#views.set(picture.id, view);
      if (this.#pictures.children[i] !== view.node) this.#pictures.insertBefore(view.node, this.#pictures.children[i]);
      setAttributes(view.node, { "data-under": Boolean(picture.standsUnder) });
      // An id stays with one kind of panel, so this is the kind that the view was made for.
      return view.arrange(/** @type {never} */ (picture)) ? [view] : [];
    });
  }

  /** @param {string} selector */
  #readoutTexts(selector) {
    const shown = this.#readouts.node.querySelectorAll(selector);
    return [...shown].map((node) => node.textContent ?? "");
  }

  dispose() {
    this.#life.abort();
    this.#announcement.cancel();
    this.store.listeners.clear();
    this.store.moveListeners.clear();
    this.#readouts.observer.disconnect();
    for (const list of this.lists) list.update([]);
    for (const view of this.#views.values()) view.dispose();
    this.root.remove();
    this.#probe.remove();
  }
}
