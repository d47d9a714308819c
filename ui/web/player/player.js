// The host where there is no Python. It shows a deck's scenes on one stage, and keeps each one's changes and undo steps.
/** @import {Deck, Part, Scene, View} from "../scene.js" */
/** @import {Action} from "../types.js" */
/** @import {Cells, MakeStage} from "../store.js" */
import { ALWAYS } from "../conditions.js";
import { element, setAttributes } from "../dom.js";
import { clamp } from "../maths/vector.js";
import { PRESENTING_SLIDE } from "../store.js";
import { printsAs } from "./handout.js";

/** @typedef {{view: View, cells: Cells, undo: Cells[], redo: Cells[], isAnswered: boolean}} Sitting  A scene as it was left. */

/** @param {Scene} scene @returns {Sitting} */
const asPrepared = ({ view }) => ({ view, cells: {}, undo: [], redo: [], isAnswered: false });

export class Player {
  node = element("div", { class: "sf-deck" });
  /** @type {Map<number, Sitting>} */ #sittings = new Map();
  #life = new AbortController();
  #place = 0;

  /** @param {HTMLElement} parent @param {Deck} deck @param {MakeStage} makeStage */
  constructor(parent, deck, makeStage) {
    this.deck = deck;
    parent.append(this.node);
    this.#place = clamp(lastPlace(deck.key), 0, deck.scenes.length - 1);
    this.stage = makeStage(this.node, this.#scene, (action) => this.#act(action));
    this.#report();
    const asLeft = () =>
      this.deck.scenes.map((scene, i) => ({ scene, ...(i === this.#place ? this.#left() : this.#sittingAt(i)) }));
    printsAs(this.node, () => this.deck.title, asLeft, this.#life.signal);
  }

  /** The same slides keep their place and their changes. @param {Deck} deck */
  update(deck) {
    const isSame = deck.key === this.deck.key;
    if (isSame) this.#left();
    else this.#sittings.clear();
    this.deck = deck;
    this.#show(isSame || this.stage.store.view.step !== null ? this.#place : lastPlace(deck.key));
  }

  /** @param {number} [place]  Where to start, with every slide as prepared. */
  present(place) {
    if (place !== undefined) this.#sittings.clear();
    if (place !== undefined) this.#show(place);
    if (this.stage.store.view.step === null) this.stage.presenter.toggle();
  }

  get #scene() {
    const { scenes, navigation } = this.deck;
    const scene = scenes[this.#place];
    if (!scene.slide) return scene;
    // A group of its own, so that no tab or half-typed cell carries over from another slide.
    /** @type {Part[]} */
    const below = [{ kind: "group", name: `slide-${this.#place}`, look: "stack", parts: scene.below, when: ALWAYS }];
    return { ...scene, toolbar: [...navigation.slice(0, 2), ...scene.toolbar, ...navigation.slice(2)], below };
  }

  /** @param {number} place */
  #sittingAt(place) {
    const sitting = this.#sittings.get(place) ?? asPrepared(this.deck.scenes[place]);
    this.#sittings.set(place, sitting);
    return sitting;
  }

  #left() {
    return Object.assign(this.#sittingAt(this.#place), { view: this.stage.store.view });
  }

  /** @param {number} place */
  #show(place) {
    const { store } = this.stage;
    this.#place = clamp(place, 0, this.deck.scenes.length - 1);
    const { view, cells } = this.#sittingAt(this.#place);
    const step = this.#scene.slide && store.view.step !== null ? PRESENTING_SLIDE : null;
    store.status = this.#status();
    store.receive({ ...this.#scene, view: { ...view, step } }, true, cells);
    this.#report();
    keepPlace(this.deck.key, this.#place);
  }

  #status() {
    const { undo, redo, isAnswered } = this.#sittingAt(this.#place);
    const place = `${this.#place + 1} / ${this.deck.scenes.length}`;
    const isLast = this.#place === this.deck.scenes.length - 1;
    return { canUndo: undo.length > 0, canRedo: redo.length > 0, isAnswered, isLast, place };
  }

  #report(refusal = "") {
    setAttributes(this.node, { "data-slide": this.#scene.slide ? String(this.#place) : false });
    this.stage.store.report({ ...this.#status(), refusal });
  }

  /** @param {Action} action */
  #act({ name, value }) {
    const { store } = this.stage;
    const sitting = this.#sittingAt(this.#place);
    const isUnshown = name === "cells" && !(/** @type {{previewed: boolean}} */ (value).previewed);
    if (isUnshown || name === "paste") return this.#report(store.say("needs_app"));
    if (name === "cells") {
      Object.assign(sitting, { undo: [...sitting.undo, sitting.cells], redo: [], cells: store.pending });
    } else if (name === "undo" || name === "redo") {
      const cells = sitting[name].pop();
      if (!cells) return;
      sitting[name === "undo" ? "redo" : "undo"].push(sitting.cells);
      store.pending = sitting.cells = cells;
      store.refresh();
    } else if (name === "restore") {
      const undo = sitting.cells.rows ? [...sitting.undo, sitting.cells] : sitting.undo;
      this.#sittings.set(this.#place, { ...asPrepared(this.#scene), undo });
      return this.#show(this.#place);
    } else if (name === "answer") return this.#reveal();
    else if (name === "turn") return this.#turn(Number(value));
    else if (name === "jump") return this.#go(Number(value));
    // The picture's own Reveal gives the answer too.
    else if (name === "view" && this.#scene.view.switches.hidden && !store.switches.hidden) sitting.isAnswered = true;
    else if (name !== "dismiss") return;
    this.#report();
  }

  /** Through the slide's own steps, then its answer, and then on. @param {number} by */
  #turn(by) {
    const { store } = this.stage;
    const { slide, steps, view } = this.#scene;
    const sitting = this.#sittingAt(this.#place);
    const wanted = steps[store.idea + by]?.number;
    const isOwn = typeof slide?.until === "number" && wanted >= Number(view.switches.idea) && wanted <= slide.until;
    if (isOwn && !store.switches.guess) return store.turn(by);
    const hasAnswer = Boolean(slide?.answer.length) && !sitting.isAnswered;
    if (by === 1 && (hasAnswer || store.switches.hidden)) this.#reveal();
    else this.#go(this.#place + by);
  }

  #reveal() {
    const { store } = this.stage;
    this.#sittingAt(this.#place).isAnswered = true;
    if (store.switches.hidden) store.set({ hidden: false });
    this.#report();
  }

  /** @param {number} place */
  #go(place) {
    if (clamp(place, 0, this.deck.scenes.length - 1) === this.#place) return;
    this.#left();
    this.#show(place);
    if (this.stage.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  dispose() {
    this.#life.abort();
    this.stage.dispose();
    this.node.remove();
  }
}

// A reload comes back to the same slide, where the browser allows storage.

/** @param {string} key */
function lastPlace(key) {
  try {
    return Number(sessionStorage.getItem(`spanfit slide ${key}`)) || 0;
  } catch {
    return 0;
  }
}

/** @param {string} key @param {number} place */
function keepPlace(key, place) {
  try {
    sessionStorage.setItem(`spanfit slide ${key}`, String(place));
  } catch {}
}
