// Parts that are only read.
/** @import {Code, CopyButton, Grid, Image, Text} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, newId, setAttributes, setText } from "../dom.js";
import { coefficientsWritten } from "../equations/blocks.js";

/** @type {Partial<Record<Text["look"], "h1" | "h2">>} */
const TAGS = { title: "h1", heading: "h2" };

/** @type {Build<Text>} */
export function text({ part: { look } }) {
  const node = element(TAGS[look] ?? "p", { class: "sf-text" });
  setAttributes(node, { role: look === "refusal" ? "alert" : false });
  return {
    node,
    declare({ lead, text }) {
      if (node.textContent === lead + text) return;
      node.replaceChildren(text);
      if (lead) node.prepend(element("strong", {}, lead));
    },
  };
}

/** @param {import("../store.js").Store} store @param {string[][]} rows @param {number} column */
function withCoefficients(store, rows, column) {
  const coefficient = coefficientsWritten(store);
  return rows.map((row, j) => row.with(column, coefficient(j)));
}

/** @type {Build<Grid>} */
export function grid({ store }) {
  const node = element("div", { class: "sf-grid", role: "region", tabindex: "0" });
  let shown = "";
  return {
    node,
    declare({ label, header, rows: given, markedRows: marked, coefficientColumn }) {
      const rows = coefficientColumn === null ? given : withCoefficients(store, given, coefficientColumn);
      const declared = JSON.stringify([label, header, rows, marked]);
      if (shown === declared) return;
      shown = declared;
      const head = element("tr", {}, ...header.map((name) => element("th", { scope: "col" }, name)));
      const body = rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
      for (const i of marked) body[i].setAttribute("data-marked", "");
      // Once it has a place on the page, it shows the first marked row.
      requestAnimationFrame(() =>
        node.scrollTo(0, marked.length ? body[marked[0]].offsetTop - node.clientHeight / 2 : 0),
      );
      node.ariaLabel = label;
      node.replaceChildren(element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)));
    },
  };
}

/** navigator.clipboard does not exist on plain http://, which is how a class reaches the lecturer's laptop.
 * @param {HTMLElement} node */
function copyContents(node) {
  getSelection()?.selectAllChildren(node);
  return document.execCommand("copy");
}

/** @type {Build<CopyButton>} */
export function copyButton(slot) {
  function copy() {
    const content = element("pre", { class: "sf-unseen" }, slot.part.text);
    node.after(content);
    if (copyContents(content)) setText(node, slot.store.say("copied"));
    content.remove();
  }
  const node = button("", copy, { class: "sf-button sf-copy" });
  node.addEventListener("blur", () => setText(node, slot.part.label));
  return {
    node,
    declare({ label, description }) {
      setText(node, label);
      setAttributes(node, { "aria-label": description, title: description });
    },
  };
}

/** @type {Build<Code>} */
export function code({ store, part: { hook } }) {
  const title = element("strong");
  const content = element("pre", { tabindex: "0" });
  if (hook) content.toggleAttribute(`data-${hook}`, true);
  const copy = button("", () => {
    if (copyContents(content)) setText(copy, store.say("copied"));
  });
  return {
    node: element("div", { class: "sf-code" }, title, copy, content),
    declare({ label, text }) {
      setText(title, label);
      setText(copy, store.say("copy"));
      setText(content, text);
    },
  };
}

/** A button fills the window with it, until a click or Escape. @type {Build<Image>} */
export function image() {
  const small = element("img", { class: "sf-image" });
  const large = element("img", { alt: "" });
  const cover = element("div", { class: "sf-enlarged", popover: "auto", id: newId() }, large);
  const enlarge = element("button", { type: "button", class: "sf-button", popovertarget: cover.id });
  cover.addEventListener("click", () => cover.hidePopover());
  return {
    node: element("div", { class: "sf-group" }, enlarge, small, cover),
    declare({ label, enlargeLabel, address }) {
      setText(enlarge, enlargeLabel);
      setAttributes(small, { alt: label, src: address });
      setAttributes(large, { src: address });
    },
  };
}
