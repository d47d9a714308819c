// What the tab shows while its queue waits for a Python that has not arrived: the page's prepared scene, under the
// queued edits that the stage can preview. Any other work gets a placeholder. Nothing here changes the work.
/** @import {Scene, View} from "../web/scene.js" */
/** @import {RowEdit, Table} from "../web/row_edits.js" */
/** @import {Action} from "../web/types.js" */
/** @import {PageRecord, Work} from "./record.js" */
/** @import {Screen, Sight} from "./screen.js" */
/** @import {Queued} from "./state.js" */
/** @import {Edit, Prepared, Request, Standby} from "./wire.js" */
import { cannotRun } from "../web/panel/messages.js";
import { edited } from "../web/row_edits.js";
import { isPreviewedChange } from "../web/store.js";
import { withChanges } from "../web/view_changes.js";
import { changed, started, travelled } from "./record.js";

/** @typedef {Work & {view: View, table?: Table, strength?: number}} Previewed  With no table or λ, the scene's own stands. */

/** When it changes, the stage's view must be replaced. @param {Record<string, string>} given */
const viewKey = (given, guessesUndone = 0) => JSON.stringify([given, guessesUndone]);
const NOTHING_YET = { sight: "", view: viewKey({}) };

/** @param {{name: string}} edit */
const isTravel = ({ name }) => name === "undo" || name === "redo";

/** @param {Edit | Action} edit */
function isPreviewed(edit) {
  return isPreviewedChange(edit) || edit.name === "view" || edit.name === "guess" || isTravel(edit);
}

/** An arrival needs Python too, but it stays queued, or another scene would be shown under its address.
 * @param {Edit} edit */
export const needsPython = (edit) => !isPreviewed(edit) && edit.name !== "start" && edit.name !== "link";

export class Foresight {
  #standby;
  #screen;
  #display;
  /** Counts updates, so that one which has been overtaken shows nothing. */ #turn = 0;
  /** What was last put on screen, and the view that it brought. */ #shown = NOTHING_YET;
  /** Whether Python would add nothing to what is on screen. */ #isWhole = false;
  #isAwaited = false;
  #isDismissed = false;

  /** @param {Standby} standby @param {Screen} screen
   * @param {(sight: Sight, parameters: Record<string, string>) => void} display */
  constructor(standby, screen, display) {
    this.#standby = standby;
    this.#screen = screen;
    this.#display = display;
  }

