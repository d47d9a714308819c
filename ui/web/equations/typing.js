// Typing the table's cells in the equations. A number can be typed only where it is the cell itself: t in A, but
// not t², and b only while it is y.
/** @import {Part, Term} from "../scene.js" */
/** @import {Store} from "../store.js" */
/** @import {Column} from "./column.js" */
import { isComposing } from "../dom.js";
import { range } from "../maths/vector.js";
import { CellEditor, rowIdOf } from "../parts/cells.js";
import { MOST_COLUMNS } from "./pieces.js";
import { GAP, placesToShow } from "./sizes.js";

/**
 * @typedef {object} Places  Where the table's columns are typed.
 * @property {Record<string, number>} inBlocks  By the name of the vector that is that column.
 * @property {number[]} before  Those that are in no block stand before the equations,
 * @property {number[]} after  or after them.
 * @property {boolean} isWholeOfA  Whether all of A is typed, so that no column may be left out.
 * @property {boolean} hasAll  Whether a whole row can be typed.
 */

/** @type {Places} */
export const NOWHERE = { inBlocks: {}, before: [], after: [], isWholeOfA: false, hasAll: false };

/** @param {Part[]} parts @returns {boolean} */
const offersTable = (parts) =>
  parts.some((part) => part.kind === "cellTable" || ("parts" in part && offersTable(part.parts)));

/** @param {Store} store @param {string[]} blocks  The names of those on screen. @returns {Places} */
export function placesOf(store, blocks) {
  if (!offersTable(store.scene.below)) return NOWHERE;
  const { terms, target, weights } = store.solution();
  const { headings } = store.scene.table;
  const free = new Set(range(headings.length).filter((column) => !headings[column].kind));
  /** @type {Places["inBlocks"]} */
  const inBlocks = {};
  /** @param {string} vector @param {Term} term */
  function place(vector, term) {
    if (term.kind === "variable" && free.delete(term.column)) inBlocks[vector] = term.column;
  }
  const isWholeOfA = terms.every((term) => term.kind === "variable");
  if (blocks.includes("b")) place("b", target);
  if (blocks.includes("A"))
    for (const j of placesToShow(terms.length, isWholeOfA ? terms.length : MOST_COLUMNS))
      if (j !== GAP) place(`column${j}`, terms[j]);
  const first = Math.min(...Object.values(inBlocks));
  if (typeof weights === "number" && headings[weights]) inBlocks.w = weights;
  const hasAll = blocks.includes("b");
  const rest = hasAll ? [...free] : [];
  const [before, after] = [rest.filter((column) => column < first), rest.filter((column) => column > first)];
  return { inBlocks, before, after, isWholeOfA, hasAll };
}

export class Typing {
  /** @type {Column[]} Those that are typed in, from left to right. */ columns = [];
  #isArranging = false;

  /** @param {Store} store @param {HTMLElement} node */
  constructor(store, node) {
    this.store = store;
    this.node = node;
    this.editor = new CellEditor(store, node, {
      blanks: () => this.columns.flatMap(({ blank }) => (blank?.isConnected ? blank : [])),
      moveDown: (input, by) => this.#go(input, this.#rowOf(input) + by, this.#placeOf(input)),
      isKept: () => !this.#isArranging,
    });
    node.addEventListener("keydown", (event) => this.#tab(event));
    node.addEventListener("focusin", () => store.light(this.row ?? null, null));
  }

  get #focused() {
    return /** @type {HTMLInputElement | null} */ (this.node.querySelector("[data-id] > input:focus"));
  }

  /** The row that is being typed in. */
  get row() {
    const row = this.#focused ? this.#rowOf(this.#focused) : -1;
    return row < 0 ? undefined : row;
  }

  /** If this takes away a cell that is half typed, its text is sent all the same, so that it is entered or refused.
   * @param {() => Column[]} arrange  Gives all the columns. */
  rearrange(arrange) {
    const input = this.#focused;
    const id = input && rowIdOf(input);
    this.#isArranging = true;
    this.columns = arrange().filter(({ traits }) => traits.typed !== undefined);
    this.#isArranging = false;
    // The page's Tab key comes to the first cell, and `#tab` goes on from there.
    this.columns[0]?.inputAt(0)?.setAttribute("tabindex", "0");
    if (!input || !id || input.isConnected) return;
    queueMicrotask(() => {
      if (input.value !== input.defaultValue) this.editor.send(id, input);
      this.node.parentElement?.focus({ preventScroll: true });
    });
  }

  /** The new row comes after the last. @param {HTMLInputElement} input */
  #rowOf(input) {
    const id = rowIdOf(input);
    return id === undefined ? this.store.ids.length : this.store.ids.indexOf(id);
  }

  /** @param {HTMLInputElement} input */
  #placeOf(input) {
    return this.columns.findIndex(({ node }) => node.contains(input));
  }

  /** @param {number} row @param {number} place */
  #exists(row, place) {
    const count = this.store.ids.length;
    return row === count ? Boolean(this.columns[place].blank?.isConnected) : row >= 0 && row < count;
  }

  /** @param {HTMLInputElement} from @param {number} row @param {number} place */
  #go(from, row, place) {
    const isNew = row === this.store.ids.length;
    if (!this.#exists(row, place)) {
      from.blur();
      from.focus();
    } else if (isNew) {
      this.columns[place].blank?.focus();
    } else {
      from.blur();
      // Lighting a row that was left out brings it in.
      this.store.light(row, null);
      this.columns[place]?.inputAt(row)?.focus();
    }
  }

  /** Tab goes along the rows, though the page holds the cells by columns. @param {KeyboardEvent} event */
  #tab(event) {
    const input = event.target;
    if (event.key !== "Tab" || event.defaultPrevented || isComposing(event)) return;
    if (!(input instanceof HTMLInputElement)) return;
    const width = this.columns.length;
    const next = this.#rowOf(input) * width + this.#placeOf(input) + (event.shiftKey ? -1 : 1);
    if (next < 0 || !this.#exists(Math.floor(next / width), next % width)) return;
    event.preventDefault();
    this.#go(input, Math.floor(next / width), next % width);
  }
}
