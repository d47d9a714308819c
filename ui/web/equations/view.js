// The equations between the pictures. Read across for a point and down for a vector; either lights the other.
/** @import {Balance, BlockName, Check, EquationMark, Equations, Gloss} from "../scene.js" */
/** @import {Rows} from "../types.js" */
/** @import {Store} from "../store.js" */
/** @import {Piece} from "./pieces.js" */
/** @import {Plan} from "./sizes.js" */
import { element, isTyping, keepChildren, newId, setAttributes, setText } from "../dom.js";
import { freeColumns } from "../maths/orthogonal.js";
import { clamp } from "../maths/vector.js";
import { movedBy } from "../picture/columns.js";
import { orthogonality } from "./lines.js";
import { balance, pulledRows } from "./penalty.js";
import { margin, needsRule, pieceOf, setHook, tableColumn } from "./pieces.js";
import { placesToShow, planOf, rowsThatFit, SMALLEST_TYPE, typeSize } from "./sizes.js";
import { NOWHERE, placesOf, Typing } from "./typing.js";

/** Sizes of type in pixels, before the stage's zoom. */
const READING = { wanted: 12, largest: 23 };
const PRESENTING = { wanted: 20, largest: 32 };
/** More rows than this are numbered. */
const COUNTED_AT_A_GLANCE = 6;

/** @param {unknown[]} now @param {unknown[]} before */
const differ = (now, before) => now.some((each, i) => each !== before[i]);

/** @param {Gloss | Check | Balance} mark */
const sentence = (mark) =>
  mark.kind === "gloss"
    ? element("p", { "data-kind": "gloss", "data-role": mark.role, "data-vector": mark.about }, mark.text)
    : element("p", { "data-kind": "check", "data-role": "ink" });

export class EquationsView {
  #title = element("span", { class: "sf-title" });
  #rounded = element("span", { class: "sf-rounded" });
  #help = element("span", { id: newId(), hidden: "" });
  #blocks = element("div", { class: "sf-blocks" });
  #unseen = element("div", { hidden: "" });
  #typeset = element("div", { class: "sf-typeset" }, this.#blocks, this.#unseen);
  #glosses = element("div", { class: "sf-glosses" });
  #body = element("div", { class: "sf-equations", tabindex: "0", role: "group" }, this.#typeset, this.#glosses);
  #typing;
  /** @type {Map<string, Piece>} By all that each was made from. */ #made = new Map();
  /** @type {Piece[]} */ #pieces = [];
  /** @type {[HTMLElement, Check | Balance][]} */ #checks = [];
  #places = NOWHERE;
  /** @type {number[]} */ #rows = [];
  /** @type {Plan} */ #plan = { rows: 0, breaks: [] };
  /** @type {number[]} The pieces that start an equation, after the first. */ #starts = [];
  /** @type {[HTMLElement, BlockName][]} */ #hooks = [];
  #room = { width: 0, height: 0, hasNewRow: false, stacked: 0 };
  /** @type {number[]} The coefficients that have a row under the table's. */ #pulled = [];
  #isOnPaper = false;
  #lighting = "";
  // Each step of drawing is done again only if what it was done from has changed.
  /** @type {unknown[]} */ #builtFrom = [];
  /** @type {unknown[]} */ #plannedFrom = [];
  /** @type {unknown[]} */ #writtenFrom = [];
  /** @type {Rows | undefined} */ #written;

