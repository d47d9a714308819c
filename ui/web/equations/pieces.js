// What stands side by side in the equations: blocks in brackets, signs, and bare columns.
/** @import {Block, BlockName, EquationMark, Unknowns} from "../scene.js" */
/** @import {Store} from "../store.js" */
/** @import {Places} from "./typing.js" */
import { element, setAttributes } from "../dom.js";
import { cellValue } from "../maths/numbers.js";
import { BLOCKS } from "../maths/slots.js";
import { TIE } from "../maths/tolerances.js";
import { range, sum } from "../maths/vector.js";
import { gridOf, numbersOf } from "./blocks.js";
import { Column } from "./column.js";
import { rowAsEquation } from "./lines.js";
import { stackedEntry } from "./penalty.js";
import { GAP, mostOwnRows, placesToShow } from "./sizes.js";

const MOST_VALUES = 500;
export const MOST_COLUMNS = 4;
/** Widths in ems, as in styles/equations.css. */
const BRACKETS = 0.6;
const SIGN = 1.3;
const BESIDE_GIVEN = 0.5;
const RULE = 0.7;
/** These multiply the matrix before them. */
const RIGHT_FACTORS = ["x", "guess", "R", "Sigma", "Vt", "Sigma_inverse", "Utb"];
const LONGEST_CELL = 9;

export class Piece {
  isRounded = false;
  startsLine = false;
  #isApart = false;
  /** How many rows it has, if they are not the table's. @type {number | undefined} */ ownRows;
  /** Brings its numbers up to date, before its columns are written. */ prepare = () => {};

  /** @param {HTMLElement} node @param {Column[]} columns @param {number} margins  In ems. */
  constructor(node, columns, margins) {
    this.node = node;
    this.columns = columns;
    this.margins = margins;
  }

  /** Puts a rule between it and the piece before, or takes it away. @param {boolean} isApart */
  setApart(isApart) {
    this.#isApart = isApart;
    setAttributes(this.node, { "data-apart": isApart });
  }

