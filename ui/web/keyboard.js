// Which stage a key is for, when a document holds several, and the keys of Undo and Redo.
/** @import {Store} from "./store.js" */
import { hasDraft, setAttributes } from "./dom.js";

/** @param {Element} root */
const isInnermost = (root) => !root.querySelector(":not([data-closed]) > .sf-deck > .sf-root");

const allRoots = () => [...document.querySelectorAll(".sf-root")];

/** Keys go to the stage that was last used. @param {HTMLElement} root  A stage's, already in its parent.
 * @param {(event: KeyboardEvent) => void} press @param {AbortSignal} signal */
export function hearKeys(root, press, signal) {
  function takeKeys() {
    for (const each of allRoots()) setAttributes(each, { "data-has-keys": each === root });
  }
  /** @param {Event} event */
  function hear(event) {
    const listening = document.querySelector("[data-has-keys]") ?? allRoots().find(isInnermost);
    if (listening === root) press(/** @type {KeyboardEvent} */ (event));
  }
  for (const kind of ["pointerdown", "focusin"]) root.addEventListener(kind, takeKeys, true);
  // In a document with keys of its own, such as a notebook, the stage takes only those pressed within it.
  const source = root.closest("[data-sf-guest]") ? root : document;
  source.addEventListener("keydown", hear, { signal });
}

/** @param {KeyboardEvent} event */
export const isUndoKey = ({ ctrlKey, metaKey, key }) => (ctrlKey || metaKey) && ["z", "y"].includes(key.toLowerCase());

/** @param {Store} store @param {KeyboardEvent} event */
export function pressUndoKey(store, event) {
  // The browser's own undo would change a cell's text and nothing else, so it serves only for a draft.
  if (hasDraft(event)) return;
  event.preventDefault();
  const isRedo = event.shiftKey || event.key.toLowerCase() === "y";
  store.send({ name: isRedo ? "redo" : "undo" });
}
