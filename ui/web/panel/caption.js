// A slide's caption up to its next pause, and its answer once that is revealed.
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { rich } from "../parts/prose.js";
import { prediction } from "./prediction.js";

const SMALLEST_FIT = 0.4;
const FIT_STEP = 0.94;
/** For the lines under a title. It is in bytes, so that a Chinese character counts for the three letters that it is worth. */
const LONGEST_SUBTITLE = 160;

/** A heading, and at most a few plain lines. @param {HTMLElement} text */
function isTitle(text) {
  const [first, ...rest] = text.children;
  const isPlain = rest.every(
    (block) => block.matches("p, h3, h4, hr") && !block.querySelector("math[display=block], strong"),
  );
  const subtitle = new Blob(rest.map((block) => block.textContent ?? ""));
  return Boolean(first?.matches("h2")) && isPlain && subtitle.size <= LONGEST_SUBTITLE;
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

/** What waits behind a pause keeps its place, so that earlier lines stay where they are.
 * @param {HTMLElement} text @param {number} passed @returns {Element[]} The blocks since the last pause passed. */
function showUpTo(text, passed) {
  const latest = [];
  let pauses = 0;
  for (const block of text.children) {
    setAttributes(block, { "data-waiting": pauses > passed });
    if (block.matches("hr")) pauses++;
    else if (pauses === passed) latest.push(block);
  }
  return latest;
}

/** If they do not all fit, the first wins. @param {Element[]} blocks */
function bringIntoSight(blocks) {
  for (const block of blocks.toReversed()) block.scrollIntoView({ block: "nearest" });
}

/** @param {Store} store @param {AbortSignal} signal @returns {[HTMLElement, () => void]} */
export function caption(store, signal) {
  const [text, answer] = ["sf-slide-caption", "sf-slide-answer"].map((name) =>
    element("div", { class: `sf-prose ${name}` }),
  );
  const place = element("span", { class: "sf-place" });
  const reveal = button("", () => store.send({ name: "answer" }));
  const tick = element("span", { class: "sf-earned" });
  const [choices, prompt, showChoices] = prediction(store);
  // A task's answer comes while the reader watches the pictures. Its room is kept, so that they stay where they are.
  const room = element("div", { class: "sf-prose sf-answer-room", "aria-hidden": "true" });
  const outcome = element("div", { class: "sf-outcome" }, room, element("div", {}, prompt, reveal, tick, answer));
  const body = element("div", { class: "sf-slide-text" }, text, choices, outcome);
  const node = element("div", { class: "sf-slide", "aria-live": "polite" }, place, body);
  let [shown, fitted, told] = ["", "", ""];
  function fit() {
    if (!store.isPresenting) node.style.removeProperty("--fit");
    else if (store.scene.slide) shrinkToFit(node);
  }
  addEventListener("resize", fit, { signal });

  /** @returns {Element[]} What the reader was told last. */
  function showTold() {
    const { isAnswered, isEarned, isAskedToPick, passed = { caption: Infinity, answer: Infinity } } = store.status;
    const [lines, answerLines] = [showUpTo(text, passed.caption), showUpTo(answer, passed.answer)];
    const isPaused = text.querySelectorAll("hr").length > passed.caption;
    for (const each of [choices, reveal]) setAttributes(each, { "data-waiting": isPaused });
    setAttributes(tick, { hidden: !isEarned });
    if (isAnswered) return passed.answer ? answerLines : [tick, ...answerLines];
    if (isAskedToPick) return [choices, prompt];
    return isPaused ? lines : [...lines, choices];
  }

  function update() {
    const { slide } = store.scene;
    const { isAnswered, isAskedToPick, passed, pick } = store.status;
    const isSamePlace = place.textContent === store.status.place;
    setAttributes(node, { hidden: !slide });
    setText(place, store.status.place ?? "");
    if (!slide) return;
    const hasAnswer = store.switches.hidden || (!isAnswered && slide.answer.length > 0);
    setAttributes(reveal, { hidden: !hasAnswer || (Boolean(slide.choices) && pick === undefined) });
    if (shown !== `${slide.key} ${isAnswered}`) {
      text.replaceChildren(...rich(slide.caption));
      answer.replaceChildren(...rich(isAnswered ? slide.answer : []));
      setText(reveal, store.say("show_answer"));
      // Any move meets that goal, even after a wrong prediction, so it earns no praise.
      setText(tick, `✓ ${store.say(slide.goal === "moved" ? "goal_tried" : "goal_reached")}`);
      const isTask = Boolean(slide.goal || slide.choices);
      setAttributes(room, { hidden: !isTask, "data-tick": slide.goal ? (tick.textContent ?? "") : false });
      room.replaceChildren(...rich(isTask ? slide.answer : []));
      setAttributes(body, { "data-title": isTitle(text) });
    }
    shown = `${slide.key} ${isAnswered}`;
    showChoices();
    const latest = showTold();
    const layout = `${shown} ${store.view.step} ${pick}`;
    if (fitted !== layout) fit();
    fitted = layout;
    const telling = JSON.stringify([passed, isAnswered, isAskedToPick]);
    if (isSamePlace && told !== telling) bringIntoSight(latest);
    told = telling;
  }
  return [node, update];
}
