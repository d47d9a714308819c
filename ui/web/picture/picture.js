// One picture: its heading, its camera, and a frame drawn from its marks.
/** @import {Camera, Panel, Picture, Preset} from "../scene.js" */
/** @import {Palette} from "../types.js" */
/** @import {Store} from "../store.js" */
/** @import {Handle} from "./handles.js" */
/** @import {Plotly} from "./plot.js" */
/** @import {Space} from "./spaces.js" */
import { button, element, newId, setAttributes, setText } from "../dom.js";
import { dropdown } from "../dropdown.js";
import { drawMarks } from "../marks/index.js";
import { Parts } from "../parts/index.js";
import { holdOut, removeRow } from "../rows.js";
import { tidied, Viewport, zoomed } from "./camera.js";
import { Director, isInSight } from "./director.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { givenOn, Handles } from "./handles.js";
import { cssFont, Labels, widthOf } from "./labels.js";
import { Pen } from "./pen.js";
import { Plot } from "./plot.js";
import { Sketch } from "./sketch.js";
import { inSpace, SPACES, shownIn } from "./spaces.js";

/** @type {Partial<Record<string, string>>} A picture's `data-picture`, by its kind or its space. Others have their id. */
const HOOKS = {
  rows: "points",
  points: "points",
  columns: "columns",
  vectors: "columns",
  pair: "columns",
  coefficients: "coefficients",
  bowl: "coefficients",
};

/** @param {Panel} panel */
const hookOf = ({ kind, space, id }) => HOOKS[kind ?? space] ?? id;

/** @type {Preset[]} */
const PRESETS = ["edge", "above", "e", "centre", "whole"];

const CAPTION_LINE = 17;

/** Where styles/picture.css puts a caption: along the foot of a picture of vectors, and otherwise at the top right.
 * It is worked out from the text, so that a drag measures nothing.
 * @param {string} text @param {Viewport} viewport @param {boolean} isAtFoot */
function captionBox(text, { width, height, zoom }, isAtFoot) {
  const length = widthOf(text, cssFont("tick", zoom)) + 20 * zoom;
  const room = isAtFoot ? width : 0.7 * width;
  const depth = Math.ceil(length / room) * CAPTION_LINE * zoom;
  if (isAtFoot) return { left: 0, right: width, low: height - depth, high: height };
  return { left: width - Math.min(length, room), right: width, low: 0, high: depth };
}

export class PictureView {
  /** @type {Viewport | undefined} */ viewport;
  /** @type {Space | undefined} */ space;
  /** @type {Pen | undefined} */ pen;
  /** @type {string | undefined} The handle under the pointer or the focus. */ attended;
  /** Whether a pointer holds one of its handles. */ held = false;
  handles = new Handles();
  labels = new Labels();
  size = [0, 0];
  #director = new Director();
  /** The store's revision when the heading was last written. */ #revision = -1;
  /** @type {string | undefined} The revision and the preset that the views' buttons show. */ #pressed;

