// The live numbers under the pictures.
/** @import {Readout, Vector} from "../types.js" */
/** @import {Store} from "../store.js" */
import { element, setAttributes, setText } from "../dom.js";
import { firstGuess, shortfall } from "../maths/loss.js";
import { score } from "../maths/nearest.js";
import { readable, readableShare, writeSum } from "../maths/numbers.js";
import { faithfulDigits } from "../maths/problem.js";
import { dot, sum } from "../maths/vector.js";
import { QUANTITIES } from "./quantities.js";

/** @typedef {(readout: Readout, store: Store) => [HTMLElement, () => void]} Build */

/** @param {Readout} readout @param {Store} store */
const quantity = ({ of = "", problem }, store) => QUANTITIES[of](store.solution(problem), store);

/** @param {Parameters<typeof faithfulDigits>[0]} solution @param {Vector} x */
const digitsFor = (solution, x) => faithfulDigits(solution, x).map((digits) => Math.max(5, digits));

/** @param {(readout: Readout, store: Store) => [string, unknown]} read  The text, and the value behind it.
 * @returns {Build} */
const line = (read) => (readout, store) => {
  // The letters stand apart from the number, so that only the number is laid out again.
  const [before, after = ""] = readout.label.split("{value}");
  const number = element("span");
  const node = element(
    "span",
    { class: "sf-readout", "data-role": readout.role },
    element("span", {}, before),
    number,
    after,
  );
  setAttributes(node, { "data-continues": /^[=+] $/.test(before) });
  return [
    node,
    () => {
      const [text, value] = read(readout, store);
      setText(number, text);
      setAttributes(node, { "data-value": JSON.stringify(value) });
    },
  ];
};

/** @param {Readout} readout @param {Store} store */
const coefficientsOf = ({ of, problem }, store) => (of === "guess" ? store.guess : store.solution(problem).x);

/** @type {Record<string, Build>} */
export const READOUTS = {
  number: line((readout, store) => {
    const value = quantity(readout, store);
    return [
      value === null
        ? store.say("undefined")
        : (["rSquared", "share"].includes(readout.of ?? "") ? readableShare : readable)(value) + (readout.text ?? ""),
      value,
    ];
  }),

  /** The coefficients times `labels`. */
  sum: line((readout, store) => {
    const x = coefficientsOf(readout, store);
    return [writeSum(x, readout.labels ?? [], digitsFor(store.solution(readout.problem), x)), x];
  }),

  list: line((readout, store) => {
    const x = coefficientsOf(readout, store);
    const digits = digitsFor(store.solution(readout.problem), x);
    return [x.map((value, j) => readable(value, digits[j])).join(", "), x];
  }),

  text: line(({ values }) => ["", values ?? null]),

  /** Its parts stacked on one scale. The scale is fixed by the data, so the bar shrinks as a guess improves. */
  bar({ parts = [], label }, store) {
    const pieces = parts.map(({ role }) => element("span", { "data-role": role }));
    function update() {
      const values = parts.map((part) => quantity(part, store) ?? 0);
      const solution = store.solution().stretched;
      const first = dot(solution.e, solution.e) + shortfall(solution, firstGuess(solution)) ** 2;
      const whole = Math.max(sum(values), 1.5 * first) || 1;
      pieces.forEach((piece, i) => {
        piece.style.width = `${(100 * values[i]) / whole}%`;
      });
    }
    return [element("span", { class: "sf-bar", role: "img", "aria-label": label }, ...pieces), update];
  },

  /** Every nearest line (`parts`) scored by every measure (`labels`). */
  scores({ parts = [], labels = [], label }, store) {
    const cells = parts.map(() => parts.map(() => element("td")));
    const equations = parts.map(() => element("td"));
    const head = element(
      "tr",
      {},
      element("th", { scope: "col", colspan: "2" }, label),
      ...labels.map((text) => element("th", { scope: "col" }, text)),
    );
    const rows = parts.map((part, i) =>
      element("tr", {}, element("th", { scope: "row", "data-role": part.role }, part.label), equations[i], ...cells[i]),
    );
    function update() {
      const lines = parts.map(({ of = "" }) => store.solution().nearest()[of].lines[0]);
      lines.forEach((line, i) => {
        const [x, y] = parts[i].labels ?? [];
        const slope = line ? line.along[1] / line.along[0] : 0;
        const [left, right] = line ? [line.through[1], slope * line.through[0]] : [0, 0];
        const intercept = Math.abs(left - right) > 1e-13 * Math.abs(left) ? left - right : 0;
        const equation = !line
          ? ""
          : line.along[0]
            ? `${y} = ${writeSum([intercept, slope], ["", x], faithfulDigits(store.solution(), [intercept, slope]))}`
            : `${x} = ${readable(line.through[0], 8)}`;
        setText(equations[i], equation);
      });
      parts.forEach(({ of = "" }, j) => {
        const scores = lines.map((line) => (line ? score(store.solution().values, line, of) : NaN));
        scores.forEach((value, i) => {
          setText(cells[i][j], Number.isNaN(value) ? "" : readable(value, 6));
          setAttributes(cells[i][j], {
            "data-best": value <= Math.min(...scores) * (1 + 1e-11),
            "data-value": JSON.stringify(value),
          });
        });
      });
    }
    return [element("table", { class: "sf-scores" }, head, ...rows), update];
  },
};

export class Readouts {
  #line = element("div", { class: "sf-readout-line" });
  #frame = element("div", {}, this.#line);
  node = element("div", { class: "sf-readouts" }, this.#frame);
  /** A frame of known height keeps each change of a number from laying out the whole page. */
  observer = new ResizeObserver(([{ contentRect }]) =>
    this.#frame.style.setProperty("--height", `${contentRect.height}px`),
  );
  /** @type {[HTMLElement, () => void][]} */ #built = [];
  /** @type {Readout[]} */ #declared = [];

  constructor() {
    this.observer.observe(this.#line);
  }

  /** @param {Store} store */
  update(store) {
    const { readouts } = store.scene;
    if (readouts !== this.#declared && JSON.stringify(readouts) !== JSON.stringify(this.#declared)) {
      this.#built = readouts.map((readout) => READOUTS[readout.kind](readout, store));
      this.#line.replaceChildren();
      for (const [node] of this.#built) {
        if (!node.hasAttribute("data-continues")) this.#line.append(element("span", { class: "sf-together" }));
        this.#line.lastElementChild?.append(node);
      }
    }
    this.#declared = readouts;
    readouts.forEach((readout, i) => {
      const [node, update] = this.#built[i];
      const isShown = store.shows(readout);
      setAttributes(node, { hidden: !isShown, "data-readout": readout.id ?? false });
      // The coefficients stay readable by programs while the answer is hidden from the class.
      if (isShown || readout.id) update();
    });
  }
}
