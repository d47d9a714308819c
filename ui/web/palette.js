// The colours of styles/colours.css, for what is drawn without a style sheet.
/** @import {Palette} from "./types.js" */
import { element } from "./dom.js";

const ROLES = ["data", "fit", "error", "column", "guess", "ink", "muted", "teal", "rose", "olive", "paper"];

/** @param {Element} root  A stage's. @returns {Palette} */
export function paletteOf(root) {
  const style = getComputedStyle(root);
  const colours = ROLES.map((role) => [role, style.getPropertyValue(`--sf-${role}`).trim()]);
  return Object.fromEntries(colours);
}

/** The light colours on white, whatever the theme. @param {Element} root  A stage's. */
export function lightPalette(root) {
  const unthemed = root.appendChild(element("div", { class: "sf-root" }));
  const palette = paletteOf(unthemed);
  unthemed.remove();
  return palette;
}
