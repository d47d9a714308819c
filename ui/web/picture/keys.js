// Keys on a picture or one of its handles.
/** @import {Vector} from "../types.js" */
/** @import {Handle} from "./handles.js" */
/** @import {PictureView} from "./picture.js" */
import { niceStep } from "../maths/numbers.js";
import { removeRow } from "../rows.js";
import { orbited, panned } from "./camera.js";
import { addPoint, flip } from "./pointer.js";

/** @type {Record<string, Vector>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const PAGES = { PageUp: 1, PageDown: -1 };

/** @param {PictureView} view */
export function listenToKeys(view) {
  const { surface, handles, store } = view;
  let isUnsent = false;
  // A held key repeats quickly, so the edit goes when it comes up, as one step to undo.
  const send = () => {
    if (isUnsent && !view.held) store.commit();
    isUnsent = false;
  };
  surface.addEventListener("keyup", send);
  surface.addEventListener("focusout", () => {
    send();
    // Chromium sends this while it removes a focused handle, in the middle of a redraw.
    queueMicrotask(() => store.draft || view.attend(handles.of(document.activeElement)));
  });
  surface.addEventListener("focusin", (event) => view.attend(handles.of(event.target)));
  surface.addEventListener("keydown", (event) => {
    const handle = handles.of(event.target);
    const { viewport } = view;
    if (!viewport || view.held || event.ctrlKey || event.metaKey) return;
    const { key } = event;
    const isPresenting = store.view.step !== null;
    if ((isPresenting || store.scene.slide) && key in PAGES) return;
    const direction =
      event.altKey && ARROWS[key] ? [0, 0, -ARROWS[key][1]] : (ARROWS[key] ?? (PAGES[key] && [0, 0, PAGES[key]]));
    if (handle?.row !== undefined && !ARROWS[key]) {
      if (!rowKey(view, handle, handle.row, key)) return;
    } else if (handle && direction) {
      const pixels = viewport.units.map((unit) => niceStep(4 * unit) / unit);
      store.preview(
        handle.move(
          direction.map((sign, i) => sign * pixels[i % 2] * (event.shiftKey ? 5 : 1)),
          true,
        ),
      );
      isUnsent = true;
    } else if (ARROWS[key]) {
      const pixels = ARROWS[key].map((sign) => 20 * sign);
      view.aim(view.space?.solid && !event.shiftKey ? orbited(viewport.camera, pixels) : panned(viewport, pixels));
      isUnsent = true;
    } else if (["+", "=", "-"].includes(key)) {
      view.zoomBy(key === "-" ? 0.8 : 1.25);
    } else if (key === "Enter" && !handle && !isPresenting) {
      addPoint(view, [viewport.width / 2, viewport.height / 2]);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {PictureView} view @param {Handle} handle @param {number} row @param {string} key */
function rowKey(view, handle, row, key) {
  const { store, handles, surface } = view;
  const turn = { "]": 1, PageDown: 1, "[": -1, PageUp: -1 }[key];
  if (turn) {
    const points = handles.all.filter((other) => other.row !== undefined);
    handles.focus(points.at((points.indexOf(handle) + turn) % points.length));
  } else if ((key === "Delete" || key === "Backspace") && view.picture.addsPoints) {
    removeRow(store, row);
    if (store.rows.length) handles.focus(handles.all.find((other) => other.row === handles.current));
    else surface.focus({ preventScroll: true });
  } else if ((key === " " || key === "Enter") && (handle.sign !== undefined || store.view.step === null)) {
    flip(view, handle);
  } else return false;
  return true;
}