  /** @param {Equations} picture @param {Store} store */
  constructor(picture, store) {
    this.picture = picture;
    this.store = store;
    const heading = element("div", { class: "sf-heading" }, this.#title, this.#rounded);
    const frame = element("div", { class: "sf-window" }, this.#body);
    this.node = element("div", { class: "sf-picture", "data-space": "equations" }, heading, frame, this.#help);
    this.#body.setAttribute("aria-describedby", this.#help.id);
    this.#typing = new Typing(store, this.#typeset);
    this.#typeset.append(this.#typing.editor.message);
    this.#body.addEventListener("pointerover", ({ target }) => {
      const cell = /** @type {HTMLElement} */ (target).closest("[data-row], [data-vector]");
      const { row, vector } = /** @type {HTMLElement} */ (cell ?? target).dataset;
      if (!store.draft) store.light(row ? Number(row) : null, vector ?? null);
    });
    this.#body.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "touch" || store.light(null, null),
    );
    this.#body.addEventListener("focusout", () =>
      queueMicrotask(() => this.#body.matches(":focus-within") || store.light(null, null)),
    );
    this.#body.addEventListener("keydown", (event) => this.#press(event));
    this.observer = new ResizeObserver(() => {
      this.#room.width = this.#body.clientWidth - 16;
      this.#room.height = this.#body.clientHeight - this.#glosses.offsetHeight - 14;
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
    const solution = store.solution();
    const isPresenting = store.view.step !== null;
    const type = isPresenting ? PRESENTING : READING;
    const shown = this.picture.marks.map((mark) => solution.b.length > 0 && store.shows(mark));
    const free = freeColumns(solution);
    const builtFrom = [this.picture, isPresenting, solution.b.length, `${shown};${solution.x.length};${free}`];
    const isRebuilt = differ(builtFrom, this.#builtFrom);
    this.#builtFrom = builtFrom;
    if (isRebuilt)
      this.#build(
        this.picture.marks.filter((_, i) => shown[i]),
        !isPresenting && !this.#isOnPaper && !store.scene.slide?.drags,
      );

    // What a drag has moved keeps its plan and its widths, so that nothing jumps under the hand or on release.
    const isTyped = store.rows !== this.#written && !movedBy.has(store.rows);
    const plannedFrom = [this.#room.width, this.#room.height, zoom];
    if (isRebuilt || isTyped || differ(plannedFrom, this.#plannedFrom))
      this.#layOut(zoom, type.wanted * zoom, !movedBy.has(store.rows));
    else if (solution.b.length && !this.#rows.includes(this.#activeRow)) this.#arrange(this.#plan);
    [this.#plannedFrom, this.#written] = [plannedFrom, store.rows];
    const { guess, switches } = store.view;
    const writtenFrom = [solution, this.#rows, guess, store.step, switches, store.names, !store.draft];
    if (differ(writtenFrom, this.#writtenFrom)) this.#write();
    this.#writtenFrom = writtenFrom;

    if (!store.draft) this.#typing.editor.render();
    this.#light();
    const size = clamp(typeSize(this.#room, this.#pieces, this.#plan), SMALLEST_TYPE, type.largest * zoom);
    setAttributes(this.#blocks, { style: `font-size:${size.toFixed(1)}px`, "data-asleep": Boolean(store.draft) });
  }

  /** The row that must not be left out. */
  get #activeRow() {
    const { store } = this;
    const typed = store.draft ? undefined : this.#typing.row;
    return Math.min(typed ?? store.pointed ?? 0, store.solution().b.length - 1);
  }

  /** A piece that would be made just as before is kept, with whatever is being typed in it.
   * @param {EquationMark[]} marks @param {boolean} takesTyping */
  #build(marks, takesTyping) {
    const { store } = this;
    const { count, x, penalty } = store.solution();
    const free = freeColumns(store.solution());
    const blocks = marks.flatMap((mark) => (mark.kind === "block" ? mark.name : []));
    const places = takesTyping ? placesOf(store, blocks) : NOWHERE;
    const setting = JSON.stringify([
      places,
      store.scene.table.headings,
      store.scene.language,
      x.length,
      Boolean(penalty),
    ]);
    const kept = this.#made;
    this.#made = new Map();
    /** @param {unknown} source @param {() => Piece} make */
    const piece = (source, make) => {
      let key = JSON.stringify(source) + setting;
      while (this.#made.has(key)) key += " again";
      const made = kept.get(key) ?? make();
      this.#made.set(key, made);
      return made;
    };
    const given = (/** @type {number} */ column) => piece(column, () => tableColumn(store, column));
    const hasMargin = count > COUNTED_AT_A_GLANCE || store.names.length > 0;
    this.#pieces = [...(hasMargin ? [piece("margin", () => margin(store))] : []), ...places.before.map(given)];
    this.#checks = [];
    this.#glosses.replaceChildren();
    this.#pulled = [];
    this.#starts = [];
    this.#hooks = [];
    this.#unseen.replaceChildren();
    for (const [i, mark] of marks.entries()) {
      if (mark.kind === "newLine") {
        this.#starts.push(this.#pieces.length);
      } else if (mark.kind === "unseen") {
        if (!blocks.includes(mark.name)) this.#hooks.push([this.#unseen.appendChild(element("span")), mark.name]);
      } else if (mark.kind === "stacked") {
        this.#pulled = pulledRows(store.solution());
      } else if (mark.kind === "gloss" || mark.kind === "check" || mark.kind === "balance") {
        const node = this.#glosses.appendChild(sentence(mark));
        if (mark.kind !== "gloss") this.#checks.push([node, mark]);
      } else {
        // Q and R lose a column or a row for each column of A that adds nothing.
        const followsRank = mark.kind === "block" && mark.name !== "A" && mark.name !== "b" && mark.name !== "w";
        const made = piece([mark, followsRank && free], () => pieceOf(store, mark, places));
        made.setApart(needsRule(marks[i - 1], mark));
        this.#pieces.push(made);
      }
    }
    this.#pieces.push(...places.after.map(given));
    this.#places = places;
  }

  /** @param {number} zoom @param {number} wanted  The size of type. @param {boolean} mayShrink */
  #layOut(zoom, wanted, mayShrink) {
    const { store } = this;
    const { b } = store.solution();
    this.#room.hasNewRow = this.#places.hasAll && b.length < store.scene.table.most;
    this.#room.stacked = this.#pulled.length;
    setAttributes(this.#blocks, { "data-new-row": this.#room.hasNewRow });
    // The plan needs the widths, which are known once the rows are written.
    const rows = rowsThatFit(this.#room, b.length, zoom, this.#starts.length + 1);
    this.#arrange({ rows, breaks: this.#plan.breaks });
    for (const piece of this.#pieces) piece.write(mayShrink);
    this.#arrange(planOf(this.#room, this.#pieces, { rows, breaks: this.#starts }, wanted));
  }

  /** @param {Plan} plan */
  #arrange(plan) {
    const count = this.store.solution().b.length;
    const active = this.#activeRow;
    // Rows stay where they are while they can, or a click would land on another.
    const isSettled = this.#rows.length === plan.rows && this.#rows.at(-1) === count - 1 && this.#rows.includes(active);
    this.#rows = isSettled ? [...this.#rows] : placesToShow(count, plan.rows, active);
    this.#plan = plan;
    this.#lighting = "";
    const nodes = this.#pieces.map(({ node }) => node);
    this.#typing.rearrange(() => {
      for (const lineBreak of this.#blocks.querySelectorAll(".sf-line-break")) lineBreak.remove();
      keepChildren(this.#blocks, nodes);
      for (const start of plan.breaks) nodes[start]?.before(element("div", { class: "sf-line-break" }));
      for (const piece of this.#pieces) piece.arrange(this.#rows, this.#room.hasNewRow, this.#pulled);
      return this.#pieces.flatMap(({ columns }) => columns);
    });
    setAttributes(this.#blocks, { "data-broken": plan.breaks.length > 0 });
  }

  #write() {
    for (const piece of this.#pieces) piece.write(false);
    for (const [node, name] of this.#hooks) setHook(node, this.store, name);
    for (const [node, mark] of this.#checks)
      setText(node, mark.kind === "check" ? orthogonality(this.store, mark) : balance(this.store.solution(), mark));
    setText(this.#rounded, this.#pieces.some(({ isRounded }) => isRounded) ? this.store.say("rounded") : "");
  }

  #light() {
    const { store } = this;
    const lighting = `${store.pointed} ${store.lit}`;
    if (lighting === this.#lighting) return;
    this.#lighting = lighting;
    const nodes = /** @type {NodeListOf<HTMLElement>} */ (this.#body.querySelectorAll("[data-row], [data-vector]"));
    for (const node of nodes) {
      const { row, vector } = node.dataset;
      setAttributes(node, { "data-pointed": row === String(store.pointed), "data-lit": store.isLit(vector) });
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { store } = this;
    const [down, right] =
      { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
    if (down === undefined || isTyping(event) || store.view.step !== null) return;
    event.preventDefault();
    const cells = /** @type {NodeListOf<HTMLElement>} */ (this.#blocks.querySelectorAll("[data-row][data-vector]"));
    const vectors = [...new Set([...cells].map(({ dataset }) => dataset.vector ?? ""))];
    if (down) store.light(clamp((store.pointed ?? -down) + down, 0, store.solution().b.length - 1), null);
    else store.light(null, vectors.at((vectors.indexOf(store.lit ?? "") + right) % vectors.length) ?? null);
  }

  /** For paper, drawn once at a given size. @param {number} width @param {number} height */
  still(width, height) {
    this.observer.disconnect();
    this.#isOnPaper = true;
    this.#room = { width: width - 16, height: height / 2, hasNewRow: false, stacked: 0 };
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
