// What is on screen: Python's last scene, under the edits it has not confirmed, under the drag in progress.
/** @import {Conditional, Edit, Rows, Scene, Switches, Vector, View} from "./types.js" */
/** @import {Solution} from "./maths/model.js" */
import { firstGuess } from "./maths/loss.js";
import { cases, solve } from "./maths/model.js";
import { nearestLines } from "./maths/nearest.js";

/** @typedef {{rows?: Rows, guess?: Vector}} Move */

const LAST_STEP = 9;

export class Store {
  /** @type {Edit} */ pending = {};
  /** @type {Rows | null} */ draft = null;
  /** @type {number | null} The row under the pointer or the focus. */ pointed = null;
  /** @type {Vector[]} Where descent has been. */ trail = [];
  /** @type {"" | "descending" | "diverged" | "converged"} */ descent = "";
  /** A sentence about the last action, shown until the next. */ remark = "";
  /** @type {Set<() => void>} */ listeners = new Set();
  /** @type {Set<string>} */ flags = new Set();
  /** @type {Map<string, Solution>} */ #solutions = new Map();
  /** @type {{rows: Rows, lines: ReturnType<typeof nearestLines>} | null} */ #nearest = null;

  /** @param {Scene} scene @param {(edit: Edit & {view: View}) => void} send  Gets whole values, never deltas. */
  constructor(scene, send) {
    this.scene = scene;
    this.view = scene.view;
    this.send = send;
    this.refresh();
  }

  get rows() {
    return this.draft ?? this.pending.rows ?? this.scene.rows;
  }

  get names() {
    return this.pending.names ?? this.scene.names;
  }

  get switches() {
    return { ...this.scene.switches, ...this.view.switches, ...this.scene.locked };
  }

  get guess() {
    return this.view.guess ?? this.solution().x;
  }

  get nearest() {
    if (this.rows === this.scene.rows) return this.scene.nearest ?? {};
    if (this.#nearest?.rows !== this.rows)
      this.#nearest = { rows: this.rows, lines: nearestLines(this.solution().values) };
    return this.#nearest.lines;
  }

  solution(name = String(this.switches[this.scene.modelSwitch ?? ""] ?? "main")) {
    const known = this.#solutions.get(name);
    if (known?.rows === this.rows) return known;
    const model = this.scene.models[name];
    const solution = solve(this.rows, model, this.rows === this.scene.rows ? model.answer : undefined);
    this.#solutions.set(name, solution);
    return solution;
  }

  /** @param {Conditional} part */
  shows = ({ when = [] }) =>
    when.every((either) =>
      either.split("|").some((flag) => (flag[0] === "!") !== this.flags.has(flag.replace("!", ""))),
    );

  /** @param {string} name @param {Record<string, string | number>} values */
  say(name, values = {}) {
    return fill(this.scene.words[name], values);
  }

  /** @param {Scene} scene @param {"behind" | "current" | "replaced"} standing  Against our last edit. */
  receive(scene, standing) {
    // Equal rows keep their identity, which is how pictures know that nothing moved.
    const same = [this.pending.rows, this.scene.rows].find(
      (rows) => JSON.stringify(rows) === JSON.stringify(scene.rows),
    );
    this.scene = { ...scene, rows: standing === "replaced" ? scene.rows : (same ?? scene.rows) };
    if (standing !== "behind") this.pending = {};
    if (standing === "replaced")
      Object.assign(this, { view: scene.view, draft: null, trail: [], descent: "", remark: "" });
    this.#solutions.clear();
    this.refresh();
  }

  /** Show a move without telling Python. @param {Move} move */
  preview({ rows, guess }) {
    if (rows) this.draft = rows;
    Object.assign(this, { trail: [], descent: "", remark: "" });
    this.look(guess ? { guess } : {});
  }

  /** @param {Partial<View>} change */
  look(change) {
    this.view = { ...this.view, ...change };
    this.refresh();
  }

  /** @param {Switches} switches */
  set(switches) {
    this.view = { ...this.view, switches: { ...this.view.switches, ...switches } };
    this.commit();
  }

  /** @param {Edit} edit */
  commit(edit = {}) {
    this.pending = { ...this.pending, ...(this.draft && { rows: this.draft }), ...edit };
    if (edit.rows) Object.assign(this, { trail: [], descent: "", remark: "" });
    this.draft = null;
    this.refresh();
    this.send({ ...this.pending, view: this.view });
  }

  /** @param {number | null} row */
  point(row) {
    if (row === this.pointed) return;
    this.pointed = row;
    this.refresh();
  }

  refresh() {
    const solution = this.solution();
    if (this.switches.guess && this.view.guess?.length !== solution.x.length) {
      this.view = { ...this.view, guess: firstGuess(solution) };
    }
    this.flags = new Set(this.#flags(solution));
    for (const listener of this.listeners) listener();
  }

  /** @param {Solution} solution */
  *#flags(solution) {
    for (const [name, value] of Object.entries({ ...this.switches, ...cases(solution) })) {
      if (value) yield value === true ? name : `${name}=${value}`;
    }
    if (this.scene.nearest) for (const [name, { tied }] of Object.entries(this.nearest)) if (tied) yield `tied=${name}`;
    for (const [id, { preset }] of Object.entries(this.view.cameras)) yield `${id}=${preset}`;
    for (let step = 0; step <= (this.switches.guess ? LAST_STEP : (this.view.step ?? LAST_STEP)); step++)
      yield `step>=${step}`;
    for (const name of Object.keys(this.scene.locked)) if (this.view.switches[name]) yield `locked=${name}`;
    if (this.view.step !== null) yield "presenting";
    yield this.descent;
  }
}

/** @param {string} sentence @param {Record<string, string | number>} values */
export const fill = (sentence, values) =>
  sentence.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
