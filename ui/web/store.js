// What is on screen: Python's last scene, under the edits it has not confirmed, under the drag in progress.
/** @import {Camera, Scene, Switches, View} from "./scene.js" */
/** @import {Action, Conditional, Rows, Status, Vector} from "./types.js" */
/** @import {Leap} from "./maths/leap.js" */
/** @import {Solution} from "./maths/problem.js" */
/** @import {RowEdit, Table} from "./row_edits.js" */
import { holds } from "./conditions.js";
import { UNTOUCHED } from "./maths/leap.js";
import { firstGuess } from "./maths/loss.js";
import { longerSolution } from "./maths/problem.js";
import { isPartOf } from "./names.js";
import { draggedCells, edited } from "./row_edits.js";
import { fill } from "./sentences.js";
import { Solutions } from "./solutions.js";
import { viewChanges, withChanges } from "./view_changes.js";

/** @typedef {{rows?: Rows, guess?: Vector, strength?: number, switches?: Switches, leap?: Leap}} Move */
/** @typedef {Partial<Table> & {strength?: number}} Cells  The table and λ, where they differ from the scene's. */

/** @typedef {(parent: HTMLElement, scene: Scene, send: (action: Action) => void, status: Status) => import("./stage.js").Stage} MakeStage */

/** The view's step while a lesson is presented. The slide's own step is then the switch `idea`. */
export const PRESENTING_SLIDE = -1;

/** Whether the stage already shows this change of the work. @param {{name: string, value?: unknown}} edit */
export const isPreviewedChange = ({ name, value }) =>
  name === "drag_strength" || (name === "cells" && /** @type {{previewed: boolean}} */ (value).previewed);

export class Store {
  /** @type {MakeStage} For a stage within this one. */
  makeStage = () => {
    throw new Error("no stage");
  };
  /** @type {Cells} */ pending = {};
  /** @type {Rows | null} */ draft = null;
  /** @type {number | undefined} λ, while a hand moves it. */ draftStrength;
  /** @type {Record<string, string>} By row id, the weight that a row had before it was held out. */ formerWeights = {};
  /** @type {number | null} The row under the pointer or the focus. */ pointed = null;
  /** @type {string | null} Likewise a vector: "b", "p", "e", "column0", …, or "A" for every column. */ lit = null;
  /** @type {Vector[]} Where descent has been. */ trail = [];
  /** @type {"" | "descending" | "diverged" | "converged" | "stopped"} */ descent = "";
  /** @type {number | null} Between two places in the scene's steps, while gliding. */ position = null;
  leap = UNTOUCHED;
  /** A sentence about the last action, shown until the next. */ remark = "";
  /** @type {Set<() => void>} Told of every change but a drag's moves. */ listeners = new Set();
  /** @type {Set<() => void>} */ moveListeners = new Set();
  /** @type {Status} */ status = {};
  /** Counts the changes other than a drag's moves. While it stands still, only the numbers and cameras can differ. */
  revision = 0;
  /** @type {Set<string>} The menus and tabs that are open. */ #opened = new Set();

  #isHeld = false;
  /** @type {{scene: Scene, pending: Cells} | null} What came while the hand was busy. */ #postponed = null;
  #replacesView = false;
  /** @type {View} As the host last had it. */ #hostsView;
  /** @type {Vector | null} Put there by us, and not by the user. */ #firstGuess = null;
  #solutions = new Solutions();
  /** @type {{scene: Scene, chosen: Switches, all: Scene["switches"]} | undefined} Every condition asks for them. */ #switches;

  /** @param {Scene} scene @param {(action: Action) => void} send */
  constructor(scene, send) {
    this.scene = scene;
    this.view = scene.view;
    this.#hostsView = scene.view;
    this.send = send;
    this.refresh();
  }

  get rows() {
    return this.draft ?? this.pending.rows ?? this.scene.rows;
  }

  /** λ, where it differs from the scene's. */
  get movedStrength() {
    return this.draftStrength ?? this.pending.strength;
  }

  /** Whether the numbers on screen have changed since Python's answer. */
  get isAhead() {
    return this.rows !== this.scene.rows || this.movedStrength !== undefined;
  }

  /** Whether the stage fills the screen. */
  get isPresenting() {
    return this.view.step !== null;
  }

  get ids() {
    return this.pending.ids ?? this.scene.ids;
  }

