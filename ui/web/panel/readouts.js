// The live numbers under the pictures.
/** @import {Amount, Coefficients, FittedSum, Quantity, Readout, Role} from "../scene.js" */
/** @import {Store} from "../store.js" */
import { element, setAttributes, setText } from "../dom.js";
import { coefficientDigits, entriesOf } from "../equations/blocks.js";
import { writtenSplit } from "../equations/places.js";
import { firstGuess, loss } from "../maths/loss.js";
import { score } from "../maths/nearest.js";
import { readable, readableShare, writeSum } from "../maths/numbers.js";
import { faithfulDigits } from "../maths/problem.js";
import { QUANTITIES } from "../maths/quantities.js";
import { DOT_NOISE, TIE, withoutNoise } from "../maths/tolerances.js";
import { sum } from "../maths/vector.js";
import { vectorNamed } from "../names.js";

/** @typedef {[node: HTMLElement, update: () => void]} Built */
/** @template {Readout["kind"]} Kind @typedef {(readout: Extract<Readout, {kind: Kind}>, store: Store) => Built} Build */

/** @type {Quantity[]} These are never rounded up to 1. */
const SHARES = ["rSquared", "share"];

/** @param {{label: string, role: Role}} readout
 * @param {() => [string, unknown]} read  The text for the label's {value}, and the value behind it.
 * @returns {Built} */
function line({ label, role }, read) {
  // The letters stand apart from the number, so that only the number is laid out again.
  // Only the last place counts, as a column's name before it may hold any text.
  const [before, after = ""] = label.split(/\{value\}(?!.*\{value\})/);
  const number = element("span");
  const node = element("span", { class: "sf-readout", "data-role": role }, element("span", {}, before), number, after);
  setAttributes(node, { "data-continues": /^[=+] $/.test(before) });
  return [
    node,
    () => {
      const [text, value] = read();
      setText(number, text);
      setAttributes(node, { "data-value": JSON.stringify(value) });
    },
  ];
}

/** @param {Amount} amount @param {Quantity} excess @param {Store} store */
function termOfSplit({ quantity, problem }, excess, store) {
  const amountOf = (/** @type {Quantity} */ name) => QUANTITIES[name](store.solution(), store) ?? 0;
  const written = writtenSplit(amountOf("sse"), amountOf(excess));
  if (quantity === excess) return written.excess;
  return quantity === "sse" && !problem ? written.least : written.whole;
}

/** @param {Coefficients | FittedSum} readout @param {Store} store */
function coefficientsOf({ of, problem }, store) {
  const solution = store.solution(problem ?? undefined);
  const x = of === "guess" ? store.guess : solution.x;
  return { x, digits: coefficientDigits(solution, x) };
}

/** @param {import("../scene.js").Line} line @param {Parameters<typeof faithfulDigits>[0]} solution */
function equationOf({ through: [x, y], along }, solution) {
  if (!along[0]) return `x = ${readable(x, 8)}`;
  const slope = along[1] / along[0];
  const coefficients = [withoutNoise(y - slope * x, DOT_NOISE * Math.abs(y)), slope];
  return `y = ${writeSum(coefficients, ["", "x"], faithfulDigits(solution, coefficients))}`;
}

/** @param {Readout} readout @param {Store} store */
const build = (readout, store) => /** @type {Build<Readout["kind"]>} */ (READOUTS[readout.kind])(readout, store);

/** @type {{[Kind in Readout["kind"]]: Build<Kind>}} */
const READOUTS = {
  amount: (readout, store) =>
    line(readout, () => {
      const { quantity, problem, unit } = readout;
      const value = QUANTITIES[quantity](store.solution(problem ?? undefined), store);
      if (value === null) return [store.say("undefined"), null];
      if (readout.excess) return [termOfSplit(readout, readout.excess, store), value];
      const write = SHARES.includes(quantity) ? readableShare : readable;
      return [write(value) + unit, value];
    }),

  fittedSum: (readout, store) =>
    line(readout, () => {
      const { x, digits } = coefficientsOf(readout, store);
      return [writeSum(x, readout.factors, digits), x];
    }),

  coefficients: (readout, store) =>
    line(readout, () => {
      const { x, digits } = coefficientsOf(readout, store);
      return [x.map((value, j) => readable(value, digits[j])).join(", "), x];
    }),

  vectorEntries: (readout, store) =>
    line(readout, () => {
      const vector = vectorNamed({ store, solution: store.solution() }, readout.of) ?? [];
      const entry = entriesOf(store, readout.of);
      return [vector.map((_, row) => entry(row)).join(", "), vector];
    }),

  fixed: ({ text, role, values }) => line({ label: text, role }, () => ["", values]),

  lossBar({ pieces, spoken }, store) {
    const nodes = pieces.map(({ role }) => element("span", { "data-role": role }));
    function update() {
      const values = pieces.map(({ quantity }) => QUANTITIES[quantity](store.solution(), store) ?? 0);
      const solution = store.solution();
      const first = loss(solution, firstGuess(solution));
      const whole = Math.max(sum(values), 1.5 * first) || 1;
      nodes.forEach((node, i) => {
        node.style.width = `${(100 * values[i]) / whole}%`;
      });
    }
    return [element("span", { class: "sf-bar", role: "img", "aria-label": spoken }, ...nodes), update];
  },

  scores({ heading, lines }, store) {
    const cells = lines.map(() => lines.map(() => element("td")));
    const equations = lines.map(() => element("td"));
    const head = element(
      "tr",
      {},
      element("th", { scope: "col", colspan: "2" }, heading),
      ...lines.map((each) => element("th", { scope: "col" }, each.heading)),
    );
    const rows = lines.map(({ name }, i) =>
      element("tr", {}, element("th", { scope: "row", "data-role": "fit" }, name), equations[i], ...cells[i]),
    );
    function update() {
      const solution = store.solution();
      const nearest = lines.map(({ measure }) => solution.nearest()[measure].lines[0]);
      for (const [i, line] of nearest.entries()) setText(equations[i], line ? equationOf(line, solution) : "");
      lines.forEach(({ measure }, j) => {
        const scores = nearest.map((line) => (line ? score(solution.values, line, measure) : NaN));
        scores.forEach((value, i) => {
          setText(cells[i][j], Number.isNaN(value) ? "" : readable(value, 6));
          setAttributes(cells[i][j], {
            "data-best": value <= Math.min(...scores) * (1 + 10 * TIE),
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
  /** @type {Built[]} */ #built = [];
  /** @type {Readout[]} */ #declared = [];

  constructor() {
    this.observer.observe(this.#line);
  }

  /** @param {Store} store */
  update(store) {
    const { readouts } = store.scene;
    if (readouts !== this.#declared && JSON.stringify(readouts) !== JSON.stringify(this.#declared)) {
      this.#built = readouts.map((readout) => build(readout, store));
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
      setAttributes(node, { hidden: !isShown, "data-readout": readout.hook ?? false });
      // The coefficients stay readable by programs while the answer is hidden from the class.
      if (isShown || readout.hook) update();
    });
  }
}
