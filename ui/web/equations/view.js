// The equations between the pictures. Read across for a point and down for a vector; either lights the other.
/** @import {Block, EquationMark, Equations, System, Unknowns} from "../scene.js" */
/** @import {Rows} from "../types.js" */
/** @import {Store} from "../store.js" */
import { element, newId, setAttributes, setText } from "../dom.js";
import { cellValue } from "../maths/numbers.js";
import { BLOCKS } from "../maths/slots.js";
import { TIE } from "../maths/tolerances.js";
import { clamp, range, sum } from "../maths/vector.js";
import { movedBy } from "../picture/columns.js";
import { numbersOf } from "./blocks.js";
import { orthogonality, rowAsEquation } from "./lines.js";

const GAP = -1;
const MOST_VALUES = 500;
const MOST_DIGITS = 11;
const SMALLEST_TYPE = 11;

/** Six lines, whichever row must be among them. @param {number} count @param {number} active */
function rowsToShow(count, active) {
  if (count <= 6) return range(count);
  if (active < 4 || active === count - 1) return [0, 1, 2, 3, GAP, count - 1];
  return active === count - 2 ? [0, 1, 2, GAP, active, count - 1] : [0, 1, GAP, active, GAP, count - 1];
}

/** @param {number} count */
const columnsToShow = (count) => (count <= 4 ? range(count) : [0, 1, GAP, count - 1]);

/** @param {string} vector  What lights with its label. @param {string} label @param {string} role
 * @param {HTMLElement[]} columns */
const bracketed = (vector, label, role, columns) =>
  element(
    "div",
    { class: "sf-block", "data-role": role },
    element("i", { "data-vector": vector }, label),
    element("div", { "data-form": "matrix" }, ...columns),
  );

export class EquationsView {
  #title = element("span", { class: "sf-title" });
  #rounded = element("span", { class: "sf-rounded" });
  #help = element("span", { id: newId(), hidden: "" });
  #blocks = element("div", { class: "sf-blocks" });
  #glosses = element("div", { class: "sf-glosses" });
  #body = element("div", { class: "sf-equations", tabindex: "0", role: "group" }, this.#blocks, this.#glosses);
  #layout = "";
  /** @type {Equations | undefined} */ #built;
  #lighting = "";
  /** @type {number[]} */ #rows = [];
  /** @type {(() => void)[]} */ #writers = [];
  /** @type {Map<string, number>} Characters in each column. Under the hand they only grow, so that nothing trembles. */
  #widths = new Map();
  /** @type {Rows | undefined} */ #measured;
  #room = [0, 0];
  #isRounded = false;
  #mostDigits = MOST_DIGITS;

