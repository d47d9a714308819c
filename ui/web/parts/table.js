// The table of cells. It edits the same store as the pictures, so neither can overwrite the other.
/** @import {CellTable} from "../scene.js" */
/** @import {Build} from "./index.js" */
/** @import {Store} from "../store.js" */
import { button, element, isComposing, once, setAttributes, setText, showValue } from "../dom.js";
import { MAX_LENGTH, MAX_POWER, parseCell, readable } from "../maths/numbers.js";
import { flipSign, removeRow } from "../rows.js";
import { isReadable, NewRow } from "./new_row.js";

const NAME = -1;
const LONGEST_NAME = 24;

/** @type {Build<CellTable>} */
export function cellTable({ store }) {
  const cells = new Table(store);
  return { node: cells.node, refresh: cells.render, dispose: () => cells.observer.disconnect() };
}

class Table {
  #head = element("thead");
  #body = element("tbody");
  #newRow;
  #message = element("p", { class: "sf-complaint", role: "alert" });
  #scroller = element("div", { class: "sf-scroller" });
  node = element("div", { class: "sf-table" }, this.#message, this.#scroller);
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
    this.#newRow = new NewRow(store);
    this.#scroller.append(element("table", {}, this.#head, this.#body, this.#newRow.node));
    this.node.addEventListener("change", (event) => this.#take(/** @type {HTMLInputElement} */ (event.target)));
    this.node.addEventListener("keydown", (event) => this.#press(event));
    this.node.addEventListener("paste", (event) => this.#paste(event));
    this.#newRow.node.addEventListener("focusout", (event) => {
      if (this.#newRow.node.contains(/** @type {Node} */ (event.relatedTarget))) return;
      this.#newRow.add(true);
      this.#complain();
    });
    this.#body.addEventListener("pointermove", (event) =>
      store.light(this.#rowOf(/** @type {Element} */ (event.target)), null),
    );
    this.#body.addEventListener("pointerleave", () => store.light(null, null));
    this.#body.addEventListener("focusin", (event) =>
      store.light(this.#rowOf(/** @type {Element} */ (event.target)), null),
    );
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
    this.#newRow.render();
    const pointed = this.#body.rows[store.pointed ?? -1];
    if (pointed !== this.#pointed) this.#pointed?.removeAttribute("data-pointed");
    pointed?.toggleAttribute("data-pointed", true);
    this.#pointed = pointed;
    const sources = [layout, store.solution(), store.names, store.ids];
    if (sources.some((source, i) => source !== this.#filledFrom[i])) this.#fill(results);
    this.#filledFrom = sources;
    this.#complain();
  };

  /** One line for each row, in order. @param {import("../scene.js").Result[]} results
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
    const id = lost.closest("tr")?.dataset.id ?? "";
    const isDraft = lost.value !== lost.defaultValue;
    if (isDraft && !this.#lines.has(id)) {
      this.#send(id, lost);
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

  /** @param {import("../scene.js").Result[]} results */
  #fill(results) {
    const { store } = this;
    const { table } = store.scene;
    const solution = store.solution();
    [...this.#body.rows].forEach((tr, i) => {
      for (const cell of /** @type {NodeListOf<HTMLElement>} */ (tr.querySelectorAll("[data-column]"))) {
        const column = Number(cell.dataset.column);
        this.#show(cell, column === NAME ? store.names[i] : store.rows[i][column]);
      }
      tr.querySelectorAll("[data-result]").forEach((cell, j) => {
        setText(cell, readable(solution[results[j].of][i]));
      });
    });
    // Each column is as wide as its longest number, so that none is cut short.
    const widths = table.headings.map(
      (_, j) => `--cell-${j}:${Math.max(3, ...store.rows.map((row) => row[j]?.length ?? 0))}`,
    );
    setAttributes(this.node, { style: widths.join(";") });
    setAttributes(this.#newRow.node, { hidden: store.rows.length >= table.most });
    setAttributes(this.node, { "data-fixed": store.rows.length <= table.least });
  }

  /** @param {HTMLElement} cell @param {string} text */
  #show(cell, text) {
    if (!(cell instanceof HTMLInputElement)) return setText(cell, text === "1" ? "● +1" : "■ −1");
    showValue(cell, text);
  }

  /** @param {import("../scene.js").Result[]} results */
  #rebuild(results) {
    const { store } = this;
    const titles = [
      ...this.#columns.map(({ name, role }) => [name, role]),
      ...results.map(({ label, role }) => [label, role]),
    ];
    const first = element("th", { scope: "col" }, store.say(store.scene.table.named ? "name" : "row"));
    const last = element("th", { scope: "col" }, element("span", { class: "sf-unseen" }, store.say("remove")));
    this.#head.replaceChildren(
      element(
        "tr",
        {},
        first,
        ...titles.map(([text, role]) => element("th", { scope: "col", "data-role": role }, text)),
        last,
      ),
    );
    // The blank row may be half typed, so it is kept while its own cells are the same.
    const typed = this.#columns.filter(({ kind }) => kind !== "sign" && kind !== "weight");
    const labels = typed.map(({ name }) => store.say("new_cell", { column: name }));
    if (String(labels) === this.#blanksLayout) return;
    this.#blanksLayout = String(labels);
    const blanks = typed.map(({ index }, j) => element("td", {}, this.#input(index, { "aria-label": labels[j] })));
    this.#newRow.node.replaceChildren(element("tr", {}, element("th", { scope: "row" }, store.say("new")), ...blanks));
  }

  /** @param {string} id @param {import("../scene.js").Result[]} results */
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
    const input = element("input", {
      ...attributes,
      "data-column": String(column),
      autocomplete: "off",
      spellcheck: "false",
    });
    if (column === NAME) input.maxLength = LONGEST_NAME;
    else input.style.setProperty("--length", `var(--cell-${column})`);
    input.addEventListener("focus", () => input.select());
    return input;
  }

  /** @param {Element} node */
  #rowOf(node) {
    const tr = node.closest("tr");
    return tr?.parentNode === this.#body ? tr.sectionRowIndex : this.store.rows.length;
  }

  /** @param {HTMLInputElement} input */
  #take(input) {
    const id = input.closest("tr")?.dataset.id;
    const isValid = Number(input.dataset.column) === NAME || isReadable(input);
    setAttributes(input, { "aria-invalid": isValid ? false : "true" });
    if (id === undefined) this.#newRow.take(input);
    // Taking a line away from under the focus counts as a change too.
    else if (!this.#lines.has(id)) return;
    else if (isValid && !this.#send(id, input)) setAttributes(input, { "aria-invalid": "true" });
    this.#complain();
  }

  /** @param {string} row @param {HTMLInputElement} input @returns {boolean} Whether the edit is shown. */
  #send(row, input) {
    const column = Number(input.dataset.column);
    const text = input.value.trim();
    return this.store.propose(
      column === NAME ? { kind: "rename", row, name: text } : { kind: "set", row, column, text },
    );
  }

  #complain() {
    const { store } = this;
    const input = /** @type {HTMLInputElement | null} */ (this.node.querySelector("[aria-invalid]"));
    if (!input) return setText(this.#message, "");
    const fault = parseCell(input.value);
    if (typeof fault === "number") return setText(this.#message, "");
    const cause = store.say(fault, {
      text: input.value.slice(0, 40),
      limit: fault === "too_long" ? MAX_LENGTH : MAX_POWER,
    });
    const column = store.scene.table.headings[Number(input.dataset.column)].name;
    setText(this.#message, store.say("in_cell", { row: this.#rowOf(input) + 1, column, cause }));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || isComposing(event)) return;
    const blanks = this.#newRow.inputs;
    const isLastBlank = input === blanks.at(-1) && input.value !== "";
    const turn = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isLastBlank && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) {
      blanks[0].focus();
      this.#newRow.add(false);
    } else if (blanks.includes(input) && event.key === "Enter") {
      blanks[blanks.indexOf(input) + 1]?.focus();
    } else if (turn) {
      const column = [
        ...this.node.querySelectorAll(`:not([hidden]) > tr input[data-column="${input.dataset.column}"]`),
      ];
      const next = /** @type {HTMLElement | undefined} */ (column[column.indexOf(input) + turn]);
      input.blur();
      (next ?? input).focus();
    } else if (event.key === "Escape") {
      input.value = input.defaultValue;
      input.removeAttribute("aria-invalid");
      this.#complain();
    } else return;
    event.preventDefault();
  }

  /** More than one value goes to Python, which has the table reader. @param {ClipboardEvent} event */
  #paste(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const text = event.clipboardData?.getData("text") ?? "";
    const column = Number(input.dataset.column);
    const isBlock = column === NAME ? isMoreThanAName(text) : isMoreThanAValue(text);
    if (!isBlock) return;
    event.preventDefault();
    const cells = /<td\b/i.test(event.clipboardData?.getData("text/html") ?? "");
    const row = input.closest("tr")?.dataset.id ?? null;
    this.store.send({ name: "paste", value: { text, row, column, cells } });
  }
}

/** Several lines or cells, or a name with a pair of numbers. @param {string} text */
function isMoreThanAName(text) {
  return /[\t\n]|[(（,，\s]\s*-?[\d.]+[,，\s]+-?[\d.]+/.test(text.trim());
}

/** A number may hold a separator, and a formula may hold spaces. @param {string} text */
function isMoreThanAValue(text) {
  const cell = parseCell(text);
  if (typeof cell === "number" || !/[\s,;，；]/.test(text.trim())) return false;
  return cell !== "formula" || /[\t\n,;，；]/.test(text);
}
