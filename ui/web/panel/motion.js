// The guess in motion: walking down the gradient.
/** @import {Store} from "../store.js" */
import { descend, shortfall, stepLimit, targetLength } from "../maths/loss.js";
import { TIE, UNSEEN } from "../maths/tolerances.js";

const STEP_MS = 160;
const MOST_STEPS = 400;
/** Descent has diverged, or has converged, when Ax is this many times as far from p as it was at the start. */
const RUNAWAY = 30;
const ARRIVED = 0.001;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Store} store @param {AbortSignal} signal */
export function motions(store, signal) {
  let timer = 0;
  let steps = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  function step() {
    const solution = store.solution();
    // After a runaway, start again from where it began.
    if (store.descent === "diverged") Object.assign(store, { trail: store.trail.slice(0, 1), descent: "" });
    const trail = store.trail.length ? store.trail : [store.guess];
    const guess = descend(solution, trail[trail.length - 1], Number(store.switches.pace) * stepLimit(solution));
    const [now, start] = [guess, trail[0]].map((x) => shortfall(solution, x));
    store.trail = [...trail, guess];
    store.view = { ...store.view, guess };
    if (now > RUNAWAY * start && now > UNSEEN * targetLength(solution)) store.descent = "diverged";
    else if (now <= ARRIVED * start || now <= TIE * targetLength(solution)) store.descent = "converged";
    else if (store.descent !== "descending") store.descent = "";
    else if (++steps >= MOST_STEPS) store.descent = "stopped";
  }

  function play() {
    if (store.descent !== "descending" || !store.switches.guess || !store.switches.descent) return;
    do step();
    while (prefersStillness() && store.descent === "descending");
    if (store.descent !== "descending") return store.commit();
    store.refresh();
    timer = setTimeout(play, STEP_MS);
  }

  return {
    reveal: () => store.set({ hidden: false }),

    descend() {
      clearTimeout(timer);
      if (store.descent === "descending") {
        store.descent = "";
        return store.commit();
      }
      if (store.descent === "diverged") store.trail = store.trail.slice(0, 1);
      store.descent = "descending";
      steps = 0;
      play();
    },

    once() {
      clearTimeout(timer);
      if (store.descent === "descending") store.descent = "";
      step();
      store.commit();
    },
  };
}
