// Whether a reader has done what a slide asks, as nearly as a finger can do it.
/** @import {GoalName} from "../scene.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Store} from "../store.js" */
import { holds } from "../conditions.js";
import { isCase } from "../maths/cases.js";
import { isPairFound } from "../maths/ellipse.js";
import { shortfall } from "../maths/loss.js";
import { centred, distance, dot, norm, reject, unit } from "../maths/vector.js";
import { stretched } from "../maths/weights.js";

/** A miss counts as none below this share of what it was at the start. */
const NEARLY_GONE = 0.06;
/** Lengths that differ by this share of the picture look the same. */
const CLOSE = 0.02;
/** A guess's loss may be this much above the least. */
const SPARE_LOSS = 0.03;
/** About three degrees from a right angle. */
const SQUARE_COSINE = 0.05;

/** @typedef {{solution: Solution, movable: string}} Standing  `movable` is all that a reader can change. */

/** @param {Store} store @returns {Standing} */
export function standingOf(store) {
  const solution = store.solution();
  const movable = [solution.values, solution.penalty?.strength, store.guess, store.switches.turn, store.leap];
  return { solution, movable: JSON.stringify(movable) };
}

/** @param {Solution} solution */
const errorLength = (solution) => norm(stretched(solution).e);

/** A length of ℝⁿ that is too short to see. @param {Solution} solution */
const unseenLength = ({ b, constant }) => CLOSE * norm(typeof constant === "number" ? centred(b) : b);

/** Of the angle between the first two columns. @param {Solution} solution */
const sine = ({ columns: [u, v] }) => (v && norm(u) && norm(v) ? norm(reject(unit(v), [unit(u)])) : 1);

/** @type {Record<GoalName, (store: Store, solution: Solution, start: Standing) => boolean>} */
const GOALS = {
  moved: () => true,
  exact: (_, solution, start) =>
    errorLength(solution) <= Math.max(NEARLY_GONE * errorLength(start.solution), unseenLength(solution)),
  best_guess: ({ guess }, solution) =>
    shortfall(solution, guess) <= Math.max(Math.sqrt(SPARE_LOSS) * errorLength(solution), unseenLength(solution)),
  falling: ({ switches, guess }, { x, constant }) =>
    ((switches.guess ? guess : x).find((_, j) => j !== constant) ?? 0) < 0,
  dependent: (_, solution, start) =>
    isCase(solution, "dependent") || sine(solution) <= Math.min(CLOSE, NEARLY_GONE * sine(start.solution)),
  // With one column, the other vector in the picture is b.
  perpendicular: (_, { b, columns: [u, v = b] }) => Math.abs(dot(u, v)) < SQUARE_COSINE * norm(u) * norm(v),
  lifted: (store) => holds(store, { kind: "fact", name: "lifted" }),
  swept: (store) => holds(store, { kind: "fact", name: "swept" }),
  shortest: ({ guess }, { x }) => distance(guess, x) <= CLOSE * norm(x),
  pair_found: isPairFound,
  halved(_, { fits, x }) {
    if (!fits) return false;
    const [now, plain] = [x, fits.plain.x].map((all) => fits.size(fits.places.map((j) => all[j])));
    return now <= plain / 2;
  },
  zero_coefficient: (_, solution) => isCase(solution, "some-dropped"),
};

/** Never before the reader has changed something. @param {GoalName} goal @param {Store} store @param {Standing} start */
export function isReached(goal, store, start) {
  const { solution, movable } = standingOf(store);
  return movable !== start.movable && solution.count > 0 && GOALS[goal](store, solution, start);
}

/** Calls back after each change, but only once no hand is on the slide, since an answer may move the pictures.
 * @param {Store} store @param {HTMLElement} node @param {() => void} onRest @param {AbortSignal} signal */
export function whenAtRest(store, node, onRest, signal) {
  /** @type {Set<number>} */ const pointers = new Set();
  let timer = 0;
  function look() {
    const isMoving = pointers.size > 0 || store.draft !== null || store.draftStrength !== undefined;
    if (!isMoving && !signal.aborted) onRest();
  }
  function lookSoon() {
    clearTimeout(timer);
    if (store.scene.slide?.goal && !pointers.size) timer = setTimeout(look);
  }
  /** @param {PointerEvent} event */
  function release({ pointerId }) {
    pointers.delete(pointerId);
    lookSoon();
  }
  const early = { capture: true, signal };
  node.addEventListener("pointerdown", ({ button, pointerId }) => button || pointers.add(pointerId), early);
  addEventListener("pointerup", release, early);
  addEventListener("pointercancel", release, early);
  store.listeners.add(lookSoon);
  store.moveListeners.add(lookSoon);
}
