// How much of a slide's text its reader has been told: the caption's pauses, a prediction, and the answer.
/** @import {Piece, SlideFrame} from "../scene.js" */
/** @import {Status} from "../types.js" */

/** @param {Piece[]} pieces */
const pausesIn = (pieces) => pieces.filter((piece) => Array.isArray(piece) && piece[0] === "hr").length;

export class Telling {
  /** How many pauses have been passed in each text. */ #passed = { caption: 0, answer: 0 };
  #pauses;
  #slide;
  /** @type {number | undefined} Counted from 1. */ pick;
  isAnswered = false;
  /** Whether it was the goal that brought the answer. */ isEarned = false;
  /** Whether the reader has tried to go on without a pick. */ isAskedToPick = false;

  /** @param {SlideFrame | undefined} slide */
  constructor(slide) {
    this.#slide = slide;
    this.#pauses = { caption: pausesIn(slide?.caption ?? []), answer: pausesIn(slide?.answer ?? []) };
  }

  get #text() {
    return this.isAnswered ? "answer" : "caption";
  }

  get isPaused() {
    return this.#passed[this.#text] < this.#pauses[this.#text];
  }

  get needsPick() {
    return Boolean(this.#slide?.choices) && this.pick === undefined && !this.isAnswered;
  }

  get hasAnswerLeft() {
    return !this.isAnswered && Boolean(this.#slide?.answer.length || this.#slide?.choices);
  }

  /** Passes a pause, or takes one back. @param {number} by @returns {boolean} Whether there was one. */
  turn(by) {
    const wanted = this.#passed[this.#text] + by;
    if (wanted < 0 || wanted > this.#pauses[this.#text]) return false;
    this.#passed[this.#text] = wanted;
    return true;
  }

  answer() {
    this.#passed.caption = this.#pauses.caption;
    this.isAnswered = true;
  }

  /** @returns {Status} */
  get status() {
    const { isAnswered, isEarned, pick } = this;
    return {
      isAnswered,
      isEarned,
      pick,
      passed: { ...this.#passed },
      isAskedToPick: this.isAskedToPick && this.needsPick,
    };
  }
}
