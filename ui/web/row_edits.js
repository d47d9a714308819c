// Edits that name their row by its id, and their preview. core/state/row_edits.py is the other side.
/** @import {Rows} from "./types.js" */

/**
 * @typedef {{ids: string[], rows: Rows, names: string[]}} Table  `names` is empty where rows have none.
 * @typedef {{kind: "set", row: string, column: number, text: string} | {kind: "rename", row: string, name: string}
 *   | {kind: "add", row: string, cells: string[]} | {kind: "remove", row: string}} RowEdit
 */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Table} table @param {RowEdit} edit @param {boolean} isNamed
 * @returns {Table | undefined} Nothing if its row is gone. */
export function edited({ ids, rows, names }, edit, isNamed) {
  if (edit.kind === "add")
    return { ids: [...ids, edit.row], rows: [...rows, edit.cells], names: isNamed ? [...names, freeName(names)] : [] };
  const i = ids.indexOf(edit.row);
  if (i < 0) return undefined;
  if (edit.kind === "rename") return { ids, rows, names: names.with(i, edit.name) };
  if (edit.kind === "remove")
    return { ids: ids.toSpliced(i, 1), rows: rows.toSpliced(i, 1), names: names.toSpliced(i, 1) };
  // The first weight to be set gives every other row the weight 1.
  const wide = edit.column < rows[i].length ? rows : rows.map((cells) => [...cells, "1"]);
  return { ids, rows: wide.with(i, wide[i].with(edit.column, edit.text)), names };
}

/** The cells that a drag has changed. @param {Table} table @param {Rows} dragged @returns {RowEdit[]} */
export const draggedCells = ({ ids, rows }, dragged) =>
  dragged.flatMap((cells, i) =>
    cells.flatMap((text, column) => (text === rows[i][column] ? [] : [{ kind: "set", row: ids[i], column, text }])),
  );

/** A, B, …, Z, A2, B2, … @param {string[]} names */
function freeName(names) {
  for (let i = 0; ; i++) {
    const lap = Math.floor(i / LETTERS.length);
    const name = LETTERS[i % LETTERS.length] + (lap ? lap + 1 : "");
    if (!names.includes(name)) return name;
  }
}
