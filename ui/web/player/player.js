// Shows a deck's scenes on one stage, and keeps each one's changes and undo steps. Where there is a Python, it is
// asked about each edit. Where there is none, only what the stage can preview is done.
/** @import {Deck, Part} from "../scene.js" */
/** @import {Action, Status, Vector} from "../types.js" */
/** @import {MakeStage} from "../store.js" */
/** @import {Ask} from "./slide_state.js" */
import { ALWAYS } from "../conditions.js";
import { element, leaveField, setAttributes } from "../dom.js";
import { clamp } from "../maths/vector.js";
import { browserStorage } from "../storage.js";
import { PRESENTING_SLIDE } from "../store.js";
import { printsAs } from "./handout.js";
import { SlideState } from "./slide_state.js";

export class Player {
  node = element("div", { class: "sf-deck" });
  /** @type {Map<number, SlideState>} */ #states = new Map();
  /** @type {Record<string, string>} Text that has been typed and not sent. */ #drafts = {};
  #life = new AbortController();
  #place = 0;
  #wasPresenting = false;
  #ask;

  /** @param {HTMLElement} parent @param {Deck} deck @param {MakeStage} makeStage @param {Ask} ask */
  constructor(parent, deck, makeStage, ask) {
    this.deck = deck;
    this.#ask = ask;
    parent.append(this.node);
    this.#place = clamp(lastPlace(deck.name), 0, deck.scenes.length - 1);
    this.stage = makeStage(this.node, this.#scene, (action) => this.#act(action));
    this.#report();
    const asLeft = () => {
      this.#keepView();
      return this.deck.scenes.map((prepared, place) => {
        const { version, view } = this.#stateAt(place);
        return { scene: { ...version.scene, view: prepared.view }, cells: version.cells, view };
      });
    };
    printsAs(this.node, () => this.deck.title, asLeft, this.#life.signal);
  }

  /** The same slides keep their changes, and the same lesson its place. @param {Deck} deck */
  update(deck) {
    const place = deck.name === this.deck.name ? this.#place : lastPlace(deck.name);
    const isSame = deck.key === this.deck.key;
    this.deck = deck;
    if (isSame && place === this.#place) return this.#redraw();
    this.#states.clear();
    this.#show(place);
  }

  /** @param {number} place */
  present(place) {
    this.#show(place);
    if (!this.#isPresenting) this.stage.presenter.toggle();
  }

  get #isPresenting() {
    return this.stage.store.view.step !== null;
  }

  get #state() {
    return this.#stateAt(this.#place);
  }

  get #scene() {
    const { scene } = this.#state.version;
    if (!scene.slide) return scene;
    // A group of its own, so that no tab or half-typed cell carries over from another slide.
    /** @type {Part[]} */
    const below = [{ kind: "group", name: `slide-${this.#place}`, look: "stack", parts: scene.below, when: ALWAYS }];
    const [title, contents, ...others] = this.deck.navigation;
    return { ...scene, toolbar: [title, contents, ...scene.toolbar, ...others], below };
  }

  /** @param {number} place */
  #stateAt(place) {
    const state = this.#states.get(place) ?? new SlideState(this.deck.scenes[place]);
    this.#states.set(place, state);
    return state;
  }

