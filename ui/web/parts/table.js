// The table of cells. It edits the same store as the pictures, so neither can overwrite the other.
/** @import {CellTable, Result} from "../scene.js" */
/** @import {Build} from "./index.js" */
/** @import {Store} from "../store.js" */
import { button, element, once, setAttributes, setText, showValue } from "../dom.js";
import { entriesOf } from "../equations/blocks.js";
import { flipSign, removeRow } from "../rows.js";
import { CellEditor, cellInput, NAME, rowIdOf } from "./cells.js";

const LONGEST_NAME = 24;

/** @type {Build<CellTable>} */
export function cellTable({ store }) {
  const view = new TableView(store);
  return { node: view.node, refresh: view.render, followsDrag: true, dispose: () => view.observer.disconnect() };
}

/** @param {string} name @param {string} role @param {string} [meaning] */
function heading(name, role, meaning) {
  const above = meaning ? [element("span", { class: "sf-column-name" }, meaning), " "] : [];
  return element("th", { scope: "col", "data-role": role }, ...above, name);
}

class TableView {
  #head = element("thead");
  #body = element("tbody");
  #foot = element("tfoot");
  #editor;
  #scroller = element("div", { class: "sf-scroller" });
  node = element("div", { class: "sf-table" }, this.#scroller);
  /** @type {Map<string, HTMLTableRowElement>} By row id, so that a cell that is being typed in stays with its row. */
  #lines = new Map();
  /** @type {string[] | undefined} The ids that the lines were last arranged for. */ #arranged;
  #layout = "";
  #blanksLayout = "";
  /** @type {unknown[]} */ #filledFrom = [];
  /** @type {Element | undefined} */ #pointed;
  #isInSight = false;
  observer = new IntersectionObserver((entries) => {
    this.#isInSight = entries[entries.length - 1].isIntersecting;
    this.render();
  });

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.#editor = new CellEditor(store, this.node, {
      blanks: () => [...this.#foot.querySelectorAll("input")],
      moveDown: (input, by) => this.#moveDown(input, by),
      isKept: (input) => this.#foot.contains(input) || this.#lines.has(rowIdOf(input) ?? ""),
    });
    this.node.prepend(this.#editor.message);
    this.#scroller.append(element("table", {}, this.#head, this.#body, this.#foot));
    const lightRow = (/** @type {Event} */ { target }) =>
      store.light(this.#rowOf(/** @type {Element} */ (target)), null);
    this.#body.addEventListener("pointermove", lightRow);
    this.#body.addEventListener("pointerleave", () => store.light(null, null));
    this.#body.addEventListener("focusin", lightRow);
    this.#body.addEventListener("focusout", () =>
      queueMicrotask(() => this.#body.matches(":focus-within") || store.light(null, null)),
    );
    this.observer.observe(this.#scroller);
  }

  get #columns() {
    return this.store.scene.table.headings.flatMap((column, index) =>
      this.store.shows(column) ? [{ ...column, index }] : [],
    );
  }

  render = () => {
    const { store } = this;
    // A drag need not pay for rows that nobody can see; they catch up on release.
    const isAsleep = Boolean(store.draft) && !this.#isInSight;
    setAttributes(this.#scroller, { "data-asleep": isAsleep });
    if (isAsleep) return;
    const { table, language } = store.scene;
    const results = table.results.filter(store.shows);
    const layout = JSON.stringify([this.#columns, results, language]);
    const isRebuilt = layout !== this.#layout;
    this.#layout = layout;
    if (isRebuilt) this.#rebuild(results);
    if (isRebuilt || store.ids !== this.#arranged) this.#arrange(results, new Set(isRebuilt ? [] : store.ids));
    const pointed = this.#body.rows[store.pointed ?? -1];
    if (pointed !== this.#pointed) this.#pointed?.removeAttribute("data-pointed");
    pointed?.toggleAttribute("data-pointed", true);
    this.#pointed = pointed;
    const sources = [layout, store.solution(), store.names, store.ids];
    if (sources.some((source, i) => source !== this.#filledFrom[i])) this.#fill(results);
    this.#filledFrom = sources;
    this.#editor.render();
  };

  /** One line for each row, in order. @param {Result[]} results
   * @param {Set<string>} kept  The ids whose lines need not be made again. */
  #arrange(results, kept) {
    const { ids } = this.store;
    this.#arranged = ids;
    const focused = /** @type {HTMLInputElement | null} */ (this.#body.querySelector("input:focus"));
    const place = focused ? this.#rowOf(focused) : -1;
    for (const [id, line] of this.#lines) {
      if (kept.has(id)) continue;
      this.#lines.delete(id);
      line.remove();
    }
    for (const [i, id] of ids.entries()) {
      const line = this.#lines.get(id) ?? this.#line(id, results);
      this.#lines.set(id, line);
      if (this.#body.children[i] !== line) this.#body.insertBefore(line, this.#body.children[i] ?? null);
      this.#number(line, i + 1);
    }
    if (focused && !focused.isConnected) queueMicrotask(() => this.#carryOn(focused, place));
  }

  /** The focus, and what was being typed, go to the new line of the same row. If that row is gone, the text is
   * sent all the same, so that the user is told.
   * @param {HTMLInputElement} lost @param {number} place  Where its line stood. */
  #carryOn(lost, place) {
    const id = rowIdOf(lost) ?? "";
    const isDraft = lost.value !== lost.defaultValue;
    if (isDraft && !this.#lines.has(id)) {
      this.#editor.send(id, lost);
      return;
    }
    const line = this.#lines.get(id) ?? this.#body.rows[place];
    const heir = line?.querySelector(`input[data-column="${lost.dataset.column}"]`);
    if (!(heir instanceof HTMLInputElement)) return;
    heir.focus({ preventScroll: true });
    // Only text that is entered as the user's own brings a change event later.
    if (isDraft) document.execCommand("insertText", false, lost.value);
  }

  /** @param {HTMLTableRowElement} line @param {number} row  Counted from 1. */
  #number(line, row) {
    if (line.dataset.number === String(row)) return;
    line.dataset.number = String(row);
    const { store } = this;
    const { named, headings } = store.scene.table;
    if (!named) setText(line.cells[0], String(row));
    for (const cell of /** @type {NodeListOf<HTMLElement>} */ (line.querySelectorAll("[data-column]"))) {
      const column = Number(cell.dataset.column);
      const label = store.say("cell", { row, column: column === NAME ? store.say("name") : headings[column].name });
      cell.setAttribute(cell instanceof HTMLInputElement ? "aria-label" : "title", label);
    }
    line.querySelector(".sf-remove")?.setAttribute("aria-label", store.say("remove_row", { row }));
  }

  /** @param {Result[]} results */
  #fill(results) {
    const { store } = this;
    const { table } = store.scene;
    const written = store.rows.length ? results.map(({ of }) => entriesOf(store, of)) : [];
    [...this.#body.rows].forEach((tr, i) => {
      for (const cell of /** @type {NodeListOf<HTMLElement>} */ (tr.querySelectorAll("[data-column]"))) {
        const column = Number(cell.dataset.column);
        this.#show(cell, column === NAME ? store.names[i] : store.rows[i][column]);
      }
      tr.querySelectorAll("[data-result]").forEach((cell, j) => {
        setText(cell, written[j](i));
      });
    });
    // Each column is as wide as its longest number, so that none is cut short.
    const widths = table.headings.map(
      (_, j) => `--cell-${j}:${Math.max(3, ...store.rows.map((row) => row[j]?.length ?? 0))}`,
    );
    setAttributes(this.node, { style: widths.join(";") });
    setAttributes(this.#foot, { hidden: store.rows.length >= table.most });
    setAttributes(this.node, { "data-fixed": store.rows.length <= table.least });
  }

  /** @param {HTMLElement} cell @param {string} text */
  #show(cell, text) {
    if (!(cell instanceof HTMLInputElement)) return setText(cell, text === "1" ? "● +1" : "■ −1");
    showValue(cell, text);
  }

  /** @param {Result[]} results */
  #rebuild(results) {
    const { store } = this;
    const titles = [
      ...this.#columns.map(({ name, role, meaning }) => heading(name, role, meaning)),
      ...results.map(({ label, role }) => heading(label, role)),
    ];
    const first = element("th", { scope: "col" }, store.say(store.scene.table.named ? "name" : "row"));
    const last = element("th", { scope: "col" }, element("span", { class: "sf-unseen" }, store.say("remove")));
    this.#head.replaceChildren(element("tr", {}, first, ...titles, last));
    // The blank row may be half typed, so it is kept while its own cells are the same.
    const typed = this.#columns.filter(({ kind }) => kind !== "sign" && kind !== "weight");
    const labels = typed.map(({ name }) => store.say("new_cell", { column: name }));
    if (String(labels) === this.#blanksLayout) return;
    this.#blanksLayout = String(labels);
    const blanks = typed.map(({ index }, j) => element("td", {}, this.#input(index, { "aria-label": labels[j] })));
    this.#foot.replaceChildren(element("tr", {}, element("th", { scope: "row" }, store.say("new")), ...blanks));
  }

  /** @param {string} id @param {Result[]} results */
  #line(id, results) {
    const { store } = this;
    const place = () => store.ids.indexOf(id);
    const title = store.scene.table.named ? this.#input(NAME) : "";
    const cells = this.#columns.map(({ kind, index }) =>
      kind === "sign"
        ? button("", () => flipSign(store, place(), index), { "data-column": String(index) })
        : this.#input(index),
    );
    const remove = button(
      "×",
      once(() => removeRow(store, place())),
      { class: "sf-button sf-remove", tabindex: "-1" },
    );
    const shown = results.map(({ role }) => element("td", { "data-role": role, "data-result": "" }));
    return element(
      "tr",
      { "data-id": id },
      element("th", { scope: "row" }, title),
      ...cells.map((cell) => element("td", {}, cell)),
      ...shown,
      element("td", {}, remove),
    );
  }

  /** @param {number} column @param {Record<string, string>} attributes */
  #input(column, attributes = {}) {
    const input = cellInput(column, attributes);
    if (column === NAME) input.maxLength = LONGEST_NAME;
    else input.style.setProperty("--length", `var(--cell-${column})`);
    return input;
  }

  /** @param {Element} node */
  #rowOf(node) {
    const tr = node.closest("tr");
    return tr?.parentNode === this.#body ? tr.sectionRowIndex : this.store.rows.length;
  }

  /** @param {HTMLInputElement} input @param {number} by */
  #moveDown(input, by) {
    const column = [...this.node.querySelectorAll(`:not([hidden]) > tr input[data-column="${input.dataset.column}"]`)];
    const next = /** @type {HTMLElement | undefined} */ (column[column.indexOf(input) + by]);
    input.blur();
    (next ?? input).focus();
  }
}