  /** @returns {Table} As the host will have it: with every edit so far, and without the drag in progress. */
  get #table() {
    return { ids: this.ids, rows: this.pending.rows ?? this.scene.rows, names: this.names };
  }

  get names() {
    return this.pending.names ?? this.scene.names;
  }

  get switches() {
    const { scene } = this;
    const chosen = this.view.switches;
    if (this.#switches?.scene !== scene || this.#switches.chosen !== chosen)
      this.#switches = { scene, chosen, all: { ...scene.switches, ...chosen, ...scene.locked } };
    return this.#switches.all;
  }

  /** The place in the scene's steps that is presented, or stepped to on the page; −1 if all is shown at once. */
  get idea() {
    const { steps } = this.scene;
    const wanted = (this.scene.slide ? null : this.view.step) ?? Number(this.switches.idea);
    if (Number.isNaN(wanted)) return -1;
    return Math.max(
      0,
      steps.findLastIndex(({ number }) => number <= wanted),
    );
  }

  /** The number of the step that is drawn. A glide belongs to the later of its two. */
  get step() {
    return this.scene.steps[Math.ceil(this.position ?? this.idea)]?.number ?? Infinity;
  }

  /** @param {number} by */
  turn(by) {
    const { steps } = this.scene;
    const { number } = steps[Math.min(steps.length - 1, Math.max(0, this.idea + by))];
    if (!this.isPresenting || this.scene.slide) return this.set({ idea: String(number) });
    this.view = { ...this.view, step: number };
    this.commit();
  }

  /** The user's x. One that was chosen for another number of columns does not count. */
  get guess() {
    const solution = this.solution();
    const chosen = this.view.guess?.length === solution.x.length ? this.view.guess : undefined;
    return this.scene.guess ?? chosen ?? longerSolution(solution);
  }

  /** @returns {Solution} */
  solution(name = String(this.scene.problemSwitch ? this.switches[this.scene.problemSwitch] : "main")) {
    return this.#solutions.of(this.scene, name, this.rows, this.movedStrength);
  }

  /** @param {Conditional} part */
  shows = ({ when }) => !when || holds(this, when);

  /** Whether it only keeps its place. @param {import("./scene.js").Panel} panel */
  isInvisible({ invisibleWhen }) {
    return invisibleWhen !== undefined && holds(this, invisibleWhen);
  }

  /** @param {string} name @param {Record<string, string | number>} values */
  say(name, values = {}) {
    return fill(this.scene.words[name], values, this.scene.plurals);
  }

  /** The host's scene, with every edit so far in it. @param {Scene} scene @param {boolean} replacesView
   * @param {Cells} pending  Changes to it that no Python will confirm. */
  receive(scene, replacesView, pending = {}) {
    this.#replacesView ||= replacesView;
    if (this.#isHeld || this.draft || this.draftStrength !== undefined) {
      this.#postponed = { scene, pending };
      return;
    }
    this.#postponed = null;
    // Equal rows keep their identity, which is how pictures know that nothing moved.
    const same = [this.pending.rows, this.scene.rows].find(
      (rows) => JSON.stringify(rows) === JSON.stringify(scene.rows),
    );
    if (this.#replacesView || !same) this.#solutions.breakLineage();
    this.scene = { ...scene, rows: this.#replacesView ? scene.rows : (same ?? scene.rows) };
    this.pending = pending;
    if (this.#replacesView) {
      this.pointed = null;
      this.lit = null;
      this.leap = UNTOUCHED;
      this.view = scene.view;
      this.#hostsView = scene.view;
      this.#replacesView = false;
      this.#forgetLastAction();
    }
    this.#solutions.clear();
    this.refresh();
  }

  /** Whether a pointer is dragging rows. */
  get isDragging() {
    return this.#isHeld && this.draft !== null;
  }

  /** Nothing changes under a hand that holds a handle. @param {boolean} isHeld */
  hold(isHeld) {
    this.#isHeld = isHeld;
    if (this.#postponed) this.receive(this.#postponed.scene, false, this.#postponed.pending);
  }

  /** @param {Status} status */
  report(status) {
    const isNews = JSON.stringify(status) !== JSON.stringify(this.status);
    this.status = status;
    if (isNews) this.refresh();
  }

  /** @param {Record<string, boolean>} panels  Whether each is now open. */
  open(panels) {
    for (const [name, isOpen] of Object.entries(panels)) {
      if (isOpen) this.#opened.add(name);
      else this.#opened.delete(name);
    }
    this.send({ name: "panels", value: [...this.#opened] });
    this.refresh();
  }

  /** Show a move without telling Python. @param {Move} move */
  preview({ rows, guess, strength, switches, leap }) {
    if (leap) this.leap = leap;
    if (strength !== undefined) this.draftStrength = strength;
    const term = rows && this.#faultIn(rows);
    if (rows && term === undefined) this.draft = rows;
    this.#forgetLastAction();
    if (term) this.remark = this.say("held_back", { term });
    if (guess) this.view = { ...this.view, guess };
    if (switches) this.view = withChanges(this.view, { switches });
    for (const listener of this.moveListeners) listener();
  }

  #forgetLastAction() {
    this.trail = [];
    this.descent = "";
    this.remark = "";
  }

  /** The term that has no value on these rows, if there is one. @param {Rows} rows */
  #faultIn(rows) {
    const { scene, movedStrength } = this;
    const faults = Object.keys(scene.problems).map(
      (name) => this.#solutions.of(scene, name, rows, movedStrength).fault,
    );
    return faults.find((fault) => fault !== undefined);
  }

  /** An edit that cannot be worked out here goes to Python unseen, to be read or refused.
   * @param {RowEdit} edit @returns {boolean} Whether it is shown. */
  propose(edit) {
    if (this.draft) this.commit();
    const table = edited(this.#table, edit, this.scene.table.named);
    if (table) this.#solutions.breakLineage();
    if (table && this.#faultIn(table.rows) === undefined) {
      this.#commitRows([edit], table);
      return true;
    }
    this.#postponed = null;
    this.report({ ...this.status, refusal: "" });
    this.send(this.#action([edit], false));
    return false;
  }

  /** Changes the view without telling the host. @param {Partial<View>} changes */
  look(changes) {
    this.view = withChanges(this.view, changes);
    this.refresh();
  }

  /** @param {Switches} switches */
  set(switches) {
    // A new guess starts afresh, and never where the last one ended.
    if (switches.guess) {
      this.view = { ...this.view, guess: null };
      this.trail = [];
    }
    this.descent = "";
    this.view = withChanges(this.view, { switches });
    this.commit();
  }

  /** Hand the view to the host, with the drag in progress if there is one. */
  commit() {
    if (this.draftStrength !== undefined) {
      this.#commitStrength(this.draftStrength);
      if (!this.draft) return;
    }
    if (this.draft) {
      this.#commitRows(draggedCells(this.#table, this.draft), { ...this.#table, rows: this.draft });
      return;
    }
    this.#postponed = null;
    this.refresh();
    const earlierGuess = this.#hostsView.guess;
    const view = this.#unsentView();
    // A guess that the user has moved is an undo step.
    const isGuessMoved = view.guess && view.guess !== this.#firstGuess;
    this.send(isGuessMoved ? { name: "guess", value: earlierGuess, view } : { name: "view", view });
  }

  /** @param {number} strength */
  #commitStrength(strength) {
    this.pending = { ...this.pending, strength };
    this.draftStrength = undefined;
    this.#postponed = null;
    this.refresh();
    this.send({ name: "drag_strength", value: String(strength), view: this.#unsentView() });
  }

  /** @param {RowEdit[]} edits @param {Table} table  With those edits made. */
  #commitRows(edits, table) {
    const action = this.#action(edits, true);
    if (table.rows !== this.rows) this.#forgetLastAction();
    this.pending = { ...this.pending, ...table };
    this.draft = null;
    this.#postponed = null;
    this.refresh();
    this.send({ ...action, view: this.#unsentView() });
  }

  /** @param {RowEdit[]} edits @param {boolean} previewed @returns {Action} */
  #action(edits, previewed) {
    return { name: "cells", value: { edits, width: this.#table.rows[0]?.length ?? 0, previewed } };
  }

  #unsentView() {
    const view = viewChanges(this.view, this.#hostsView);
    this.#hostsView = this.view;
    return view;
  }

  /** @param {number | null} row @param {string | null} vector */
  light(row, vector) {
    if (row === this.pointed && vector === this.lit) return;
    this.pointed = row;
    this.lit = vector;
    this.refresh();
  }

  /** @param {string | undefined} vector */
  isLit(vector) {
    return vector !== undefined && this.lit !== null && isPartOf(vector, this.lit);
  }

  /** For a camera that is chosen while drawing. @param {string} picture @param {Camera} camera */
  keep(picture, camera) {
    this.view = withChanges(this.view, { cameras: { [picture]: camera } });
  }

  refresh() {
    this.revision++;
    const solution = this.solution();
    if (this.switches.guess && this.view.guess?.length !== solution.x.length) {
      this.#firstGuess = firstGuess(solution);
      this.view = { ...this.view, guess: this.#firstGuess };
    }

    for (const listener of this.listeners) listener();
  }
}
