// Every kind of mark that a scene may declare. core/scene/language/marks/ says what each one shows.
/** @import {Mark, Picture} from "../scene.js" */
import * as allowed from "./allowed.js";
import * as axes from "./axes.js";
import * as boundary from "./boundary.js";
import * as curves from "./curves.js";
import * as doubt from "./doubt.js";
import * as ellipse from "./ellipse.js";
import * as given from "./given.js";
import * as insets from "./insets.js";
import * as leap from "./leap.js";
import * as loss from "./loss.js";
import * as meaning from "./meaning.js";
import * as nearest from "./nearest.js";
import * as pair from "./pair.js";
import * as rows from "./rows.js";
import * as span from "./span.js";
import * as subspaces from "./subspaces.js";
import * as sweep from "./sweep.js";
import * as triangle from "./triangle.js";
import * as vectors from "./vectors.js";

/**
 * @typedef {object} Drawing
 * @property {import("../picture/pen.js").Pen} pen
 * @property {import("../picture/camera.js").Viewport} viewport
 * @property {import("../picture/spaces.js").Space} space
 * @property {import("../maths/problem.js").Solution} solution
 * @property {import("../store.js").Store} store
 * @property {Picture} picture
 * @property {string | undefined} attended
 */

/**
 * @template {Mark["kind"]} Kind
 * @typedef {(drawing: Drawing, mark: Extract<Mark, {kind: Kind}>) => void} Draw
 */

/** If tsc finds a kind missing here, export a function of that name from one of these files.
 * @type {{[Kind in Mark["kind"]]: Draw<Kind>}} */
const MARKS = {
  ...allowed,
  ...axes,
  ...boundary,
  ...curves,
  ...doubt,
  ...ellipse,
  ...given,
  ...pair,
  ...leap,
  ...loss,
  ...nearest,
  ...rows,
  ...span,
  ...subspaces,
  ...sweep,
  ...vectors,
  ...insets,
  ...meaning,
  ...triangle,
};

/** Draws those of a picture's marks whose conditions hold. @param {Drawing} drawing */
export function drawMarks(drawing) {
  const shown = drawing.picture.marks.filter(drawing.store.shows);
  // Insets come last, since they take only the room that the others have left.
  const isInset = (/** @type {Mark} */ mark) => mark.kind in insets;
  for (const mark of [...shown.filter((mark) => !isInset(mark)), ...shown.filter(isInset)]) {
    const draw = /** @type {Draw<Mark["kind"]>} */ (MARKS[mark.kind]);
    draw(drawing, mark);
  }
}
