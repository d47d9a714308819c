// Edits on their way to Python. Each is sent again until Python names it, so neither delay nor a restart loses one.
/** @import {Scene} from "./types.js" */
import { recall, remember } from "./memory.js";
import { Store } from "./store.js";

/**
 * @typedef {object} Report
 * @property {Scene} scene
 * @property {string} session
 * @property {number} epoch  Counts whole replacements, such as an example or a file.
 * @property {string} heard  The id of the last edit applied.
 * @property {string} saved  The work in its saved form, which a restarted server gets back.
 * @property {boolean} isNew  Whether the work is still the page's opening example.
 * @property {string} query  For the address bar.
 */

const RETRY_MS = 2000;

export class Channel {
  /** @type {Store | undefined} */ #store;
  /** @type {(store: Store) => void} */ #open = () => {};
  /** @type {Promise<Store>} */ ready = new Promise((resolve) => (this.#open = resolve));
  /** @type {Report | undefined} */ #last;
  /** @type {{id: string} | null} */ #unheard = null;
  /** @type {(edit: object) => void} */ #post = () => {};
  #prefix = Math.random().toString(36).slice(2);
  /** @type {string[]} */ #travels = [];
  #count = 0;
  #timer = 0;

  /** @param {string} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {Report} report @param {(edit: object) => void} post */
  hear(report, post) {
    this.#post = post;
    const [store, last] = [this.#store, this.#last];
    if (!store || !last) return this.#start(report);
    if (report.heard === this.#unheard?.id) this.#unheard = null;
    else if (report.session !== last.session) return this.#unheard ? this.#retry() : store.commit();
    const isReplaced = report.epoch !== last.epoch;
    if (isReplaced) this.#unheard = null;
    this.#settle(report);
    document.documentElement.toggleAttribute("data-sf-waiting", Boolean(this.#unheard));
    store.receive(report.scene, isReplaced ? "replaced" : this.#unheard ? "behind" : "current");
    if (this.#unheard && !this.#timer) this.#retry();
    // After the pictures, which may have a new camera to report.
    queueMicrotask(() => this.#travel());
  }

  /** Undo and redo wait their turn, so that each acts on the edit before it. @param {"undo" | "redo"} way */
  travel(way) {
    this.#travels.push(way);
    this.#travel();
  }

  #travel() {
    if (this.#unheard || !this.#travels.length || this.#store?.draft) return;
    this.#send({ travel: this.#travels.shift(), view: this.#store?.view });
  }

  /** @param {object} edit */
  #send(edit) {
    const { session, epoch, saved } = /** @type {Report} */ (this.#last);
    this.#unheard = { ...edit, ...{ session, epoch, saved }, id: `${this.#prefix}-${++this.#count}` };
    this.#retry();
  }

  /** The page has gone from the screen. */
  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {Report} report */
  #start(report) {
    const saved = report.isNew && recall(this.page);
    // With no session named, Python takes the work as it would after a restart, and reports again.
    if (saved) return this.#post({ id: this.#prefix, epoch: report.epoch, saved });
    const store = new Store(report.scene, (edit) => this.#send(edit));
    // What only Python can compute, such as the derivation, fades while it is behind the pictures.
    store.listeners.add(() =>
      document.documentElement.toggleAttribute("data-sf-stale", store.rows !== store.scene.rows),
    );
    this.#store = store;
    this.#settle(report);
    this.#open(store);
  }

  /** @param {Report} report */
  #settle(report) {
    this.#last = report;
    remember(this.page, report.saved);
    document.documentElement.lang = report.scene.language;
    // Streamlit's own query parameters would add a step to the Back button for every drag.
    if (location.search !== report.query) history.replaceState(history.state, "", location.pathname + report.query);
  }

  #retry = () => {
    this.pause();
    if (!this.#unheard) return;
    document.documentElement.toggleAttribute("data-sf-waiting", true);
    this.#post({ ...this.#unheard, sent: Date.now() });
    this.#timer = setTimeout(this.#retry, RETRY_MS);
  };
}
