// The focusable elements that stand over whatever can be dragged.
/** @import {Role, SlideFrame} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Move} from "../store.js" */
/** @import {Viewport} from "./camera.js" */
import { element, setAttributes } from "../dom.js";
import { contains } from "../maths/clip.js";
import { distance } from "../maths/vector.js";

/**
 * @typedef {object} Handle
 * @property {string} id
 * @property {() => string} name
 * @property {Role} role
 * @property {Vector} at  In pixels.
 * @property {Vector} value
 * @property {(pixels: Vector, byKey?: boolean) => Move} move  From where it stood when it was drawn: right, down and away.
 * @property {(pixel: Vector) => Handle} [takenAt]  For a line that can be taken anywhere: itself, at its point nearest to this.
 * @property {boolean} [isAway]  Far outside a close-up, where a drag could only spoil the picture.
 * @property {string} [vector]  The vector that it lights.
 * @property {number} [row]  Rows share one tab stop.
 * @property {number} [sign]  The column that a click flips.
 */

const CROWD = 40;

/** Those that a slide gives its reader, by the names of core/course/slide_drags.py.
 * @param {SlideFrame | undefined} slide @param {Handle[]} handles @returns {Handle[]} */
export function givenOn(slide, handles) {
  if (!slide) return handles;
  const { drags, upright } = slide;
  /** @param {Handle} handle */
  const namesOf = ({ id, row }) => (row === undefined ? [id.split("-")[0]] : ["points", `point-${row}`]);
  const given = drags ? handles.filter((handle) => namesOf(handle).some((name) => drags.includes(name))) : handles;
  if (!upright) return given;
  return given.map((handle) =>
    handle.row === undefined ? handle : { ...handle, move: ([, down], byKey) => handle.move([0, down], byKey) },
  );
}

export class Handles {
  node = element("div", { class: "sf-handles" });
  /** @type {Handle[]} */ all = [];
  /** The row that holds the rows' tab stop. */ current = 0;
  /** @type {HTMLElement[]} One for each of `all`. */ #nodes = [];
  #wasDragging = false;

  /** A handle that has left the picture waits at the edge, so that it can be brought back.
   * @param {Handle[]} handles @param {Viewport} viewport @param {string} helpId @param {boolean} isDragging */
  draw(handles, viewport, helpId, isDragging) {
    const rows = handles.flatMap((handle) => handle.row ?? []);
    this.current = rows.findLast((row) => row <= this.current) ?? rows[0] ?? 0;
    const before = this.all;
    this.all = handles.map((handle) =>
      contains(viewport.screen, handle.at) ? handle : { ...handle, at: viewport.inside(handle.at, 18) },
    );
    const areSame = before.length === handles.length && before.every(({ id }, i) => id === handles[i].id);
    if (!areSame) this.#arrange(handles, helpId);
    // A crowd's handles cannot be seen, so during a drag the idle ones are left out of the page's layout.
    const isCrowdAsleep = isDragging && rows.length > CROWD;
    setAttributes(this.node, { "data-crowded": rows.length > CROWD, "data-asleep": isCrowdAsleep });
    const focused = document.activeElement;
    this.all.forEach(({ name, role, at, value, row, isAway = false }, i) => {
      const node = this.#nodes[i];
      const last = areSame ? before[i].value : [];
      if (last.length !== value.length || last.some((entry, j) => entry !== value[j]))
        node.setAttribute("data-value", JSON.stringify(value));
      if (isCrowdAsleep && row !== undefined && node !== focused) return;
      const [x, y] = at.map((pixels) => `${Math.round(8 * pixels) / 8}px`);
      setAttributes(node, { "aria-label": name(), hidden: isAway, "data-outside": distance(at, handles[i].at) > 5 });
      if (areSame && isDragging && this.#wasDragging) {
        node.style.transform = `translate(${x}, ${y})`;
        return;
      }
      setAttributes(node, {
        "data-role": role,
        "data-of-row": row !== undefined,
        tabindex: row === undefined || row === this.current ? "0" : "-1",
        // A translation needs no layout, but hundreds of them at rest would each be composited on every frame.
        style: isDragging ? `transform:translate(${x}, ${y})` : `left:${x};top:${y}`,
      });
    });
    this.#wasDragging = isDragging;
  }

  /** A handle keeps its node, and so the focus. @param {Handle[]} handles @param {string} helpId */
  #arrange(handles, helpId) {
    const spare = new Map(this.#nodes.map((node) => [node.dataset.handle, node]));
    this.#nodes = handles.map(({ id }) => spare.get(id) ?? this.#add(id, helpId));
    for (const { id } of handles) spare.delete(id);
    for (const node of spare.values()) node.remove();
  }

  /** @param {string} id @param {string} helpId */
  #add(id, helpId) {
    const node = element("div", { class: "sf-handle", role: "button", "data-handle": id, "aria-describedby": helpId });
    return this.node.appendChild(node);
  }

  /** Where handles crowd, the nearest wins and the reach shrinks, which leaves room to add a point.
   * @param {Vector} pixel @param {number} reach */
  nearest(pixel, reach) {
    const alongLines = this.all.flatMap((handle) => handle.takenAt?.(pixel) ?? []);
    const near = [...this.all, ...alongLines].filter(
      ({ at, isAway }) => !isAway && distance(at, pixel) <= (this.all.length > CROWD ? reach / 2 : reach),
    );
    return near.sort((one, other) => distance(one.at, pixel) - distance(other.at, pixel))[0];
  }

  /** @param {EventTarget | null} node */
  of(node) {
    return this.all.find((_, i) => this.#nodes[i] === node);
  }

  /** @param {Handle | undefined} handle @param {boolean} focusVisible  A pointer needs no ring. */
  focus(handle, focusVisible = true) {
    const options = { preventScroll: true, focusVisible };
    this.#nodes.find((node) => node.dataset.handle === handle?.id)?.focus(options);
  }
}
