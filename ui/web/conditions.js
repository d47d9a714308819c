// Whether a scene's conditions hold just now. core/scene/language/conditions.py says what each kind means.
/** @import {Condition, CountName, FactName} from "./scene.js" */
/** @import {Store} from "./store.js" */
import { isCase } from "./maths/cases.js";
import { isPairFound } from "./maths/ellipse.js";
import { orthogonal } from "./maths/orthogonal.js";
import { addedRank, liesWithin, pairOf } from "./maths/pair.js";
import { isSolvedBy } from "./maths/problem.js";

/** @type {Condition} */
export const ALWAYS = { kind: "allOf", of: [] };

/** @type {Record<FactName, (store: Store) => boolean>} */
const FACTS = {
  ahead: ({ isAhead }) => isAhead,
  presenting: ({ view, scene }) => (scene.slide ? scene.slide.until : view.step) !== null,
  "full-screen": ({ isPresenting }) => isPresenting,
  gliding: ({ position }) => position !== null,
  finished({ status, scene: { slide }, step, switches }) {
    return Boolean(status.isLast) && !switches.hidden && step >= (slide?.until ?? 0);
  },
  "can-undo": ({ status }) => Boolean(status.canUndo),
  "can-redo": ({ status }) => Boolean(status.canRedo),
  "guess-refused": ({ scene, view }) => "guess" in scene.locked && Boolean(view.switches.guess),
  lifted: ({ leap }) => leap.lift === 1,
  swept: ({ leap }) => leap.swept === 1,
  "pair-found": isPairFound,
  "x-solves": (store) => isSolvedBy(store.solution(), store.guess),
};

/** @type {Record<CountName, (store: Store) => number>} */
const COUNTS = {
  // A guess interrupts the steps, and needs the whole picture.
  step: ({ step, switches }) => (switches.guess ? Infinity : step),
  rank: (store) => store.solution().rank,
  rows: (store) => store.solution().count,
  columns: (store) => store.solution().columns.length,
  added: (store) => addedRank(pairOf(store)),
};

/** Whether a drag's move could change its answer. @param {Condition | undefined} condition @returns {boolean} */
export function canChangeInDrag(condition) {
  switch (condition?.kind) {
    case undefined:
    case "on":
    case "chosen":
      return false;
    case "allOf":
    case "anyOf":
      return condition.of.some(canChangeInDrag);
    case "not":
      return canChangeInDrag(condition.of);
    case "fact":
      return ["ahead", "lifted", "swept", "pair-found", "x-solves"].includes(condition.name);
    default:
      return true;
  }
}

/** @param {Store} store @param {Condition} condition @returns {boolean} */
export function holds(store, condition) {
  switch (condition.kind) {
    case "allOf":
      return condition.of.every((each) => holds(store, each));
    case "anyOf":
      return condition.of.some((each) => holds(store, each));
    case "not":
      return !holds(store, condition.of);
    case "on":
      return Boolean(store.switches[condition.name]);
    case "chosen":
      return Object.entries(condition.switches).every(([name, value]) => Reflect.get(store.switches, name) === value);
    case "case":
      return isCase(store.solution(condition.problem ?? undefined), condition.name);
    case "fact":
      return FACTS[condition.name](store);
    case "atLeast":
      return COUNTS[condition.name](store) >= condition.number;
    case "exactly":
      return COUNTS[condition.name](store) === condition.number;
    case "nesting":
      return liesWithin(pairOf(store), condition.inner);
    case "spanned":
      return !orthogonal(store.solution()).q[condition.column];
    case "tied":
      return store.solution().nearest()[condition.measure].tied;
    case "descent":
      return store.descent === condition.state;
    case "closeUp":
      return Boolean(store.view.cameras[condition.picture]?.close);
    case "cameraAt":
      return store.view.cameras[condition.picture]?.preset === condition.preset;
  }
}
