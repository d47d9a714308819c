// A deck on paper. It is drawn only when it is about to be printed.
/** @import {Scene, View} from "../scene.js" */
/** @import {Cells} from "../store.js" */
import { element } from "../dom.js";
import { EquationsView } from "../equations/view.js";
import { rich } from "../parts/prose.js";
import { Readouts } from "../panel/readouts.js";
import { stillOf } from "../picture/still.js";
import { Store } from "../store.js";

const WIDTH = 1020;
const HEIGHT = 330;

/** @typedef {{scene: Scene, view: View, cells: Cells}} Page */

/** @param {HTMLElement} parent @param {() => string} title @param {() => Page[]} pages @param {AbortSignal} signal */
export function printsAs(parent, title, pages, signal) {
  const handout = element("div", { class: "sf-root sf-handout" });
  const paper = matchMedia("print");
  function draw() {
    if (handout.isConnected) return;
    const all = pages();
    const answers = all.flatMap(({ scene: { slide } }, i) =>
      slide?.answer.length ? element("div", { class: "sf-prose" }, `${i + 1}. `, ...rich(slide.answer)) : [],
    );
    const heading = answers.length ? [element("h2", {}, all[0].scene.words.answers)] : [];
    handout.replaceChildren(element("h1", {}, title()), ...all.map(printedSlide), ...heading, ...answers);
    parent.append(handout);
  }
  addEventListener("beforeprint", draw, { signal });
  addEventListener("afterprint", () => handout.remove(), { signal });
  paper.addEventListener("change", () => (paper.matches ? draw() : handout.remove()), { signal });
  if (paper.matches) draw();
}

/** A slide with steps is printed at its last. @param {Page} page @param {number} place */
function printedSlide({ scene, view, cells }, place) {
  const until = scene.slide?.until;
  const switches = typeof until === "number" ? { ...view.switches, idea: String(until) } : view.switches;
  const store = new Store({ ...scene, view: { ...view, step: null, switches } }, () => {});
  store.pending = cells;
  store.refresh();
  const pictures = scene.pictures.filter((picture) => store.shows(picture) && !store.isInvisible(picture));
  const width = WIDTH / Math.max(2, pictures.length);
  const drawn = pictures.map((picture) => {
    if (picture.space !== "equations") return stillOf(store, picture, width, HEIGHT);
    return new EquationsView(picture, store).still(width, HEIGHT);
  });
  const readouts = new Readouts();
  readouts.observer.disconnect();
  readouts.update(store);
  const caption = scene.slide
    ? [element("div", { class: "sf-prose sf-slide-caption" }, `${place + 1}. `, ...rich(scene.slide.caption))]
    : [];
  return element("section", {}, ...caption, element("div", { class: "sf-stills" }, ...drawn), readouts.node);
}
