// Inputs that show a value of the work, and send an edit when a person changes it.
/** @import {Checkbox, Checklist, Field, FilePicker, Form, FormField, Option, Radios, Select} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, isComposing, newId, setAttributes, setText, showValue } from "../dom.js";
import { closeMenus } from "../dropdown.js";
import { Pause } from "../pause.js";

const TYPING_PAUSE_MS = 350;

/** @param {Checkbox | Checklist | Field | Select} part @param {unknown} value */
const editOf = ({ name, about }, value) => ({ name, value: about === null ? value : [about, value] });

/** @type {Build<Checkbox>} */
export function checkbox(slot) {
  const input = element("input", { type: "checkbox" });
  const title = element("span");
  input.addEventListener("change", () => slot.store.send(editOf(slot.part, input.checked)));
  return {
    node: element("label", { class: "sf-check" }, input, title),
    declare({ label, checked }) {
      setText(title, label);
      input.checked = checked;
    },
  };
}

/** @param {"radio" | "checkbox"} type @param {(place: number, isOn: boolean) => void} onChange */
function boxes(type, onChange) {
  const legend = element("legend");
  const list = element("div");
  const traits = { type, name: newId() };
  list.addEventListener("change", (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    onChange([...list.querySelectorAll("input")].indexOf(box), box.checked);
  });
  /** @param {string} label @param {Option[]} options @param {unknown[]} chosen */
  function show(label, options, chosen) {
    setText(legend, label);
    while (list.children.length > options.length) list.lastChild?.remove();
    while (list.children.length < options.length)
      list.append(element("label", { class: "sf-check" }, element("input", traits), element("span")));
    options.forEach((option, i) => {
      const [box, title] = list.children[i].children;
      setText(title, option.label);
      /** @type {HTMLInputElement} */ (box).checked = chosen.includes(option.value);
    });
  }
  return { node: element("fieldset", { class: "sf-checklist" }, legend, list), show };
}

/** @type {Build<Checklist>} */
export function checklist(slot) {
  const { node, show } = boxes("checkbox", (place, isOn) =>
    slot.store.send(editOf(slot.part, [slot.part.options[place].value, isOn])),
  );
  return { node, declare: ({ label, options, chosen }) => show(label, options, chosen) };
}

/** @type {Build<Radios>} */
export function radios(slot) {
  const { node, show } = boxes("radio", (place) =>
    slot.store.send({ name: slot.part.name, value: slot.part.options[place].value }),
  );
  return { node, declare: ({ label, options, chosen }) => show(label, options, [chosen]) };
}

/** @type {Build<Select>} */
export function select(slot) {
  const input = element("select");
  const title = element("span");
  input.addEventListener("change", () =>
    slot.store.send(editOf(slot.part, slot.part.options[input.selectedIndex].value)),
  );
  return {
    node: element("label", { class: "sf-field" }, title, input),
    declare({ label, options, chosen }) {
      setText(title, label);
      input.length = options.length;
      for (const [i, option] of options.entries()) setText(input.options[i], option.label);
      input.selectedIndex = options.findIndex((option) => option.value === chosen);
    },
  };
}

/** @param {"input" | "textarea"} tag */
function textBox(tag) {
  const input = element(tag, { spellcheck: "false", autocapitalize: "off" });
  const title = element("span");
  /** @param {Field | FormField} part */
  function show({ label, text, placeholder }) {
    setText(title, label);
    input.placeholder = placeholder;
    setAttributes(input, { style: `--length:${text.length}` });
  }
  return { node: element("label", { class: "sf-field" }, title, input), input, show };
}

/** Refused text stays, and stays marked, until it is mended, dropped with Escape, or the work's own text changes.
 * @type {Build<Field>} */
