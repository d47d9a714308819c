// The one owner of the user's work. Actions wait in a queue, and go to Python one at a time with the work they
// apply to. Each stays queued until Python has answered it, through delay, reload or a restart of the server.
/** @import {Scene} from "../web/scene.js" */
/** @import {Action} from "../web/types.js" */
/** @import {Address} from "./address.js" */
/** @import {PageRecord, Work} from "./record.js" */
/** @import {Screen} from "./screen.js" */
import { element, newId } from "../web/dom.js";
import { Files } from "./files.js";
import { changed, started, travelled } from "./record.js";
import { restore, store } from "./storage.js";

/**
 * @typedef {object} State  All that outlives a reload.
 * @property {string} page
 * @property {string} language
 * @property {string} letters  Those last shown, which a page with no work takes.
 * @property {Record<string, PageRecord>} records
 * @property {Record<string, string>} drafts  Text in forms that has not been sent, or was refused.
 * @property {{page: string, edit: Action, from?: string}[]} queue  An edit `from` another page takes that page's work with it.
 * @property {(string | null)[]} [links]  The last few that were written to the address.
 *
 * @typedef {object} Reply  core/course/respond.py is the other side. A request that failed has only a refusal.
 * @property {string} id
 * @property {[string, number]} [wants]
 * @property {Work} [work]
 * @property {Work} [before]
 * @property {boolean} replacesView
 * @property {string} refusal
 * @property {string[]} [notes]
 * @property {Scene} scene
 * @property {Record<string, string>} address
 * @property {[string, string]} [download]
 */

const PATIENCE_MS = 1200;
const RECENT_LINKS = 4;

export class Tab {
  /** @type {{id: string, page: string, edit?: Action} & Record<string, unknown> | null} Not yet answered. */
  request = null;
  /** @type {State} */ #state;
  #files = new Files();
  /** @type {string[]} The open menus and tabs. */ #opened = [];
  /** @type {Reply | null} Held back until the queue is empty, so that nothing on screen goes backward. */
  #unshown = null;
  #needsScene = true;
  #replacesView = false;
  #timer = 0;

