// The flags that a scene's `when` may name: "name", "name=value" or "name>=number", where a name is a switch, a case
// of the solution or one of these. "name:argument" passes the argument, which for a case names the problem.
/** @import {Store} from "./store.js" */
import { orthogonal } from "./maths/orthogonal.js";
import { CASES } from "./maths/problem.js";

/** @type {Record<string, (store: Store, argument: string) => unknown>} */
export const FACTS = {
  never: () => false,
  ahead: ({ rows, scene }) => rows !== scene.rows,
  presenting: ({ view, scene }) => (scene.slide ? scene.slide.until : view.step) !== null,
  step: ({ step, switches }) => (switches.guess ? Infinity : step),
  gliding: ({ position }) => position !== null,
  spanned: (store, column) => !orthogonal(store.solution()).q[Number(column)],
  motion: ({ descent }) => descent,
  close: ({ view }, picture) => view.cameras[picture]?.close,
  camera: ({ view }, picture) => view.cameras[picture]?.preset,
  locked: ({ scene, view }, name) => name in scene.locked && view.switches[name],
  tied: (store, measure) => store.solution().nearest()[measure].tied,
  finished: ({ status, scene: { slide }, step, switches }) =>
    status.isLast && (status.isAnswered || !slide?.answer.length) && !switches.hidden && step >= (slide?.until ?? 0),
  "can-undo": ({ status }) => status.canUndo,
  "can-redo": ({ status }) => status.canRedo,
};

/** @param {Store} store @param {string} flag */
export function holds(store, flag) {
  const [, not, name, argument, relation, wanted] = /^(!?)([\w-]+):?([\w-]*)(>?=?)(.*)$/.exec(flag) ?? [];
  const value = FACTS[name]
    ? FACTS[name](store, argument)
    : (CASES[name]?.(store.solution(argument || undefined)) ?? store.switches[name]);
  const isSo = relation === ">=" ? Number(value) >= Number(wanted) : relation ? String(value) === wanted : value;
  return Boolean(isSo) !== Boolean(not);
}
