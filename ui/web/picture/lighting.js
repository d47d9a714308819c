/** @import {Colour, Vector} from "../types.js" */
/** @import {Drawing} from "../marks/index.js" */
import { DEPTH } from "./pen.js";

/** Lets a drawn segment light a vector when it is pointed at, and glow while that vector is lit.
 * @param {Pick<Drawing, "pen" | "store">} drawing @param {string} vector @param {Vector[]} along  In pixels.
 * @param {Colour} role */
export function lightUp({ pen, store }, vector, along, role) {
  pen.targets.push({ vector, along });
  if (store.isLit(vector)) pen.pixelLine(along, { role, width: 12, opacity: 0.25, depth: DEPTH.behind });
}
