// A picture that is only looked at, drawn at once and at a given size: for a list of slides, and for paper.
/** @import {Picture} from "../scene.js" */
/** @import {Store} from "../store.js" */
import { element } from "../dom.js";
import { drawMarks } from "../marks/index.js";
import { Viewport } from "./camera.js";
import { Labels } from "./labels.js";
import { Pen } from "./pen.js";
import { Sketch } from "./sketch.js";
import { SPACES, shownIn } from "./spaces.js";

/** @param {Store} store @param {Picture} picture @param {number} width @param {number} height */
export function stillOf(store, picture, width, height) {
  const solution = shownIn(picture, store);
  const space = SPACES[picture.space]({ store, picture, solution, previous: undefined });
  const camera = store.view.cameras[picture.id] ?? space.camera("home");
  store.keep(picture.id, camera);
  const viewport = new Viewport(camera, width, height, 1);
  const pen = new Pen(viewport);
  drawMarks({ pen, viewport, space, solution, store, picture, attended: undefined });
  const [sketch, labels] = [new Sketch(), new Labels()];
  sketch.draw(pen);
  labels.draw(pen);
  return element("div", { class: "sf-still", style: `width:${width}px;height:${height}px` }, sketch.node, labels.node);
}
