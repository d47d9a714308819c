// The page in view: one stage, replaced when the page changes.
/** @import {Scene} from "../web/scene.js" */
/** @import {Action, Status} from "../web/types.js" */
/** @import {Plotly} from "../web/picture/plot.js" */
import { element } from "../web/dom.js";
import { Stage } from "../web/stage.js";

export class Screen {
  /** @type {Stage | undefined} */ #stage;
  /** @type {Plotly | undefined} */ #plotly;
  /** @type {Status} */ #status = {};
  page = "";

  /** @param {HTMLElement} home @param {Promise<Plotly>} plotly @param {() => void} onNewPage */
  constructor(home, plotly, onNewPage) {
    this.home = home;
    this.onNewPage = onNewPage;
    this.ready = plotly.then(
      (loaded) => {
        this.#plotly = loaded;
      },
      () => {}, // Whoever loads it says that it failed.
    );
  }

  get isReady() {
    return Boolean(this.#plotly);
  }

  /** @param {string} page @param {Scene} scene @param {boolean} replacesView @param {(action: Action) => void} act */
  show(page, scene, replacesView, act) {
    document.documentElement.lang = scene.language;
    if (this.#stage && page === this.page) return this.#stage.store.receive(scene, replacesView);
    this.page = page;
    this.#stage?.dispose();
    this.home.replaceChildren();
    this.#stage = new Stage(this.home, scene, act, /** @type {Plotly} */ (this.#plotly), this.#status);
    this.onNewPage();
  }

  /** @param {Status} change */
  tell(change) {
    this.#status = { ...this.#status, ...change };
    if (this.#stage) this.#stage.store.report(this.#status);
    else if (change.refusal) this.home.replaceChildren(element("p", { role: "alert" }, change.refusal));
  }
}
