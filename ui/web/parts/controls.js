// Buttons and sliders. Those that set the view's switches act at once, with no wait on the server.
/** @import {Action, Button, Choice, Option, Slider, Stepper, SwitchSlider, Toggle} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button as buttonFor, element, leaveField, once, setAttributes, setText } from "../dom.js";

/** @type {Build<Toggle>} */
export function toggle(slot) {
  const { store } = slot;
  const { name, also } = slot.part;
  const node = buttonFor("", () => {
    const isOn = !store.switches[name];
    // What it brings with it goes off when it does.
    const others = isOn ? also : Object.fromEntries(Object.keys(also).map((other) => [other, false]));
    store.set({ [name]: isOn, ...others });
  });
  return {
    node,
    declare: ({ label }) => setText(node, label),
    refresh: () => setAttributes(node, { "aria-pressed": String(Boolean(store.switches[name])) }),
  };
}

/** @type {Build<Choice>} */
export function choice({ store, part: { name, options } }) {
  const buttons = options.map(({ value }) => buttonFor("", () => store.set({ [name]: String(value) })));
  const node = element("div", { class: "sf-choice", role: "group" }, ...buttons);
  return {
    node,
    declare({ label, options }) {
      node.ariaLabel = label;
      for (const [i, option] of options.entries()) setText(buttons[i], option.label);
    },
    refresh() {
      for (const [i, { value }] of options.entries())
        setAttributes(buttons[i], { "aria-pressed": String(store.switches[name] === value) });
    },
  };
}

/** @param {Option[]} options @param {number} first  The number of the first position. */
function range(options, first) {
  const input = element("input", { type: "range", min: String(first), max: String(first + options.length - 1) });
  const title = element("span");
  const shown = element("span", { "aria-hidden": "true" });
  const chosen = () => options[input.valueAsNumber - first];
  /** @param {unknown} current */
  function show(current) {
    input.valueAsNumber = first + Math.max(0, options.map((option) => option.value).indexOf(current));
    setAttributes(input, { "aria-valuetext": chosen().label });
    setText(shown, chosen().label);
  }
  return { node: element("label", { class: "sf-slider" }, title, input, shown), input, title, chosen, show };
}

/** @type {Build<SwitchSlider>} */
export function switchSlider({ store, part: { name, options } }) {
  const { node, input, title, chosen, show } = range(options, 0);
  input.addEventListener("input", () => store.look({ switches: { [name]: String(chosen().value) } }));
  input.addEventListener("change", () => store.commit());
  return { node, declare: ({ label }) => setText(title, label), refresh: () => show(store.switches[name]) };
}

/** @type {Build<Slider>} */
export function slider({ store, part: { name, options } }) {
  const { node, input, title, chosen, show } = range(options, Number(options[0].value));
  input.addEventListener("input", () => show(chosen().value));
  input.addEventListener("change", () => store.send({ name, value: chosen().value }));
  return {
    node,
    declare(part) {
      setText(title, part.label);
      if (!input.matches(":active")) show(part.chosen);
    },
  };
}

/** Goes through the scene's steps without presenting. @type {Build<Stepper>} */
export function stepper({ store }) {
  const turns = [
    { name: "start", sign: "«", by: -Infinity },
    { name: "back", sign: "‹", by: -1 },
    { name: "forward", sign: "›", by: 1 },
  ];
  const buttons = turns.map(({ sign, by }) => buttonFor(sign, () => store.turn(by)));
  const count = element("span", { class: "sf-count" });
  const node = element("div", { class: "sf-controls", role: "group" }, buttons[0], buttons[1], count, buttons[2]);
  return {
    node,
    declare({ label }) {
      node.ariaLabel = label;
      for (const [i, { name }] of turns.entries()) {
        setAttributes(buttons[i], { "aria-label": store.say(name), title: store.say(name) });
      }
    },
    refresh: () => setText(count, `${store.idea + 1} / ${store.scene.steps.length}`),
  };
}

/** @type {Build<Action>} */
export function action({ actions, part: { name } }) {
  const node = buttonFor("", () => actions[name]?.());
  return { node, declare: ({ label }) => setText(node, label) };
}

/** Sends its name and value to the host, and follows them if they go to another page. @type {Build<Button>} */
export function button(slot) {
  function clearDrafts() {
    for (const input of node.closest(".sf-below")?.querySelectorAll("input") ?? []) {
      input.value = input.defaultValue;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  function send() {
    const { name, value, to, stays, clearsDrafts } = slot.part;
    // On a touch screen a button does not take the focus, and what was typed must count before it.
    leaveField();
    if (clearsDrafts) clearDrafts();
    if (!to) return slot.store.send({ name, value });
    slot.store.commit();
    slot.store.send({ name, value, to });
    if (!stays) slot.store.send({ name: "go", value: to });
  }
  const node = buttonFor("", slot.part.repeats ? send : once(send));
  if (slot.part.look === "next") node.dataset.action = "next";
  const isIcon = slot.part.look === "undo" || slot.part.look === "redo";
  return {
    node,
    declare({ label, repeats }) {
      setText(node, label);
      setAttributes(node, { title: isIcon && label, "data-repeats": repeats });
    },
  };
}
