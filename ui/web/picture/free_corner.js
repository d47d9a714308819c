// Finds room for an inset, which must cover no vector, point or label.
/** @import {Vector} from "../types.js" */
/** @import {Box} from "../maths/clip.js" */
/** @import {Layer, Pen} from "./pen.js" */
import { clipSegment, contains, grown } from "../maths/clip.js";
import { DEPTH } from "./pen.js";

const EDGE = 2;
const LINE_MARGIN = 8;
/** A label needs room to stand beside its point. */
const LABEL_MARGIN = 22;

/** Among what the pen has drawn so far. @param {Pen} pen @param {Vector} size  Before the pen's zoom.
 * @returns {Vector | undefined} The top left of the first corner that is free. */
export function freeCorner(pen, size) {
  const { zoom } = pen;
  const [width, height] = size.map((pixels) => pixels * zoom);
  const right = pen.viewport.width - EDGE - width;
  const bottom = pen.foot - EDGE - height;
  if (right < 0 || bottom < 0) return undefined;
  const solidLayers = [...pen.layers.values()].filter((layer) => layer.depth >= DEPTH.behind);
  // An axis's ticks give way by themselves.
  const names = pen.labels.filter((label) => label.font !== "tick");

  /** @param {Vector} corner */
  function isFree([left, low]) {
    const box = { left, right: left + width, low, high: low + height };
    return (
      !names.some((label) => contains(grown(box, LABEL_MARGIN * zoom), label.at)) &&
      !solidLayers.some((layer) => enters(layer, grown(box, LINE_MARGIN * zoom)))
    );
  }

  const corners = [
    [EDGE, EDGE],
    [right, EDGE],
    [right, bottom],
    [EDGE, bottom],
  ];
  return corners.find(isFree);
}

/** @param {Layer} layer @param {Box} box */
function enters({ kind, x, y }, box) {
  /** @type {Vector | undefined} */ let last;
  for (const [i, across] of x.entries()) {
    const point = across === null ? undefined : [across, Number(y[i])];
    if (point && contains(box, point)) return true;
    if (point && last && kind !== "dots" && clipSegment(last, point, box)) return true;
    last = point;
  }
  return false;
}
