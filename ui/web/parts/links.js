// Links between pages. A plain click stays in this tab, and each can also be opened in another.
/** @import {PageLink, Stroke, TopicCard} from "../scene.js" */
/** @import {Build, Slot} from "./index.js" */
import { element, newId, setAttributes, setText } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {Slot<PageLink> | Slot<TopicCard>} slot */
function link(slot) {
  const node = element("a", { class: "sf-link" });
  node.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { name, value, switches } = slot.part;
    slot.store.send({ name, value, view: switches ? { switches } : undefined });
  });
  /** @param {PageLink | TopicCard} part */
  function point({ address, look }) {
    setAttributes(node, { href: address, "aria-current": look === "current" ? "page" : false });
  }
  return { node, point };
}

/** @type {Build<PageLink>} */
export function pageLink(slot) {
  const { node, point } = link(slot);
  return {
    node,
    declare(part) {
      setText(node, part.label);
      point(part);
    },
  };
}

/** @param {Stroke[]} strokes */
function drawing(strokes) {
  const svg = document.createElementNS(SVG, "svg");
  setAttributes(svg, { viewBox: "0 0 96 60", "aria-hidden": "true" });
  for (const { role, path, look } of strokes) {
    const node = document.createElementNS(SVG, "path");
    setAttributes(node, { d: path, "data-look": look, style: `color:var(--sf-${role})` });
    svg.append(node);
  }
  return svg;
}

/** @type {Build<TopicCard>} */
export function topicCard(slot) {
  const { node: title, point } = link(slot);
  const summary = element("span", { id: newId() });
  setAttributes(title, { "aria-describedby": summary.id });
  let picture = drawing([]);
  let drawn = "";
  return {
    node: element("div", { class: "sf-topic" }, picture, title, summary),
    declare(part) {
      setText(title, part.label);
      setText(summary, part.summary);
      point(part);
      if (drawn === part.value) return;
      drawn = String(part.value);
      const next = drawing(part.emblem);
      picture.replaceWith(next);
      picture = next;
    },
  };
}
