// The one owner of the user's work. Edits wait in a queue, and go to Python one at a time with the work they
// apply to. Each stays queued until Python has answered it, through delay, reload or a restart of the server.
/** @import {Action} from "../web/types.js" */
/** @import {Address, HistoryWrite} from "./address.js" */
/** @import {Work} from "./record.js" */
/** @import {Screen, Sight} from "./screen.js" */
/** @import {Queued, State} from "./state.js" */
/** @import {Edit, Reply, Request, Wire} from "./wire.js" */
import { element, leaveField, newId } from "../web/dom.js";
import { Files, holdsFiles } from "./files.js";
import { Foresight, needsPython } from "./foresight.js";
import { Keeping } from "./keeping.js";
import { changed, started, travelled } from "./record.js";
import { blankState, keep, restore } from "./state.js";

/** @typedef {Required<Pick<Action, "onSlide">> & {edit: Edit}} Question  An edit of a slide, whose player holds the result. */

/** @typedef {{opening: Edit[], hear: (reply: Reply, edit: Edit | undefined) => void}} Companion
 *   A host's own edits, which come before all others on each load, and its ear for every reply. */

const PATIENCE_MS = 1200;
const RECENT_LINKS = 4;
/** Actions that leave the last message on screen. */
const QUIET = ["view", "guess", "panels", "draft", "forget"];

export class Tab {
  #address;
  #screen;
  #wire;
  #companion;
  #files;
  #keeping;
  /** @type {Question[]} */ #questions = [];
  /** The page whose work the browser could not keep. */ #endangered = "";
  /** @type {Foresight | undefined} */ #foresight;
  /** @type {State} */ #state;
  /** @type {string[]} The open menus and tabs. */ #opened = [];
  /** @type {Reply | null} Held back until the queue is empty, so that nothing on screen goes backward. */
  #unshown = null;
  #isAsking = false;
  #needsScene = true;
  #replacesView = false;
  /** Until the user has done something, storage that fails loses nothing. */ #hasActed = false;
  #wasKept = true;
  #patience = 0;

