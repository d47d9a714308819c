// One view of a notebook's widget: a stage whose actions go to the kernel. ui/notebook.py is the other side.
/** @import {Scene} from "../web/scene.js" */
/** @import {Action, Status} from "../web/types.js" */
/** @import {Plotly} from "../web/picture/plot.js" */
/** @import {Model} from "./widget.js" */
import { element, newId } from "../web/dom.js";
import { Stage } from "../web/stage.js";
import { shareKeys } from "./keys.js";

/** @typedef {{id: string, scene: Scene, replacesView: boolean, status: Status}} Reply */

const SLOW_MS = 2000;
/** Actions that the kernel has no use for. */
const UNHEARD = ["panels", "draft", "forget"];
const NO_UNDO_STEP = ["view", "dismiss", "undo", "redo"];

export class Cell {
  #node = element("div", { class: "sf-cell", "data-sf-guest": "", "data-lm-suppress-shortcuts": "true" });
  /** @type {Stage | undefined} */ #stage;
  /** The last action sent, until the kernel has answered it. */ #awaited = "";
  #replacesView = false;
  #timer = 0;
  #resizes = new ResizeObserver(() => this.#start());
  #sightings = new IntersectionObserver(() => this.#followTheme());
  #themeChanges = new MutationObserver(() => this.#followTheme());

  /** @param {HTMLElement} parent @param {Model} model @param {Plotly} plotly */
  constructor(parent, model, plotly) {
    this.model = model;
    this.plotly = plotly;
    parent.append(this.#node);
    shareKeys(this.#node);
    model.on("change:_shown", this.#receive);
    this.#resizes.observe(this.#node);
    this.#sightings.observe(this.#node);
    this.#themeChanges.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
    this.#start();
  }

  /** @returns {Reply} */
  get #reply() {
    return JSON.parse(this.model.get("_shown"));
  }

  /** The stage reads its colours from the document, which a view may not have joined yet. */
  #start() {
    if (this.#stage || !this.#node.isConnected) return;
    const { scene, status } = this.#reply;
    const view = { ...scene.view, step: null };
    this.#stage = new Stage(this.#node, { ...scene, view }, this.#send, this.plotly, status);
  }

  /** The stage hears of a new theme through a transition, and JupyterLab changes it while cells are hidden. */
  #followTheme() {
    const probe = this.#node.querySelector(".sf-probe");
    if (!probe?.isConnected) return;
    for (const transition of probe.getAnimations()) transition.finish();
    probe.dispatchEvent(new Event("transitionend"));
  }

  /** @param {Action} action */
  #send = (action) => {
    const { name, value, view } = action;
    if (UNHEARD.includes(name)) return;
    const store = this.#stage?.store;
    // Undo takes its turn behind an edit that is on its way.
    if (!NO_UNDO_STEP.includes(name)) store?.report({ ...store.status, canUndo: true, canRedo: false });
    if (name !== "view" && name !== "guess")
      this.#timer ||= setTimeout(() => store?.report({ ...store.status, isSlow: true }), SLOW_MS);
    this.#awaited = newId();
    this.#node.toggleAttribute("data-sf-waiting", true);
    this.model.send({ id: this.#awaited, action: { name, value, view } });
  };

  #receive = () => {
    const { id, scene, replacesView, status } = this.#reply;
    this.#replacesView ||= replacesView;
    // The answer to an earlier action would take the screen backward.
    if (this.#awaited && id !== this.#awaited) return;
    clearTimeout(this.#timer);
    const replaces = this.#replacesView;
    this.#awaited = "";
    this.#replacesView = false;
    this.#timer = 0;
    this.#node.toggleAttribute("data-sf-waiting", false);
    this.#stage?.store.receive(scene, replaces);
    this.#stage?.store.report(status);
  };

  dispose() {
    clearTimeout(this.#timer);
    this.model.off("change:_shown", this.#receive);
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#themeChanges.disconnect();
    this.#stage?.dispose();
    this.#node.remove();
  }
}
