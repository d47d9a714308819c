/** @import {Grip} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Handle} from "./handles.js" */
/** @import {Pen} from "./pen.js" */
import { spoken } from "../maths/numbers.js";
import { fill } from "../sentences.js";

/** The dot at a vector's tip, and the handle by which it is dragged.
 * @param {Pen} pen @param {Vector} point @param {Grip} grip @param {Omit<Handle, "id" | "name" | "at">} handle */
export function drawTip(pen, point, grip, handle) {
  pen.dots([point], { role: handle.role, width: 14 });
  const name = () => fill(grip.spoken, { value: spoken(handle.value) });
  pen.handles.push({ ...handle, id: grip.id, name, at: pen.viewport.pixel(point) });
}