  /** Whether Python will never come. */
  get isAlone() {
    return cannotRun(this.#standby.state.phase);
  }

  /** The reason why Python cannot run, once closed, comes back with the next thing that needs it.
   * @param {Action} action */
  hear(action) {
    if (action.name === "dismiss") this.#isDismissed = true;
    else if (!isPreviewed(action) && !["go", "language", "start"].includes(action.name)) this.#isDismissed = false;
  }

  /** @param {Request} request  For the page in view. @param {Queued[]} queue
   * @param {Record<string, string>} held  The address's parameters.
   * @param {boolean} isAwaited  Whether something besides the queue waits for Python. */
  update(request, queue, held, isAwaited) {
    this.#isAwaited = isAwaited;
    this.#turn += 1;
    if (!this.#standby.isHolding) {
      this.#shown = NOTHING_YET;
      this.#isWhole = false;
      this.#report();
      return;
    }
    const edits = queue.filter(({ page }) => page === request.page).map(({ edit }) => edit);
    this.#foresee(request, edits, held);
  }

  /** @param {Request} request @param {Edit[]} queued @param {Record<string, string>} held */
  async #foresee(request, queued, held) {
    const turn = this.#turn;
    const { prepared, edits } = await this.#startingPoint(request, queued, held);
    if (turn !== this.#turn) return;
    const isForeseen = prepared !== undefined && edits.every(isPreviewed);
    if (isForeseen) this.#showPrepared(request.page, prepared, edits);
    else this.#showUnknown(request, queued, held);
    this.#isWhole = isForeseen && !edits.length && !request.opened?.some((name) => !prepared.opened.includes(name));
    this.#report();
  }

  /** The prepared scene that the page starts from, if there is one, and the edits that follow it.
   * @param {Request} request @param {Edit[]} queued @param {Record<string, string>} held */
  async #startingPoint(request, queued, held) {
    const place = queued.findLastIndex(({ name }) => name === "start" || name === "link");
    const edits = queued.slice(place + 1);
    if (queued[place]?.name === "link") return { edits };
    const given = /** @type {Record<string, string>} */ (place < 0 ? held : queued[place].value);
    // A site's lesson is the same whatever came before it.
    const named = Object.keys(given).length ? await this.#standby.prepared(request, given) : undefined;
    if (named) return { prepared: named, edits };
    const isUntouched = !request.work && (place < 0 || (place === 0 && !Object.keys(given).length));
    return { prepared: isUntouched ? await this.#standby.prepared(request, {}) : undefined, edits };
  }

  /** @param {string} page @param {Prepared} prepared @param {Edit[]} edits */
  #showPrepared(page, { file, given, reply }, edits) {
    const { scene, title, address } = reply;
    const { record, guessesUndone } = replayed(/** @type {Work} */ (reply.work), scene, edits);
    const { view, table, strength } = /** @type {Previewed} */ (record.work);
    const pending = strength === undefined ? table : { ...table, strength };
    this.#screen.tell({ canUndo: record.undo.length > 0, canRedo: record.redo.length > 0 });
    // The stage has previewed every edit itself, but for undo and redo.
    const shown = { sight: `${file} ${edits.filter(isTravel).length}`, view: viewKey(given, guessesUndone) };
    if (shown.sight === this.#shown.sight && shown.view === this.#shown.view) return;
    const replacesView = shown.view !== this.#shown.view;
    this.#shown = shown;
    this.#display({ page, scene: { ...scene, view }, title, replacesView, pending }, pending ? {} : address);
  }

  /** A page that is on screen already stays, as it does when any Python is slow.
   * @param {Request} request @param {Edit[]} queued @param {Record<string, string>} held */
  #showUnknown(request, queued, held) {
    const { page } = request;
    const isEditing = queued.some(({ name }) => name !== "view" && name !== "link" && name !== "start");
    if (page === this.#screen.page && !this.#screen.isPlaceholder) {
      if (isEditing) this.#screen.tell({ canUndo: true });
      return;
    }
    const { scene, title } = this.#standby.placeholder(request);
    const sight = `${page} ${scene.language}`;
    if (sight === this.#shown.sight) return;
    this.#shown = { ...NOTHING_YET, sight };
    this.#screen.tell({ canUndo: false, canRedo: false });
    this.#display({ page, scene, title, isPlaceholder: true }, held);
  }

  /** Progress is shown only to someone who is waiting for it. A failure is shown to all. */
  #report() {
    const { state, isHolding } = this.#standby;
    const isLoading = state.phase === "download" || state.phase === "start";
    const isUnwanted = isLoading && (!isHolding || (this.#isWhole && !this.#isAwaited));
    const isClosed = this.isAlone && this.#isDismissed && !this.#screen.isPlaceholder;
    this.#screen.tell({ python: state.phase === "ready" || isUnwanted || isClosed ? undefined : state });
    if (isHolding) this.#screen.tell({ isSlow: false });
  }
}

/** The undo steps that Python's answers will make, with previewed tables for work.
 * @param {Work} opening @param {Scene} scene @param {Edit[]} edits */
function replayed(opening, scene, edits) {
  /** @type {PageRecord} */ let record = started({ ...opening, view: scene.view });
  let guessesUndone = 0;
  for (const edit of edits) {
    if (edit.name === "undo" || edit.name === "redo") {
      if (record[edit.name].at(-1)?.hasGuess) guessesUndone += 1;
      record = travelled(record, edit.name);
    } else {
      const work = previewed(/** @type {Previewed} */ (record.work), scene, edit);
      record = changed(record, work, { hasView: false, hasGuess: edit.name === "guess" });
    }
  }
  return { record, guessesUndone };
}

/** @param {Previewed} work @param {Scene} scene @param {Edit} edit @returns {Previewed} */
function previewed(work, scene, { name, value, view: changes }) {
  const view = withChanges(work.view, /** @type {Partial<View>} */ (changes ?? {}));
  let { table } = work;
  for (const edit of name === "cells" ? /** @type {{edits: RowEdit[]}} */ (value).edits : []) {
    table = edited(table ?? { ids: scene.ids, rows: scene.rows, names: scene.names }, edit, scene.table.named) ?? table;
  }
  return { ...work, view, table, strength: name === "drag_strength" ? Number(value) : work.strength };
}
