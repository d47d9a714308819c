// A button, and the panel that it opens beneath itself.
import { element, newId } from "./dom.js";

/** With `closesOnChoice`, any link or button of its own closes it, but for those marked `data-repeats`.
 * @param {{closesOnChoice: boolean}} manner */
export function dropdown({ closesOnChoice }) {
  const panel = element("div", { class: "sf-menu sf-group", popover: "auto", id: newId() });
  const opener = element("button", { type: "button", class: "sf-button sf-opener", popovertarget: panel.id });
  panel.addEventListener("beforetoggle", () => {
    const { bottom, right } = opener.getBoundingClientRect();
    panel.style.cssText = `--top:${bottom + 4}px;--right:${document.documentElement.clientWidth - right}px`;
  });
  panel.addEventListener("click", (event) => {
    const item = /** @type {Element} */ (event.target).closest("a, button:not(.sf-opener, [data-repeats])");
    if (closesOnChoice && item?.closest(".sf-menu") === panel) closeMenus(item);
  });
  return { node: element("div", { class: "sf-dropdown" }, opener, panel), opener, panel };
}

/** Closes every menu that holds it. @param {Element} node */
export function closeMenus(node) {
  for (let holder = node.parentElement; holder; holder = holder.parentElement) {
    if (holder.matches(":popover-open")) holder.hidePopover();
  }
}
