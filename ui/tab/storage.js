// The tab's state in session storage, which outlives a reload and the server.
/** @import {State} from "./tab.js" */

/** Many undo steps hold the same file, so a text this long is stored once. */
const LONG = 2000;

/** @param {string} key @returns {State | undefined} */
export function restore(key) {
  try {
    const [texts, state] = (sessionStorage.getItem(key) ?? "").split("\n");
    const long = JSON.parse(texts);
    return JSON.parse(state, (_, value) => long[value?.$text] ?? value);
  } catch {
    return undefined;
  }
}

/** When storage is full, the older half of the undo steps give way.
 * @param {string} key @param {State} state */
export function store(key, state, depth = 128) {
  /** @type {string[]} */ const long = [];
  const json = JSON.stringify(state, (name, value) => {
    if (name === "undo" || name === "redo") return depth ? value.slice(-depth) : [];
    if (typeof value !== "string" || value.length < LONG) return value;
    return { $text: long.includes(value) ? long.indexOf(value) : long.push(value) - 1 };
  });
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, `${JSON.stringify(long)}\n${json}`);
  } catch {
    if (depth) store(key, state, depth >> 1);
  }
}
