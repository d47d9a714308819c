// Controls and text that a scene declares. Each keeps its node while it stays declared, so that focus, a draft and
// an open menu outlast any new scene.
/** @import {Part} from "../scene.js" */
/** @import {Action} from "../types.js" */
/** @import {Store} from "../store.js" */
import { canChangeInDrag, holds } from "../conditions.js";
import { setAttributes } from "../dom.js";
import * as containers from "./containers.js";
import * as controls from "./controls.js";
import * as exercise from "./exercise.js";
import { figureSaver } from "./figure.js";
import { mathLine } from "./formula.js";
import * as inputs from "./inputs.js";
import * as leap from "./leap.js";
import * as links from "./links.js";
import { prose } from "./prose.js";
import { slides } from "./slides.js";
import { strengthSlider } from "./strength.js";
import { cellTable } from "./table.js";
import { tally } from "./tally.js";
import * as text from "./text.js";
import { thumbnail } from "./thumbnail.js";

/** @typedef {Partial<Record<Action["name"], () => void>>} Actions */

/**
 * @template {Part} P
 * @typedef {object} Slot
 * @property {P} part  As last declared.
 * @property {Store} store
 * @property {Actions} actions
 * @property {(node: HTMLElement) => Parts} inner  A list for the parts within this one.
 */

/**
 * @template {Part} P
 * @typedef {object} Built
 * @property {HTMLElement} node
 * @property {(part: P) => void} [declare]  Called for each new declaration.
 * @property {() => void} [refresh]  Called whenever the store changes, other than by a drag's move.
 * @property {boolean} [followsDrag]  Whether it shows the numbers, and so is refreshed on those moves too.
 * @property {() => void} [dispose]
 */

/**
 * @template {Part} P
 * @typedef {(slot: Slot<P>) => Built<P>} Build
 */

/** @type {{[P in Part as P["kind"]]: Build<P>}} */
const BUILDERS = {
  ...containers,
  ...controls,
  ...exercise,
  ...inputs,
  ...leap,
  ...links,
  ...text,
  cellTable,
  figureSaver,
  mathLine,
  prose,
  slides,
  strengthSlider,
  tally,
  thumbnail,
};

/** @param {Part} part */
const nameOf = (part) => ("name" in part ? part.name : "");
/** @param {Part} part */
const lookOf = (part) => ("look" in part ? part.look : "");

/** @typedef {{slot: Slot<Part>, built: Built<Part>, inner: Parts[]}} Entry */

export class Parts {
  /** @type {Map<string, Entry>} */ #entries = new Map();
  /** @type {Entry[]} Those that a drag's move can change. */ #following = [];
  #revision = -1;
  /** @type {Part[] | undefined} */ #declared;

  /** @param {HTMLElement} node @param {Store} store @param {Actions} actions */
  constructor(node, store, actions) {
    this.node = node;
    this.store = store;
    this.actions = actions;
  }

  /** @param {Part[] | undefined} parts */
  update(parts) {
    if (parts === this.#declared && this.#revision === this.store.revision) {
      for (const entry of this.#following) this.#refresh(entry);
      return;
    }
    if (parts !== this.#declared) this.#declare(parts ?? []);
    this.#declared = parts;
    this.#revision = this.store.revision;
    for (const entry of this.#entries.values()) this.#refresh(entry);
    this.#following = [...this.#entries.values()].filter(
      ({ slot: { part }, built, inner }) =>
        built.followsDrag ||
        canChangeInDrag(part.when) ||
        ("enabled" in part && canChangeInDrag(part.enabled)) ||
        inner.some((list) => list.#following.length),
    );
  }

  /** @param {Entry} entry */
  #refresh({ slot: { part }, built, inner }) {
    const disabled = "enabled" in part && !holds(this.store, part.enabled);
    // A button that is disabled would drop the focus to the top of the page.
    if (disabled && built.node === document.activeElement) this.#takeFocus();
    setAttributes(built.node, { hidden: !this.store.shows(part), disabled });
    if (built.node.hidden) return;
    if ("parts" in part) for (const list of inner) list.update(part.parts);
    built.refresh?.();
  }

  #takeFocus() {
    this.node.tabIndex = -1;
    this.node.focus({ preventScroll: true });
  }

  /** @param {Part[]} parts */
  #declare(parts) {
    const old = this.#entries;
    this.#entries = new Map();
    for (const part of parts) {
      let key = `${part.kind} ${nameOf(part)} ${lookOf(part)}`;
      // Parts that are alike are told apart by their order.
      while (this.#entries.has(key)) key += "+";
      const entry = old.get(key) ?? this.#build(part);
      old.delete(key);
      this.#entries.set(key, entry);
      entry.slot.part = part;
      entry.built.declare?.(part);
    }
    for (const { built, inner } of old.values()) {
      for (const list of inner) list.update([]);
      built.dispose?.();
      built.node.remove();
    }
    this.#arrange([...this.#entries.values()].map(({ built }) => built.node));
  }

  /** A node that is moved loses the focus, so the others move round the one that has it. @param {HTMLElement[]} nodes */
  #arrange(nodes) {
    const { children } = this.node;
    const focused = [...children].find((child) => child.contains(document.activeElement));
    const hasMoved = focused && children.length === nodes.length && nodes[[...children].indexOf(focused)] !== focused;
    for (const [i, node] of nodes.entries()) {
      if (node.parentNode === this.node && node.contains(document.activeElement)) {
        while (children[i] !== node) this.node.append(children[i]);
      } else if (children[i] !== node) {
        this.node.insertBefore(node, children[i]);
      }
    }
    if (hasMoved) document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Part} part */
  #build(part) {
    const { store, actions } = this;
    /** @type {Parts[]} */ const inner = [];
    /** @param {HTMLElement} node */
    function addList(node) {
      const list = new Parts(node, store, actions);
      inner.push(list);
      return list;
    }
    const slot = { part, store, actions, inner: addList };
    const built = /** @type {Build<Part>} */ (BUILDERS[part.kind])(slot);
    setAttributes(built.node, { "data-control": nameOf(part) || false, "data-look": lookOf(part) || false });
    return { slot, built, inner };
  }
}
