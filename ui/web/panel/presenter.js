// Presenting: the whole screen, and the argument one step at a time.
/** @import {Store} from "../store.js" */
import { button, element, isTyping, setAttributes, setText } from "../dom.js";
import { Pause } from "../pause.js";
import { PRESENTING_SLIDE } from "../store.js";
import { sentenceOf, stepOf, writeFormula } from "./step.js";

const IDLE_MS = 2500;

/** @type {Record<string, number>} */
const TURNS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};
/** These turn a lesson's slides even while it is not presented. */
const READING_KEYS = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown"];
const KEYS = ["present", "step", "tab", "move", "depth", "rows", "edit", "camera", "undo", "restore", "blank", "help"];

export class Presenter {
  #caption = element("p", { class: "sf-step-caption" });
  #formula = element("div", { class: "sf-formula" });
  #count = element("span");
  #dialog = element("dialog", { class: "sf-keys" });
  #blank = element("div", { class: "sf-blank", hidden: "" });
  #rest = new Pause(IDLE_MS);

  /** @param {Store} store @param {HTMLElement} stage  What fills the screen. */
  constructor(store, stage) {
    this.store = store;
    this.stage = stage;
    this.buttons = {
      back: button("‹", () => this.#turn(-1)),
      forward: button("›", () => this.#turn(1)),
      keys: button("?", () => this.#listKeys()),
      leave: button("×", () => this.toggle()),
    };
    const { back, forward, keys, leave } = this.buttons;
    const story = element("div", { class: "sf-story", "aria-live": "polite" }, this.#caption, this.#formula);
    this.node = element(
      "div",
      { class: "sf-presenter" },
      story,
      element("div", { class: "sf-controls" }, back, this.#count, forward, keys, leave),
    );
    setAttributes(stage, { "data-idle": true });
    stage.append(this.#dialog, this.#blank);
    this.#blank.addEventListener("click", () => setAttributes(this.#blank, { hidden: true }));
    // After a button is clicked, the keys go back to the clicker.
    stage.addEventListener("click", (event) => {
      const isByPointer = event.detail > 0;
      if (isByPointer && !isTyping(event) && this.store.isPresenting && !this.#dialog.open)
        stage.focus({ preventScroll: true });
    });
    for (const kind of ["pointermove", "pointerdown"]) stage.addEventListener(kind, () => this.#wake());
    stage.addEventListener("sf-refocus", () => stage.focus({ preventScroll: true }));
    // The full screen may also arrive after presenting has ended.
    stage.addEventListener("fullscreenchange", () => {
      if (document.fullscreenElement !== stage && this.store.isPresenting) this.toggle();
      else this.update();
    });
  }

  #wake() {
    if (!this.store.isPresenting) return;
    setAttributes(this.stage, { "data-idle": false });
    this.#rest.after(() => setAttributes(this.stage, { "data-idle": true }));
  }

  update() {
    const { store } = this;
    const { steps } = store.scene;
    setAttributes(this.stage, { "data-presenting": this.store.isPresenting });
    setAttributes(this.node, { hidden: !this.store.isPresenting });
    if (!this.store.isPresenting) {
      setAttributes(this.#blank, { hidden: true });
      if (document.fullscreenElement === this.stage) document.exitFullscreen().catch(() => {});
      return;
    }
    const step = stepOf(store);
    setText(this.#caption, sentenceOf(store));
    const count = step ? `${steps.indexOf(step) + 1} / ${steps.length}` : "";
    setText(this.#count, store.scene.slide ? (store.status.place ?? "") : count);
    writeFormula(this.#formula, store);
    for (const [name, node] of Object.entries(this.buttons)) setAttributes(node, { "aria-label": store.say(name) });
  }

  toggle() {
    const { store, stage } = this;
    const isStarting = !this.store.isPresenting;
    /** @type {HTMLElement | null} */ (document.querySelector(".sf-menu:popover-open"))?.hidePopover();
    const first = store.scene.slide ? PRESENTING_SLIDE : store.scene.steps[0]?.number;
    if (isStarting && first === undefined) return;
    store.view = { ...store.view, step: isStarting ? first : null };
    store.commit();
    stage.focus({ preventScroll: true });
    // Where the browser refuses full screen, as in a frame, the stage still fills the window.
    if (isStarting) stage.requestFullscreen?.().catch(() => {});
  }

  /** @param {number} by */
  #turn(by) {
    const { store } = this;
    if (store.scene.slide) store.send({ name: "turn", value: by });
    else if (store.switches.guess) this.#turnInGuess(by);
    else store.turn(by);
  }

  /** Forward shows the answer beside the guess, and only then takes up the steps again. Back hides the answer.
   * @param {number} by */
  #turnInGuess(by) {
    const { store } = this;
    if (by < 0) store.set({ hidden: true });
    else if (store.switches.hidden) store.set({ hidden: false });
    else store.set({ guess: false });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || hasModifier || isTyping(event) || this.#dialog.open) return;
    const command = this.#commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  }

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  #commandFor({ key, target }) {
    const { isPresenting } = this.store;
    const isSlide = Boolean(this.store.scene.slide);
    const letter = key.toLowerCase();
    // A clicker's start button sends F5, and a reload would end the full screen.
    if (isPresenting && key === "F5") return () => {};
    // Any key brings a blanked screen back, at the same step.
    if (!this.#blank.hidden) return () => setAttributes(this.#blank, { hidden: true });
    if (isPresenting && (letter === "b" || key === ".")) return () => setAttributes(this.#blank, { hidden: false });
    if (key === "?") return () => this.#listKeys();
    if (letter === "p" || (isPresenting && key === "Escape")) return () => this.toggle();
    if (isSlide && letter === "r") return () => this.store.send({ name: "restore" });
    const isForSlider = target instanceof HTMLInputElement && key.startsWith("Arrow");
    const isForButton = target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
    const turns = isPresenting ? key in TURNS : isSlide && READING_KEYS.includes(key);
    if (turns && !isForSlider && !isForButton) return () => this.#turn(TURNS[key]);
    return undefined;
  }

  #listKeys() {
    const { store } = this;
    const rows = KEYS.filter((name) => name !== "restore" || store.scene.slide).flatMap((name) => [
      element("dt", {}, store.say(`key_${name}`)),
      element("dd", {}, store.say(`does_${name}`)),
    ]);
    this.#dialog.ariaLabel = store.say("keys");
    this.#dialog.replaceChildren(
      element("dl", {}, ...rows),
      button(store.say("close"), () => this.#dialog.close()),
    );
    this.#dialog.showModal();
  }
}
