// The blank row under the cells. It is emptied as soon as it is sent, so that typing can run ahead of the replies.
/** @import {Scene} from "../scene.js" */
/** @import {Store} from "../store.js" */
import { newId, setAttributes } from "../dom.js";
import { parseCell } from "../maths/numbers.js";
import { addRow } from "../rows.js";

/** A number, or a formula for Python to work out. @param {HTMLInputElement} input */
export const isReadable = ({ value }) => typeof parseCell(value) === "number" || parseCell(value) === "formula";

export class NewRow {
  /** @type {{id: string, cells: string[], scene: Scene}[]} Rows that only Python can read, with the scene they were sent from. */
  #awaited = [];
  /** @type {string[] | null} The cells of a refused row, while they are back here to be mended. */ #refused = null;

  /** @param {Store} store @param {() => HTMLInputElement[]} blanks  From left to right. */
  constructor(store, blanks) {
    this.store = store;
    this.blanks = blanks;
  }

  /** In the order of the table's columns. */
  get inputs() {
    return this.blanks().sort((one, other) => Number(one.dataset.column) - Number(other.dataset.column));
  }

  /** Typing over a refused row must not add its first cell together with the old ones after it.
   * @param {HTMLInputElement} input */
  take(input) {
    if (!this.#refused || input === this.blanks().at(-1)) this.add(false);
  }

  /** Add the row if all of it is filled in. @param {boolean} isLeft  Whether the user has moved on. */
  add(isLeft) {
    const { store, inputs } = this;
    const cells = inputs.map((input) => input.value.trim());
    for (const input of inputs) {
      const isDue = cells.some(Boolean) && (isLeft || input.value !== "");
      setAttributes(input, { "aria-invalid": isDue && !isReadable(input) ? "true" : false });
    }
    if (!inputs.length || !inputs.every(isReadable) || String(cells) === String(this.#refused)) return;
    const id = newId();
    const { scene } = store;
    const isFull = store.rows.length >= scene.table.most;
    this.#show(null);
    if (addRow(store, cells, "1", id)) return;
    // A host with no Python refuses at once.
    if (isFull || store.status.refusal) this.#show(cells);
    else this.#awaited.push({ id, cells, scene });
  }

  /** A row that Python has answered and not added comes back, once there is room for it. */
  render() {
    const { ids, scene } = this.store;
    this.#awaited = this.#awaited.filter(({ id }) => !ids.includes(id));
    const [first] = this.#awaited;
    if (!first || first.scene === scene || this.inputs.some((input) => input.value)) return;
    this.#awaited.shift();
    this.#show(first.cells);
  }

  /** @param {string[] | null} refused */
  #show(refused) {
    this.#refused = refused;
    for (const [j, input] of this.inputs.entries()) {
      input.value = refused?.[j] ?? "";
      if (input.matches(":focus")) input.select();
    }
  }
}
