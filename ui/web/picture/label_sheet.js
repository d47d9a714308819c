// The elements of a picture's labels in one font.
// They inherit the font, since a browser moves an element most cheaply when a transform is its only style of its own.
/** @import {Placed} from "./labels.js" */
import { element, setText } from "../dom.js";

export class LabelSheet {
  #node = element("section");
  #cssFont = "";
  /** @type {{node: HTMLElement, label: Placed, x: number, y: number}[]} */ #written = [];

  /** @param {HTMLElement} parent @param {Placed["font"]} font */
  constructor(parent, font) {
    this.font = font;
    parent.append(this.#node);
  }

  /** @param {Placed[]} labels  From back to front. @param {string} cssFont */
  write(labels, cssFont) {
    if (cssFont !== this.#cssFont) this.#node.style.font = cssFont;
    this.#cssFont = cssFont;
    for (const { node } of this.#written.slice(labels.length)) node.remove();
    this.#written = labels.map((label, i) => {
      const last = this.#written[i];
      const node = last?.node ?? this.#node.appendChild(element("div", {}, element("span"), element("small")));
      const x = Math.round(label.box.left);
      const y = Math.round(label.box.low);
      if (label.text !== last?.label.text) setText(node.children[0], label.text);
      if (label.detail !== last?.label.detail) setText(node.children[1], label.detail);
      if (label.role !== last?.label.role) node.dataset.role = label.role;
      if (x !== last?.x || y !== last.y) node.style.transform = `translate(${x}px, ${y}px)`;
      return { node, label, x, y };
    });
  }
}
