// The sliders of the leap. What they set is kept in the browser alone, and is never saved.
/** @import {LiftSlider, LineSliders} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { afterTrying, lineSet, sliderRanges } from "../maths/leap.js";
import { readable } from "../maths/numbers.js";
import { clamp } from "../maths/vector.js";

const PLAY_MS = 7000;

/** @type {Build<LiftSlider>} */
export function liftSlider(slot) {
  const { store } = slot;
  const input = element("input", { type: "range", min: "0", max: "1", step: "0.01" });
  const player = button("", () => (frame ? stop() : play()));
  const node = element("div", { class: "sf-leap" }, player, input);
  let frame = 0;

  /** @param {number} lift */
  function moveTo(lift) {
    store.preview({ leap: { ...store.leap, lift } });
  }

  function stop() {
    cancelAnimationFrame(frame);
    frame = 0;
    store.refresh();
  }

  function play() {
    const from = store.leap.lift;
    const way = from === 1 ? -1 : 1;
    const start = performance.now();
    let left = store.leap;
    function advance() {
      // The slider has been taken, or another view has come.
      if (store.leap !== left || node.hidden) return stop();
      const lift = clamp(from + (way * (performance.now() - start)) / PLAY_MS, 0, 1);
      moveTo(lift);
      left = store.leap;
      if (lift === (way > 0 ? 1 : 0)) stop();
      else frame = requestAnimationFrame(advance);
    }
    frame = requestAnimationFrame(advance);
  }

  input.addEventListener("input", () => moveTo(input.valueAsNumber));
  input.addEventListener("change", stop);
  return {
    node,
    declare: ({ label }) => setAttributes(input, { "aria-label": label }),
    refresh() {
      const { lift } = store.leap;
      const offered = lift === 1 ? slot.part.rewind : slot.part.play;
      input.valueAsNumber = lift;
      setText(player, frame ? store.say("pause") : offered);
    },
    followsDrag: true,
    dispose: () => cancelAnimationFrame(frame),
  };
}

/** @type {Build<LineSliders>} */
export function lineSliders({ store }) {
  const sliders = [0, 1].map((j) => {
    const input = element("input", { type: "range" });
    const title = element("span");
    const shown = element("span", { "aria-hidden": "true", "data-role": "guess" });
    input.addEventListener("input", () => {
      store.preview({ leap: afterTrying(store, lineSet(store).with(j, input.valueAsNumber)) });
    });
    input.addEventListener("change", () => store.refresh());
    return { input, title, shown, node: element("label", {}, title, shown, input) };
  });
  return {
    node: element("div", { class: "sf-leap" }, ...sliders.map(({ node }) => node)),
    declare({ intercept, slope }) {
      setText(sliders[0].title, intercept);
      setText(sliders[1].title, slope);
    },
    refresh() {
      const line = lineSet(store);
      sliderRanges(store.solution()).forEach(({ low, high, step }, j) => {
        const { input, shown } = sliders[j];
        setAttributes(input, { min: String(low), max: String(high), step: String(step) });
        input.valueAsNumber = line[j];
        setText(shown, readable(line[j]));
      });
    },
    followsDrag: true,
  };
}
