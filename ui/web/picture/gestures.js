// Pointer, wheel and keys on a picture.
/** @import {Vector} from "../types.js" */
/** @import {Handle} from "./handles.js" */
/** @import {PictureView} from "./picture.js" */
import { niceStep, snap } from "../maths/numbers.js";
import { add, distance, norm, subtract } from "../maths/vector.js";
import { addRow, flipSign, removeRow } from "../rows.js";
import { orbited, panned, zoomed } from "./camera.js";
import { stepFor } from "./moves.js";

const CLICK = 4;
/** @type {Record<string, Vector>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const PAGES = { PageUp: 1, PageDown: -1 };

/** @param {PictureView} view */
export function listenToPointer(view) {
  const { surface, handles, store } = view;
  /** @type {Map<number, Vector>} */ const fingers = new Map();
  /** @type {{start: Vector, moved: boolean, follow: (pixels: Vector, event: PointerEvent) => void, click: () => void} | null} */
  let gesture = null;
  /** @param {MouseEvent} event */
  const pixelOf = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @param {PointerEvent} event */
  const handleAt = (event) => handles.nearest(pixelOf(event), event.pointerType === "touch" ? 26 : 18);
  const pinch = () => distance(.../** @type {[Vector, Vector]} */ ([...fingers.values()]));

  surface.addEventListener("pointerdown", (event) => {
    if (event.button || !view.viewport || fingers.size > 1 || (fingers.size && view.held)) return;
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    const start = pixelOf(event);
    fingers.set(event.pointerId, start);
    const { viewport } = view;
    const handle = fingers.size === 1 ? handleAt(event) : undefined;
    view.held = Boolean(handle);
    if (fingers.size > 1) {
      const apart = pinch();
      gesture = { start, moved: true, follow: () => view.aim(zoomed(viewport.camera, pinch() / apart)), click() {} };
    } else if (handle) {
      handles.focus(handle);
      const inDepth = event.altKey && view.space?.solid;
      gesture = {
        start,
        moved: false,
        follow(pixels) {
          const kept = subtract(viewport.inside(add(handle.at, pixels), 5), handle.at);
          store.preview(handle.move(inDepth ? [0, 0, -pixels[1]] : kept));
        },
        click: () => flip(view, handle),
      };
    } else {
      surface.focus({ preventScroll: true });
      const orbits = view.space?.solid && !event.shiftKey;
      gesture = {
        start,
        moved: false,
        follow: (pixels) => view.aim(orbits ? orbited(viewport.camera, pixels) : panned(viewport, pixels)),
        click: () => addPoint(view, start),
      };
    }
  });

  surface.addEventListener("pointermove", (event) => {
    if (!fingers.size) {
      const handle = handleAt(event);
      surface.classList.toggle("sf-over-handle", Boolean(handle));
      view.attend(handle);
    } else if (gesture && fingers.has(event.pointerId)) {
      const pixel = pixelOf(event);
      fingers.set(event.pointerId, pixel);
      const pixels = subtract(pixel, gesture.start);
      gesture.moved ||= norm(pixels) >= (event.pointerType === "touch" ? 2 * CLICK : CLICK);
      if (gesture.moved) gesture.follow(pixels, event);
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!fingers.delete(event.pointerId) || !gesture) return;
    const { moved, click } = gesture;
    gesture = null;
    view.held = false;
    if (moved) store.commit();
    else if (event.type === "pointerup") click();
    // While presenting, the arrow keys go back to the clicker.
    if (store.view.step !== null) view.node.closest("[data-stage]")?.dispatchEvent(new Event("sf-refocus"));
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", () => view.attend(undefined));

  let wheelTimer = 0;
  surface.addEventListener(
    "wheel",
    (event) => {
      // A plain wheel scrolls the page, until the picture has been taken hold of.
      const wanted =
        event.ctrlKey || store.view.step !== null || (view.space?.solid && document.activeElement === surface);
      if (!wanted || !view.viewport || fingers.size) return;
      event.preventDefault();
      view.aim(zoomed(view.viewport.camera, Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 500)));
      clearTimeout(wheelTimer);
      wheelTimer = setTimeout(() => store.commit(), 200);
    },
    { passive: false },
  );
}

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
    queueMicrotask(() => view.attend(handles.of(document.activeElement)));
  });
  surface.addEventListener("focusin", (event) => view.attend(handles.of(event.target)));
  surface.addEventListener("keydown", (event) => {
    const handle = handles.of(event.target);
    const { viewport } = view;
    if (!viewport || view.held || event.ctrlKey || event.metaKey) return;
    const { key } = event;
    const isPresenting = store.view.step !== null;
    if (isPresenting && key in PAGES) return;
    const direction =
      event.altKey && ARROWS[key] ? [0, 0, -ARROWS[key][1]] : (ARROWS[key] ?? (PAGES[key] && [0, 0, PAGES[key]]));
    if (handle?.row !== undefined && !ARROWS[key]) {
      if (!rowKey(view, handle, handle.row, key)) return;
    } else if (handle && direction) {
      const pixels = viewport.units.map((unit) => niceStep(4 * unit) / unit);
      store.preview(handle.move(direction.map((sign, i) => sign * pixels[i % 2] * (event.shiftKey ? 5 : 1))));
      isUnsent = true;
    } else if (ARROWS[key]) {
      const pixels = ARROWS[key].map((sign) => 20 * sign);
      view.aim(view.space?.solid && !event.shiftKey ? orbited(viewport.camera, pixels) : panned(viewport, pixels));
      isUnsent = true;
    } else if (["+", "=", "-"].includes(key)) {
      view.zoomBy(key === "-" ? 0.8 : 1.25);
    } else if (key === "Enter" && !handle) {
      addPoint(view, [viewport.width / 2, viewport.height / 2]);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {PictureView} view @param {Handle} handle @param {number} row @param {string} key */
function rowKey(view, handle, row, key) {
  const { store, handles, surface } = view;
  const count = store.rows.length;
  const turn = { "]": 1, PageDown: 1, "[": -1, PageUp: -1 }[key];
  if (turn) {
    handles.focus(handles.all.find((other) => other.row === (row + turn + count) % count));
  } else if (key === "Delete" || key === "Backspace") {
    removeRow(store, row);
    if (store.rows.length) handles.focus(handles.all.find((other) => other.row === handles.current));
    else surface.focus({ preventScroll: true });
  } else if ((key === " " || key === "Enter") && handle.sign !== undefined) {
    flip(view, handle);
  } else return false;
  return true;
}

/** @param {PictureView} view @param {Handle} handle */
function flip({ store }, { row, sign }) {
  if (row !== undefined && sign !== undefined) flipSign(store, row, sign);
}

/** A new labelled point takes the side that it lands on. @param {PictureView} view @param {Vector} pixel */
function addPoint({ store, picture, viewport, handles }, pixel) {
  if (!picture.adds || !viewport) return;
  const point = viewport
    .world(pixel)
    .slice(0, 2)
    .map((value, i) => snap(value, stepFor(viewport.units[i])));
  const side = store.solution(picture.model).predict(point) < 0 ? "-1" : "1";
  const cells = store.scene.table.columns.map((_, column) => String(point[column] ?? side));
  if (addRow(store, cells)) handles.focus(handles.all.find(({ row }) => row === store.rows.length - 1));
}
