// Presenting: the whole screen, and the argument one step at a time.
/** @import {Store} from "../store.js" */
import { button, element, isTyping, setAttributes, setText } from "../dom.js";
import { PRESENTING_SLIDE } from "../store.js";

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
  Home: -99,
  End: 99,
};
const READING = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown"];
const KEYS = ["present", "step", "tab", "move", "depth", "rows", "edit", "camera", "undo", "restore", "blank", "help"];

export class Presenter {
  #caption = element("p", { class: "sf-step-caption" });
  #formula = element("div", { class: "sf-formula" });
  #count = element("span");
  #dialog = element("dialog", { class: "sf-keys" });
  #blank = element("div", { class: "sf-blank", hidden: "" });
  #shown = "";

  /** @param {Store} store @param {HTMLElement} root */
  constructor(store, root) {
    this.store = store;
    this.root = root;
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
    root.append(this.#dialog, this.#blank);
    this.#blank.addEventListener("click", () => setAttributes(this.#blank, { hidden: true }));
    // After a button is clicked, the keys go back to the clicker.
    root.addEventListener(
      "click",
      ({ detail }) => detail && store.view.step !== null && !this.#dialog.open && root.focus({ preventScroll: true }),
    );
    root.addEventListener("sf-refocus", () => root.focus({ preventScroll: true }));
    // The full screen may also arrive after presenting has ended.
    root.addEventListener("fullscreenchange", () =>
      document.fullscreenElement !== root && store.view.step !== null ? this.toggle() : this.update(),
    );
  }

  update() {
    const { store } = this;
    const { steps } = store.scene;
    const index = store.view.step;
    setAttributes(this.root, { "data-presenting": index !== null });
    setAttributes(this.node, { hidden: index === null });
    if (index === null) setAttributes(this.#blank, { hidden: true });
    if (index === null && document.fullscreenElement === this.root) document.exitFullscreen().catch(() => {});
    if (index === null) return;
    // Guessing interrupts the steps, and the next turn takes them up again.
    const step = store.switches.guess ? undefined : steps[store.idea];
    setText(this.#caption, (step?.captions ?? store.scene.hints).find(store.shows)?.text ?? "");
    const count = step ? `${steps.indexOf(step) + 1} / ${steps.length}` : "";
    setText(this.#count, store.scene.slide ? (store.status.place ?? "") : count);
    // Python makes this MathML from the catalogues alone; no user's text is in it.
    const formula = step?.formulas.find(store.shows)?.text ?? "";
    if (this.#shown !== formula) this.#formula.innerHTML = formula;
    this.#shown = formula;
    for (const [name, node] of Object.entries(this.buttons)) setAttributes(node, { "aria-label": store.say(name) });
  }

  toggle() {
    const { store, root } = this;
    const isStarting = store.view.step === null;
    /** @type {HTMLElement | null} */ (document.querySelector(".sf-menu:popover-open"))?.hidePopover();
    const first = store.scene.slide ? PRESENTING_SLIDE : store.scene.steps[0]?.number;
    if (isStarting && first === undefined) return;
    store.view = { ...store.view, step: isStarting ? first : null };
    store.commit();
    root.focus({ preventScroll: true });
    // Where the browser refuses full screen, as in a frame, the stage still fills the window.
    if (isStarting) root.requestFullscreen?.().catch(() => {});
  }

  /** @param {number} by */
  #turn(by) {
    const { store } = this;
    if (store.scene.slide) return store.send({ name: "turn", value: by });
    if (store.switches.guess) return store.set({ guess: false, hidden: false });
    store.turn(by);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (
      event.defaultPrevented ||
      isTyping(event) ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      this.#dialog.open
    )
      return;
    const isPresenting = this.store.view.step !== null;
    const isSlide = Boolean(this.store.scene.slide);
    const isOnSlider = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
    const isOnButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    // A clicker's start button sends F5, and a reload would end the full screen.
    if (isPresenting && event.key === "F5") return event.preventDefault();
    // Any key brings a blanked screen back, at the same step.
    if (!this.#blank.hidden || (isPresenting && /^[b.]$/i.test(event.key))) this.#blank.toggleAttribute("hidden");
    else if (event.key === "?") this.#listKeys();
    else if (event.key.toLowerCase() === "p" || (isPresenting && event.key === "Escape")) this.toggle();
    else if (isSlide && event.key.toLowerCase() === "r") this.store.send({ name: "restore" });
    else if (
      (isPresenting || (isSlide && READING.includes(event.key))) &&
      TURNS[event.key] &&
      !isOnSlider &&
      !isOnButton
    )
      this.#turn(TURNS[event.key]);
    else return;
    event.preventDefault();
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
