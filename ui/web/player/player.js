// The host where there is no Python. It shows a deck's scenes on one stage, and keeps each one's changes and undo steps.
/** @import {Deck, Part, Scene, View} from "../scene.js" */
/** @import {Action, Vector} from "../types.js" */
/** @import {Cells, MakeStage} from "../store.js" */
import { ALWAYS } from "../conditions.js";
import { element, setAttributes } from "../dom.js";
import { clamp } from "../maths/vector.js";
import { tabStorage } from "../storage.js";
import { PRESENTING_SLIDE } from "../store.js";
import { printsAs } from "./handout.js";

/**
 * @typedef {{cells: Cells} | {guess: Vector | null}} UndoStep
 * @typedef {{view: View, cells: Cells, undo: UndoStep[], redo: UndoStep[], isAnswered: boolean}} SlideState
 *   A scene as its reader left it.
 */

/** @param {Scene} scene @returns {SlideState} */
const asPrepared = ({ view }) => ({ view, cells: {}, undo: [], redo: [], isAnswered: false });

/** @param {UndoStep} step */
const isOfTable = (step) => "cells" in step;

export class Player {
  node = element("div", { class: "sf-deck" });
  /** @type {Map<number, SlideState>} */ #states = new Map();
  #life = new AbortController();
  #place = 0;