  /** @param {Address} address @param {Screen} screen @param {Wire} wire @param {Companion} [companion] */
  constructor(address, screen, wire, companion) {
    this.#companion = companion;
    this.#address = address;
    this.#screen = screen;
    this.#wire = wire;
    this.#files = new Files(wire.largestRequest);
    const stored = restore(address.key);
    this.#state = stored ?? blankState();
    this.#keeping = new Keeping(this.#state);
    // A reload that overlaps a write to the address comes back with an earlier address, and without our mark.
    const isOurs = address.isOurs || (address.isReload && this.#state.links.includes(address.link));
    // A course page that is reloaded gives its frame the first address again, which is no new arrival.
    if (!stored || address.isOurs || !address.isFramed) this.#state.page = address.entered;
    if (!stored || !(isOurs || address.isFramed)) this.#arrive();
    this.#state.queue.unshift(...(companion?.opening ?? []).map((edit) => ({ page: address.entered, edit })));
    if (wire.standby) {
      this.#foresight = new Foresight(wire.standby, screen, (sight, held) => this.#display(sight, held));
      wire.standby.onChange = () => this.#advance();
    }
    addEventListener("storage", ({ key }) => {
      if (key === null || !this.#state.reads[this.#state.page]?.includes(key)) return;
      this.#needsScene = true;
      this.#advance();
    });
    addEventListener("pagehide", leaveField);
    addEventListener("pageshow", (event) => {
      if (event.persisted) location.reload();
    });
    screen.ready.then(() => this.#advance());
    this.#advance();
  }

  /** Back or Forward. The address says only which page: the work in it may be older than ours. */
  follow() {
    this.#go(this.#address.page, "replace");
    this.#advance();
  }

  /** What the address holds opens as a step over the tab's work. */
  #arrive() {
    const { link, given, language } = this.#address;
    const { page, records, queue } = this.#state;
    this.#state.language = language;
    this.#state.letters = "algebra";
    if (link !== null) {
      queue.push({ page, edit: { name: "link", value: link } });
      if (Object.keys(given).length > 1) queue.push({ page, edit: { name: "beside_link", value: given } });
    } else if (records[page] || queue.length || Object.keys(given).length) {
      queue.push({ page, edit: { name: "start", value: given } });
    }
  }

  /** @param {string} page @param {Action} action */
  async #act(page, action) {
    const { name, value } = action;
    const state = this.#state;
    const isQuiet = QUIET.includes(name);
    if (!isQuiet) this.#screen.tell({ refusal: "", notes: [], isTooLarge: false, needsPython: false });
    if (!isQuiet || name === "draft") this.#hasActed = true;
    this.#foresight?.hear(action);
    switch (name) {
      case "remedy":
        return this.#wire.standby?.remedy();
      case "draft": {
        const [field, text] = /** @type {[string, string]} */ (value);
        state.drafts[field] = text;
        return this.#advance();
      }
      case "forget":
        delete state.refusedTexts[page]?.[String(value)];
        break;
      case "go":
        this.#go(String(value), "push");
        if (!action.view) break;
        state.queue.push({ page: state.page, edit: { name: "view", view: action.view } });
        this.#replacesView ||= page === state.page;
        break;
      case "language":
        state.language = String(value);
        break;
      case "panels":
        this.#opened = /** @type {string[]} */ (value);
        break;
      case "dismiss":
        this.#screen.tell({ isUnkept: false, isEndangered: false });
        break;
      case "rescue":
        state.queue.push({ page: this.#endangered, edit: { name: "download", value: "rescue" } });
        break;
      default: {
        document.documentElement.toggleAttribute("data-sf-waiting", true);
        const { view, to, typed, series, onSlide } = action;
        const edit = { name, view, value: holdsFiles(value) ? await this.#files.attach(value) : value };
        if (onSlide) {
          this.#questions.push({ edit, onSlide });
          return this.#advance();
        }
        state.queue.push(to ? { page: to, edit, typed, from: page } : { page, edit, typed, series });
      }
    }
    this.#needsScene = true;
    this.#advance();
  }

  /** @param {string} page @param {HistoryWrite} how */
  #go(page, how) {
    leaveField();
    if (page !== this.#state.page) {
      this.#address.write(how, page, { lang: this.#state.language || null });
      this.#state.hasReturned = true;
    }
    this.#state.page = page;
    this.#needsScene = true;
  }

  /** Does all that can be done without waiting, and stores the result. */
  #advance() {
    const { queue, records } = this.#state;
    while (!this.#isAsking && (queue.length || this.#needsScene)) this.#takeNext();
    if (!this.#isAsking && this.#questions.length) this.#askOnSlide(this.#questions[0]);
    if (!this.#isAsking && this.#unshown && this.#screen.isReady) this.#show(this.#unshown);
    if (!this.#isAsking && !this.#unshown) this.#endWait();
    if (this.#foresight?.isAlone) this.#refuseUnforeseen();
    this.#store();
    const isWaiting = (this.#isAsking || Boolean(this.#unshown)) && !this.#foresight?.isAlone;
    document.documentElement.toggleAttribute("data-sf-waiting", isWaiting);
    if (this.#foresight?.update(this.#requestFor(undefined), queue, this.#address.held, this.#questions.length > 0))
      return;
    const { page } = this.#state;
    const isEditing = queue.some((queued) => queued.page === page && queued.edit.name !== "view");
    this.#screen.tell({
      canUndo: isEditing || Boolean(records[page]?.undo.length),
      canRedo: Boolean(records[page]?.redo.length),
    });
  }

  #endWait() {
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.#screen.tell({ isSlow: false, sent: undefined });
  }

  /** Where Python will never come, an edit that needs it must not hold up the drags and undo steps behind it. */
  #refuseUnforeseen() {
    const { queue } = this.#state;
    for (const queued of queue.filter(({ edit }) => needsPython(edit))) {
      this.#dequeue(queued, { isRefused: true });
      this.#screen.tell({ needsPython: true });
    }
    for (const { onSlide } of this.#questions.splice(0)) onSlide.answer(undefined);
  }

  /** The first edit in the queue or, if there is none, a request for the scene. */
  #takeNext() {
    const queued = this.#state.queue.at(0);
    const name = queued?.edit.name;
    if (queued && (name === "undo" || name === "redo")) return this.#travel(queued.page, name);
    this.#needsScene = false;
    const request = this.#requestFor(queued);
    if (new Blob([JSON.stringify(request)]).size <= this.#wire.largestRequest) {
      this.#ask(request, queued);
      return;
    }
    this.#screen.tell({ isTooLarge: true });
    if (!queued) return;
    this.#dequeue(queued, { isRefused: true });
    this.#needsScene = true;
  }

  /** @param {string} page @param {"undo" | "redo"} way */
  #travel(page, way) {
    const { queue, records } = this.#state;
    queue.shift();
    this.#needsScene = true;
    const step = records[page]?.[way].at(-1);
    if (!step) return;
    if (page === this.#state.page && (step.hasView || step.hasGuess)) this.#replacesView = true;
    records[page] = travelled(records[page], way);
  }

  /** @param {Queued | undefined} queued @returns {Request} */
  #requestFor(queued) {
    const { records, language, letters, reads, hasReturned } = this.#state;
    const page = queued?.page ?? this.#state.page;
    return {
      id: newId(),
      page,
      work: records[page]?.work,
      edit: queued ? this.#editFor(queued) : undefined,
      language,
      letters,
      locale: navigator.language,
      opened: page === this.#screen.page ? this.#opened : [],
      root: this.#address.root,
      offered: this.#files.offered,
      kept: this.#keeping.offer(reads[page] ?? []),
      returned: hasReturned && page === this.#state.page,
    };
  }

  /** @param {Queued} queued @returns {Edit} */
  #editFor({ page, edit, from }) {
    // Cameras and a guess belong to the scene that they were made on.
    if (edit.view && this.#replacesView && page === this.#state.page) {
      edit.view = { ...edit.view, cameras: {}, guess: undefined };
    }
    // To Python, a moved guess is a change of view like any other.
    if (edit.name === "guess") return { name: "view", view: edit.view };
    return from ? { ...edit, value: [edit.value, this.#state.records[from]?.work] } : edit;
  }

  /** @param {Request} request @param {Queued | undefined} queued */
  async #ask(request, queued) {
    const { records, reads } = this.#state;
    const { reply, isOvertaken } = await this.#exchange(request);
    if (reply.work && reply.reads) reads[reply.work.page] = reply.reads;
    // Undo would take back another tab's changes too.
    if (isOvertaken && records[request.page]) records[request.page] = started(records[request.page].work);
    if (reply.isRecalled && reply.before) records[request.page] = started(reply.before);
    this.#hear(reply, queued);
    this.#advance();
  }

  /** @param {Question} question */
  async #askOnSlide({ edit, onSlide }) {
    const request = { ...this.#requestFor(undefined), work: undefined, kept: this.#keeping.offer([]) };
    const { reply } = await this.#exchange({ ...request, edit, slide: onSlide.slide });
    this.#questions.shift();
    onSlide.answer(reply);
    this.#advance();
  }

  /** Asks until Python has had the files and the kept texts that it needs, and does what its reply says to.
   * @param {Request} request */
  async #exchange(request) {
    this.#isAsking = true;
    this.#patience ||= setTimeout(
      () => this.#screen.tell({ isSlow: this.#isAsking && !this.#wire.standby?.isHolding }),
      PATIENCE_MS,
    );
    let { kept } = request;
    let reply = await this.#wire.ask(request);
    while (reply.wants || !this.#keeping.stillHolds(kept, reply)) {
      const next = reply.wants && (await this.#files.piece(...reply.wants));
      if (next) this.#screen.tell({ sent: next.share });
      kept = this.#keeping.offer([...Object.keys(kept.texts ?? {}), ...(reply.reads ?? [])]);
      reply = await this.#wire.ask({ ...request, id: newId(), offered: this.#files.offered, piece: next?.piece, kept });
    }
    this.#isAsking = false;
    const isOvertaken = this.#keeping.isOvertaken(kept, reply);
    this.#keep(reply, reply.work?.page ?? request.page);
    if (reply.download) {
      const { name, url } = this.#wire.toSave(reply.download);
      element("a", { download: name, href: url }).click();
    }
    return { reply, isOvertaken };
  }

  /** @param {Reply} reply @param {string} page */
  #keep(reply, page) {
    const isKept = this.#keeping.take(reply);
    if (!isKept) this.#endangered = page;
    if (!isKept || this.#keeping.isWhole) this.#screen.tell({ isEndangered: !isKept });
  }

  /** @param {Reply} reply @param {Queued | undefined} queued */
  #hear(reply, queued) {
    if (queued) this.#dequeue(queued, { isRefused: Boolean(reply.refusal) });
    if (queued && reply.work) this.#record(reply, reply.work, queued);
    else if (reply.work && !reply.before) this.#upgrade(reply.work);
    if (reply.refusal || reply.notes?.length) this.#screen.tell({ refusal: reply.refusal, notes: reply.notes });
    this.#unshown = reply.work?.page === this.#state.page ? reply : null;
    if (queued && !this.#unshown) this.#needsScene = true;
    this.#companion?.hear(reply, queued?.edit);
  }

  /** Refused text goes back to its field, to be mended. @param {Queued} queued @param {{isRefused: boolean}} outcome */
  #dequeue(queued, { isRefused }) {
    const { page, from = page, typed = {} } = queued;
    const { queue, refusedTexts } = this.#state;
    queue.splice(queue.indexOf(queued), 1);
    if (isRefused) refusedTexts[from] = { ...refusedTexts[from], ...typed };
    else for (const field of Object.keys(typed)) delete refusedTexts[from]?.[field];
  }

  /** @param {Reply} reply @param {Work} work @param {Queued} queued */
  #record({ before, replacesView }, work, { page, edit, series }) {
    const { records, refusedTexts } = this.#state;
    const isArrival = edit.name === "link" || (edit.name === "start" && Boolean(before));
    const record = work.page === page && before && !isArrival ? started(before) : records[work.page];
    const reach = { hasView: replacesView, hasGuess: edit.name === "guess" };
    // Whatever else comes back changed with a view is an upgrade, and no step.
    if (record && edit.name === "view") record.work = { ...work, view: record.work.view };
    records[work.page] = record ? changed(record, work, reach, series) : started(work);
    if (work.page !== page && page === this.#state.page) {
      this.#go(work.page, isArrival ? "replace" : "push");
      this.#state.hasReturned = false;
    }
    if (!replacesView) return;
    // It is other work altogether, which the refused text was not meant for.
    delete refusedTexts[work.page];
    if (work.page === this.#state.page) this.#replacesView = true;
  }

  /** Work that an earlier release stored comes back in today's format, which must not count as a change later.
   * @param {Work} work */
  #upgrade(work) {
    const record = this.#state.records[work.page];
    if (record) record.work = work;
  }

  /** The user is told when storing begins to fail, and may then close the message. */
  #store() {
    const isKept = keep(this.#address.key, this.#state);
    if (!this.#hasActed || isKept === this.#wasKept) return;
    this.#wasKept = isKept;
    this.#screen.tell({ isUnkept: !isKept });
  }

  /** @param {Reply} reply */
  #show({ scene, title, address, work }) {
    const replacesView = this.#replacesView;
    this.#unshown = null;
    this.#replacesView = false;
    this.#state.letters = work?.options.letters ?? "algebra";
    this.#display({ page: this.#state.page, scene, title, replacesView }, address);
  }

  /** @param {Sight} sight @param {Record<string, string>} parameters  Those that lead to it. */
  #display(sight, parameters) {
    const state = this.#state;
    const { page, language, drafts } = state;
    if (page !== this.#screen.page || this.#screen.isPlaceholder !== Boolean(sight.isPlaceholder)) this.#opened = [];
    this.#address.write("replace", page, { lang: language ? sight.scene.language : null, ...parameters });
    state.links = [...new Set([this.#address.link, ...state.links])].slice(0, RECENT_LINKS);
    this.#screen.tell({ drafts, refusedTexts: { ...state.refusedTexts[page] } });
    this.#screen.show(sight, (action) => this.#act(page, action));
  }
}
