// The page in view: one stage, replaced when the page changes.
/** @import {Scene} from "../web/scene.js" */
/** @import {Cells} from "../web/store.js" */
/** @import {Action, Status} from "../web/types.js" */
/** @import {Plotly} from "../web/picture/plot.js" */
import { element } from "../web/dom.js";
import { Stage } from "../web/stage.js";

/**
 * @typedef {{page: string, scene: Scene, title?: string, replacesView?: boolean, pending?: Cells,
 *   isPlaceholder?: boolean}} Sight  `pending` is the table after edits that the scene does not hold yet.
 */

export class Screen {
  /** @type {Stage | undefined} */ #stage;
  /** @type {Plotly | undefined} */ #plotly;
  /** @type {Status} */ #status = {};
  page = "";
  isReady = false;
  /** Whether the stage shows only what stands in for the page's work. */
  isPlaceholder = false;

  /** @param {HTMLElement} home @param {Promise<Plotly | undefined>} plotly
   * @param {{onNewPage: () => void, onShown?: (title: string) => void}} listeners */
  constructor(home, plotly, listeners) {
    this.home = home;
    this.listeners = listeners;
    this.ready = plotly.then(
      (loaded) => {
        this.#plotly = loaded;
        this.isReady = true;
      },
      () => {}, // Whoever loads it says that it failed.
    );
  }

  /** @param {Sight} sight @param {(action: Action) => void} act */
  show({ page, scene, title = "", replacesView = false, pending = {}, isPlaceholder = false }, act) {
    document.documentElement.lang = scene.language;
    this.tell({ isPlaceholder });
    if (this.#stage && page === this.page && isPlaceholder === this.isPlaceholder) {
      this.#stage.store.receive(scene, replacesView, pending);
    } else {
      this.page = page;
      this.isPlaceholder = isPlaceholder;
      this.#stage?.dispose();
      this.home.replaceChildren();
      this.#stage = new Stage(this.home, scene, act, this.#plotly, this.#status);
      if (Object.keys(pending).length) this.#stage.store.receive(scene, false, pending);
      this.listeners.onNewPage();
      startAtExercise(this.home);
    }
    this.listeners.onShown?.(title);
  }

  /** @param {Status} change */
  tell(change) {
    this.#status = { ...this.#status, ...change };
    if (this.#stage) this.#stage.store.report(this.#status);
    else if (change.refusal) this.home.replaceChildren(element("p", { role: "alert" }, change.refusal));
  }
}

/** The next Tab then goes to its entries, and not through all that stands before them. @param {HTMLElement} home */
function startAtExercise(home) {
  const exercise = home.querySelector("[data-step]")?.closest(".sf-below");
  // A frame must not take the focus from the page around it.
  if (!exercise || !document.hasFocus()) return;
  const start = element("span", { class: "sf-unseen", tabindex: "-1" });
  exercise.before(start);
  start.focus({ preventScroll: true });
}