  #keepView() {
    this.#state.view = this.stage.store.view;
  }

  /** The slide at this place, with the view that it was left in. @param {number} place */
  #show(place) {
    const { store } = this.stage;
    this.#place = clamp(place, 0, this.deck.scenes.length - 1);
    const { view, version } = this.#state;
    const step = version.scene.slide ? (this.#isPresenting ? PRESENTING_SLIDE : null) : view.step;
    store.status = this.#status();
    store.receive({ ...this.#scene, view: { ...view, step } }, true, version.cells);
    this.#report();
    keepPlace(this.deck.name, this.#place);
  }

  /** The slide in view, under the view that the stage has. */
  #redraw() {
    this.stage.store.receive(this.#scene, false, this.#state.version.cells);
  }

  /** @returns {Status} */
  #status() {
    const { undo, redo, isAnswered, refusedTexts } = this.#state;
    return {
      canUndo: undo.length > 0,
      canRedo: redo.length > 0,
      isAnswered,
      isLast: this.#place === this.deck.scenes.length - 1,
      place: `${this.#place + 1} / ${this.deck.scenes.length}`,
      drafts: this.#drafts,
      refusedTexts: { ...refusedTexts },
    };
  }

  /** @param {Status} messages */
  #report(messages = {}) {
    setAttributes(this.node, { "data-slide": this.#scene.slide ? String(this.#place) : false });
    this.stage.store.report({ ...this.#status(), ...messages });
  }

  /** @param {Action} action */
  #act(action) {
    const { name, value } = action;
    switch (name) {
      case "guess":
        this.#state.addStep({ guess: /** @type {Vector | null} */ (value) });
        return this.#report();
      case "undo":
      case "redo":
        return this.#travel(name);
      case "restore":
        this.#state.restore();
        return this.#show(this.#place);
      case "answer":
        return this.#reveal();
      case "turn":
        return this.#turn(Number(value));
      case "jump":
        return this.#go(Number(value));
      case "view":
        return this.#followView();
      case "draft":
        return Object.assign(this.#drafts, Object.fromEntries([/** @type {[string, string]} */ (value)]));
      case "forget":
        delete this.#state.refusedTexts[String(value)];
        return this.#report({ refusal: this.stage.store.status.refusal });
      case "dismiss":
        return this.#report();
      case "panels":
        return;
      default:
        return this.#edit(action);
    }
  }

  /** @param {Action} action */
  async #edit(action) {
    const { store } = this.stage;
    const state = this.#state;
    const { cameras, switches, guess } = store.view;
    const edit = { ...action, view: { cameras, switches, guess } };
    if (edit.name === "download") return this.#ask(state.version.scene.slide?.source, edit);
    const isPreviewed = edit.name === "cells" && /** @type {{previewed: boolean}} */ (edit.value).previewed;
    const answered = state.edit(edit, isPreviewed ? store.pending : undefined, this.#ask);
    const { version } = state;
    this.#report();
    const reply = await answered;
    if (reply?.replacesView) state.view = version.scene.view;
    if (state !== this.#state || this.#life.signal.aborted || (!reply && isPreviewed)) return;
    store.status = this.#status();
    // An answer to an earlier edit would take the picture backward.
    if (reply?.replacesView) this.#show(this.#place);
    else if (version === state.version) this.#redraw();
    this.#report({ refusal: reply ? reply.refusal : store.say("needs_app"), notes: reply?.notes });
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    this.#keepView();
    this.#state.travel(way);
    this.#show(this.#place);
  }

  #followView() {
    const { switches, status } = this.stage.store;
    const isStarting = this.#isPresenting && !this.#wasPresenting && Boolean(this.#scene.slide);
    this.#wasPresenting = this.#isPresenting;
    if (isStarting) {
      // Whatever a rehearsal left is put away.
      this.#states.clear();
      return this.#show(this.#place);
    }
    // The picture's Reveal gives the slide's answer too.
    if (this.#state.prepared.view.switches.hidden && !switches.hidden) this.#state.isAnswered = true;
    if (!switches.guess) this.#state.forgetGuesses();
    this.#report({ refusal: status.refusal });
  }

  /** Through the slide's own steps, then its answer, and then on. @param {number} by */
  #turn(by) {
    const { store } = this.stage;
    const { slide, steps } = this.#scene;
    const first = Number(this.#state.prepared.view.switches.idea);
    const wanted = steps[store.idea + by]?.number;
    const isInSlide = typeof slide?.until === "number" && wanted >= first && wanted <= slide.until;
    if (isInSlide && !store.switches.guess) return store.turn(by);
    const hasAnswer = Boolean(slide?.answer.length) && !this.#state.isAnswered;
    if (by === 1 && (hasAnswer || store.switches.hidden)) this.#reveal();
    else this.#go(this.#place + by);
  }

  #reveal() {
    const { store } = this.stage;
    this.#state.isAnswered = true;
    if (store.switches.hidden) store.set({ hidden: false });
    this.#report();
  }

  /** @param {number} place */
  #go(place) {
    if (clamp(place, 0, this.deck.scenes.length - 1) === this.#place) return;
    // What is being typed belongs to the slide that is being left.
    leaveField();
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

/** A reader comes back to the same slide, in any tab and any language. @param {string} name */
const lastPlace = (name) => Number(browserStorage.read(`spanfit place ${name}`)) || 0;

/** @param {string} name @param {number} place */
const keepPlace = (name, place) => browserStorage.write(`spanfit place ${name}`, place ? String(place) : null);
