// The one owner of the user's work. Edits wait in a queue, and go to Python one at a time with the work they
// apply to. Each stays queued until Python has answered it, through delay, reload or a restart of the server.
/** @import {Action} from "../web/types.js" */
/** @import {Address, HistoryWrite} from "./address.js" */
/** @import {Screen, Sight} from "./screen.js" */
/** @import {Queued} from "./state.js" */
/** @import {Edit, Reply, Request, Wire} from "./wire.js" */
import { leaveField, newId } from "../web/dom.js";
import { rememberLink, stateOnArrival } from "./arrival.js";
import { Courier } from "./courier.js";
import { canBeRead, holdsFiles } from "./files.js";
import { Foresight, needsPython } from "./foresight.js";
import { travelled } from "./record.js";
import { dequeue, followOtherTabs, isArrival, recordEdit, recordUpgrade } from "./replies.js";
import { keep } from "./state.js";

/** @typedef {Required<Pick<Action, "onSlide">> & {edit: Edit}} Question  An edit of a slide, whose player holds the result. */

/** @typedef {{opening: Edit[], hear: (reply: Reply, edit: Edit | undefined) => void}} Companion
 *   A host's own edits, which come before all others on each load, and its ear for every reply. */

/** Actions that leave the last message on screen. */
const QUIET = ["view", "guess", "panels", "draft", "forget"];

export class Tab {
  #address;
  #screen;
  #standby;
  #companion;
  #state;
  #courier;
  /** @type {Foresight | undefined} */ #foresight;
  /** @type {Question[]} */ #questions = [];
  /** @type {string[]} The open menus and tabs. */ #opened = [];
  /** @type {Reply | null} Held back until the queue is empty, so that nothing on screen goes backward. */
  #unshown = null;
  #needsScene = true;
  #replacesView = false;
  /** Until the user has done something, storage that fails loses nothing. */ #hasActed = false;
  #wasKept = true;