  /** @param {Picture} picture @param {Store} store @param {Plotly} [plotly] */
  constructor(picture, store, plotly) {
    this.picture = picture;
    this.store = store;
    this.plot = plotly ? new Plot(plotly) : new Sketch();
    this.help = element("span", { id: newId(), hidden: "" });
    const traits = { class: "sf-surface", tabindex: "0", role: "group", "aria-describedby": this.help.id };
    this.surface = element("div", traits, this.plot.node, this.labels.node, this.handles.node);
    this.title = element("span", { class: "sf-title" });
    this.caption = element("span", { class: "sf-caption" });
    this.controls = new Parts(element("div", { class: "sf-group" }), store, {});
    const presets = Object.fromEntries(PRESETS.map((name) => [name, () => this.show(name)]));
    this.views = new Parts(element("div", { class: "sf-group" }), store, presets);
    this.buttons = {
      hold: button("", () => holdOut(store, this.#currentRow)),
      remove: button("", () => this.#removeCurrent()),
      zoom_out: button("−", () => this.zoomBy(0.8), { "data-repeats": "" }),
      zoom_in: button("+", () => this.zoomBy(1.25), { "data-repeats": "" }),
      reset: button("", () => this.show("home")),
    };
    // The point must still have the focus when these are pressed.
    for (const node of [this.buttons.hold, this.buttons.remove])
      node.addEventListener("pointerdown", (event) => event.preventDefault());
    const { hold, remove, ...zooming } = this.buttons;
    const selection = element("div", { class: "sf-selection" }, hold, remove);
    const zoom = element("div", { class: "sf-zoom" }, ...Object.values(zooming));
    this.menu = dropdown({ closesOnChoice: true });
    this.menu.node.dataset.look = "actions";
    this.menu.panel.append(this.controls.node, this.views.node, zoom);
    const heading = element("div", { class: "sf-heading" }, this.title, selection, this.menu.node);
    const frame = element("div", { class: "sf-window" }, this.surface, this.caption);
    this.node = element("div", { class: "sf-picture" }, heading, frame, this.help);
    this.observer = new ResizeObserver(() => {
      this.size = [this.surface.clientWidth, this.surface.clientHeight];
      store.refresh();
    });
    this.observer.observe(this.surface);
    listenToPointer(this);
    listenToKeys(this);
  }

  /** @param {Picture} picture @returns {boolean} Whether it is shown. */
  arrange(picture) {
    const { store } = this;
    this.picture = picture;
    const isShown = store.shows(picture);
    // Of those that take turns in one place, such as the contours and the bowl, the one in sight has the hook.
    const isReplaced = () => store.scene.pictures.some((other) => hookOf(other) === picture.id && store.shows(other));
    const hook = isShown ? hookOf(picture) : !isReplaced() && picture.id;
    setAttributes(this.node, { hidden: !isShown, "data-space": picture.space, "data-picture": hook });
    // Another picture may now have handles of the same names.
    if (!isShown && this.viewport) this.handles.draw([], this.viewport, "", false);
    if (!isShown) return false;
    setAttributes(this.node, { "data-invisible": store.isInvisible(picture) });
    this.controls.update(picture.controls);
    if (this.#revision !== store.revision) this.#writeHeading();
    this.#revision = store.revision;
    return true;
  }

  #writeHeading() {
    const { store, picture } = this;
    setText(this.title, inSpace(picture.title, this.store));
    setAttributes(this.surface, {
      "aria-label": inSpace(picture.title, this.store),
      "data-adds": Boolean(picture.addsPoints),
    });
    setText(this.help, store.say(picture.addsPoints ? "help_points" : "help_space"));
    setText(this.menu.opener, store.say("view"));
    setText(this.buttons.remove, store.say("remove"));
    setText(this.buttons.reset, store.say("reset"));
    for (const name of /** @type {const} */ (["zoom_in", "zoom_out"]))
      setAttributes(this.buttons[name], { "aria-label": store.say(name) });
    const { row } = this.handles.of(document.activeElement) ?? {};
    const { w, weights } = store.solution(picture.problem);
    setText(this.buttons.hold, store.say(w?.[row ?? 0] === 0 ? "put_back" : "hold_out"));
    const isEditable = row !== undefined && picture.addsPoints;
    setAttributes(this.buttons.hold, { hidden: !isEditable || typeof weights !== "number" });
    setAttributes(this.buttons.remove, { hidden: !isEditable });
  }

  /** @param {Palette} palette @param {number} zoom */
  draw(palette, zoom) {
    const { store, picture } = this;
    const [width, height] = this.size;
    if (width < 20 || height < 20) return;
    const solution = shownIn(picture, store);
    const space = SPACES[picture.space]({ store, picture, solution, previous: this.space });
    const viewport = this.#director.look(this, space, (camera) => new Viewport(camera, width, height, zoom));
    const pen = new Pen(viewport);
    Object.assign(this, { space, viewport, pen });
    const caption = inSpace(picture.captions?.find(store.shows)?.text ?? "", store);
    setText(this.caption, caption);
    if (caption) pen.caption = captionBox(caption, viewport, Boolean(space.geometry));
    drawMarks({ pen, viewport, space, solution, store, picture, attended: this.attended });
    this.plot.draw(pen, palette);
    if (this.plot instanceof Plot && this.plot.isUnfamiliar) setText(this.caption, store.say("unknown_plotly"));
    this.labels.draw(pen);
    this.handles.draw(givenOn(store.scene.slide, pen.handles), viewport, this.help.id, store.isDragging);
    const isLost = ["home", "free"].includes(viewport.camera.preset) && !isInSight(space, viewport);
    for (const node of [this.menu.opener, this.buttons.reset]) setAttributes(node, { "data-advised": isLost });
    this.views.update(picture.views);
    this.#pressButtonOf(viewport.camera.preset);
  }

  /** @param {Preset} preset */
  #pressButtonOf(preset) {
    const pressed = `${this.store.revision} ${preset}`;
    if (pressed === this.#pressed) return;
    this.#pressed = pressed;
    for (const node of /** @type {Iterable<HTMLElement>} */ (this.views.node.children))
      if (PRESETS.some((name) => name === node.dataset.control))
        setAttributes(node, { "aria-pressed": String(node.dataset.control === preset) });
  }

  /** @param {Camera} camera */
  aim(camera) {
    this.store.look({ cameras: { ...this.store.view.cameras, [this.picture.id]: tidied(camera) } });
  }

  /** @param {Preset} preset */
  show(preset) {
    if (this.space) this.aim(this.space.camera(this.viewport?.camera.preset === preset ? "home" : preset));
    this.store.commit();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    if (this.viewport) this.aim(zoomed(this.viewport.camera, factor));
    this.store.commit();
  }

  /** @param {Handle | undefined} handle @param {{row?: number, vector?: string}} [target]  What it lights. */
  attend(handle, target = handle) {
    const { store } = this;
    const [row, vector] = [target?.row ?? null, target?.vector ?? null];
    if (handle?.id === this.attended && row === store.pointed && vector === store.lit) return;
    this.attended = handle?.id;
    if (handle?.row !== undefined && this.handles.of(document.activeElement)?.id === handle.id)
      this.handles.current = handle.row;
    [store.pointed, store.lit] = [row, vector];
    store.refresh();
  }

  get #currentRow() {
    return this.handles.of(document.activeElement)?.row ?? this.handles.current;
  }

  #removeCurrent() {
    const row = this.#currentRow;
    this.surface.focus({ preventScroll: true });
    removeRow(this.store, row);
  }

  dispose() {
    this.observer.disconnect();
    this.plot.dispose();
    this.node.remove();
  }
}
