// A picture that is only looked at, drawn at once and at a given size: for a list of slides, and for paper.
/** @import {Picture} from "../types.js" */
/** @import {Store} from "../store.js" */
import { element, setAttributes } from "../dom.js";
import { MARKS } from "../marks/index.js";
import { Viewport } from "./camera.js";
import { Labels } from "./labels.js";
import { Pen } from "./pen.js";
import { pathOf } from "./plot.js";
import { SPACES, shownIn } from "./spaces.js";

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  return node;
}

/** @param {Store} store @param {Picture} picture @param {number} width @param {number} height */
export function stillOf(store, picture, width, height) {
  const solution = shownIn(picture.space, store.solution(picture.problem));
  const space = SPACES[picture.space]({ store, picture, solution, previous: undefined });
  const camera = store.view.cameras[picture.id] ?? space.camera("home");
  store.keep(picture.id, camera);
  const viewport = new Viewport(camera, width, height, 1);
  const pen = new Pen(viewport);
  const drawing = { pen, viewport, space, solution, store, picture, axes: picture.axes ?? [0, 1], attended: undefined };
  for (const mark of picture.marks) if (store.shows(mark)) MARKS[mark.kind](drawing, mark);
  const svg = shape("svg", { width: String(width), height: String(height) });
  for (const [, layer] of [...pen.layers].sort(([one], [other]) => (one < other ? -1 : 1))) {
    const colour = `var(--sf-${layer.role})`;
    const paint =
      layer.kind === "line" || layer.shape.endsWith("open")
        ? `fill:none;stroke:${colour};stroke-width:${layer.kind === "line" ? layer.width : 2};stroke-dasharray:${layer.dashed ? "6 5" : "none"}`
        : `fill:${colour}`;
    svg.append(shape("path", { d: pathOf(layer, 1), style: `${paint};opacity:${layer.opacity}` }));
  }
  const labels = new Labels();
  labels.draw(pen);
  return element("div", { class: "sf-still", "aria-hidden": "true" }, svg, labels.node);
}