  /** @param {Address} address @param {Screen} screen @param {() => void} post  Sends `request`. */
  constructor(address, screen, post) {
    this.address = address;
    this.screen = screen;
    this.post = post;
    const stored = restore(address.key);
    this.#state = stored ?? { page: "", language: "", letters: "algebra", records: {}, drafts: {}, queue: [] };
    // A reload that overlaps a write to the address comes back with an earlier address, and without our mark.
    const isOurs = address.isOurs || (address.isReload && stored?.links?.includes(address.link));
    // A course page that is reloaded gives its frame the first address again, which is no new arrival.
    if (!stored || address.isOurs || !address.isFramed) this.#state.page = address.entered;
    if (!stored || !(isOurs || address.isFramed)) {
      const { page, records, queue } = Object.assign(this.#state, { language: address.language, letters: "algebra" });
      if (address.link !== null) queue.push({ page, edit: { name: "link", value: address.link } });
      else if (records[page] || queue.length || Object.keys(address.given).length)
        queue.push({ page, edit: { name: "start", value: address.given } });
    }
    // Leaving a cell is what enters its text.
    addEventListener("pagehide", () => this.#leaveCell());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    screen.ready.then(() => this.#advance());
    this.#advance();
  }

  /** @param {string} page @param {Action} action */
  async act(page, action) {
    const { name, value } = action;
    const state = this.#state;
    if (!["view", "panels", "draft"].includes(name)) this.screen.tell({ refusal: "", notes: [] });
    if (name === "go") this.#go(String(value), "pushState");
    else if (name === "draft") Object.assign(state.drafts, Object.fromEntries([/** @type {string[]} */ (value)]));
    else if (name === "language") state.language = String(value);
    else if (name === "panels") this.#opened = /** @type {string[]} */ (value);
    else if (name !== "dismiss") {
      document.documentElement.toggleAttribute("data-sf-waiting", true);
      const edit = value instanceof File ? { name, value: await this.#files.attach(value) } : action;
      state.queue.push(action.to ? { page: action.to, edit: { name, value }, from: page } : { page, edit });
    }
    this.#needsScene ||= name !== "draft";
    this.#advance();
  }

  /** Back or Forward. The address says only which page: the work in it may be older than ours. */
  follow() {
    this.#go(this.address.page, "replaceState");
    this.#advance();
  }

  /** @param {Reply} reply */
  async hear(reply) {
    const { request } = this;
    if (reply.id !== request?.id) return;
    if (reply.wants) {
      request.id = newId();
      const { piece, share } = await this.#files.piece(...reply.wants);
      this.screen.tell({ sent: share });
      return this.#ask({ ...request, piece });
    }
    this.request = null;
    if (request.edit) this.#state.queue.shift();
    if (request.edit && reply.work) this.#keep(reply, reply.work, request.page, request.edit);
    if (reply.refusal || reply.notes?.length) this.screen.tell({ refusal: reply.refusal, notes: reply.notes });
    if (reply.download)
      element("a", { download: reply.download[0], href: this.address.root + reply.download[1] }).click();
    this.#unshown = reply.work?.page === this.#state.page ? reply : null;
    this.#needsScene ||= !this.#unshown && Boolean(request.edit);
    this.#advance();
  }

  /** @param {Reply} reply @param {Work} work @param {string} from @param {Action} edit */
  #keep({ before, replacesView }, work, from, edit) {
    const { records } = this.#state;
    const isArrival = edit.name === "link" || (edit.name === "start" && Boolean(before));
    const record = work.page === from && before && !isArrival ? started(before) : records[work.page];
    records[work.page] = record ? changed(record, work, replacesView) : started(work);
    if (work.page !== from && from === this.#state.page) this.#go(work.page, isArrival ? "replaceState" : "pushState");
    if (work.page === this.#state.page) this.#replacesView ||= replacesView;
  }

  /** @param {string} page @param {"pushState" | "replaceState"} how */
  #go(page, how) {
    this.#leaveCell();
    if (page !== this.#state.page) this.address.write(how, page, { lang: this.#state.language });
    this.#state.page = page;
    this.#needsScene = true;
  }

  #leaveCell() {
    /** @type {HTMLElement | null} */ (document.querySelector("input:focus, textarea:focus"))?.blur();
  }

  #advance() {
    const state = this.#state;
    const { queue, records, language, letters } = state;
    while (!this.request && (queue[0]?.edit.name === "undo" || queue[0]?.edit.name === "redo")) {
      const [{ page, edit }] = queue.splice(0, 1);
      const way = /** @type {"undo" | "redo"} */ (edit.name);
      if (page === state.page) this.#replacesView ||= Boolean(records[page]?.[way].at(-1)?.hasView);
      if (records[page]) records[page] = travelled(records[page], way);
      this.#needsScene = true;
    }
    if (!this.request && (queue.length || this.#needsScene)) {
      const { page, edit: queued, from } = queue[0] ?? { page: state.page };
      const edit = from ? { ...queued, value: [queued.value, records[from]?.work] } : queued;
      // Cameras and a guess belong to the scene that they were made on.
      if (edit?.view && this.#replacesView && page === state.page)
        edit.view = { ...edit.view, cameras: {}, guess: undefined };
      const opened = page === this.screen.page ? this.#opened : [];
      const place = { locale: navigator.language, root: this.address.root };
      this.#needsScene = false;
      this.#ask({ page, edit, work: records[page]?.work, language, letters, opened, ...place });
    }
    if (!this.request && this.#unshown && this.screen.isReady) this.#show(this.#unshown);
    const record = records[state.page];
    const isEditing = queue.some(({ page, edit }) => page === state.page && edit.name !== "view");
    store(this.address.key, state);
    this.screen.tell({ canUndo: isEditing || Boolean(record?.undo.length), canRedo: Boolean(record?.redo.length) });
    document.documentElement.toggleAttribute("data-sf-waiting", Boolean(this.request || this.#unshown));
  }

  /** @param {{page: string, edit?: Action} & Record<string, unknown>} request */
  #ask(request) {
    this.request = { ...request, id: newId(), offered: [...this.#files.large.keys()] };
    this.#timer ||= setTimeout(() => this.screen.tell({ isSlow: Boolean(this.request) }), PATIENCE_MS);
    this.post();
  }

  /** @param {Reply} reply */
  #show({ scene, address, work }) {
    const { page, language } = this.#state;
    const replacesView = this.#replacesView;
    clearTimeout(this.#timer);
    [this.#timer, this.#unshown, this.#replacesView] = [0, null, false];
    if (page !== this.screen.page) this.#opened = [];
    this.#state.letters = work?.options.letters ?? "algebra";
    this.#state.links = [...new Set([address.scene ?? null, ...(this.#state.links ?? [])])].slice(0, RECENT_LINKS);
    this.address.write("replaceState", page, { lang: language && scene.language, ...address });
    this.screen.tell({ isSlow: false, sent: undefined, drafts: this.#state.drafts });
    this.screen.show(page, scene, replacesView, (action) => this.act(page, action));
  }
}
