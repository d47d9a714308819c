// The table of cells. It edits the same store as the pictures, so neither can overwrite the other.
/** @import {CellTable} from "../scene.js" */
/** @import {Build} from "./index.js" */
/** @import {Store} from "../store.js" */
import { button, element, isComposing, once, setAttributes, setText, showValue } from "../dom.js";
import { MAX_LENGTH, MAX_POWER, parseCell, readable } from "../maths/numbers.js";
import { addRow, flipSign, removeRow, setCell } from "../rows.js";

const NAME = -1;
const LONGEST_NAME = 24;

/** A number, or a formula for Python to work out. @param {HTMLInputElement} input */
const isReadable = ({ value }) => typeof parseCell(value) === "number" || parseCell(value) === "formula";

/** @type {Build<CellTable>} */
export function cellTable({ store }) {
  const cells = new Table(store);
  return { node: cells.node, refresh: cells.render, dispose: () => cells.observer.disconnect() };
}

class Table {
  #head = element("thead");
  #body = element("tbody");
  #foot = element("tfoot");
  #message = element("p", { class: "sf-complaint", role: "alert" });
  #scroller = element("div", { class: "sf-scroller" }, element("table", {}, this.#head, this.#body, this.#foot));
  node = element("div", { class: "sf-table" }, this.#message, this.#scroller);
  #layout = "";
  /** @type {unknown[]} */ #filledFrom = [];
  /** @type {Element | undefined} */ #pointed;
  #isInSight = false;
  /** The blank row's cells, which stay in it until the table has them. */ #proposed = "";
  observer = new IntersectionObserver((entries) => {
    this.#isInSight = entries[entries.length - 1].isIntersecting;
    this.render();
  });

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.node.addEventListener("change", (event) => this.#take(/** @type {HTMLInputElement} */ (event.target)));
    this.node.addEventListener("keydown", (event) => this.#press(event));
    this.node.addEventListener("paste", (event) => this.#paste(event));
    this.#foot.addEventListener(
      "focusout",
      (event) => !this.#foot.contains(/** @type {Node} */ (event.relatedTarget)) && this.#append(true),
    );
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
    if (layout !== this.#layout) this.#rebuild(results);
    this.#layout = layout;
    if (this.#proposed && store.rows.length > this.#body.rows.length) {
      for (const input of this.#foot.querySelectorAll("input")) input.value = "";
      this.#proposed = "";
    }
    while (this.#body.rows.length > store.rows.length) this.#body.lastChild?.remove();
    while (this.#body.rows.length < store.rows.length) this.#body.append(this.#row(this.#body.rows.length, results));
    const pointed = this.#body.rows[store.pointed ?? -1];
    if (pointed !== this.#pointed) this.#pointed?.removeAttribute("data-pointed");
    pointed?.toggleAttribute("data-pointed", true);
    this.#pointed = pointed;
    const sources = [layout, store.solution(), store.names];
    if (sources.some((source, i) => source !== this.#filledFrom[i])) this.#fill(results);
    this.#filledFrom = sources;
    this.#complain();
  };

  /** @param {import("../types.js").Readout[]} results */
  #fill(results) {
    const { store } = this;
    const [{ table }, solution] = [store.scene, store.solution()];
    [...this.#body.rows].forEach((tr, i) => {
      for (const cell of /** @type {NodeListOf<HTMLElement>} */ (tr.querySelectorAll("[data-column]"))) {
        const column = Number(cell.dataset.column);
        this.#show(cell, column === NAME ? store.names[i] : store.rows[i][column]);
      }
      tr.querySelectorAll("[data-result]").forEach((cell, j) => {
        setText(cell, readable(solution[results[j].of === "p" ? "p" : "e"][i]));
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

  /** @param {import("../types.js").Readout[]} results */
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
    this.#body.replaceChildren();
    const blanks = this.#columns.map((column) =>
      column.kind === "sign" || column.kind === "weight"
        ? element("td")
        : element("td", {}, this.#input(store.say("new_cell", { column: column.name }), column.index)),
    );
    this.#foot.replaceChildren(element("tr", {}, element("th", { scope: "row" }, store.say("new")), ...blanks));
  }

  /** @param {number} i @param {import("../types.js").Readout[]} results */
  #row(i, results) {
    const { store } = this;
    const label = (/** @type {string} */ column) => store.say("cell", { row: i + 1, column });
    const title = store.scene.table.named ? this.#input(label(store.say("name")), NAME) : String(i + 1);
    const cells = this.#columns.map(({ name, kind, index }) =>
      kind === "sign"
        ? button("", () => flipSign(store, i, index), { "data-column": String(index), title: label(name) })
        : this.#input(label(name), index),
    );
    const remove = button(
      "×",
      once(() => removeRow(store, i)),
      {
        "aria-label": store.say("remove_row", { row: i + 1 }),
        class: "sf-button sf-remove",
        tabindex: "-1",
      },
    );
    const shown = results.map(({ role }) => element("td", { "data-role": role, "data-result": "" }));
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, title),
      ...cells.map((cell) => element("td", {}, cell)),
      ...shown,
      element("td", {}, remove),
    );
  }

  /** @param {string} label @param {number} column */
  #input(label, column) {
    const input = element("input", {
      "aria-label": label,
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
    const { store } = this;
    const [row, column] = [this.#rowOf(input), Number(input.dataset.column)];
    const isValid = column === NAME || isReadable(input);
    setAttributes(input, { "aria-invalid": isValid ? false : "true" });
    if (row === store.rows.length) this.#append(false);
    else if (column === NAME) store.commit({ names: store.names.with(row, input.value.trim()) });
    else if (isValid && !setCell(store, row, column, input.value.trim()))
      setAttributes(input, { "aria-invalid": "true" });
    this.#complain();
  }

  /** Add the blank row once all of it is filled in. @param {boolean} isLeft  Whether the user has moved on. */
  #append(isLeft) {
    const inputs = [...this.#foot.querySelectorAll("input")];
    const isValid = inputs.map(isReadable);
    const isStarted = inputs.some((input) => input.value.trim());
    inputs.forEach((input, j) => {
      setAttributes(input, { "aria-invalid": !isValid[j] && isStarted && (isLeft || input.value) ? "true" : false });
    });
    const cells = inputs.map((input) => input.value.trim());
    if (isValid.every(Boolean) && String(cells) !== this.#proposed) {
      this.#proposed = String(cells);
      addRow(this.store, cells);
    }
    this.#complain();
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
    const blanks = [...this.#foot.querySelectorAll("input")];
    const isLastBlank = input === blanks.at(-1) && input.value !== "";
    const turn = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isLastBlank && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) {
      blanks[0].focus();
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
    const isBlock =
      column === NAME
        ? /[\t\n]|[(（,，\s]\s*-?[\d.]+[,，\s]+-?[\d.]+/.test(text.trim())
        : /[\s,;，；]/.test(text.trim()) &&
          typeof parseCell(text) !== "number" &&
          !(parseCell(text) === "formula" && !/[\t\n,;，；]/.test(text));
    if (!isBlock) return;
    event.preventDefault();
    const cells = /<td\b/i.test(event.clipboardData?.getData("text/html") ?? "");
    this.store.send({ name: "paste", value: { text, row: this.#rowOf(input), column, cells } });
  }
}
