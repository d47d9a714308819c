// Buttons for what a phone's number keys lack: a minus, a slash, a root and, in many countries, a point.
import { button, element } from "../dom.js";

const SIGNS = ["−", ".", "/", "√"];

/** They type in whichever input has the focus, and leave it there. @param {HTMLInputElement[]} inputs */
export function signButtons(inputs) {
  const typedIn = () => inputs.find((input) => input === document.activeElement) ?? inputs[0];
  const buttons = SIGNS.map((sign) => button(sign, () => insert(sign, typedIn()), { tabindex: "-1" }));
  for (const each of buttons) each.addEventListener("pointerdown", (event) => event.preventDefault());
  return element("span", { class: "sf-signs" }, ...buttons);
}

/** @param {string} sign @param {HTMLInputElement} input */
function insert(sign, input) {
  const from = input.selectionStart ?? 0;
  const to = input.selectionEnd ?? 0;
  const isNegative = /^[-−]/.test(input.value);
  // After digits, the minus changes the number's sign, as on a calculator.
  const changesSign = sign === "−" && from > 0;
  if (!changesSign) input.setRangeText(sign, from, to, "end");
  else if (isNegative) input.setRangeText("", 0, 1);
  else input.setRangeText(sign, 0, 0);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
