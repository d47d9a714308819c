// Shows a deck's scenes on one stage, and keeps each one's changes and undo steps. Where there is a Python, it is
// asked about each edit. Where there is none, only what the stage can preview is done.
/** @import {Deck, Part} from "../scene.js" */
/** @import {Action, Status, Vector} from "../types.js" */
/** @import {MakeStage} from "../store.js" */
/** @import {Ask} from "./slide_state.js" */
import { ALWAYS } from "../conditions.js";
import { element, leaveField, setAttributes } from "../dom.js";
import { clamp } from "../maths/vector.js";
import { isPreviewedChange, PRESENTING_SLIDE } from "../store.js";
import { whenAtRest } from "./goals.js";
import { Guide } from "./guide.js";
import { printsAs } from "./handout.js";
import { keepPlace, lastPlace } from "./place.js";
import { SlideState } from "./slide_state.js";

/**
 * @typedef {object} Page  The page that the deck stands on, which is the way to Python.
 * @property {Ask} ask
 * @property {(action: Action) => void} send
 * @property {() => Record<string, string>} drafts  Text that has been typed and not sent.
 */

/** @type {Page} */
const NO_PAGE = { ask: async () => undefined, send: () => {}, drafts: () => ({}) };

export class Player {
  node = element("div", { class: "sf-deck" });
  /** @type {Map<number, SlideState>} */ #states = new Map();
  #life = new AbortController();
  #place = 0;
  #wasPresenting = false;
  #page;
  #guide;

