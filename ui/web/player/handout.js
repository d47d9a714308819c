// A deck on paper. It is drawn only when it is about to be printed.
/** @import {Scene, Switches, View} from "../scene.js" */
/** @import {Cells} from "../store.js" */
import { element } from "../dom.js";
import { EquationsView } from "../equations/view.js";
import { writtenMatrix } from "../parts/exercise.js";
import { rich } from "../parts/prose.js";
import { Readouts } from "../panel/readouts.js";
import { sentenceOf, writeFormula } from "../panel/step.js";
import { inSpace } from "../picture/spaces.js";
import { stillOf } from "../picture/still.js";
import { Store } from "../store.js";

const WIDTH = 1020;
const HEIGHT = 310;
const HEADING = 36;

/** @typedef {{scene: Scene, view: View, cells: Cells}} Page  The scene's view is as prepared, and `view` as left. */

/** @param {HTMLElement} parent @param {() => string} title @param {() => Page[]} pages @param {AbortSignal} signal */
export function printsAs(parent, title, pages, signal) {
  const handout = element("div", { class: "sf-root sf-handout" });
  const paper = matchMedia("print");
  function draw() {
    if (handout.isConnected) return;
    const all = pages();
    const answers = all.flatMap(printedAnswer);
    const heading = answers.length ? [element("h2", {}, all[0].scene.words.answers)] : [];
    handout.replaceChildren(element("h1", {}, title()), ...all.map(printedSlide), ...heading, ...answers);
    parent.append(handout);
  }
  addEventListener("beforeprint", draw, { signal });
  addEventListener("afterprint", () => handout.remove(), { signal });
  paper.addEventListener("change", () => (paper.matches ? draw() : handout.remove()), { signal });
  if (paper.matches) draw();
}

/** @param {Page} page @param {Switches} switches  Those that differ from the reader's. */
function storeFor({ scene, view, cells }, switches) {
  const store = new Store(
    { ...scene, view: { ...view, step: null, switches: { ...view.switches, ...switches } } },
    () => {},
  );
  store.pending = cells;
  store.refresh();
  return store;
}

/** @param {number} place @param {Element[]} parts */
const numbered = (place, ...parts) =>
  element("div", { class: "sf-numbered" }, element("span", {}, `${place + 1}.`), element("div", {}, ...parts));

/** @param {Store} store */
function printedReadouts(store) {
  const readouts = new Readouts();
  readouts.observer.disconnect();
  readouts.update(store);
  return readouts.node;
}

/** A slide with steps is drawn at its last, and a guess is hidden again. @param {Page} page @param {number} place */
function printedSlide(page, place) {
  const { slide, view } = page.scene;
  /** @type {Switches} */ const switches = {};
  if (typeof slide?.until === "number") switches.idea = String(slide.until);
  if (slide && view.switches.hidden) Object.assign(switches, { guess: true, hidden: true });
  const store = storeFor(page, switches);
  const text = slide
    ? [
        numbered(
          place,
          element("div", { class: "sf-prose sf-slide-caption" }, ...rich(slide.caption)),
          ...printedChoices(page),
          ...printedQuestion(page),
        ),
      ]
    : [];
  return element("section", {}, ...text, ...printedSteps(page), printedPanels(store), printedReadouts(store));
}

/** @param {Page} page */
function printedChoices({ scene }) {
  const items = (scene.slide?.choices ?? []).map((choice) => element("li", { class: "sf-prose" }, ...rich(choice)));
  return items.length ? [element("ul", { class: "sf-printed-choices" }, ...items)] : [];
}

/** @param {Page} page */
function printedQuestion({ scene }) {
  const parts = (scene.slide?.question ?? []).map((part) =>
    part.kind === "text" ? element("p", {}, part.text) : writtenMatrix(part.label, part.cells),
  );
  return parts.length ? [element("div", { class: "sf-printed-question" }, ...parts)] : [];
}

/** The sentence and the formula of each step that the slide goes through. @param {Page} page */
function printedSteps(page) {
  const { slide, steps, view } = page.scene;
  const until = slide?.until ?? -Infinity;
  return steps
    .filter(({ captions }) => captions.length > 0)
    .filter(({ number }) => number >= Number(view.switches.idea) && number <= until)
    .map(({ number }) => {
      const store = storeFor(page, { idea: String(number) });
      const formula = element("div", { class: "sf-step-formula" });
      writeFormula(formula, store);
      return element("div", { class: "sf-printed-step" }, element("p", {}, sentenceOf(store)), formula);
    });
}

/** @param {Store} store */
function printedPanels(store) {
  const panels = store.scene.pictures.filter((panel) => store.shows(panel) && !store.isInvisible(panel));
  const width = WIDTH / Math.max(1.5, panels.length);
  const drawn = panels.map((panel) => {
    if (panel.space === "equations") return new EquationsView(panel, store).still(width, HEADING + HEIGHT);
    const title = element("span", { class: "sf-title" }, inSpace(panel.title, store));
    const heading = element("div", { class: "sf-heading" }, title);
    return element(
      "div",
      { class: "sf-picture", style: `width:${width}px` },
      heading,
      stillOf(store, panel, width, HEIGHT),
    );
  });
  return element("div", { class: "sf-stills", style: `--heading:${HEADING}px` }, ...drawn);
}

/** The written answer, and the numbers that a guess hid. @param {Page} page @param {number} place */
function printedAnswer(page, place) {
  const { slide, view } = page.scene;
  const parts = [];
  const right = slide?.right && slide.choices?.[slide.right - 1];
  if (right) parts.push(element("div", { class: "sf-prose" }, element("strong", {}, ...rich(right))));
  if (slide?.answer.length) parts.push(element("div", { class: "sf-prose" }, ...rich(slide.answer)));
  if (slide && view.switches.hidden) parts.push(printedReadouts(storeFor(page, { guess: false, hidden: false })));
  return parts.length ? [numbered(place, ...parts)] : [];
}
