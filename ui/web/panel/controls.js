// Toggles, choices, sliders and actions. They act at once, with no wait on the server.
/** @import {Control} from "../types.js" */
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";

/** @typedef {Record<string, () => void>} Actions */
/** @typedef {(control: Control, store: Store, actions: Actions) => [HTMLElement, () => void]} Build */

/** @type {Record<Control["kind"], Build>} */
const KINDS = {
  /** `also` names switches that go on and off with it. */
  toggle({ name, label, also = {} }, store) {
    const node = button(label, () => {
      const isOn = !store.switches[name];
      store.set({
        [name]: isOn,
        ...Object.fromEntries(Object.entries(also).map(([other, value]) => [other, isOn && value])),
      });
    });
    return [node, () => setAttributes(node, { "aria-pressed": String(Boolean(store.switches[name])) })];
  },

  choice({ name, label, options = [] }, store) {
    const buttons = options.map((option) => button(option.label, () => store.set({ [name]: option.value })));
    const update = () =>
      buttons.forEach((node, i) => {
        setAttributes(node, { "aria-pressed": String(store.switches[name] === options[i].value) });
      });
    return [element("div", { class: "sf-choice", role: "group", "aria-label": label }, ...buttons), update];
  },

  slider({ name, label, options = [] }, store) {
    const input = element("input", { type: "range", min: "0", max: String(options.length - 1) });
    const value = element("span", { "aria-hidden": "true" });
    input.addEventListener("input", () =>
      store.look({ switches: { ...store.view.switches, [name]: options[input.valueAsNumber].value } }),
    );
    input.addEventListener("change", () => store.commit());
    function update() {
      const index = Math.max(
        0,
        options.findIndex((option) => option.value === store.switches[name]),
      );
      input.valueAsNumber = index;
      setAttributes(input, { "aria-valuetext": options[index].label });
      setText(value, options[index].label);
    }
    return [element("label", { class: "sf-slider" }, label, input, value), update];
  },

  /** `also` names switches that it sets first. */
  action({ name, label, also }, store, actions) {
    const node = button(label, () => {
      if (also) store.look({ switches: { ...store.view.switches, ...also } });
      actions[name]();
    });
    return [
      node,
      () => name === "descend" && setText(node, store.descent === "descending" ? store.say("pause") : label),
    ];
  },
};

/** @type {Build} */
export function buildControl(control, store, actions) {
  const [node, update] = KINDS[control.kind](control, store, actions);
  node.dataset.control = control.name;
  return [
    node,
    () => {
      setAttributes(node, { hidden: !store.shows(control) });
      update();
    },
  ];
}