  /** @param {HTMLElement} parent @param {Deck} deck @param {MakeStage} makeStage @param {Page} page */
  constructor(parent, deck, makeStage, page = NO_PAGE) {
    this.deck = deck;
    this.#page = page;
    parent.append(this.node);
    this.#place = clamp(lastPlace(deck) ?? 0, 0, deck.scenes.length - 1);
    this.stage = makeStage(this.node, this.#scene, (action) => this.#act(action), this.#status());
    this.#guide = new Guide(
      this.stage.store,
      () => this.#state,
      () => this.#report(),
    );
    this.#guide.noteStart();
    this.#report();
    whenAtRest(this.stage.store, this.node, () => this.#guide.checkGoal(), this.#life.signal);
    this.node.addEventListener("pointerdown", () => this.#guide.finishShowing(), true);
    const asLeft = () => {
      this.#keepView();
      return this.deck.scenes.map((prepared, place) => {
        const { version, view } = this.#stateAt(place);
        // The page keeps an exercise that it marks.
        if (this.deck.pageEdits && prepared.slide?.exercise) return { scene: prepared, cells: {}, view };
        return { scene: { ...version.scene, view: prepared.view }, cells: version.cells, view };
      });
    };
    printsAs(this.node, () => this.deck.title, asLeft, this.#life.signal);
  }

  /** The same slides keep their changes, and the same lesson its place. @param {Deck} deck */
  update(deck) {
    const isSameLesson = deck.name === this.deck.name;
    const isSameReader = isSameLesson && deck.reader === this.deck.reader;
    const place = isSameReader ? this.#place : (lastPlace(deck) ?? (isSameLesson ? this.#place : 0));
    const isSame = isSameReader && deck.key === this.deck.key;
    this.deck = deck;
    if (isSame) return this.#redraw();
    this.#states.clear();
    this.#show(place);
    if (!isSameLesson) this.#scrollToTop();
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

  /** The tag of the exercise in view, if it is one that the page marks. */
  get #exercise() {
    return this.deck.pageEdits && this.deck.scenes[this.#place].slide?.exercise;
  }

  get #scene() {
    const scene = this.#exercise === undefined ? this.#state.version.scene : this.deck.scenes[this.#place];
    if (!scene.slide) return scene;
    // A group of its own, so that no tab or half-typed cell carries over from another slide.
    /** @type {Part[]} */
    const below = [{ kind: "group", name: `slide-${this.#place}`, look: "stack", parts: scene.below, when: ALWAYS }];
    const [title, contents, ...others] = this.deck.navigation;
    return {
      ...scene,
      toolbar: [title, contents, ...scene.toolbar, ...others],
      below: scene.slide.exercise ? scene.below : below,
    };
  }

  /** @param {number} place */
  #stateAt(place) {
    const state = this.#states.get(place) ?? new SlideState(this.deck.scenes[place]);
    this.#states.set(place, state);
    return state;
  }

  #keepView() {
    const { view, leap } = this.stage.store;
    Object.assign(this.#state, { view, leap });
  }

  /** The slide at this place, with the view that it was left in. @param {number} place */
  #show(place) {
    this.#guide.finishShowing();
    const { store } = this.stage;
    this.#place = clamp(place, 0, this.deck.scenes.length - 1);
    const { view, leap, version } = this.#state;
    const step = version.scene.slide ? (this.#isPresenting ? PRESENTING_SLIDE : null) : view.step;
    store.status = this.#status();
    store.receive({ ...this.#scene, view: { ...view, step } }, true, version.cells);
    if (leap !== store.leap) store.preview({ leap });
    this.#guide.noteStart();
    this.#report();
    keepPlace(this.deck, this.#place);
  }

  /** The slide in view, under the view that the stage has. */
  #redraw() {
    this.stage.store.receive(this.#scene, false, this.#state.version.cells);
  }

  /** @returns {Status} */
  #status() {
    const { undo, redo, telling, refusedTexts } = this.#state;
    const isLastSlide = this.#place === this.deck.scenes.length - 1 && !this.deck.sequel;
    return {
      canUndo: undo.length > 0,
      canRedo: redo.length > 0,
      ...telling.status,
      isLast: isLastSlide && !telling.isPaused && !telling.hasAnswerLeft,
      place: `${this.#place + 1} / ${this.deck.scenes.length}`,
      drafts: this.#page.drafts(),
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
    this.#guide.finishShowing();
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
        return this.#guide.askForAnswer();
      case "pick":
        return this.#guide.pick(Number(value));
      case "turn":
        return this.#guide.turn(Number(value), () => this.#go(this.#place + Number(value)));
      case "jump":
        return this.#go(Number(value));
      case "view":
        return this.#followView();
      case "draft":
        return this.#page.send(action);
      case "forget":
        delete this.#state.refusedTexts[String(value)];
        return this.#report({ refusal: this.stage.store.status.refusal });
      case "dismiss":
        return this.#report();
      case "panels":
        return;
      default:
        if (this.deck.pageEdits?.includes(name)) return this.#page.send(action);
        if (!this.#exercise) return this.#edit(action);
        return this.#page.send({ name: "in_exercise", value: [this.#exercise, { name, value }] });
    }
  }

  /** @param {Action} action */
  async #edit(action) {
    const { store } = this.stage;
    const state = this.#state;
    const { cameras, switches, guess } = store.view;
    const edit = { ...action, view: { cameras, switches, guess } };
    const isPreviewed = isPreviewedChange(edit);
    const answered = state.edit(edit, isPreviewed ? store.pending : undefined, this.#page.ask);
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
    if (this.#state.prepared.view.switches.hidden && !switches.hidden) this.#state.telling.answer();
    if (!switches.guess) this.#state.forgetGuesses();
    this.#report({ refusal: status.refusal });
  }

  /** @param {number} place */
  #go(place) {
    const { scenes, sequel } = this.deck;
    if (sequel && place === scenes.length) return this.#page.send({ name: "start", value: sequel });
    if (clamp(place, 0, scenes.length - 1) === this.#place) return;
    // What is being typed belongs to the slide that is being left.
    leaveField();
    this.#keepView();
    this.#show(place);
    this.#scrollToTop();
  }

  #scrollToTop() {
    if (this.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
  }

  dispose() {
    this.#guide.finishShowing();
    this.#life.abort();
    this.stage.dispose();
    this.node.remove();
  }
}
