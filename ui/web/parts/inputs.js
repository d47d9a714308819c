// Inputs that show a value of the work, and send an edit when a person changes it.
/** @import {Build} from "./index.js" */
import { button, element, isComposing, newId, setAttributes, setText, showValue } from "../dom.js";

/** @param {import("./index.js").Slot} slot @param {unknown} value */
const send = ({ store, part: { name = "", about } }, value) =>
  store.send({ name, value: about === undefined ? value : [about, value] });

/** @type {Build} */
export function checkbox(slot) {
  const [input, title] = [element("input", { type: "checkbox" }), element("span")];
  input.addEventListener("change", () => send(slot, input.checked));
  return {
    node: element("label", { class: "sf-check" }, input, title),
    declare({ label = "", value }) {
      setText(title, label);
      input.checked = value === true;
    },
  };
}

/** Sends the option that changed and whether it is now on or, with the look "one", the option chosen. @type {Build} */
export function checklist(slot) {
  const [legend, list] = [element("legend"), element("div")];
  const traits = { type: slot.part.look === "one" ? "radio" : "checkbox", name: newId() };
  list.addEventListener("change", ({ target }) => {
    const boxes = [...list.querySelectorAll("input")];
    const i = boxes.indexOf(/** @type {HTMLInputElement} */ (target));
    const option = slot.part.options?.[i].value;
    slot.store.send({
      name: slot.part.name ?? "",
      value: traits.type === "radio" ? option : [option, boxes[i].checked],
    });
  });
  return {
    node: element("fieldset", { class: "sf-checklist" }, legend, list),
    declare({ label = "", options = [], value }) {
      setText(legend, label);
      while (list.children.length > options.length) list.lastChild?.remove();
      options.forEach((option, i) => {
        const blank = () => element("label", { class: "sf-check" }, element("input", traits), element("span"));
        const [box, title] = (list.children[i] ?? list.appendChild(blank())).children;
        setText(title, option.label);
        /** @type {HTMLInputElement} */ (box).checked = /** @type {unknown[]} */ (value).includes(option.value);
      });
    },
  };
}

/** @type {Build} */
export function select(slot) {
  const [input, title] = [element("select"), element("span")];
  input.addEventListener("change", () =>
    slot.store.send({ name: slot.part.name ?? "", value: slot.part.options?.[input.selectedIndex].value }),
  );
  return {
    node: element("label", { class: "sf-field" }, title, input),
    declare({ label = "", options = [], value }) {
      setText(title, label);
      input.length = options.length;
      for (const [i, option] of options.entries()) setText(input.options[i], option.label);
      input.selectedIndex = options.findIndex((option) => option.value === value);
    },
  };
}

/** A line sends its text on Enter, and a "long" one on being left. A "tall" one belongs to a form, and the host keeps its draft meanwhile.
 * Refused text stays, to be mended or dropped with Escape. @type {Build} */
export function field(slot) {
  const {
    store,
    part: { name = "", look, text = "" },
  } = slot;
  const [input, title] = [
    element(look === "tall" || look === "long" ? "textarea" : "input", { spellcheck: "false", autocapitalize: "off" }),
    element("span"),
  ];
  const keep = (/** @type {string} */ draft) => store.send({ name: "draft", value: [name, draft] });
  input.addEventListener("change", () => (look === "tall" ? keep(input.value) : send(slot, input.value)));
  input.addEventListener("keydown", (event) => {
    const stroke = /** @type {KeyboardEvent} */ (event);
    if (look === "tall" || stroke.key !== "Escape" || isComposing(stroke)) return;
    input.value = input.defaultValue;
    store.send({ name: "dismiss" });
  });
  showValue(input, text);
  input.value = store.status.drafts?.[name] || text;
  return {
    node: element("label", { class: "sf-field" }, title, input),
    declare({ label = "", text = "", placeholder = "" }) {
      setText(title, label);
      input.placeholder = placeholder;
      if (look === "tall" && text !== input.defaultValue) queueMicrotask(() => keep(""));
      showValue(input, text);
      setAttributes(input, { style: `--length:${text.length}` });
    },
    refresh() {
      const isRefused = look !== "tall" && store.status.refusal && input.value !== input.defaultValue;
      setAttributes(input, { "aria-invalid": isRefused ? "true" : false });
    },
  };
}

/** Sends its fields' texts or, with the look "file", the first as a file with no name. @type {Build} */
export function form({ store, inner, part: { name = "", look, to } }) {
  const fields = inner(element("div", { class: "sf-group" })).node;
  const submit = button("", () => {
    const texts = [...fields.querySelectorAll("textarea")].map((input) => input.value);
    if (to) store.commit();
    if (look !== "file") store.send({ name, value: texts, to });
    else if (texts[0].trim()) store.send({ name, value: new File([texts[0].replace(/^\n+|\n+$/g, "")], "") });
    if (look === "file" || to) closeMenu(submit);
    // What went to another page is kept there.
    for (const input of to ? fields.querySelectorAll("textarea") : []) {
      input.value = "";
      input.dispatchEvent(new Event("change"));
    }
  });
  return {
    node: element("div", { class: "sf-group" }, fields, submit),
    declare: ({ label = "" }) => setText(submit, label),
  };
}

/** A file that is chosen, or dropped on it. @type {Build} */
export function file({ store, part: { name = "" } }) {
  const [input, title] = [element("input", { type: "file" }), element("span")];
  input.addEventListener("change", () => {
    if (input.files?.[0]) store.send({ name, value: input.files[0] });
    input.value = "";
    closeMenu(input);
  });
  return {
    node: element("label", { class: "sf-file" }, title, input),
    declare: ({ label = "" }) => setText(title, label),
  };
}

/** @param {HTMLElement} node */
const closeMenu = (node) => /** @type {HTMLElement | null} */ (node.closest(":popover-open"))?.hidePopover();
