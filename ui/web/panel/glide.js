// Motion from one step to the next, for scenes whose marks say where they were.
/** @import {Store} from "../store.js" */
import { prefersStillness } from "./motion.js";

const GLIDE_MS = 750;
// A slow frame delays the motion; it does not skip it.
const LONGEST_FRAME_MS = 100;

/** A listener that must run before the pictures are drawn. @param {Store} store @param {AbortSignal} signal */
export function glide(store, signal) {
  let [target, frame] = [store.idea, 0];
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  return () => {
    if (store.idea === target) return;
    const from = target;
    let [share, last] = [0, performance.now()];
    target = store.idea;
    cancelAnimationFrame(frame);
    const hasMotion = store.scene.pictures.some(({ marks }) =>
      marks.some((mark) => mark.kind === "arrow" && mark.glidesFrom),
    );
    store.position = hasMotion && from >= 0 && Math.abs(target - from) === 1 && !prefersStillness() ? from : null;
    function advance() {
      const now = performance.now();
      share += Math.min(now - last, LONGEST_FRAME_MS) / GLIDE_MS;
      last = now;
      store.position = share < 1 ? from + (target - from) * share * share * (3 - 2 * share) : null;
      store.refresh();
      if (share < 1) frame = requestAnimationFrame(advance);
    }
    if (store.position !== null) frame = requestAnimationFrame(advance);
  };
}
