// Text only ever reaches the page as text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} text @param {() => void} action @param {Record<string, string>} attributes */
export function button(text, action, attributes = {}) {
  const node = element("button", { type: "button", class: "sf-button", ...attributes }, text);
  node.addEventListener("click", action);
  return node;
}

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");

// Writing only what changed spares the browser a layout on every frame of a drag.

/** @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent === text) return;
  if (node.firstChild instanceof Text) node.firstChild.data = text;
  else node.textContent = text;
}

/** @param {Element} node @param {Record<string, string | boolean>} attributes  false removes one. */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean") node.toggleAttribute(name, value);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/** A part of the page that is rebuilt only when its declaration changes, so that focus stays.
 * @template Declared */
export class Section {
  /** @type {(() => void)[]} */ #updates = [];
  /** @type {Declared[] | undefined} */ #declared;

  /** @param {HTMLElement} node @param {(declared: Declared) => [HTMLElement, () => void]} build */
  constructor(node, build) {
    this.node = node;
    this.build = build;
  }

  /** @param {Declared[]} declared */
  update(declared) {
    if (declared !== this.#declared && JSON.stringify(declared) !== JSON.stringify(this.#declared)) {
      const parts = declared.map(this.build);
      this.node.replaceChildren(...parts.map(([node]) => node));
      this.#updates = parts.map(([, update]) => update);
    }
    this.#declared = declared;
    for (const update of this.#updates) update();
  }
}
