// Edits to whole rows, shared by the pictures and the table.
/** @import {Store} from "./store.js" */

/** @param {Store} store @param {string[]} first  The row's first cells; signs after them are `sign`, and a weight is 1.
 * @returns {boolean} Whether it is now shown. */
export function addRow(store, first, sign = "1") {
  const { most, named, headings } = store.scene.table;
  const cells = headings
    .filter((heading) => heading.kind !== "weight" || store.shows(heading))
    .map(({ kind }, j) => first[j] ?? (kind === "sign" ? sign : "1"));
  if (store.rows.length >= most) {
    store.remark = store.say("full", { limit: most });
    store.refresh();
    return false;
  }
  return store.propose({ rows: [...store.rows, cells], names: named ? [...store.names, freeName(store.names)] : [] });
}

/** @param {Store} store @param {number} row */
export function removeRow(store, row) {
  if (store.rows.length <= store.scene.table.least) return;
  store.pointed = null;
  store.propose({ rows: store.rows.filter((_, i) => i !== row), names: store.names.filter((_, i) => i !== row) });
}

/** @param {Store} store @param {number} row @param {number} column @param {string} text */
export function setCell(store, row, column, text) {
  return store.propose({ rows: store.rows.with(row, store.rows[row].with(column, text)) });
}

/** @param {Store} store @param {number} row @param {number} column */
export function flipSign(store, row, column) {
  setCell(store, row, column, store.rows[row][column] === "1" ? "-1" : "1");
}

/** @type {WeakMap<string[], string>} The weight that a row had before it was held out. */
const formerWeights = new WeakMap();

/** Give a row weight 0, or its weight back. @param {Store} store @param {number} row */
export function holdOut(store, row) {
  const { weights, w } = store.solution();
  if (typeof weights !== "number") return;
  const rows = w ? store.rows : store.rows.map((cells) => [...cells, "1"]);
  const cells = rows[row].with(weights, w?.[row] === 0 ? (formerWeights.get(rows[row]) ?? "1") : "0");
  formerWeights.set(cells, rows[row][weights]);
  store.propose({ rows: rows.with(row, cells) });
}

/** A, B, …, Z, A2, B2, … @param {string[]} names */
function freeName(names) {
  for (let i = 0; ; i++) {
    const name = String.fromCharCode(65 + (i % 26)) + (i < 26 ? "" : Math.floor(i / 26) + 1);
    if (!names.includes(name)) return name;
  }
}
