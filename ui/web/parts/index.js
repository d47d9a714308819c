// Controls and text that a scene declares. Each keeps its node while it stays declared, so that focus, a draft and
// an open menu outlast any new scene.
/** @import {Part} from "../types.js" */
/** @import {Store} from "../store.js" */
import { setAttributes } from "../dom.js";
import * as containers from "./containers.js";
import * as controls from "./controls.js";
import * as exercise from "./exercise.js";
import { formula } from "./formula.js";
import * as inputs from "./inputs.js";
import { deck, thumbnail } from "./slides.js";
import { table } from "./table.js";
import * as text from "./text.js";

/**
 * @typedef {object} Slot
 * @property {Part} part  As last declared.
 * @property {Store} store
 * @property {Record<string, () => void>} actions
 * @property {(node: HTMLElement) => Parts} inner  A list for the parts within this one.
 *
 * @typedef {object} Built
 * @property {HTMLElement} node
 * @property {(part: Part) => void} [declare]  Called for each new declaration.
 * @property {() => void} [refresh]  Called whenever the store changes.
 * @property {() => void} [dispose]
 *
 * @typedef {(slot: Slot) => Built} Build
 */

/** @type {Record<string, Build>} */
export const PARTS = { ...containers, ...controls, ...exercise, ...inputs, ...text, deck, formula, table, thumbnail };

export class Parts {
  /** @type {Map<string, {slot: Slot, built: Built, inner: Parts[]}>} */ #held = new Map();
  /** @type {Part[] | undefined} */ #declared;

  /** @param {HTMLElement} node @param {Store} store @param {Slot["actions"]} actions */
  constructor(node, store, actions) {
    this.node = node;
    this.store = store;
    this.actions = actions;
  }

  /** @param {Part[] | undefined} parts */
  update(parts) {
    if (parts !== this.#declared) this.#declare(parts ?? []);
    this.#declared = parts;
    for (const { slot, built, inner } of this.#held.values()) {
      const { enabled } = slot.part;
      const disabled = !this.store.shows({ when: enabled });
      setAttributes(built.node, { hidden: !this.store.shows(slot.part), disabled });
      if (built.node.hidden) continue;
      for (const list of inner) list.update(slot.part.parts);
      built.refresh?.();
    }
  }

  /** @param {Part[]} parts */
  #declare(parts) {
    const old = this.#held;
    this.#held = new Map();
    for (const part of parts) {
      let key = `${part.kind} ${part.name} ${part.look}`;
      while (this.#held.has(key)) key += "+";
      const entry = old.get(key) ?? this.#build(part);
      old.delete(key);
      this.#held.set(key, entry);
      entry.slot.part = part;
      entry.built.declare?.(part);
    }
    for (const { built, inner } of old.values()) {
      for (const list of inner) list.update([]);
      built.dispose?.();
      built.node.remove();
    }
    [...this.#held.values()].forEach(({ built: { node } }, i) => {
      if (this.node.children[i] !== node) this.node.insertBefore(node, this.node.children[i]);
    });
  }

  /** @param {Part} part */
  #build(part) {
    const { store, actions } = this;
    /** @type {Parts[]} */ const inner = [];
    /** @type {Slot} */
    const slot = { part, store, actions, inner: (node) => inner[inner.push(new Parts(node, store, actions)) - 1] };
    const built = PARTS[part.kind](slot);
    setAttributes(built.node, { "data-control": part.name ?? false, "data-look": part.look ?? false });
    return { slot, built, inner };
  }
}
