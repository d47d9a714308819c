// A slide as its reader has left it: its view, and the versions that its edits have made.
/** @import {Reply, Scene, View} from "../scene.js" */
/** @import {Action, Vector} from "../types.js" */
/** @import {Cells} from "../store.js" */
/** @import {Standing} from "./goals.js" */
import { UNTOUCHED } from "../maths/leap.js";
import { Telling } from "./telling.js";

/**
 * @typedef {(slide: unknown, edit: Action) => Promise<Reply | undefined>} Ask  With no Python there is no reply.
 * @typedef {object} Version  Until Python answers, it is the version before, with the cells that the stage previewed.
 * @property {Scene} scene
 * @property {Cells} cells
 * @property {Promise<unknown>} answered
 * @typedef {{version: Version} | {guess: Vector | null}} UndoStep
 */

/** @param {Scene} scene @returns {Version} */
const asPrepared = (scene) => ({ scene, cells: {}, answered: Promise.resolve() });

/** @param {UndoStep} step */
const isOfWork = (step) => "version" in step;

export class SlideState {
  /** @type {UndoStep[]} */ undo = [];
  /** @type {UndoStep[]} */ redo = [];
  /** @type {Record<string, string>} */ refusedTexts = {};
  /** @type {Standing | undefined} Before the reader changed anything, on a slide with a goal. */ start;
  leap = UNTOUCHED;

  /** @param {Scene} prepared */
  constructor(prepared) {
    this.prepared = prepared;
    /** @type {View} */ this.view = prepared.view;
    this.version = asPrepared(prepared);
    this.telling = new Telling(prepared.slide);
  }

  /** @param {UndoStep} step */
  addStep(step) {
    this.undo.push(step);
    this.redo = [];
  }

  /** @param {Action} edit @param {Cells | undefined} previewed @param {Ask} ask
   * @returns {Promise<Reply | undefined>} */
  edit(edit, previewed, ask) {
    const before = this.version;
    const version = { ...before, cells: previewed ?? before.cells };
    const step = { version: before };
    this.addStep(step);
    this.version = version;
    const answered = before.answered.then(async () => {
      const reply = await ask(before.scene.slide?.source, edit);
      for (const [field, text] of Object.entries(edit.typed ?? {})) {
        if (reply?.refusal) this.refusedTexts[field] = text;
        else delete this.refusedTexts[field];
      }
      if (reply?.scene) {
        Object.assign(version, { scene: reply.scene, cells: {} });
      } else if (reply || !previewed) {
        Object.assign(version, { scene: before.scene, cells: before.cells });
        this.undo = this.undo.filter((each) => each !== step);
      }
      return reply;
    });
    version.answered = answered;
    return answered;
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const step = this[way].pop();
    if (!step) return;
    const wayBack = way === "undo" ? this.redo : this.undo;
    if ("guess" in step) {
      wayBack.push({ guess: this.view.guess });
      this.view = { ...this.view, guess: step.guess };
    } else {
      wayBack.push({ version: this.version });
      this.version = step.version;
    }
  }

  /** Undoing the moves of a guess that is no longer drawn would seem to do nothing. */
  forgetGuesses() {
    this.undo = this.undo.filter(isOfWork);
    this.redo = this.redo.filter(isOfWork);
  }

  /** Back to the slide as prepared. Undo brings the work back. */
  restore() {
    const { scene, cells } = this.version;
    this.forgetGuesses();
    if (scene !== this.prepared || Object.keys(cells).length) this.addStep({ version: this.version });
    this.version = asPrepared(this.prepared);
    this.view = this.prepared.view;
    this.leap = UNTOUCHED;
    this.refusedTexts = {};
    this.telling = new Telling(this.prepared.slide);
  }
}
