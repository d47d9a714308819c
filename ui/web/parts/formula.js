// A formula of the working. While the table is ahead of Python, its slots hold the preview's decimals.
/** @import {Grid} from "../maths/grid.js" */
/** @import {MathLine, Slot} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { element, setText } from "../dom.js";
import { gridOf } from "../equations/blocks.js";
import { readable } from "../maths/numbers.js";
import { faithfulDigits } from "../maths/problem.js";
import { range } from "../maths/vector.js";

const GAP = -1;
const visibility = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) target.toggleAttribute("data-unseen", !isIntersecting);
});
/** As `shown` in core/derivation/blocks.py. @param {number} count */
const shownPlaces = (count) => (count <= 7 ? range(count) : [0, 1, 2, GAP, count - 1]);
/** @param {Grid} grid @param {string | null} form @param {number} digits */
function written({ height, width, at }, form, digits) {
  /** @param {number} value */
  const numeral = (value) => `<mn>${Number.isFinite(value) ? readable(value, digits) : "–"}</mn>`;
  if (form === "scalar") return numeral(at(0, 0));
  if (form === "signed") return `<mo form="infix">${at(0, 0) < 0 ? "−" : "+"}</mo>${numeral(Math.abs(at(0, 0)))}`;
  /** @param {number} i @param {number} j */
  function cell(i, j) {
    if (i === GAP) return j === GAP ? "<mtext>⋱</mtext>" : "<mtext>⋮</mtext>";
    return j === GAP ? "<mtext>⋯</mtext>" : numeral(at(i, j));
  }
  const rows = shownPlaces(height).map((i) => shownPlaces(width).map((j) => `<mtd>${cell(i, j)}</mtd>`));
  return `<mtable>${rows.map((cells) => `<mtr>${cells.join("")}</mtr>`).join("")}</mtable>`;
}

/** As core/derivation/mathml.py writes it. @param {Element} place @returns {Slot} */
const slotOf = (place) => ({
  name: /** @type {Slot["name"]} */ (place.getAttribute("data-slot")),
  row: Number(place.getAttribute("data-slot-row")),
  column: Number(place.getAttribute("data-slot-column")),
});

/** Python makes the MathML from numbers that it has parsed; no user's text is in it. @type {Build<MathLine>} */
export function mathLine(slot) {
  const { store } = slot;
  const node = element("div", { class: "sf-math" });
  /** @type {unknown} The exact text, or the solution that the slots were filled from. */ let filled;
  visibility.observe(node);
  return {
    node,
    followsDrag: true,
    dispose: () => visibility.unobserve(node),
    refresh() {
      const text = slot.part.mathml;
      const { isAhead } = store;
      const source = isAhead ? store.solution() : text;
      if (filled === source) return;
      if (!isAhead || !filled) node.innerHTML = text;
      filled = source;
      if (!isAhead) return;
      // The products of the normal equation cancel twice as many digits as the fit's terms do.
      const digits = Math.min(13, 2 * Math.max(...faithfulDigits(store.solution(), store.solution().x)) - 3);
      for (const place of node.querySelectorAll("[data-slot]")) {
        const { name, row, column } = slotOf(place);
        const grid = gridOf(store, name, row, column);
        place.innerHTML = written(grid, place.getAttribute("data-form"), digits);
      }
      for (const sign of node.querySelectorAll("[data-equals]")) setText(sign, "≈");
    },
  };
}
