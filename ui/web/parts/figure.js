// The choice of a panel, and the buttons that save it as a figure.
/** @import {FigureSaver} from "../scene.js" */
/** @import {Stage} from "../stage.js" */
/** @import {Store} from "../store.js" */
/** @import {Build} from "./index.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { figureOf } from "../figure/figure.js";
import { asPng, asSvg } from "../figure/svg.js";
import { asTikz } from "../figure/tikz.js";
import { lightPalette } from "../palette.js";

const ALL = "";
const FORMATS = { svg: "SVG", png: "PNG", tex: "TikZ" };

/** @type {WeakMap<Store, {stage: Stage, readouts: () => string[]}>} */
export const figureSources = new WeakMap();

/** @param {string} type @param {string} source */
const addressOf = (type, source) => `data:${type};charset=utf-8,${encodeURIComponent(source)}`;

/** @type {Build<FigureSaver>} */
export function figureSaver(slot) {
  const { store } = slot;
  const title = element("span");
  const select = element("select");
  const inSight = () =>
    figureSources.get(store)?.stage.shown.filter(({ picture }) => !store.isInvisible(picture)) ?? [];

  /** @param {string} extension */
  async function save(extension) {
    const source = figureSources.get(store);
    if (!source) return;
    const isAll = select.value === ALL;
    const views = inSight().filter(({ picture }) => isAll || picture.id === select.value);
    const figure = figureOf(views, isAll ? source.readouts() : []);
    const palette = lightPalette(source.stage.root);
    const address =
      extension === "tex"
        ? addressOf("application/x-tex", asTikz(figure, palette, slot.part.tikzAdvice))
        : addressOf("image/svg+xml", asSvg(figure, palette));
    const download = `spanfit${isAll ? "" : `-${select.value}`}.${extension}`;
    element("a", { href: extension === "png" ? await asPng(address) : address, download }).click();
  }

  function listPanels() {
    const panels = inSight().map(({ picture, node }) => [
      picture.id,
      node.querySelector(".sf-title")?.textContent ?? "",
    ]);
    const options = [[ALL, slot.part.allLabel], ...panels];
    const chosen = select.value;
    select.length = options.length;
    for (const [i, [value, label]] of options.entries()) {
      setAttributes(select.options[i], { value });
      setText(select.options[i], label);
    }
    select.value = options.some(([value]) => value === chosen) ? chosen : ALL;
  }

  const buttons = Object.entries(FORMATS).map(([extension, name]) => button(name, () => save(extension)));
  return {
    node: element(
      "div",
      { class: "sf-figure-saver" },
      element("label", { class: "sf-field" }, title, select),
      ...buttons,
    ),
    declare: ({ label }) => setText(title, label),
    refresh: listPanels,
  };
}
