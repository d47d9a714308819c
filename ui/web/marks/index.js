// Every kind of mark that a scene may declare.
/** @import {Mark, Picture, Vector} from "../types.js" */
import * as axes from "./axes.js";
import * as boundary from "./boundary.js";
import * as curves from "./curves.js";
import * as given from "./given.js";
import * as insets from "./insets.js";
import * as loss from "./loss.js";
import * as meaning from "./meaning.js";
import * as nearest from "./nearest.js";
import * as pair from "./pair.js";
import * as rows from "./rows.js";
import * as span from "./span.js";
import { directions, fitAngle, footing, lean, mean, wall } from "./triangle.js";
import * as vectors from "./vectors.js";

/**
 * @typedef {object} Drawing
 * @property {import("../picture/pen.js").Pen} pen
 * @property {import("../picture/camera.js").Viewport} viewport
 * @property {import("../picture/spaces.js").Space} space
 * @property {import("../maths/problem.js").Solution} solution
 * @property {import("../store.js").Store} store
 * @property {Picture} picture
 * @property {Vector} axes  The table's columns that run across and up.
 * @property {string | undefined} attended
 *
 * @typedef {(drawing: Drawing, mark: Mark) => void} Draw
 */

/** @type {Record<string, Draw>} */
export const MARKS = {
  ...axes,
  ...boundary,
  ...curves,
  ...given,
  ...pair,
  ...loss,
  ...nearest,
  ...rows,
  ...span,
  ...vectors,
  ...insets,
  ...meaning,
  directions,
  fitAngle,
  footing,
  lean,
  mean,
  wall,
};
