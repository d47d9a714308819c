// The tab's state, which outlives a reload and the server.
/** @import {Letters} from "../web/scene.js" */
/** @import {PageRecord} from "./record.js" */
/** @import {Edit} from "./wire.js" */
import { newId } from "../web/dom.js";
import { tabStorage } from "../web/storage.js";
import { UNDO_STEPS } from "./record.js";

/**
 * @typedef {object} Queued
 * @property {string} page
 * @property {Edit} edit
 * @property {string} [from]  The page where it was made, if that is another. That page's work goes with it.
 * @property {Record<string, string>} [typed]  The texts of the fields that it was made from.
 * @property {string} [series]  Edits of one series, one after another, are a single undo step.
 *
 * @typedef {object} State
 * @property {string} page
 * @property {string} language
 * @property {Letters} letters  Those last shown, which a page with no work takes.
 * @property {Record<string, PageRecord>} records
 * @property {Record<string, string>} drafts  Text in forms that has not been sent.
 * @property {Record<string, Record<string, string>>} refusedTexts  For each page, and each field on it.
 * @property {Queued[]} queue
 * @property {(string | null)[]} links  The last few that the address held.
 * @property {string} id
 * @property {boolean} userChosePage  Whether the user came to the page by themselves, and was not sent by an edit.
 * @property {Record<string, string[]>} reads  For each page, the keys of what the browser keeps that it last read.
 * @property {Record<string, string>} seen  A digest of each such text, as this tab last had it.
 */

/** Many undo steps hold the same file, so a text this long is stored once. */
const LONG = 2000;
/** Typed text this long is a pasted table, and is the first thing to be left out when storage is full. */
const BULKY = 100_000;

/** @returns {State} */
export function blankState() {
  return {
    page: "",
    language: "",
    letters: "algebra",
    records: {},
    drafts: {},
    refusedTexts: {},
    queue: [],
    links: [],
    id: newId(),
    userChosePage: false,
    reads: {},
    seen: {},
  };
}

/** @param {string} key @returns {State | undefined} */
export function restore(key) {
  const stored = tabStorage.read(key);
  if (stored === null) return undefined;
  try {
    const [texts, state] = stored.split("\n");
    const longTexts = JSON.parse(texts);
    return upgraded(JSON.parse(state, (_, value) => longTexts[value?.$text] ?? value));
  } catch {
    return undefined;
  }
}

/** An earlier release stored fewer fields, and kept nothing beyond the tab. So Python is shown each page's work once.
 * @param {Partial<State>} stored @returns {State} */
function upgraded(stored) {
  const state = { ...blankState(), ...stored };
  if (stored.id) return state;
  // Only Python can tell which of these belongs to the tab's lesson: see core/course/earlier_place.py.
  const places = Object.fromEntries(tabStorage.keysFrom("spanfit slide ").map((key) => [key, tabStorage.read(key)]));
  const showings = Object.keys(state.records).map((page) => ({ page, edit: { name: "view", value: places } }));
  return { ...state, queue: [...showings, ...state.queue] };
}

/** When storage is full, bulky texts give way, and then the older undo steps. If it still does not fit, what was
 * stored before stays.
 * @param {string} key @param {State} state @returns {boolean} Whether all the work and all typed text were kept. */
export function keep(key, state) {
  if (tabStorage.write(key, written(state, UNDO_STEPS))) return true;
  const refused = Object.entries(state.refusedTexts);
  const lighter = {
    ...state,
    drafts: withoutBulky(state.drafts),
    refusedTexts: Object.fromEntries(refused.map(([page, texts]) => [page, withoutBulky(texts)])),
  };
  const typed = [state.drafts, ...Object.values(state.refusedTexts)].flatMap((texts) => Object.values(texts));
  for (const undoSteps of [UNDO_STEPS, 50, 25, 10, 3, 1, 0]) {
    if (tabStorage.write(key, written(lighter, undoSteps))) return !typed.some(isBulky);
  }
  return false;
}

/** @param {string} text */
const isBulky = (text) => text.length > BULKY;

/** @param {Record<string, string>} texts */
const withoutBulky = (texts) => Object.fromEntries(Object.entries(texts).filter(([, text]) => !isBulky(text)));

/** Two lines: the long texts, and the state with their numbers in their places.
 * @param {State} state @param {number} undoSteps */
function written(state, undoSteps) {
  /** @type {string[]} */ const longTexts = [];
  const json = JSON.stringify(state, (name, value) => {
    if (name === "undo" || name === "redo") return value.slice(Math.max(0, value.length - undoSteps));
    if (typeof value !== "string" || value.length < LONG) return value;
    if (!longTexts.includes(value)) longTexts.push(value);
    return { $text: longTexts.indexOf(value) };
  });
  return `${JSON.stringify(longTexts)}\n${json}`;
}