  /** @param {Equations} picture @param {Store} store */
  constructor(picture, store) {
    this.picture = picture;
    this.store = store;
    const heading = element("div", { class: "sf-heading" }, this.#title, this.#rounded);
    const window = element("div", { class: "sf-window" }, this.#body);
    this.node = element("div", { class: "sf-picture", "data-space": "equations" }, heading, window, this.#help);
    this.#body.setAttribute("aria-describedby", this.#help.id);
    this.#body.addEventListener("pointerover", ({ target }) => {
      const { row, vector } = /** @type {HTMLElement} */ (target).dataset;
      if (!store.draft) store.light(row ? Number(row) : null, vector ?? null);
    });
    this.#body.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "touch" || store.light(null, null),
    );
    this.#body.addEventListener("blur", () => store.light(null, null));
    this.#body.addEventListener("keydown", (event) => this.#press(event));
    this.observer = new ResizeObserver(() => {
      if (this.#room[0] !== this.#body.clientWidth - 16) this.#measured = undefined;
      this.#room = [this.#body.clientWidth - 16, this.#body.clientHeight - this.#glosses.offsetHeight - 14];
      store.refresh();
    });
    for (const node of [this.#body, this.#glosses]) this.observer.observe(node);
  }

  /** @param {Equations} picture @returns {boolean} Whether it is shown. */
  arrange(picture) {
    this.picture = picture;
    const isShown = this.store.shows(picture);
    setAttributes(this.node, {
      hidden: !isShown,
      "data-invisible": this.store.isInvisible(picture),
    });
    setText(this.#title, picture.title);
    setText(this.#help, this.store.say("help_equations"));
    setAttributes(this.#body, { "aria-label": picture.title });
    return isShown;
  }

  /** @param {unknown} _ @param {number} zoom */
  draw(_, zoom) {
    const { store } = this;
    const { b, x } = store.solution();
    const marks = b.length ? this.picture.marks.filter(store.shows) : [];
    if (this.#rows.at(-1) !== b.length - 1 || !this.#rows.includes(store.pointed ?? 0))
      this.#rows = rowsToShow(b.length, Math.min(store.pointed ?? 0, b.length - 1));
    const layout = [
      this.picture.marks.map(store.shows),
      this.#rows,
      x.length,
      store.solution().nullSpace.map((entries) => entries.findLastIndex(Boolean)),
    ].join(";");
    if (layout !== this.#layout || this.picture !== this.#built) this.#build(marks);
    this.#built = this.picture;
    if (store.rows !== this.#measured && !movedBy.has(store.rows)) this.#rewrite(MOST_DIGITS);
    else this.#write();
    [this.#layout, this.#measured] = [layout, store.rows];
    // Where even small type would not fit, digits give way.
    while (this.#room[0] > 0 && this.#across > this.#room[0] / SMALLEST_TYPE && this.#mostDigits > 3)
      this.#rewrite(this.#mostDigits - 1);
    setText(this.#rounded, this.#isRounded ? store.say("rounded") : "");
    const lighting = `${store.pointed} ${store.lit}`;
    for (const node of lighting === this.#lighting
      ? []
      : /** @type {NodeListOf<HTMLElement>} */ (this.#body.querySelectorAll("[data-row], [data-vector]"))) {
      const { row, vector } = node.dataset;
      setAttributes(node, { "data-pointed": row === String(store.pointed), "data-lit": store.isLit(vector) });
    }
    this.#lighting = lighting;
    const size = Math.min(this.#room[0] / this.#across, this.#room[1] / (1.4 * this.#rows.length + 2.7));
    setAttributes(this.#blocks, { style: `font-size:${clamp(size, 9, 21 * zoom).toFixed(1)}px` });
  }

  /** The width of all the blocks, in ems. */
  get #across() {
    return 0.53 * sum([...this.#widths.values()]) + 0.45 * this.#widths.size + 0.7 * this.#blocks.children.length;
  }

  #write() {
    this.#isRounded = false;
    for (const write of this.#writers) write();
  }

  /** @param {number} mostDigits */
  #rewrite(mostDigits) {
    this.#mostDigits = mostDigits;
    this.#widths.clear();
    this.#write();
  }

  /** @param {EquationMark[]} marks */
  #build(marks) {
    const { store } = this;
    /** @type {string[]} */
    const names = marks.map((mark) => (mark.kind === "block" ? mark.name : mark.kind));
    for (const key of this.#widths.keys()) if (!names.includes(key.split(" ")[0])) this.#widths.delete(key);
    [this.#writers, this.#lighting] = [[], ""];
    const hasMargin = store.solution().count > 6 || store.names.length > 0;
    this.#blocks.replaceChildren(...(hasMargin ? [this.#margin()] : []));
    this.#glosses.replaceChildren();
    for (const mark of marks) {
      const isSentence = mark.kind === "gloss" || mark.kind === "check";
      (isSentence ? this.#glosses : this.#blocks).append(this.#nodeOf(mark));
    }
  }

  /** @param {EquationMark} mark @returns {HTMLElement} */
  #nodeOf(mark) {
    switch (mark.kind) {
      case "block":
        return this.#block(mark);
      case "unknowns":
        return this.#unknowns(mark);
      case "sign":
        return element("div", { class: "sf-sign" }, mark.text);
      case "system":
        return this.#system(mark);
      case "gloss":
        return element("p", { "data-kind": "gloss", "data-role": mark.role, "data-vector": mark.about }, mark.text);
      case "check": {
        const node = element("p", { "data-kind": "check", "data-role": "ink" });
        this.#writers.push(() => setText(node, orthogonality(this.store, mark)));
        return node;
      }
    }
  }

  /** A column of cells, as wide as its longest.
   * @param {string} key @param {number[]} rows @param {(row: number) => string} text
   * @param {{vector?: string, arePoints?: boolean, least?: number}} traits */
  #column(key, rows, text, { vector, arePoints = true, least = 1 }) {
    const cells = rows.map((row) =>
      element("span", {
        ...(vector && { "data-vector": vector }),
        ...(arePoints && row !== GAP && { "data-row": String(row) }),
      }),
    );
    const node = element("div", { class: "sf-column" }, ...cells);
    this.#writers.push(() => {
      const texts = rows.map((row) => (row === GAP ? "⋮" : text(row)));
      const { w } = this.store.solution();
      for (const [i, cell] of cells.entries()) {
        setText(cell, texts[i]);
        if (w && arePoints) setAttributes(cell, { "data-held-out": w[rows[i]] === 0 });
      }
      const longest = Math.max(...texts.map(({ length }) => length));
      const width = Math.max(least, this.#widths.get(key) ?? 0, longest);
      this.#widths.set(key, width);
      setAttributes(node, { style: `width:${(0.53 * width + 0.45).toFixed(2)}em;--spare:${width - longest}` });
    });
    return node;
  }

  #margin() {
    const { store } = this;
    const name = (/** @type {number} */ row) =>
      store.names[row]?.slice(0, 3) ?? String(store.solution().given?.rowNumbers[row] ?? row + 1);
    return element("div", { class: "sf-margin", "data-role": "muted" }, this.#column("margin", this.#rows, name, {}));
  }

  /** @param {System} mark */
  #system(mark) {
    return element(
      "div",
      { class: "sf-system" },
      this.#column("system", this.#rows, (row) => rowAsEquation(this.store, mark, row), {}),
    );
  }

  /** @param {Unknowns} mark */
  #unknowns({ label, role, entries }) {
    const traits = { vector: "unknown", arePoints: false, least: 2 };
    const column = this.#column("unknowns", columnsToShow(entries.length), (row) => entries[row], traits);
    return bracketed("unknown", label, role, [column]);
  }

  /** @param {Block} mark */
  #block({ name, role, label, columnNames, arrivals }) {
    const { store } = this;
    let numbers = numbersOf(store, name);
    const { matrix } = numbers;
    const arePoints = !BLOCKS[name].rowsAreCoefficients;
    const rows = arePoints ? this.#rows : columnsToShow(numbers.columns[0].length);
    this.#writers.push(() => {
      numbers = numbersOf(store, name, this.#mostDigits);
      const [first = []] = numbers.columns;
      const value = first
        .slice(0, MOST_VALUES)
        .map((entry, i) => (matrix ? numbers.columns.map((column) => column[i]) : entry));
      setAttributes(node, { "data-quantity": name, "data-value": JSON.stringify(value) });
    });
    /** @param {number} j @returns {(row: number) => string} */
    const text = (j) => (row) => {
      if (j === GAP) return "⋯";
      if (arrivals && store.step < arrivals[matrix?.rows?.[row] ?? 0][matrix?.columns[j] ?? 0]) return "·";
      const value = numbers.columns[j][row];
      const written = numbers.write(value, row, j);
      this.#isRounded ||= !numbers.isExact && !(Math.abs(cellValue(written) - value) <= TIE * Math.abs(value));
      return written;
    };
    let usualWidth = matrix ? 2 : 3;
    if (arrivals) usualWidth = 4;
    if (name === "w") usualWidth = 1;
    const columns = columnsToShow(numbers.columns.length).map((j) => {
      const heading = (matrix && columnNames[matrix.columns[j]]) ?? "";
      const vector = matrix?.vector && j !== GAP ? matrix.vector + matrix.columns[j] : name;
      const least = Math.max(heading.length > 3 ? heading.length : 0, usualWidth);
      const column = this.#column(`${name} ${j}`, rows, text(j), { vector, arePoints, least });
      if (heading) column.append(element("i", { "data-vector": vector }, heading));
      return column;
    });
    const node = bracketed(name, label, role, columns);
    return node;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { store } = this;
    const [down, right] =
      { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
    if (down === undefined || store.view.step !== null) return;
    event.preventDefault();
    const cells = /** @type {NodeListOf<HTMLElement>} */ (this.#blocks.querySelectorAll("[data-row][data-vector]"));
    const vectors = [...new Set([...cells].map(({ dataset }) => dataset.vector ?? ""))];
    if (down) store.light(clamp((store.pointed ?? -down) + down, 0, store.solution().b.length - 1), null);
    else store.light(null, vectors.at((vectors.indexOf(store.lit ?? "") + right) % vectors.length) ?? null);
  }

  /** For paper, drawn once at a given size. @param {number} width @param {number} height */
  still(width, height) {
    this.observer.disconnect();
    this.#room = [width - 16, height / 2];
    this.arrange(this.picture);
    this.draw(undefined, 1);
    this.node.style.cssText = `width:${width}px;height:${height}px`;
    return this.node;
  }

  dispose() {
    this.observer.disconnect();
    this.node.remove();
  }
}
