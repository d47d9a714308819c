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

/** @param {string} text @param {(event: MouseEvent) => void} action @param {Record<string, string>} attributes */
export function button(text, action, attributes = {}) {
  const node = element("button", { type: "button", class: "sf-button", ...attributes }, text);
  node.addEventListener("click", action);
  return node;
}

/** The second click of a double click may land on something that has just moved there.
 * @param {() => void} action @returns {(event: MouseEvent) => void} */
export const once = (action) => (event) => {
  if (event.detail <= 1) action();
};

/** Unique even when the document holds two copies of this code. */
export const newId = () => `sf-${Math.random().toString(36).slice(2)}`;

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=range], [type=checkbox], [type=file])");

/** Leaving a field or a cell is what enters its text. */
export function leaveField() {
  const field = document.querySelector("input:focus, textarea:focus");
  if (field instanceof HTMLElement) field.blur();
}

/** Whether the key is an input method's. Safari ends the composition first, and leaves only the code 229 to tell by.
 * @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** Text that differs from the default value is the user's draft, and stays until the work itself changes.
 * @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} text */
export function showValue(input, text) {
  if (input.defaultValue === text) return;
  input.defaultValue = text;
  input.value = text;
  input.removeAttribute("aria-invalid");
}

/** @param {Event} event */
export const hasDraft = (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  return isTyping(event) && input.value !== (input.defaultValue ?? input.value);
};

// Writing only what changed spares the browser a layout on every frame of a drag.

/** @param {Element} node @param {string} text */
export function setText(node, text) {
  const { firstChild } = node;
  if (!(firstChild instanceof Text)) node.textContent = text;
  else if (firstChild.data !== text) firstChild.data = text;
}

/** As `replaceChildren`, but a child that stays is not moved, and so keeps the focus.
 * @param {Element} parent @param {Element[]} children */
export function keepChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  for (const [i, child] of children.entries())
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
}

/** @param {Element} node @param {Record<string, string | boolean>} attributes  false removes one. */
export function setAttributes(node, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === "boolean") node.toggleAttribute(name, value);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}
