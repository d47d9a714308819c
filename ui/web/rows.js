// Edits to whole rows, shared by the pictures and the table.
/** @import {Store} from "./store.js" */

/** @param {Store} store @param {string[]} cells @returns {boolean} Whether there was room. */
export function addRow(store, cells) {
  const { most, named } = store.scene.table;
  if (store.rows.length >= most) {
    store.remark = store.say("full", { limit: most });
    store.refresh();
    return false;
  }
  store.commit({ rows: [...store.rows, cells], names: named ? [...store.names, freeName(store.names)] : [] });
  return true;
}

/** @param {Store} store @param {number} row */
export function removeRow(store, row) {
  if (store.rows.length <= store.scene.table.least) return;
  store.pointed = null;
  store.commit({ rows: store.rows.filter((_, i) => i !== row), names: store.names.filter((_, i) => i !== row) });
}

/** @param {Store} store @param {number} row @param {number} column @param {string} text */
export function setCell(store, row, column, text) {
  store.commit({ rows: store.rows.with(row, store.rows[row].with(column, text)) });
}

/** @param {Store} store @param {number} row @param {number} column */
export function flipSign(store, row, column) {
  setCell(store, row, column, store.rows[row][column] === "1" ? "-1" : "1");
}

/** A, B, …, Z, A2, B2, … @param {string[]} names */
function freeName(names) {
  for (let i = 0; ; i++) {
    const name = String.fromCharCode(65 + (i % 26)) + (i < 26 ? "" : Math.floor(i / 26) + 1);
    if (!names.includes(name)) return name;
  }
}
