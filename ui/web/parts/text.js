// Parts that are only read.
/** @import {Build} from "./index.js" */
import { button, element, newId, setAttributes, setText } from "../dom.js";

/** A label stands before it in bold. @type {Build} */
export function text({ part: { look } }) {
  const node = element(look === "title" ? "h1" : look === "heading" ? "h2" : "p", { class: "sf-text" });
  setAttributes(node, { role: look === "refusal" && "alert" });
  return {
    node,
    declare({ label = "", text = "" }) {
      if (node.textContent !== label + text) node.replaceChildren(label && element("strong", {}, label), text);
    },
  };
}

/** The first row is the header. @type {Build} */
export function grid() {
  const node = element("div", { class: "sf-grid", role: "region", tabindex: "0" });
  let shown = "";
  return {
    node,
    declare({ label = "", rows: [header, ...rows] = [], marked = [] }) {
      const declared = JSON.stringify([label, header, rows, marked]);
      if (shown === declared) return;
      shown = declared;
      const head = element("tr", {}, ...header.map((name) => element("th", { scope: "col" }, name)));
      const body = rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
      for (const i of marked) body[i - 1].setAttribute("data-marked", "");
      // Once it has a place on the page, it shows the first marked row.
      requestAnimationFrame(() =>
        node.scrollTo(0, marked.length ? body[marked[0] - 1].offsetTop - node.clientHeight / 2 : 0),
      );
      node.ariaLabel = label;
      node.replaceChildren(element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)));
    },
  };
}

/** @type {Build} */
export function code({ store }) {
  const [title, content] = [element("strong"), element("pre", { tabindex: "0" })];
  // navigator.clipboard does not exist on plain http://, which is how a class reaches the lecturer's laptop.
  const copy = button("", () => {
    getSelection()?.selectAllChildren(content);
    if (document.execCommand("copy")) setText(copy, store.say("copied"));
  });
  return {
    node: element("div", { class: "sf-code" }, title, copy, content),
    declare({ label = "", text = "" }) {
      setText(title, label);
      setText(copy, store.say("copy"));
      setText(content, text);
    },
  };
}

/** Its text is on a button that fills the window with it, until a click or Escape. @type {Build} */
export function image() {
  const [small, large] = [element("img", { class: "sf-image" }), element("img", { alt: "" })];
  const cover = element("div", { class: "sf-enlarged", popover: "auto", id: newId() }, large);
  const enlarge = element("button", { type: "button", class: "sf-button", popovertarget: cover.id });
  cover.addEventListener("click", () => cover.hidePopover());
  return {
    node: element("div", { class: "sf-group" }, enlarge, small, cover),
    declare({ label = "", text = "", href = "" }) {
      setText(enlarge, text);
      setAttributes(small, { alt: label, src: href });
      setAttributes(large, { src: href });
    },
  };
}
