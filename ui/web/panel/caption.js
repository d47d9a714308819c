// A slide's caption, and its answer once that is revealed.
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { rich } from "../parts/prose.js";

/** @param {Store} store @returns {[HTMLElement, () => void]} */
export function caption(store) {
  const [text, answer] = ["sf-slide-caption", "sf-slide-answer"].map((name) =>
    element("div", { class: `sf-prose ${name}` }),
  );
  const place = element("span", { class: "sf-place" });
  const reveal = button("", () => store.send({ name: "answer" }));
  const node = element(
    "div",
    { class: "sf-slide", "aria-live": "polite" },
    place,
    element("div", {}, text, reveal, answer),
  );
  let shown = "";
  function update() {
    const { slide } = store.scene;
    const { isAnswered } = store.status;
    setAttributes(node, { hidden: !slide });
    setText(place, store.status.place ?? "");
    setAttributes(reveal, { hidden: !store.switches.hidden && (Boolean(isAnswered) || !slide?.answer.length) });
    if (!slide || shown === `${slide.key} ${isAnswered}`) return;
    shown = `${slide.key} ${isAnswered}`;
    text.replaceChildren(...rich(slide.caption));
    answer.replaceChildren(...rich(isAnswered ? slide.answer : []));
    setText(reveal, store.say("show_answer"));
  }
  return [node, update];
}
