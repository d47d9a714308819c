// Buttons and sliders. Those that set the view's switches act at once, with no wait on the server.
/** @import {Build} from "./index.js" */
import { button as buttonFor, element, once, setAttributes, setText } from "../dom.js";

/** `also` names switches that go on and off with it. @type {Build} */
export function toggle(slot) {
  const { store } = slot;
  const { name = "", also = {} } = slot.part;
  const node = buttonFor("", () => {
    const isOn = !store.switches[name];
    store.set({ [name]: isOn, ...Object.fromEntries(Object.entries(also).map(([other, on]) => [other, isOn && on])) });
  });
  return {
    node,
    declare: ({ label = "" }) => setText(node, label),
    refresh: () => setAttributes(node, { "aria-pressed": String(Boolean(store.switches[name])) }),
  };
}

/** @type {Build} */
export function choice({ store, part: { name = "", options = [] } }) {
  const buttons = options.map(({ value }) => buttonFor("", () => store.set({ [name]: String(value) })));
  const node = element("div", { class: "sf-choice", role: "group" }, ...buttons);
  return {
    node,
    declare({ label = "", options = [] }) {
      node.ariaLabel = label;
      for (const [i, option] of options.entries()) setText(buttons[i], option.label);
    },
    refresh() {
      for (const [i, { value }] of options.entries())
        setAttributes(buttons[i], { "aria-pressed": String(store.switches[name] === value) });
    },
  };
}

/** @type {Build} */
export function slider({ store, part: { name = "", options = [], value } }) {
  const isSwitch = value === undefined;
  const first = isSwitch ? 0 : Number(options[0].value);
  const input = element("input", { type: "range", min: String(first), max: String(first + options.length - 1) });
  const [title, shown] = [element("span"), element("span", { "aria-hidden": "true" })];
  const chosen = () => options[input.valueAsNumber - first];
  /** @param {unknown} current */
  function show(current) {
    input.valueAsNumber = first + Math.max(0, options.map((option) => option.value).indexOf(current));
    setAttributes(input, { "aria-valuetext": chosen().label });
    setText(shown, chosen().label);
  }
  input.addEventListener("input", () =>
    isSwitch
      ? store.look({ switches: { ...store.view.switches, [name]: String(chosen().value) } })
      : show(chosen().value),
  );
  input.addEventListener("change", () => (isSwitch ? store.commit() : store.send({ name, value: chosen().value })));
  return {
    node: element("label", { class: "sf-slider" }, title, input, shown),
    declare({ label = "", value }) {
      setText(title, label);
      if (!isSwitch && !input.matches(":active")) show(value);
    },
    refresh: () => isSwitch && show(store.switches[name]),
  };
}

/** Goes through the scene's steps without presenting. @type {Build} */
export function stepper({ store }) {
  const turns = { start: -99, back: -1, forward: 1 };
  const buttons = Object.values(turns).map((by, i) => buttonFor("«‹›"[i], () => store.turn(by)));
  const count = element("span", { class: "sf-count" });
  const node = element("div", { class: "sf-controls", role: "group" }, buttons[0], buttons[1], count, buttons[2]);
  return {
    node,
    declare({ label = "" }) {
      node.ariaLabel = label;
      for (const [i, name] of Object.keys(turns).entries()) buttons[i].ariaLabel = buttons[i].title = store.say(name);
    },
    refresh: () => setText(count, `${store.idea + 1} / ${store.scene.steps.length}`),
  };
}

/** Runs in the stage. `also` names switches that it sets first. @type {Build} */
export function action(slot) {
  const { store, actions } = slot;
  const { name = "", also } = slot.part;
  const node = buttonFor("", () => {
    if (also) store.look({ switches: { ...store.view.switches, ...also } });
    actions[name]();
  });
  return { node, declare: ({ label = "" }) => setText(node, label) };
}

/** Sends its name and value to the host, and follows them if they go to another page.
 * With the look "reset", it first drops what has been typed and not sent. @type {Build} */
export function button(slot) {
  function send() {
    const { name = "", value, to, look } = slot.part;
    for (const input of look === "reset" ? (node.closest(".sf-below")?.querySelectorAll("input") ?? []) : []) {
      input.value = input.defaultValue;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (to) slot.store.commit();
    slot.store.send({ name, value, to });
    if (to) slot.store.send({ name: "go", value: to });
  }
  // Undo is meant to be pressed in quick succession.
  const node = buttonFor("", slot.part.enabled ? send : once(send));
  return { node, declare: ({ label = "" }) => setText(node, label) };
}

/** The same, as a link that can also be opened in another tab. @type {Build} */
export function link(slot) {
  const node = element("a", { class: "sf-link" });
  node.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    slot.store.send({ name: slot.part.name ?? "", value: slot.part.value });
  });
  return {
    node,
    declare({ label = "", href = "", look }) {
      setText(node, label);
      setAttributes(node, { href, "aria-current": look === "current" && "page" });
    },
  };
}