export function field(slot) {
  const { store } = slot;
  const { node, input, show } = textBox(["long", "lines"].includes(slot.part.look) ? "textarea" : "input");
  const key = `${slot.part.name} ${slot.part.about}`;
  /** @type {string | undefined} */ let refused;
  let isBeingTyped = false;
  const pause = new Pause(TYPING_PAUSE_MS);
  /** @type {string | undefined} All that is typed in a long field, until it is left, is one undo step. */ let series;
  function send() {
    isBeingTyped = false;
    pause.cancel();
    store.send({ ...editOf(slot.part, input.value), typed: { [key]: input.value }, series });
  }
  function forget() {
    refused = undefined;
    queueMicrotask(() => store.send({ name: "forget", value: key }));
  }
  /** @param {Event} event */
  function hearTyping(event) {
    isBeingTyped = true;
    if (slot.part.look !== "long") return;
    series ??= newId();
    if (event instanceof InputEvent && event.isComposing) pause.cancel();
    else pause.after(send);
  }
  input.addEventListener("input", hearTyping);
  input.addEventListener("compositionend", hearTyping);
  input.addEventListener("blur", () => {
    isBeingTyped = false;
    series = undefined;
  });
  input.addEventListener("change", () => {
    if (isBeingTyped || slot.part.look !== "long") send();
  });
  node.addEventListener("keydown", (event) => {
    if (isComposing(event)) return;
    // The same text may do now that the table has changed, but it brings no "change".
    if (event.key === "Enter" && slot.part.look !== "long" && input.value === refused) send();
    if (event.key !== "Escape") return;
    input.value = input.defaultValue;
    isBeingTyped = false;
    pause.cancel();
    forget();
    store.send({ name: "dismiss" });
  });
  return {
    node,
    declare(part) {
      const refusedBefore = refused;
      refused = store.status.refusedTexts?.[key];
      if (refused !== undefined && refused === refusedBefore && part.text !== input.defaultValue) forget();
      show(part);
      input.defaultValue = part.text;
      if (!isBeingTyped) input.value = refused ?? part.text;
    },
    refresh() {
      const isRefused = refused !== undefined && input.value !== input.defaultValue;
      setAttributes(input, { "aria-invalid": isRefused ? "true" : false });
    },
  };
}

/** @type {Build<FormField>} */
export function formField({ store, part: { name, text, look } }) {
  const { node, input, show } = textBox(look === "long" ? "textarea" : "input");
  const keep = (/** @type {string} */ draft) => store.send({ name: "draft", value: [name, draft] });
  /** A form that was emptied when it was sent gets its text back, as a draft. @param {string} refused */
  function takeBack(refused) {
    input.value = refused;
    queueMicrotask(() => {
      keep(refused);
      store.send({ name: "forget", value: name });
    });
  }
  input.addEventListener("change", () => keep(input.value));
  showValue(input, text);
  input.value = store.status.drafts?.[name] || text;
  return {
    node,
    declare(part) {
      if (part.text !== input.defaultValue) queueMicrotask(() => keep(""));
      show(part);
      showValue(input, part.text);
      const refused = store.status.refusedTexts?.[name];
      if (refused && !input.value) takeBack(refused);
    },
  };
}

/** @type {Build<Form>} */
export function form({ store, inner, part: { name, parts, sendsFile, to } }) {
  const fields = inner(element("div", { class: "sf-group" })).node;
  const submit = button("", () => {
    const inputs = /** @type {HTMLInputElement[]} */ ([...fields.querySelectorAll("textarea, input")]);
    const texts = inputs.map((input) => input.value);
    if (sendsFile) {
      if (texts[0].trim()) store.send({ name, value: new File([texts[0].replace(/^\n+|\n+$/g, "")], "") });
      return closeMenus(submit);
    }
    if (!to) return store.send({ name, value: texts });
    store.commit();
    const typed = Object.fromEntries(parts.map((part, i) => [part.name, texts[i]]));
    store.send({ name, value: texts, to, typed });
    closeMenus(submit);
    // What went to another page is kept there, or comes back refused.
    for (const input of inputs) {
      input.value = "";
      input.dispatchEvent(new Event("change"));
    }
  });
  fields.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && !isComposing(event)) submit.click();
  });
  setAttributes(submit, { "data-submits": true });
  return {
    node: element("div", { class: "sf-group" }, fields, submit),
    declare: ({ label }) => setText(submit, label),
  };
}

/** A file that is chosen, or dropped on it. @type {Build<FilePicker>} */
export function filePicker({ store, part: { name, takesMany } }) {
  const input = element("input", { type: "file" });
  input.multiple = takesMany;
  const title = element("span");
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (files.length) store.send({ name, value: takesMany ? files : files[0] });
    input.value = "";
    closeMenus(input);
  });
  return {
    node: element("label", { class: "sf-file" }, title, input),
    declare: ({ label }) => setText(title, label),
  };
}
