// One page's work with its undo steps. Python makes the work; here it is only kept, in order.
/** @import {Letters, View} from "../web/scene.js" */

/**
 * @typedef {{page: string, view?: Partial<View>, options: {letters: Letters}}} Work  A saved scene.
 * @typedef {{hasView: boolean, hasGuess?: boolean}} Reach  What an undo step brings back of the view: all of it,
 *   only the guess, or nothing.
 * @typedef {Reach & {work: Work}} UndoStep
 * @typedef {{work: Work, undo: UndoStep[], redo: UndoStep[], series?: string}} PageRecord
 */

export const UNDO_STEPS = 100;

/** @param {Work} work @returns {PageRecord} */
export const started = (work) => ({ work, undo: [], redo: [] });

/** A change that Undo would not take back is not a step.
 * @param {PageRecord} record @param {Work} work @param {Reach} reach
 * @param {string} [series]  A change of the same series as the last adds to that one's step. @returns {PageRecord} */
export function changed(record, work, reach, series) {
  if (series && series === record.series) return { ...record, work };
  const step = { ...reach, work: record.work };
  const isStep = compared(record.work, reach) !== compared(work, reach);
  if (isStep) return { work, undo: [...record.undo, step].slice(-UNDO_STEPS), redo: [], series };
  const endsGuess = record.work.view?.switches?.guess && !work.view?.switches?.guess;
  if (!endsGuess) return { ...record, work };
  // Undoing the moves of a guess that is no longer drawn would seem to do nothing.
  const isSeen = (/** @type {UndoStep} */ { hasGuess }) => !hasGuess;
  return { work, undo: record.undo.filter(isSeen), redo: record.redo.filter(isSeen) };
}

/** @param {Work} work @param {Reach} reach */
function compared(work, { hasView, hasGuess }) {
  if (hasView) return JSON.stringify(work);
  return JSON.stringify({ ...work, view: hasGuess ? work.view?.guess : null });
}

/** @param {PageRecord} record @param {"undo" | "redo"} way @returns {PageRecord} */
export function travelled(record, way) {
  const step = record[way].at(-1);
  if (!step) return record;
  const back = way === "undo" ? "redo" : "undo";
  return {
    ...record,
    series: undefined,
    work: { ...step.work, view: viewAfter(step, record.work.view) },
    [way]: record[way].slice(0, -1),
    [back]: [...record[back], { ...step, work: record.work }],
  };
}

/** @param {UndoStep} step @param {Work["view"]} current */
function viewAfter({ work, hasView, hasGuess }, current) {
  if (hasView) return work.view;
  return hasGuess ? { ...current, guess: work.view?.guess ?? null } : current;
}