  get width() {
    return this.margins + (this.#isApart ? RULE : 0) + sum(this.columns.map((column) => column.width));
  }

  /** @param {number[]} rows @param {boolean} hasNewRow @param {number[]} pulled  See `Column`. */
  arrange(rows, hasNewRow, pulled) {
    const most = mostOwnRows(rows.length + pulled.length);
    const shown = this.ownRows === undefined ? rows : placesToShow(this.ownRows, most);
    for (const column of this.columns) column.arrange(shown, hasNewRow, pulled);
  }

  /** @param {boolean} mayShrink */
  write(mayShrink) {
    this.isRounded = false;
    this.prepare();
    for (const column of this.columns) column.write(mayShrink);
  }
}

/** @param {string} look @param {string} role @param {Column} column */
const bare = (look, role, column, margins = 0) =>
  new Piece(element("div", { class: look, "data-role": role }, column.node), [column], margins);

/** @param {string} vector  What lights with its label. @param {string} label @param {string} role
 * @param {Column[]} columns */
function bracketed(vector, label, role, columns) {
  const node = element(
    "div",
    { class: "sf-block", "data-role": role },
    element("i", { "data-vector": vector }, label),
    element("div", { "data-form": "matrix" }, ...columns.map((column) => column.node)),
  );
  const piece = new Piece(node, columns, BRACKETS);
  piece.startsLine = vector === "e1";
  return piece;
}

/** The rows' names or numbers. @param {Store} store */
export function margin(store) {
  const name = (/** @type {number} */ row) =>
    store.names[row]?.slice(0, 3) ?? String(store.solution().given?.rowNumbers[row] ?? row + 1);
  return bare("sf-margin", "muted", new Column(store, name, {}));
}

/** A column of the table that is in no block, such as t beside the terms 1 and sin(t).
 * @param {Store} store @param {number} typed */
export function tableColumn(store, typed) {
  const { name, role } = store.scene.table.headings[typed];
  /** @param {number} row */
  function text(row) {
    const cell = store.rows[row][typed].replaceAll("-", "−");
    return cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL - 1)}…` : cell;
  }
  return bare("sf-given", role, new Column(store, text, { heading: name, typed, least: 2 }), BESIDE_GIVEN);
}

/** @param {Store} store @param {Unknowns} mark */
function unknowns(store, { label, role, entries }) {
  const column = new Column(store, (row) => entries[row], { vector: "unknown", arePoints: false, least: 2 });
  const piece = bracketed("unknown", label, role, [column]);
  piece.ownRows = entries.length;
  return piece;
}

/** @param {Store} store @param {Block} mark @param {Places} places */
function block(store, { name, role, label, columnNames, arrivals }, places) {
  let numbers = numbersOf(store, name);
  const { matrix } = numbers;
  const arePoints = !BLOCKS[name].rowsAreCoefficients;
  /** @param {number} j @returns {(row: number) => string} */
  const text = (j) => (row) => {
    if (j === GAP) return "⋯";
    if (arrivals && store.step < arrivals[matrix?.rows?.[row] ?? 0][matrix?.columns[j] ?? 0]) return "·";
    const value = numbers.columns[j][row];
    const written = numbers.write(value, row, j);
    piece.isRounded ||= !numbers.isExact && !(Math.abs(cellValue(written) - value) <= TIE * Math.abs(value));
    return written;
  };
  let usualWidth = 2;
  if (arrivals) usualWidth = 4;
  if (name === "w") usualWidth = 1;
  const count = numbers.columns.length;
  const columns = placesToShow(count, name === "A" && places.isWholeOfA ? count : MOST_COLUMNS).map((j) => {
    const heading = (matrix && columnNames[matrix.columns[j]]) ?? "";
    const vector = matrix?.vector && j !== GAP ? matrix.vector + matrix.columns[j] : name;
    const least = Math.max(heading.length > 3 ? heading.length : 0, matrix ? 0 : label.length, usualWidth);
    const stacked = (/** @type {number} */ coefficient) => stackedEntry(store, name, coefficient, j);
    const rowVector = name === "x" && store.solution().penalty ? "coefficient" : matrix?.rowVector;
    const typed = places.inBlocks[vector];
    return new Column(store, text(j), { vector, heading, arePoints, least, typed, stacked, rowVector });
  });
  const piece = bracketed(name, label, role, columns);
  if (!arePoints) piece.ownRows = numbers.columns[0]?.length ?? 0;
  piece.prepare = () => {
    numbers = numbersOf(store, name);
    setHook(piece.node, store, name);
  };
  return piece;
}

/** What programs read: a vector as a list, and a matrix as a list of rows.
 * @param {HTMLElement} node @param {Store} store @param {BlockName} name */
export function setHook(node, store, name) {
  const { height, width, at } = gridOf(store, name);
  const row = (/** @type {number} */ i) => (BLOCKS[name].layout ? range(width).map((j) => at(i, j)) : at(i, 0));
  const value = range(Math.min(height, MOST_VALUES)).map(row);
  setAttributes(node, { "data-quantity": name, "data-value": JSON.stringify(value) });
}

/** Two blocks with no sign between them would be read as a product.
 * @param {EquationMark | undefined} before @param {EquationMark} mark */
export const needsRule = (before, mark) =>
  before?.kind === "block" && mark.kind === "block" && !RIGHT_FACTORS.includes(mark.name);

/** @param {Store} store @param {Exclude<EquationMark, {kind: "gloss" | "check" | "balance" | "stacked" | "newLine" | "unseen"}>} mark
 * @param {Places} places
 * @returns {Piece} */
export function pieceOf(store, mark, places) {
  switch (mark.kind) {
    case "block":
      return block(store, mark, places);
    case "unknowns":
      return unknowns(store, mark);
    case "system":
      return bare("sf-system", "ink", new Column(store, (row) => rowAsEquation(store, mark, row), {}));
    case "sign": {
      const piece = new Piece(element("div", { class: "sf-sign" }, mark.text), [], SIGN);
      piece.startsLine = true;
      return piece;
    }
  }
}
