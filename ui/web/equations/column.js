// A column of numbers, lined up on their decimal points. A cell stays with its row, so that typing in it survives.
/** @import {Store} from "../store.js" */
import { element, keepChildren, setAttributes, setText, showValue } from "../dom.js";
import { cellInput } from "../parts/cells.js";
import { GAP } from "./sizes.js";

/** In ems. The style sheet holds every font's digits to this width. */
const DIGIT = 0.52;
const PADDING = 0.6;
const AS_WIDE_AS_A_DIGIT = "\u2007";
const AS_WIDE_AS_A_POINT = "\u2008";
const DECIMAL = /^−?\d+(\.\d+)?$/;

/** Numbers of very different sizes are not lined up, where that would widen them by more digits than this. */
const MOST_WIDENING = 2;

/** @param {string[]} texts */
const longestOf = (texts) => Math.max(...texts.map(lengthOf));

/** @param {string[]} texts */
function linedUp(texts) {
  const tails = texts.map((text) => DECIMAL.exec(text)?.[1]?.length ?? 0);
  const longest = Math.max(...tails);
  const padded = texts.map((text, i) => {
    if (tails[i] === longest || !DECIMAL.test(text)) return text;
    const point = tails[i] ? "" : AS_WIDE_AS_A_POINT;
    return text + point + AS_WIDE_AS_A_DIGIT.repeat(longest - tails[i] - point.length);
  });
  return longestOf(padded) - longestOf(texts) > MOST_WIDENING ? texts : padded;
}

/** In digits. @param {string} text */
const lengthOf = (text) => text.length - (/[./\u2008]/.test(text) ? 0.5 : 0);

/** @param {HTMLElement} node @param {string} text */
function writeNumeral(node, text) {
  if (!text.includes("√") && !node.firstElementChild) return setText(node, text);
  if (node.textContent === text) return;
  const pieces = text.split(/√([\d.]+|λ)/).flatMap((piece, i) => {
    if (i % 2 === 0) return /** @type {(string | Node)[]} */ ([piece]);
    return [element("span", { "data-form": "radical" }, "√"), element("span", { "data-form": "root" }, piece)];
  });
  node.replaceChildren(...pieces);
}

/**
 * @typedef {object} Traits
 * @property {string} [vector]  What lights with it.
 * @property {string} [heading]
 * @property {boolean} [arePoints]  Whether its rows are the table's.
 * @property {number} [least]  Its width in digits.
 * @property {(coefficient: number) => string} [stacked]  Its entry in the row that pulls this coefficient toward 0.
 * @property {string} [rowVector]  With a row's number it names what lights with that row, in place of `vector`.
 * @property {number} [typed]  The table's column that is typed in here.
 *
 * @typedef {{node: HTMLElement, numeral: HTMLElement, input?: HTMLInputElement}} Cell
 */

export class Column {
  node = element("div", { class: "sf-column" });
  /** @type {HTMLInputElement | undefined} Its part of the new row. */ blank;
  /** @type {Map<string, Cell>} */ #cells = new Map();
  /** @type {Cell[]} */ #shown = [];
  /** @type {number[]} */ #rows = [];
  /** @type {{node: HTMLElement, coefficient: number}[]} */ #stacked = [];
  /** @type {HTMLElement[]} */ #heading = [];
  /** In digits. Under the hand it only grows, so that nothing trembles. */ #length = 0;

  /** @param {Store} store @param {(row: number) => string} text @param {Traits} traits */
  constructor(store, text, traits) {
    this.store = store;
    this.text = text;
    this.traits = { arePoints: true, least: 1, ...traits };
    const { heading, vector, typed } = traits;
    if (heading) this.#heading = [element("i", vector ? { "data-vector": vector } : {}, heading)];
    if (typed === undefined || store.scene.table.headings[typed].kind === "weight") return;
    const label = store.say("new_entry", { label: store.scene.table.headings[typed].name });
    this.blank = cellInput(typed, { "aria-label": label, title: label, placeholder: "+", size: "1", tabindex: "-1" });
  }

  /** In ems. */
  get width() {
    return DIGIT * this.#length + PADDING;
  }

  /** @param {number} row */
  inputAt(row) {
    return this.#shown[this.#rows.indexOf(row)]?.input;
  }

  /** @param {number[]} rows @param {boolean} hasNewRow
   * @param {number[]} pulled  The coefficients that have a row under the table's. */
  arrange(rows, hasNewRow, pulled) {
    const { store } = this;
    const { arePoints, typed } = this.traits;
    const keys = rows.map((row, i) => (row === GAP ? `gap ${i}` : (arePoints && store.ids[row]) || String(row)));
    this.#shown = keys.map((key, i) => this.#cells.get(key) ?? this.#cell(rows[i]));
    this.#cells = new Map(keys.map((key, i) => [key, this.#shown[i]]));
    this.#rows = rows;
    for (const [i, { node, input }] of this.#shown.entries()) {
      if (arePoints && rows[i] !== GAP) setAttributes(node, { "data-row": String(rows[i]) });
      if (!input || typed === undefined) continue;
      const label = store.say("entry", { label: store.scene.table.headings[typed].name, row: rows[i] + 1 });
      setAttributes(input, { "aria-label": label, tabindex: "-1" });
    }
    const blanks = hasNewRow && this.blank ? [this.blank] : [];
    this.#stacked = (arePoints ? pulled : []).map((coefficient) => ({
      coefficient,
      node: element("span", { "data-stacked": "", "data-vector": `coefficient${coefficient}` }),
    }));
    const cells = [...this.#shown, ...this.#stacked].map(({ node }) => node);
    keepChildren(this.node, [...this.#heading, ...cells, ...blanks]);
  }

  /** An input lies unseen over its number, and shows the cell's own text once it has the focus.
   * @param {number} row @returns {Cell} */
  #cell(row) {
    const { rowVector, typed } = this.traits;
    const vector = rowVector ? rowVector + row : this.traits.vector;
    const node = element("span", vector ? { "data-vector": vector } : {});
    if (typed === undefined || row === GAP) return { node, numeral: node };
    const numeral = element("span", { "aria-hidden": "true" });
    const input = cellInput(typed, { size: "1" });
    node.dataset.id = this.store.ids[row];
    node.append(numeral, input);
    return { node, numeral, input };
  }

  /** @param {boolean} mayShrink */
  write(mayShrink) {
    const { store } = this;
    const { arePoints, least, typed, stacked } = this.traits;
    const texts = linedUp([
      ...this.#rows.map((row) => (row === GAP ? "⋮" : this.text(row))),
      ...this.#stacked.map(({ coefficient }) =>
        stacked && coefficient === GAP ? "⋮" : (stacked?.(coefficient) ?? ""),
      ),
    ]);
    for (const [i, { node }] of this.#stacked.entries()) writeNumeral(node, texts[this.#rows.length + i]);
    const { w } = store.solution();
    for (const [i, { node, numeral, input }] of this.#shown.entries()) {
      const row = this.#rows[i];
      writeNumeral(numeral, texts[i]);
      if (arePoints) setAttributes(node, { "data-held-out": w?.[row] === 0 });
      if (input && typed !== undefined && !store.draft) showValue(input, store.rows[row][typed] ?? "1");
    }
    const longest = longestOf(texts);
    this.#length = Math.max(least, longest, mayShrink ? 0 : this.#length);
    setAttributes(this.node, { style: `width:${this.width.toFixed(2)}em;--spare:${this.#length - longest}` });
  }
}
