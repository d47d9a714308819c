// Typing in the table's cells, wherever they stand. A cell is an input that names its column, inside an element
// that names its row by id. The blanks of the new row have no id.
/** @import {Store} from "../store.js" */
import { element, isComposing, setAttributes, setText } from "../dom.js";
import { MAX_LENGTH, MAX_POWER, parseCell } from "../maths/numbers.js";
import { isReadable, NewRow } from "./new_row.js";

/** The column of the rows' names. */
export const NAME = -1;

/** @param {number} column @param {Record<string, string>} attributes */
export function cellInput(column, attributes = {}) {
  const input = element("input", {
    ...attributes,
    "data-column": String(column),
    autocomplete: "off",
    spellcheck: "false",
  });
  input.addEventListener("focus", () => input.select());
  return input;
}

/** @param {Element} node */
export const rowIdOf = (node) => node.closest("[data-id]")?.getAttribute("data-id") ?? undefined;

/**
 * @typedef {object} Arrangement
 * @property {() => HTMLInputElement[]} blanks  Of the new row, from left to right.
 * @property {(input: HTMLInputElement, by: number) => void} moveDown  Enters the cell, and goes so many rows on.
 * @property {(input: HTMLInputElement) => boolean} isKept  False while the cell is being taken off the page.
 */

export class CellEditor {
  message = element("p", { class: "sf-complaint", role: "alert" });
  #newRow;

  /** @param {Store} store @param {HTMLElement} node  Holds the cells. @param {Arrangement} arrangement */
  constructor(store, node, arrangement) {
    this.store = store;
    this.node = node;
    this.arrangement = arrangement;
    this.#newRow = new NewRow(store, arrangement.blanks);
    node.addEventListener("change", (event) => this.#take(/** @type {HTMLInputElement} */ (event.target)));
    node.addEventListener("keydown", (event) => this.#press(event));
    node.addEventListener("paste", (event) => this.#paste(event));
    node.addEventListener("focusout", (event) => this.#leave(event));
  }

  render() {
    this.#newRow.render();
    this.#complain();
  }

  /** @param {string} row @param {HTMLInputElement} input @returns {boolean} Whether the edit is shown. */
  send(row, input) {
    const column = Number(input.dataset.column);
    const text = input.value.trim();
    return this.store.propose(
      column === NAME ? { kind: "rename", row, name: text } : { kind: "set", row, column, text },
    );
  }

  /** @param {HTMLInputElement} input */
  #take(input) {
    // Taking a cell away from under the focus counts as a change too.
    if (!this.arrangement.isKept(input)) return;
    const id = rowIdOf(input);
    const isValid = Number(input.dataset.column) === NAME || isReadable(input);
    setAttributes(input, { "aria-invalid": isValid ? false : "true" });
    if (id === undefined) this.#newRow.take(input);
    else if (isValid && !this.send(id, input)) setAttributes(input, { "aria-invalid": "true" });
    this.#complain();
  }

  /** @param {FocusEvent} event */
  #leave({ target, relatedTarget }) {
    const blanks = this.arrangement.blanks();
    const left = blanks.find((blank) => blank === target);
    if (!left || !this.arrangement.isKept(left) || blanks.some((blank) => blank === relatedTarget)) return;
    this.#newRow.add(true);
    this.#complain();
  }

  #complain() {
    const { store } = this;
    const input = /** @type {HTMLInputElement | null} */ (this.node.querySelector("[aria-invalid]"));
    if (!input) return this.message.replaceChildren();
    const fault = parseCell(input.value);
    if (typeof fault === "number") return this.message.replaceChildren();
    const cause = store.say(fault, {
      text: input.value.slice(0, 40),
      limit: fault === "too_long" ? MAX_LENGTH : MAX_POWER,
    });
    const id = rowIdOf(input);
    const row = id === undefined ? store.ids.length : store.ids.indexOf(id);
    const column = store.scene.table.headings[Number(input.dataset.column)].name;
    setText(this.message, store.say("in_cell", { row: row + 1, column, cause }));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || isComposing(event)) return;
    const blanks = this.arrangement.blanks();
    const isLastBlank = input === blanks.at(-1) && input.value !== "";
    const turn = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isLastBlank && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) {
      blanks[0].focus();
      this.#newRow.add(false);
    } else if (blanks.includes(input) && event.key === "Enter") {
      blanks[blanks.indexOf(input) + 1]?.focus();
    } else if (turn) {
      this.arrangement.moveDown(input, turn);
    } else if (event.key === "Escape") {
      input.value = input.defaultValue;
      input.removeAttribute("aria-invalid");
      this.#complain();
    } else return;
    event.preventDefault();
  }

  /** More than one value goes to Python, which has the table reader. @param {ClipboardEvent} event */
  #paste(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement)) return;
    const text = event.clipboardData?.getData("text") ?? "";
    const column = Number(input.dataset.column);
    const isBlock = column === NAME ? isMoreThanAName(text) : isMoreThanAValue(text);
    if (!isBlock) return;
    event.preventDefault();
    const cells = /<td\b/i.test(event.clipboardData?.getData("text/html") ?? "");
    this.store.send({ name: "paste", value: { text, row: rowIdOf(input) ?? null, column, cells } });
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
