// A slide's caption, and its answer once that is revealed.
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { rich } from "../parts/prose.js";

const SMALLEST_FIT = 0.4;
const FIT_STEP = 0.94;
/** In characters, for the lines under a title. */
const LONGEST_SUBTITLE = 160;

/** A heading, and at most a few plain lines. @param {HTMLElement} text */
function isTitle(text) {
  const [first, ...rest] = text.children;
  const isPlain = rest.every(
    (block) => block.matches("p, h3, h4") && !block.querySelector("math[display=block], strong"),
  );
  return (
    Boolean(first?.matches("h2")) &&
    isPlain &&
    rest.map((block) => block.textContent).join("").length <= LONGEST_SUBTITLE
  );
}

/** Makes the type smaller until nothing needs scrolling. @param {HTMLElement} box */
function shrinkToFit(box) {
  const formulas = [...box.querySelectorAll("math[display=block]")];
  const overflows = () =>
    box.scrollHeight > box.clientHeight + 1 ||
    [box, ...formulas].some((each) => each.scrollWidth > each.clientWidth + 1);
  for (let fit = 1; fit >= SMALLEST_FIT; fit *= FIT_STEP) {
    box.style.setProperty("--fit", String(fit));
    if (!overflows()) return;
  }
}

/** @param {Store} store @param {AbortSignal} signal @returns {[HTMLElement, () => void]} */
export function caption(store, signal) {
  const [text, answer] = ["sf-slide-caption", "sf-slide-answer"].map((name) =>
    element("div", { class: `sf-prose ${name}` }),
  );
  const place = element("span", { class: "sf-place" });
  const reveal = button("", () => store.send({ name: "answer" }));
  const body = element("div", { class: "sf-slide-text" }, text, reveal, answer);
  const node = element("div", { class: "sf-slide", "aria-live": "polite" }, place, body);
  let [shown, fitted] = ["", ""];
  function fit() {
    if (store.view.step === null) node.style.removeProperty("--fit");
    else if (store.scene.slide) shrinkToFit(node);
  }
  addEventListener("resize", fit, { signal });
  function update() {
    const { slide } = store.scene;
    const { isAnswered } = store.status;
    setAttributes(node, { hidden: !slide });
    setText(place, store.status.place ?? "");
    setAttributes(reveal, { hidden: !store.switches.hidden && (Boolean(isAnswered) || !slide?.answer.length) });
    if (!slide) return;
    if (shown !== `${slide.key} ${isAnswered}`) {
      text.replaceChildren(...rich(slide.caption));
      answer.replaceChildren(...rich(isAnswered ? slide.answer : []));
      setText(reveal, store.say("show_answer"));
      setAttributes(body, { "data-title": isTitle(text) });
    }
    shown = `${slide.key} ${isAnswered}`;
    if (fitted !== `${shown} ${store.view.step}`) fit();
    fitted = `${shown} ${store.view.step}`;
  }
  return [node, update];
}
