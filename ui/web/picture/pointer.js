// Pointer and wheel on a picture.
/** @import {Vector} from "../types.js" */
/** @import {Handle} from "./handles.js" */
/** @import {PictureView} from "./picture.js" */
import { snap } from "../maths/numbers.js";
import { add, between, clamp, distance, dot, norm, subtract } from "../maths/vector.js";
import { addRow, flipSign, holdOut } from "../rows.js";
import { orbited, panned, zoomed } from "./camera.js";
import { isLifted } from "./chart.js";
import { cellFor, stepFor } from "./moves.js";

const CLICK = 4;
const DOUBLE_CLICK_MS = 400;
const OPEN_MENU = ":popover-open, [aria-haspopup][aria-expanded=true]";
const QUIETLY = { preventScroll: true, focusVisible: false };

// Looked at first of all, since the press itself closes the menu.
let wasMenuOpen = false;
addEventListener("pointerdown", () => (wasMenuOpen = Boolean(document.querySelector(OPEN_MENU))), true);

/** @param {PictureView} view */
export function listenToPointer(view) {
  const { surface, handles, store } = view;
  /** @type {Map<number, Vector>} */ const fingers = new Map();
  /** @type {{start: Vector, moved: boolean, follow: (pixels: Vector, event: PointerEvent) => void, click: () => void} | null} */
  let gesture = null;
  let quietUntil = 0;
  /** @param {MouseEvent} event */
  const pixelOf = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @param {PointerEvent} event */
  const handleAt = (event) => handles.nearest(pixelOf(event), event.pointerType === "touch" ? 26 : 18);
  /** @param {PointerEvent} event */
  function targetAt(event) {
    const pixel = pixelOf(event);
    const gaps = (view.pen?.targets ?? []).map(({ along: [from, to = from] }) => {
      const line = subtract(to, from);
      return distance(pixel, between(from, to, clamp(dot(subtract(pixel, from), line) / (dot(line, line) || 1), 0, 1)));
    });
    const least = Math.min(...gaps);
    return least <= (event.pointerType === "touch" ? 18 : 9) ? view.pen?.targets[gaps.indexOf(least)] : undefined;
  }
  const pinch = () => distance(.../** @type {[Vector, Vector]} */ ([...fingers.values()]));
  const middle = () => between(.../** @type {[Vector, Vector]} */ ([...fingers.values()]), 0.5);

  // A finger that takes a handle from just beside it must not scroll the page.
  surface.addEventListener("touchstart", (event) => view.held && event.preventDefault(), { passive: false });
  surface.addEventListener("pointerdown", (event) => {
    if (event.button || !view.viewport || fingers.size > 1 || (fingers.size && view.held)) return;
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    const start = pixelOf(event);
    fingers.set(event.pointerId, start);
    const id = fingers.size === 1 && handleAt(event)?.id;
    // A click that closes a menu, or completes a double click, does nothing else.
    const isQuiet = event.timeStamp < quietUntil || wasMenuOpen;
    // Taking the focus enters a cell that was being typed in, and the handle must start from that.
    surface.focus(QUIETLY);
    const { viewport } = view;
    const drawn = handles.all.find((other) => other.id === id);
    const handle = drawn?.takenAt ? handleAt(event) : drawn;
    if (!handle) view.attend(undefined, targetAt(event));
    view.held = Boolean(handle);
    store.hold(view.held);
    if (fingers.size > 1) {
      const [apart, from] = [pinch(), middle()];
      const follow = () => view.aim(zoomed(panned(viewport, subtract(middle(), from)), pinch() / apart));
      gesture = { start, moved: true, follow, click() {} };
    } else if (handle) {
      handles.focus(handle, false);
      const inDepth = event.altKey && view.space?.solid;
      gesture = {
        start,
        moved: false,
        follow(pixels) {
          const kept = subtract(viewport.inside(add(handle.at, pixels), 5), handle.at);
          store.preview(handle.move(inDepth ? [0, 0, -pixels[1]] : kept));
        },
        // With no weights yet, a click only selects the point.
        click: () => isQuiet || !(handle.sign !== undefined || store.solution().w) || flip(view, handle),
      };
    } else {
      const orbits = view.space?.solid && !event.shiftKey;
      // Where the page scrolls, one finger slides nothing, and turns a picture only if it sets off sideways.
      let mayBeScrolling = event.pointerType === "touch" && store.view.step === null;
      gesture = {
        start,
        moved: false,
        follow(pixels) {
          if (orbits && Math.abs(pixels[0]) > 2 * Math.abs(pixels[1])) mayBeScrolling = false;
          if (!mayBeScrolling) view.aim(orbits ? orbited(viewport.camera, pixels) : panned(viewport, pixels));
        },
        click() {
          if (!isQuiet && addPoint(view, start)) quietUntil = performance.now() + DOUBLE_CLICK_MS;
        },
      };
    }
  });

  surface.addEventListener("pointermove", (event) => {
    if (!fingers.size) {
      const handle = handleAt(event);
      surface.classList.toggle("sf-over-handle", Boolean(handle));
      view.attend(handle, handle ?? targetAt(event));
    } else if (gesture && fingers.has(event.pointerId)) {
      // The host's listeners have no use for it, and take time to find that out.
      event.stopPropagation();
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
    store.hold(false);
    // While presenting, the arrow keys go back to the clicker.
    if (store.view.step !== null) view.node.closest("[data-stage]")?.dispatchEvent(new Event("sf-refocus"));
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || view.attend(undefined));

  let wheelTimer = 0;
  surface.addEventListener(
    "wheel",
    (event) => {
      // A plain wheel scrolls the page, until the picture has been taken hold of.
      const wanted =
        event.ctrlKey || store.view.step !== null || (view.space?.solid && document.activeElement === surface);
      if (!wanted || !view.viewport || fingers.size) return;
      event.preventDefault();
      view.aim(zoomed(view.viewport.camera, Math.exp(-clamp(event.deltaY, -100, 100) / 500)));
      clearTimeout(wheelTimer);
      wheelTimer = setTimeout(() => store.commit(), 200);
    },
    { passive: false },
  );
}

/** Flips a row's label, or holds it out. @param {PictureView} view @param {Handle} handle */
export function flip({ store, picture }, { row, sign }) {
  if (row === undefined) return;
  if (sign !== undefined) flipSign(store, row, sign);
  else if (picture.addsPoints) holdOut(store, row);
}

/** A new labelled point takes the side that it lands on. @param {PictureView} view @param {Vector} pixel */
export function addPoint({ store, picture, viewport, handles }, pixel) {
  // While presenting, a click is more often a slip than a new point.
  if (!picture.addsPoints || !viewport || store.view.step !== null) return false;
  const point = viewport
    .world(pixel)
    .slice(0, 2)
    .map((value, i) => snap(value, stepFor(viewport.units[i])));
  const solution = store.solution(picture.problem);
  const up = isLifted({ solution, picture }) ? cellFor(solution, point, point[1], viewport.units[1]) : String(point[1]);
  if (!addRow(store, [String(point[0]), up], solution.predict(point) < 0 ? "-1" : "1")) return false;
  handles.focus(handles.all.find(({ row }) => row === store.rows.length - 1));
  return true;
}
