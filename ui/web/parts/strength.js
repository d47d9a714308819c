// The slider for a penalty's λ: exactly 0 at its left end, and logarithmic from there.
/** @import {StrengthSlider} from "../scene.js" */
/** @import {Reach} from "../maths/sweep.js" */
/** @import {Build} from "./index.js" */
import { element, setAttributes, setText } from "../dom.js";
import { readable, round } from "../maths/numbers.js";
import { reachOf, strengthAt } from "../maths/sweep.js";
import { range } from "../maths/vector.js";

/** About one for each pixel of the slider. */
const STOPS = 200;

/** Spaced as on the pictures' λ axes. Each has two digits, so that the exact working stays short.
 * @param {Reach} reach */
function stopsOver(reach) {
  return [...new Set(range(STOPS + 1).map((i) => round(strengthAt(reach, i / STOPS), 2)))];
}

/** @param {number[]} stops @param {number} strength */
function placeOf(stops, strength) {
  const place = stops.findIndex((stop) => stop >= strength);
  return place < 0 ? stops.length - 1 : place;
}

/** @type {Build<StrengthSlider>} */
export function strengthSlider({ store, inner }) {
  const slider = element("input", { type: "range", min: "0" });
  const shown = element("span", { "aria-hidden": "true" });
  const fields = inner(element("div")).node;
  let stops = [0];
  let spanned = { low: 0, high: 0 };

  slider.addEventListener("input", () => store.preview({ strength: stops[slider.valueAsNumber] }));
  // A thumb that comes back to where it started brings no "change".
  for (const kind of ["change", "pointerup", "pointercancel", "blur"])
    slider.addEventListener(kind, () => {
      if (store.draftStrength !== undefined) store.commit();
    });

  function refresh() {
    const { fits, penalty } = store.solution();
    if (!fits || !penalty) return;
    const reach = reachOf(fits);
    if (reach.low !== spanned.low || reach.high !== spanned.high) stops = stopsOver(reach);
    spanned = reach;
    const text = `λ = ${readable(penalty.strength)}`;
    setAttributes(slider, { max: String(stops.length - 1), "aria-valuetext": text });
    slider.valueAsNumber = placeOf(stops, penalty.strength);
    const typed = fields.querySelector("input");
    setAttributes(shown, { hidden: Boolean(typed) });
    if (!typed) setText(shown, text);
    else if (store.movedStrength !== undefined) typed.value = String(store.movedStrength);
  }

  return {
    node: element("div", { class: "sf-strength" }, fields, shown, slider),
    declare: ({ label }) => setAttributes(slider, { "aria-label": label }),
    refresh,
    followsDrag: true,
  };
}
