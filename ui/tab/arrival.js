// The state that a tab begins with: what it stored before, and what the address brings.
/** @import {Address} from "./address.js" */
/** @import {State} from "./state.js" */
import { blankState, restore } from "./state.js";

const RECENT_LINKS = 4;

/** @param {Address} address @returns {State} */
export function stateOnArrival(address) {
  const stored = restore(address.key);
  if (!stored) return withAddress(blankState(), address);
  if (address.isOurs) return { ...stored, page: address.entered };
  // A course page that is reloaded gives its frame the first address again, which is no new arrival.
  if (address.isFramed) return stored;
  // A reload that overlaps a write to the address comes back with an earlier address, and without our mark.
  if (address.isReload && stored.links.includes(address.link)) return { ...stored, page: address.entered };
  return withAddress(stored, address);
}

/** So that a reload is not taken for an arrival by this link. @param {State} state @param {string | null} link */
export function rememberLink(state, link) {
  state.links = [...new Set([link, ...state.links])].slice(0, RECENT_LINKS);
}

/** What the address holds opens as a step over the tab's work.
 * @param {State} state @param {Address} address @returns {State} */
function withAddress(state, { entered: page, link, given, language }) {
  const queue = [...state.queue];
  if (link !== null) {
    queue.push({ page, edit: { name: "link", value: link } });
    if (Object.keys(given).length > 1) queue.push({ page, edit: { name: "beside_link", value: given } });
  } else if (state.records[page] || queue.length || Object.keys(given).length) {
    queue.push({ page, edit: { name: "start", value: given } });
  }
  return { ...state, page, language, letters: "algebra", queue };
}
