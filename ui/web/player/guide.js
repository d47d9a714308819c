// Takes a reader through the slide in view: its pauses and steps, its prediction and goal, and its answer.
/** @import {Store} from "../store.js" */
/** @import {SlideState} from "./slide_state.js" */
import { isReached, standingOf } from "./goals.js";
import { showGoal } from "./showing.js";

export class Guide {
  #store;
  #stateInView;
  #report;
  /** Ends the motion that shows a goal, if there is one. */ finishShowing = () => {};

  /** @param {Store} store @param {() => SlideState} stateInView
   * @param {() => void} report  Shows the stage how much has been told. */
  constructor(store, stateInView, report) {
    this.#store = store;
    this.#stateInView = stateInView;
    this.#report = report;
  }

  get #state() {
    return this.#stateInView();
  }

  get #goal() {
    return this.#state.prepared.slide?.goal;
  }

  /** A task's last step would give its answer away, and so comes with that. */
  get #answerStep() {
    const { goal, choices, until } = this.#state.prepared.slide ?? {};
    return goal || choices ? (until ?? undefined) : undefined;
  }

  /** Through the caption's pauses and the slide's own steps, then its answer, and then on.
   * @param {number} by @param {() => void} leave */
  turn(by, leave) {
    const store = this.#store;
    const { slide, steps } = store.scene;
    const { telling, prepared } = this.#state;
    const first = Number(prepared.view.switches.idea);
    const wanted = steps[store.idea + by]?.number;
    const isInSlide = typeof slide?.until === "number" && wanted >= first && wanted <= slide.until;
    const isKeptForAnswer = by > 0 && wanted === this.#answerStep && !telling.isAnswered;
    const hasStep = isInSlide && !store.switches.guess && !isKeptForAnswer;
    // The steps lie between the caption's pauses and the answer's.
    const isPauseNearer = telling.isAnswered ? by < 0 : by > 0;
    if ((isPauseNearer || !hasStep) && telling.turn(by)) return this.#report();
    if (hasStep) return store.turn(by);
    if (by === 1 && (telling.hasAnswerLeft || store.switches.hidden)) this.askForAnswer();
    else leave();
  }

  /** A class has made its prediction aloud, so a lecturer need not pick. */
  askForAnswer() {
    const [store, goal] = [this.#store, this.#goal];
    const { telling, start } = this.#state;
    if (telling.needsPick && !store.isPresenting) {
      telling.isAskedToPick = true;
      return this.#report();
    }
    const isToShow = goal && start && !telling.isAnswered && !isReached(goal, store, start);
    this.#reveal();
    if (isToShow) this.finishShowing = showGoal(goal, store);
  }

  /** @param {number} choice */
  pick(choice) {
    const { telling, start } = this.#state;
    if (telling.isAnswered) return;
    // What was tried before the prediction does not count.
    if (start && telling.needsPick) this.#state.start = { ...standingOf(this.#store), solution: start.solution };
    telling.pick = choice;
    if (this.#goal) this.#report();
    else this.#reveal();
  }

  noteStart() {
    if (this.#goal) this.#state.start ??= standingOf(this.#store);
  }

  checkGoal() {
    const { telling, start } = this.#state;
    const goal = this.#goal;
    if (!goal || !start || telling.isAnswered || telling.isPaused || telling.needsPick) return;
    if (!isReached(goal, this.#store, start)) return;
    telling.isEarned = true;
    this.#reveal();
  }

  #reveal() {
    const store = this.#store;
    this.#state.telling.answer();
    if (store.switches.hidden) store.set({ hidden: false });
    const step = this.#answerStep;
    if (step !== undefined && store.step < step) store.set({ idea: String(step) });
    this.#report();
  }
}
