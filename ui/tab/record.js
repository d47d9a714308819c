// One page's work with its undo steps. Python makes the work; here it is only kept, in order.

/**
 * @typedef {{page: string, view: object, options: {letters: string}}} Work  A saved scene.
 * @typedef {{work: Work, hasView: boolean}} Step  Without `hasView`, going back to it leaves the view as it is.
 * @typedef {{work: Work, undo: Step[], redo: Step[]}} PageRecord
 */

const DEPTH = 100;

/** @param {Work} work @returns {PageRecord} */
export const started = (work) => ({ work, undo: [], redo: [] });

/** A change of view alone is not a step, unless it replaced the whole view.
 * @param {PageRecord} record @param {Work} work @param {boolean} hasView @returns {PageRecord} */
export function changed(record, work, hasView) {
  const [before, after] = [record.work, work].map((each) => JSON.stringify(hasView ? each : { ...each, view: null }));
  if (before === after) return { ...record, work };
  return { work, undo: [...record.undo, { work: record.work, hasView }].slice(-DEPTH), redo: [] };
}

/** @param {PageRecord} record @param {"undo" | "redo"} way @returns {PageRecord} */
export function travelled(record, way) {
  const step = record[way].at(-1);
  if (!step) return record;
  const back = way === "undo" ? "redo" : "undo";
  return {
    ...record,
    work: step.hasView ? step.work : { ...step.work, view: record.work.view },
    [way]: record[way].slice(0, -1),
    [back]: [...record[back], { work: record.work, hasView: step.hasView }],
  };
}
