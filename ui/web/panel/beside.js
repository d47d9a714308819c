// Keeps a refusal beside the field that caused it.
import { setAttributes } from "../dom.js";

const GAP = 6;

/** @param {HTMLElement} root  Holds the fields. @param {HTMLElement} box @param {AbortSignal} signal
 * @returns {(refusal: string) => void} */
export function besideField(root, box, signal) {
  /** @type {Element | undefined} The field that was last entered, until something else is done. */ let entered;
  /** @type {Element | undefined} */ let field;
  let shown = "";

  /** @param {Event} event */
  function remember({ target }) {
    entered = /** @type {Element} */ (target);
  }

  /** A form's own button is part of entering its fields. @param {Event} event */
  function forget({ target }) {
    if (!(/** @type {Element} */ (target).closest("input, textarea, select, [data-submits]"))) entered = undefined;
  }

  function place() {
    const { left = 0, top = 0, bottom = 0 } = field?.getBoundingClientRect() ?? {};
    const isBeside = bottom > 0 && top < innerHeight;
    setAttributes(box, { "data-beside": isBeside, popover: isBeside && "manual" });
    if (!isBeside) return box.removeAttribute("style");
    // The field may be in a menu, which only another popover can cover.
    box.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = box;
    const fitsBelow = bottom + GAP + height <= innerHeight;
    box.style.left = `${Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP))}px`;
    box.style.top = `${fitsBelow ? bottom + GAP : top - GAP - height}px`;
  }

  for (const kind of ["change", "paste"]) root.addEventListener(kind, remember, true);
  for (const kind of ["pointerdown", "keydown"]) root.addEventListener(kind, forget, true);
  for (const kind of ["scroll", "resize"]) addEventListener(kind, () => field && place(), { capture: true, signal });
  return (refusal) => {
    if (refusal === shown) return;
    shown = refusal;
    field = refusal ? entered : undefined;
    place();
  };
}
