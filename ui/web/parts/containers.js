// Parts that hold other parts.
/** @import {Group, Menu, Paper, Tab, Tabs} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { dropdown } from "../dropdown.js";

/** @type {Build<Group>} */
export const group = ({ inner }) => ({ node: inner(element("div", { class: "sf-group" })).node });

/** While it is on the page, it alone is printed. @type {Build<Paper>} */
export function paper({ inner }) {
  const { node } = inner(element("div", { class: "sf-group sf-paper" }));
  const copy = element("div", { class: "sf-root sf-printed" });
  const life = new AbortController();
  const { signal } = life;
  const media = matchMedia("print");
  function addCopy() {
    copy.replaceChildren(node.cloneNode(true));
    document.body.append(copy);
  }
  requestAnimationFrame(() => node.closest(".sf-root")?.scrollIntoView());
  addEventListener("beforeprint", addCopy, { signal });
  addEventListener("afterprint", () => copy.remove(), { signal });
  media.addEventListener("change", () => (media.matches ? addCopy() : copy.remove()), { signal });
  return { node, dispose: () => life.abort() };
}

/** @param {HTMLElement} list @param {string} backKey @param {string} forwardKey */
function moveFocusByArrows(list, backKey, forwardKey) {
  list.addEventListener("keydown", (event) => {
    const items = /** @type {HTMLElement[]} */ ([...list.children]);
    if (event.key !== backKey && event.key !== forwardKey) return;
    event.preventDefault();
    const place = items.indexOf(/** @type {HTMLElement} */ (event.target));
    const next = event.key === backKey ? place - 1 : place + 1;
    items.at(next % items.length)?.focus();
  });
}

/** @type {Build<Menu>} */
export function menu({ store, inner, part: { name, look, hook } }) {
  const { node, opener, panel } = dropdown({ closesOnChoice: look !== "plain" && look !== "primary" });
  setAttributes(opener, { "data-action": hook ?? false });
  const isList = look === "list";
  inner(panel);
  panel.addEventListener("beforetoggle", (event) => {
    store.open({ [name]: /** @type {ToggleEvent} */ (event).newState === "open" });
  });
  if (isList) moveFocusByArrows(panel, "ArrowUp", "ArrowDown");
  setAttributes(panel, { role: isList ? "menu" : false });
  return {
    node,
    declare: ({ label }) => setText(opener, label),
    refresh() {
      if (!isList) return;
      for (const item of panel.children) setAttributes(item, { role: "menuitem", autofocus: !item.previousSibling });
    },
  };
}

/** The first is open to begin with. @type {Build<Tabs>} */
export function tabs({ store, inner, part: { parts } }) {
  const panels = inner(element("div")).node;
  let current = 0;
  const buttons = parts.map(({ name }, i) => {
    const choose = () => {
      const closed = parts[current].name;
      current = i;
      store.open({ [closed]: false, [name]: true });
    };
    return button("", choose, { role: "tab" });
  });
  const list = element("div", { class: "sf-tabs", role: "tablist" }, ...buttons);
  moveFocusByArrows(list, "ArrowLeft", "ArrowRight");
  return {
    node: element("div", {}, list, panels),
    declare({ parts }) {
      for (const [i, { label }] of parts.entries()) setText(buttons[i], label);
    },
    refresh() {
      for (const [i, node] of buttons.entries()) {
        setAttributes(node, { "aria-selected": String(i === current), tabindex: i === current ? "0" : "-1" });
        setAttributes(panels.children[i], { "data-closed": i !== current });
      }
    },
  };
}

/** @type {Build<Tab>} */
export function tab({ inner }) {
  const { node } = inner(element("div", { class: "sf-group", role: "tabpanel" }));
  return { node, declare: ({ label }) => setAttributes(node, { "aria-label": label }) };
}
