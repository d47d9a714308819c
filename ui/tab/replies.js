// What Python's replies do to the tab's state: its queue, its refused texts, and each page's record.
/** @import {Work} from "./record.js" */
/** @import {Queued, State} from "./state.js" */
/** @import {Edit, Reply} from "./wire.js" */
import { changed, started } from "./record.js";

/** Whether the edit came from the address, and so stands over the work that the tab had.
 * @param {Edit} edit @param {Reply} reply */
export const isArrival = ({ name }, { before }) => name === "link" || (name === "start" && Boolean(before));

/** Refused text goes back to its field, to be mended.
 * @param {State} state @param {Queued} queued @param {{isRefused: boolean}} outcome */
export function dequeue({ queue, refusedTexts }, queued, { isRefused }) {
  const { page, from = page, typed = {} } = queued;
  queue.splice(queue.indexOf(queued), 1);
  if (isRefused) refusedTexts[from] = { ...refusedTexts[from], ...typed };
  else for (const field of Object.keys(typed)) delete refusedTexts[from]?.[field];
}

/** The page's undo steps are dropped where they would take back another tab's changes too.
 * @param {State} state @param {string} page  That of the request. @param {Reply} reply @param {boolean} isOvertaken */
export function followOtherTabs({ records, reads }, page, reply, isOvertaken) {
  if (reply.work && reply.reads) reads[reply.work.page] = reply.reads;
  if (isOvertaken && records[page]) records[page] = started(records[page].work);
  if (reply.isRecalled && reply.before) records[page] = started(reply.before);
}

/** @param {State} state @param {Queued} queued @param {Reply} reply @param {Work} work  The reply's. */
export function recordEdit({ records, refusedTexts }, { page, edit, series }, reply, work) {
  const { before, replacesView } = reply;
  const startsAfresh = before && work.page === page && !isArrival(edit, reply);
  const record = startsAfresh ? started(before) : records[work.page];
  const reach = { hasView: replacesView, hasGuess: edit.name === "guess" };
  // Whatever else comes back changed with a view is an upgrade, and no step.
  if (record && edit.name === "view") record.work = { ...work, view: record.work.view };
  records[work.page] = record ? changed(record, work, reach, series) : started(work);
  // It is other work altogether, which the refused text was not meant for.
  if (replacesView) delete refusedTexts[work.page];
}

/** Work that an earlier release stored comes back in today's format, which must not count as a change later.
 * @param {State} state @param {Work} work */
export function recordUpgrade({ records }, work) {
  const record = records[work.page];
  if (record) record.work = work;
}
