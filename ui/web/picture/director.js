// Chooses a picture's camera for each frame.
// It holds still under the hand. A drag in another picture widens it just enough to keep its content in sight. Other
// changes move it only if it no longer suits the content, or, if the user set it, only if it shows nothing at all.
/** @import {Camera} from "../scene.js" */
/** @import {Rows} from "../types.js" */
/** @import {Viewport} from "./camera.js" */
/** @import {PictureView} from "./picture.js" */
/** @import {Space} from "./spaces.js" */
import { contains } from "../maths/clip.js";
import { add, subtract } from "../maths/vector.js";
import { widened } from "./camera.js";
import { movedBy } from "./columns.js";

/** @param {Space} space @param {Viewport} viewport */
export const isInSight = (space, viewport) =>
  space.content.every((point) => contains(viewport.screen, viewport.pixel(point)));

/** All that makes a picture need another camera, beside its numbers. @param {PictureView} view @param {Space} space */
function subjectOf({ store, picture, size }, space) {
  const { terms, target } = store.solution(picture.problem);
  return JSON.stringify([
    space.subject,
    picture.space !== "given" && [terms, target],
    terms.length,
    store.switches.terms,
    store.scene.guess,
    store.switches.complement,
    store.switches.guess,
    store.switches.path,
    // Revealing a guess makes room for another picture.
    store.switches.guess && size[0],
  ]);
}

/** A camera that the user set serves while it shows anything at all. Any other must show everything, and large enough.
 * @param {Viewport} old @param {Viewport} fresh @param {Space} space @param {number} rowCount */
function stillServes(old, fresh, space, rowCount) {
  if (old.camera.preset === "free") return space.content.some((point) => contains(old.screen, old.pixel(point)));
  const isAlike = Boolean(old.camera.close) === Boolean(fresh.camera.close);
  const isLargeEnough = old.units.every((unit, i) => unit < (space.solid ? 1.5 : 2.5) * fresh.units[i]) || rowCount < 3;
  return isAlike && isLargeEnough && isInSight(space, old);
}

export class Director {
  /** @type {{rows: Rows, subject: string, guess: unknown, x: unknown, slide?: string} | undefined} What the camera was last checked against. */ #checked;

  /** @param {PictureView} view  As it was last drawn. @param {Space} space @param {(camera: Camera) => Viewport} sized */
  look(view, space, sized) {
    const { store, picture } = view;
    const { rows } = store;
    const subject = subjectOf(view, space);
    // A slide's saved camera is as the lecturer left it, whatever the slide before looked like.
    const slide = store.scene.slide?.key;
    const last = this.#checked?.slide === slide ? this.#checked : undefined;
    this.#checked = { rows, subject, guess: store.switches.guess, x: store.view.guess, slide };
    const saved = store.view.cameras[picture.id];
    // A view that the picture no longer offers, such as centring with no intercept, would say untrue things.
    const offered = (picture.views ?? []).flatMap((part) => (part.kind === "action" ? [part.name] : []));
    const isOffered = ["home", "free", ...offered].includes(saved?.preset);
    const camera = isOffered ? saved : undefined;
    const isHeld = movedBy.has(rows) && (store.draft !== null || store.pending.rows === rows);
    const isXMoved = space.split && last?.subject === subject && last.rows === rows && last.x !== store.view.guess;
    if (
      camera?.preset === "home" &&
      ((isHeld && last?.rows !== rows) || isXMoved) &&
      view.space &&
      !view.surface.matches(":focus-within")
    ) {
      // The hand is in another picture. A close-up travels with the mean.
      const travel = camera.close ? subtract(space.at("mean"), view.space.at("mean")) : [];
      const following = widened(sized({ ...camera, centre: add(camera.centre, travel) }), space.content);
      store.keep(picture.id, following);
      return sized(following);
    }
    if (camera && (!last || (last.subject === subject && (last.rows === rows || isHeld)))) return sized(camera);
    const fresh = sized(space.camera(camera && camera.preset !== "free" ? camera.preset : "home"));
    const makesRoom = camera?.preset === "home" && space.solid && last?.guess !== store.switches.guess;
    // A point that is typed beside the picture is framed as the same table would be if it were pasted.
    const isTyped =
      camera?.preset === "home" &&
      !space.solid &&
      store.pending.rows === rows &&
      !view.surface.matches(":focus-within");
    // Other numbers have other subspaces, which the old camera might see edge on.
    const isResplit = camera?.preset === "home" && space.split;
    if (camera && picture.space !== "given" && !makesRoom && !isTyped && !isResplit) {
      const old = sized(camera);
      if (stillServes(old, fresh, space, rows.length)) return old;
    }
    store.keep(picture.id, fresh.camera);
    if (saved) queueMicrotask(() => store.isAhead || store.commit());
    return fresh;
  }
}
