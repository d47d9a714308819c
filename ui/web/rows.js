// What the pictures and the table do to a row. `row` is its place on screen now, which becomes its id at once.
/** @import {Store} from "./store.js" */
import { newId } from "./dom.js";

/** @param {Store} store @param {string[]} first  The row's first cells; signs after them are `sign`, and a weight is 1.
 * @returns {boolean} Whether it is now shown. */
export function addRow(store, first, sign = "1", id = newId()) {
  const { most, headings } = store.scene.table;
  const cells = headings
    .filter((heading) => heading.kind !== "weight" || store.shows(heading))
    .map(({ kind }, j) => first[j] ?? (kind === "sign" ? sign : "1"));
  if (store.rows.length >= most) {
    store.remark = store.say("full", { limit: most });
    store.refresh();
    return false;
  }
  return store.propose({ kind: "add", row: id, cells });
}

/** @param {Store} store @param {number} row */
export function removeRow(store, row) {
  if (store.rows.length <= store.scene.table.least) return;
  store.pointed = null;
  store.propose({ kind: "remove", row: store.ids[row] });
}

/** @param {Store} store @param {number} row @param {number} column */
export function flipSign(store, row, column) {
  store.propose({ kind: "set", row: store.ids[row], column, text: store.rows[row][column] === "1" ? "-1" : "1" });
}

/** Give a row weight 0, or its weight back. @param {Store} store @param {number} row */
export function holdOut(store, row) {
  const { weights, w } = store.solution();
  if (typeof weights !== "number") return;
  const id = store.ids[row];
  const isHeldOut = w?.[row] === 0;
  if (!isHeldOut) store.formerWeights[id] = store.rows[row][weights] ?? "1";
  store.propose({ kind: "set", row: id, column: weights, text: isHeldOut ? (store.formerWeights[id] ?? "1") : "0" });
}