  /** @param {Address} address @param {Screen} screen @param {Wire} wire @param {Companion} [companion] */
  constructor(address, screen, wire, companion) {
    this.#address = address;
    this.#screen = screen;
    this.#standby = wire.standby;
    this.#companion = companion;
    this.#state = stateOnArrival(address);
    this.#courier = new Courier(wire, screen, this.#state);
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

  /** @param {string} page @param {Action} action */
  #act(page, action) {
    const { name, value } = action;
    const state = this.#state;
    const isQuiet = QUIET.includes(name);
    if (!isQuiet) this.#screen.tell({ refusal: "", notes: [], ownRefusal: undefined });
    if (!isQuiet || name === "draft") this.#hasActed = true;
    this.#foresight?.hear(action);
    switch (name) {
      case "remedy":
        return this.#standby?.remedy();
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
        state.queue.push({ page: this.#courier.endangeredPage, edit: { name: "download", value: "rescue" } });
        break;
      default:
        return this.#enqueue(page, action);
    }
    this.#needsScene = true;
    this.#advance();
  }

  /** An action that is an edit for Python. @param {string} page @param {Action} action */
  async #enqueue(page, { name, value, view, to, typed, series, onSlide }) {
    document.documentElement.toggleAttribute("data-sf-waiting", true);
    if (value instanceof File && !(await canBeRead(value))) {
      this.#screen.tell({ ownRefusal: "not_a_file" });
      return this.#advance();
    }
    const edit = { name, view, value: holdsFiles(value) ? await this.#courier.files.attach(value) : value };
    if (onSlide) {
      this.#questions.push({ edit, onSlide });
    } else {
      this.#state.queue.push(to ? { page: to, edit, typed, from: page } : { page, edit, typed, series });
      this.#needsScene = true;
    }
    this.#advance();
  }

  /** @param {string} page @param {HistoryWrite} how */
  #go(page, how) {
    leaveField();
    if (page !== this.#state.page) {
      this.#address.write(how, page, { lang: this.#state.language || null });
      this.#state.userChosePage = true;
    }
    this.#state.page = page;
    this.#needsScene = true;
  }

  /** Does all that can be done without waiting, and stores the result. */
  #advance() {
    const courier = this.#courier;
    const { queue } = this.#state;
    while (!courier.isAsking && (queue.length || this.#needsScene)) this.#takeNext();
    if (!courier.isAsking && this.#questions.length) this.#askOnSlide(this.#questions[0]);
    if (!courier.isAsking && this.#unshown && this.#screen.isReady) this.#show(this.#unshown);
    const isWaiting = courier.isAsking || Boolean(this.#unshown);
    if (!isWaiting) courier.endWait();
    if (this.#foresight?.isAlone) this.#refuseUnforeseen();
    this.#store();
    document.documentElement.toggleAttribute("data-sf-waiting", isWaiting && !this.#foresight?.isAlone);
    this.#foresight?.update(this.#requestFor(undefined), queue, this.#address.held, this.#questions.length > 0);
    // While Python is on its way, the undo steps are those that are foreseen.
    if (!this.#standby?.isHolding) this.#tellUndo();
  }

  #tellUndo() {
    const { page, queue, records } = this.#state;
    const isEditing = queue.some((queued) => queued.page === page && queued.edit.name !== "view");
    this.#screen.tell({
      canUndo: isEditing || Boolean(records[page]?.undo.length),
      canRedo: Boolean(records[page]?.redo.length),
    });
  }

  /** Where Python will never come, an edit that needs it must not hold up the drags and undo steps behind it. */
  #refuseUnforeseen() {
    const { queue } = this.#state;
    for (const queued of queue.filter(({ edit }) => needsPython(edit))) {
      dequeue(this.#state, queued, { isRefused: true });
      this.#screen.tell({ ownRefusal: "needs_python" });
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
    if (this.#courier.canCarry(request)) {
      this.#ask(request, queued);
      return;
    }
    this.#screen.tell({ ownRefusal: "too_large" });
    if (!queued) return;
    dequeue(this.#state, queued, { isRefused: true });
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
    const { records, language, letters, reads, userChosePage } = this.#state;
    const page = queued?.page ?? this.#state.page;
    return {
      id: newId(),
      page,
      work: records[page]?.work,
      edit: queued ? this.#editFor(queued) : undefined,
      language,
      // The page on screen may have been given other letters, and left before they were shown.
      letters: records[this.#screen.page]?.work.options.letters ?? letters,
      locale: navigator.language,
      opened: page === this.#screen.page ? this.#opened : [],
      root: this.#address.root,
      user_chose_page: userChosePage && page === this.#state.page,
      ...this.#courier.enclosures(reads[page] ?? []),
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
  #ask(request, queued) {
    this.#courier.ask(request, (reply, isOvertaken) => {
      followOtherTabs(this.#state, request.page, reply, isOvertaken);
      this.#hear(reply, queued);
      this.#advance();
    });
  }

  /** @param {Question} question */
  #askOnSlide({ edit, onSlide }) {
    const request = { ...this.#requestFor(undefined), ...this.#courier.enclosures([]) };
    this.#courier.ask({ ...request, work: undefined, edit, slide: onSlide.slide }, (reply) => {
      this.#questions.shift();
      onSlide.answer(reply);
      this.#advance();
    });
  }

  /** @param {Reply} reply @param {Queued | undefined} queued */
  #hear(reply, queued) {
    const state = this.#state;
    const { work, refusal, notes, belongsTo } = reply;
    if (queued && belongsTo) {
      if (queued.page === state.page) this.#followEdit(belongsTo, "push");
      queued.page = belongsTo;
      // Its view was that of the page where the file was chosen.
      queued.edit.view = undefined;
      return;
    }
    if (queued) dequeue(state, queued, { isRefused: Boolean(refusal) });
    if (queued && work) {
      recordEdit(state, queued, reply, work);
      if (queued.page === state.page) this.#followEdit(work.page, isArrival(queued.edit, reply) ? "replace" : "push");
      if (reply.replacesView && work.page === state.page) this.#replacesView = true;
    } else if (work && !reply.before) {
      recordUpgrade(state, work);
    }
    if (refusal || notes?.length) this.#screen.tell({ refusal, notes });
    this.#unshown = work?.page === state.page ? reply : null;
    if (queued && !this.#unshown) this.#needsScene = true;
    this.#companion?.hear(reply, queued?.edit);
  }

  /** An edit may lead to another page, as a file does. @param {string} page @param {HistoryWrite} how */
  #followEdit(page, how) {
    if (page === this.#state.page) return;
    this.#go(page, how);
    this.#state.userChosePage = false;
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
    rememberLink(state, this.#address.link);
    this.#screen.tell({ drafts, refusedTexts: { ...state.refusedTexts[page] } });
    this.#screen.show(sight, (action) => this.#act(page, action));
  }
}
