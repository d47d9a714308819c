// An exercise: what is given, a step to fill in and check, and a count of those solved.
/** @import {GivenMatrix, StepCard, Tally} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, isComposing, setAttributes, setText } from "../dom.js";
import { MAX_LENGTH } from "../maths/numbers.js";
import { browserStorage } from "../storage.js";

const SIGNS = ["−", "/", "√"];
const SOLVED = "spanfit solved";
const WORKED = "spanfit worked";

/** @param {string} label @param {Element[]} cells @param {number} width */
const matrix = (label, cells, width) =>
  element(
    "div",
    { class: "sf-matrix" },
    element("span", {}, `${label} =`),
    element("div", { "data-form": "matrix", style: `grid-template-columns:repeat(${width},auto)` }, ...cells),
  );

/** @type {Build<GivenMatrix>} */
export function givenMatrix({ part: { name } }) {
  const node = element("div", { "data-given": name, "data-role": name === "b" ? "data" : "column" });
  return {
    node,
    declare({ label, cells, value }) {
      node.dataset.value = JSON.stringify(value);
      node.replaceChildren(
        matrix(
          label,
          cells.flat().map((cell) => element("span", {}, cell)),
          cells[0].length,
        ),
      );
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
  const check = button("", () => store.send({ name: "check", value: [name, texts()] }), { "data-action": "check" });
  const signs = SIGNS.map((sign) => button(sign, () => insert(sign), { tabindex: "-1" }));
  const said = element("p", { class: "sf-verdict", role: "status" });
  const entries = matrix(label, inputs, rows[0].length);
  const buttons = element("div", { class: "sf-controls" }, check, element("span", { class: "sf-signs" }, ...signs));
  const node = element("div", { class: "sf-step", "data-step": name, role: "group" }, entries, buttons, said);
  const hints = node.appendChild(inner(element("div", { class: "sf-group" })).node);
  /** @type {Node | null} The last hint takes its button away, and the focus must stay in the step. */
  let asker = null;
  hints.addEventListener("click", () => {
    asker = document.activeElement;
  });
  let checked = JSON.stringify(rows.flat());
  const draft = JSON.parse(store.status.drafts?.[key] || checked);
  for (const [i, input] of inputs.entries()) {
    input.defaultValue = rows.flat()[i];
    input.value = draft[i] ?? "";
  }

  /** A phone's number keys have no minus or slash. @param {string} sign */
  function insert(sign) {
    const input = inputs.find((each) => each === document.activeElement) ?? inputs[0];
    const [from, to] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const isNegative = /^[-−]/.test(input.value);
    // After digits, the minus changes the number's sign, as on a calculator.
    const changesSign = sign === "−" && from > 0;
    if (!changesSign) input.setRangeText(sign, from, to, "end");
    else if (isNegative) input.setRangeText("", 0, 1);
    else input.setRangeText(sign, 0, 0);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  /** A verdict is shown only beside the entries that it is about. */
  function show() {
    const isCurrent = JSON.stringify(texts()) === checked;
    const { verdict, feedback } = slot.part;
    setAttributes(node, { "data-verdict": isCurrent && verdict ? verdict : false });
    setText(said, isCurrent ? feedback : "");
  }
  for (const sign of signs) sign.addEventListener("pointerdown", (event) => event.preventDefault());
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
      if (!asker || asker.isConnected) return;
      asker = null;
      if (document.activeElement === document.body) check.focus({ preventScroll: true });
    },
    declare({ label, entries: rows, isDrawn }) {
      setAttributes(node, { "data-drawn": isDrawn });
      const [before, cells] = [JSON.parse(checked), rows.flat()];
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
    },
  };
}

/** @param {string} list @returns {string[]} */
function stored(list) {
  try {
    return [...JSON.parse(browserStorage.read(list) ?? "[]")].map(String);
  } catch {
    return [];
  }
}

/** @param {string} list @param {string} key @returns {boolean} Whether it was kept. */
const addStored = (list, key) => browserStorage.write(list, JSON.stringify([...new Set([...stored(list), key])]));

/** It stays in this browser. An exercise whose working has been
 * shown is remembered here and not in the work, so that neither starting again nor undoing lets a copy count.
 * @type {Build<Tally>} */
export function tally(slot) {
  const outcome = element("p", { class: "sf-text", "data-look": "notice" });
  const line = element("span");
  const clear = button("", () => {
    browserStorage.write(SOLVED, null);
    browserStorage.write(WORKED, null);
    // The exercise in hand would record itself again.
    if (slot.part.isSolved || slot.part.isWorked) slot.store.send({ name: "again" });
    show();
  });
  const node = element(
    "div",
    { class: "sf-group" },
    outcome,
    element("div", { class: "sf-controls sf-tally" }, line, clear),
  );
  function show() {
    const keys = stored(SOLVED);
    const counts = slot.part.kinds.flatMap(({ value, label }) => {
      const { length } = keys.filter((key) => key.startsWith(`${value} `));
      return length ? [`${label} ${length}`] : [];
    });
    setText(line, counts.length ? `${slot.part.label} ${counts.join(" · ")}` : "");
    setAttributes(clear, { hidden: !counts.length && !stored(WORKED).length });
  }
  return {
    node,
    declare({ exercise, clearLabel, isSolved, isWorked, hasSteps }) {
      if (isWorked) addStored(WORKED, exercise);
      const isUnaided = !isWorked && !stored(WORKED).includes(exercise);
      const sentences = [];
      if (isSolved && hasSteps) sentences.push(slot.store.say(isUnaided ? "solved" : "solved_with_working"));
      if (isSolved && isUnaided) {
        const isKept = addStored(SOLVED, exercise);
        if (!isKept) sentences.push(slot.store.say("tally_not_kept"));
      }
      setText(outcome, sentences.join(" "));
      setAttributes(outcome, { hidden: !sentences.length });
      setText(clear, clearLabel);
      show();
    },
  };
}