  /** @param {HTMLElement} parent @param {Deck} deck @param {MakeStage} makeStage */
  constructor(parent, deck, makeStage) {
    this.deck = deck;
    parent.append(this.node);
    this.#place = clamp(lastPlace(deck.key), 0, deck.scenes.length - 1);
    this.stage = makeStage(this.node, this.#scene, (action) => this.#act(action));
    this.#report();
    const asLeft = () => {
      this.#keepView();
      return this.deck.scenes.map((scene, place) => ({ scene, ...this.#stateAt(place) }));
    };
    printsAs(this.node, () => this.deck.title, asLeft, this.#life.signal);
  }

  /** The same slides keep their place and their changes. @param {Deck} deck */
  update(deck) {
    const isSame = deck.key === this.deck.key;
    if (isSame) this.#keepView();
    else this.#states.clear();
    this.deck = deck;
    this.#show(isSame || this.stage.store.view.step !== null ? this.#place : lastPlace(deck.key));
  }

  /** @param {number} [place]  Where to start, with every slide as prepared. */
  present(place) {
    if (place !== undefined) {
      this.#states.clear();
      this.#show(place);
    }
    if (this.stage.store.view.step === null) this.stage.presenter.toggle();
  }

  get #scene() {
    const { scenes, navigation } = this.deck;
    const scene = scenes[this.#place];
    if (!scene.slide) return scene;
    // A group of its own, so that no tab or half-typed cell carries over from another slide.
    /** @type {Part[]} */
    const below = [{ kind: "group", name: `slide-${this.#place}`, look: "stack", parts: scene.below, when: ALWAYS }];
    const [title, contents, ...others] = navigation;
    return { ...scene, toolbar: [title, contents, ...scene.toolbar, ...others], below };
  }

  /** @param {number} place */
  #stateAt(place) {
    const state = this.#states.get(place) ?? asPrepared(this.deck.scenes[place]);
    this.#states.set(place, state);
    return state;
  }

  #keepView() {
    this.#stateAt(this.#place).view = this.stage.store.view;
  }

  /** @param {number} place */
  #show(place) {
    const { store } = this.stage;
    this.#place = clamp(place, 0, this.deck.scenes.length - 1);
    const { view, cells } = this.#stateAt(this.#place);
    const step = this.#scene.slide && store.view.step !== null ? PRESENTING_SLIDE : null;
    store.status = this.#status();
    store.receive({ ...this.#scene, view: { ...view, step } }, true, cells);
    this.#report();
    keepPlace(this.deck.key, this.#place);
  }

  #status() {
    const { undo, redo, isAnswered } = this.#stateAt(this.#place);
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
    const state = this.#stateAt(this.#place);
    switch (name) {
      case "cells":
        if (!(/** @type {{previewed: boolean}} */ (value).previewed)) return this.#report(store.say("needs_app"));
        this.#addStep({ cells: state.cells });
        state.cells = store.pending;
        return this.#report();
      case "guess":
        this.#addStep({ guess: /** @type {Vector | null} */ (value) });
        return this.#report();
      case "paste":
        return this.#report(store.say("needs_app"));
      case "undo":
      case "redo":
        return this.#travel(name);
      case "restore":
        return this.#restore();
      case "answer":
        return this.#reveal();
      case "turn":
        return this.#turn(Number(value));
      case "jump":
        return this.#go(Number(value));
      case "view":
        return this.#followView();
      case "dismiss":
        return this.#report();
    }
  }

  /** @param {UndoStep} step */
  #addStep(step) {
    const state = this.#stateAt(this.#place);
    state.undo.push(step);
    state.redo = [];
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    const { store } = this.stage;
    const state = this.#stateAt(this.#place);
    const step = state[way].pop();
    if (!step) return;
    const wayBack = way === "undo" ? state.redo : state.undo;
    if ("guess" in step) {
      wayBack.push({ guess: store.view.guess });
      store.receive({ ...store.scene, view: { ...store.view, guess: step.guess } }, true, state.cells);
    } else {
      wayBack.push({ cells: state.cells });
      state.cells = step.cells;
      store.pending = step.cells;
      store.refresh();
    }
    this.#report();
  }

  /** Back to the slide as prepared. Undo brings the table back. */
  #restore() {
    const { cells, undo } = this.#stateAt(this.#place);
    const steps = undo.filter(isOfTable);
    if (cells.rows) steps.push({ cells });
    this.#states.set(this.#place, { ...asPrepared(this.#scene), undo: steps });
    this.#show(this.#place);
  }

  #followView() {
    const { switches, status } = this.stage.store;
    const state = this.#stateAt(this.#place);
    // The picture's Reveal gives the slide's answer too.
    if (this.#scene.view.switches.hidden && !switches.hidden) state.isAnswered = true;
    if (!switches.guess) {
      // Undoing the moves of a guess that is no longer drawn would seem to do nothing.
      state.undo = state.undo.filter(isOfTable);
      state.redo = state.redo.filter(isOfTable);
    }
    this.#report(status.refusal);
  }

  /** Through the slide's own steps, then its answer, and then on. @param {number} by */
  #turn(by) {
    const { store } = this.stage;
    const { slide, steps, view } = this.#scene;
    const state = this.#stateAt(this.#place);
    const wanted = steps[store.idea + by]?.number;
    const isInSlide = typeof slide?.until === "number" && wanted >= Number(view.switches.idea) && wanted <= slide.until;
    if (isInSlide && !store.switches.guess) return store.turn(by);
    const hasAnswer = Boolean(slide?.answer.length) && !state.isAnswered;
    if (by === 1 && (hasAnswer || store.switches.hidden)) this.#reveal();
    else this.#go(this.#place + by);
  }

  #reveal() {
    const { store } = this.stage;
    this.#stateAt(this.#place).isAnswered = true;
    if (store.switches.hidden) store.set({ hidden: false });
    this.#report();
  }

  /** @param {number} place */
  #go(place) {
    if (clamp(place, 0, this.deck.scenes.length - 1) === this.#place) return;
    this.#keepView();
    this.#show(place);
    if (this.stage.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  dispose() {
    this.#life.abort();
    this.stage.dispose();
    this.node.remove();
  }
}

/** A reload comes back to the same slide. @param {string} key */
const lastPlace = (key) => Number(tabStorage.read(`spanfit slide ${key}`)) || 0;

/** @param {string} key @param {number} place */
const keepPlace = (key, place) => tabStorage.write(`spanfit slide ${key}`, String(place));
