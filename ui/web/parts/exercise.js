// An exercise: what is given, and a step to fill in and check.
/** @import {GivenMatrix, StepCard} from "../scene.js" */
/** @import {Build} from "./index.js" */
/** @import {Store} from "../store.js" */
import { button, element, isComposing, setAttributes, setText } from "../dom.js";
import { MAX_LENGTH } from "../maths/numbers.js";
import { signButtons } from "./signs.js";

/** The step that the student last checked, and so is looking at. @type {WeakMap<Store, HTMLElement>} */
export const lastChecked = new WeakMap();

/** The pictures move to stand under the step that they show, which must not carry this one away.
 * @param {HTMLElement} card @param {number} top  Where it was in the window. */
function keepInSight(card, top) {
  if (Math.abs(card.getBoundingClientRect().top - top) > 1) {
    card.style.scrollMarginTop = `${top}px`;
    card.scrollIntoView();
    card.style.scrollMarginTop = "";
  }
  card.querySelector(":scope > [data-look=notice]:not([hidden])")?.scrollIntoView({ block: "nearest" });
  card.querySelector(".sf-verdict")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} label @param {Element[]} cells @param {number} width */
const matrix = (label, cells, width) =>
  element(
    "div",
    { class: "sf-matrix" },
    element("span", {}, `${label} =`),
    element("div", { "data-form": "matrix", style: `grid-template-columns:repeat(${width},auto)` }, ...cells),
  );

/** @param {string} label @param {string[][]} cells */
export const writtenMatrix = (label, cells) =>
  matrix(
    label,
    cells.flat().map((cell) => element("span", {}, cell)),
    cells[0].length,
  );

/** @type {Build<GivenMatrix>} */
export function givenMatrix({ part: { name } }) {
  const node = element("div", { "data-given": name, "data-role": name === "b" ? "data" : "column" });
  return {
    node,
    declare({ label, cells, value }) {
      node.dataset.value = JSON.stringify(value);
      node.replaceChildren(writtenMatrix(label, cells));
    },
  };
}

/** What has been typed since the last check is a draft, which the host keeps. @type {Build<StepCard>} */
export function stepCard(slot) {
  const { store, inner } = slot;
  const { name, label, entries: rows, exercise } = slot.part;
  const key = `${exercise} ${name}`;
  const traits = {
    type: "text",
    inputmode: "decimal",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: String(MAX_LENGTH),
  };
  const inputs = rows.flat().map(() => element("input", traits));
  const texts = () => inputs.map((input) => input.value.trim());
  const keep = (/** @type {string} */ draft) => store.send({ name: "draft", value: [key, draft] });
  /** @type {number | undefined} Where the card was when its check was sent. */ let checkedAt;
  const check = button("", sendCheck, { "data-action": "check" });
  const verdictLine = element("p", { class: "sf-verdict", role: "status" });
  const entries = matrix(label, inputs, rows[0].length);
  const node = element("div", { class: "sf-step", "data-step": name, role: "group" }, entries, check, verdictLine);
  const hints = inner(element("div", { class: "sf-group" })).node;
  node.append(hints, signButtons(inputs));
  /** @type {Node | null} The last hint takes its button away, and the focus must stay in the step. */
  let hintButton = null;
  hints.addEventListener("click", () => {
    hintButton = document.activeElement;
  });
  let checked = JSON.stringify(rows.flat());
  const draft = JSON.parse(store.status.drafts?.[key] || checked);
  for (const [i, input] of inputs.entries()) {
    input.defaultValue = rows.flat()[i];
    input.value = draft[i] ?? "";
  }

  function sendCheck() {
    lastChecked.set(store, node);
    checkedAt = node.getBoundingClientRect().top;
    store.send({ name: "check", value: [name, texts()] });
  }
  /** A verdict is shown only beside the entries that it is about. */
  function show() {
    const isCurrent = JSON.stringify(texts()) === checked;
    const { verdict, feedback } = slot.part;
    setAttributes(node, { "data-verdict": isCurrent && verdict ? verdict : false });
    for (const input of inputs) input.style.setProperty("--length", String(input.value.length));
    setText(verdictLine, isCurrent ? feedback : "");
  }
  entries.addEventListener("input", () => {
    keep(JSON.stringify(texts()));
    show();
  });
  entries.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    const next = inputs[inputs.indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1];
    if (next) next.focus();
    else check.click();
  });
  return {
    node,
    refresh() {
      if (!hintButton || hintButton.isConnected) return;
      hintButton = null;
      if (document.activeElement === document.body) check.focus({ preventScroll: true });
    },
    declare({ label, entries: rows, isDrawn }) {
      setAttributes(node, { "data-drawn": isDrawn });
      const before = JSON.parse(checked);
      const cells = rows.flat();
      checked = JSON.stringify(cells);
      // Entries that were typed while this answer was on its way stay.
      const isUntouched = texts().every((text, i) => text === before[i] || text === cells[i]);
      if (JSON.stringify(before) !== checked && isUntouched) queueMicrotask(() => keep(""));
      node.ariaLabel = label;
      setText(/** @type {Element} */ (entries.firstElementChild), `${label} =`);
      setText(check, store.say("check"));
      inputs.forEach((input, i) => {
        const width = rows[0].length;
        input.ariaLabel = store.say(width > 1 ? "entry_at" : "entry", {
          label,
          row: Math.floor(i / width) + 1,
          column: (i % width) + 1,
        });
        if (before[i] !== cells[i] && isUntouched) input.value = cells[i];
        input.defaultValue = cells[i];
      });
      show();
      const top = checkedAt;
      checkedAt = undefined;
      const hasMovedOn =
        lastChecked.get(store) !== node || !node.contains(document.querySelector("input:focus") ?? node);
      if (top !== undefined && !hasMovedOn) requestAnimationFrame(() => keepInSight(node, top));
    },
  };
}
