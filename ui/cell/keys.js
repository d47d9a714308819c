// The notebook's shortcuts are off within a widget, but saving and running a cell must work from anywhere.

/** @param {KeyboardEvent} event */
function isNotebooks({ key, ctrlKey, metaKey, shiftKey }) {
  const runsCell = key === "Enter" && (ctrlKey || metaKey || shiftKey);
  const saves = key === "s" && (ctrlKey || metaKey);
  return runsCell || saves;
}

/** @param {HTMLElement} node */
export function shareKeys(node) {
  /** @param {KeyboardEvent} event */
  function handBack(event) {
    const cell = node.closest(".jp-Cell");
    if (!(cell instanceof HTMLElement) || !isNotebooks(event)) return;
    event.preventDefault();
    event.stopPropagation();
    cell.focus({ preventScroll: true });
    cell.dispatchEvent(new KeyboardEvent(event.type, event));
  }
  node.addEventListener("keydown", handBack, true);
  // JupyterLab's shortcuts for whatever has the focus, such as "d, d", ignore data-lm-suppress-shortcuts.
  node.addEventListener("keydown", (event) => event.stopPropagation());
}
