// A small picture of a slide.
/** @import {Thumbnail} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element } from "../dom.js";
import { stillOf } from "../picture/still.js";
import { Store } from "../store.js";
import { rich } from "./prose.js";
import { presenters } from "./slides.js";

/** @type {Build<Thumbnail>} */
export function thumbnail(slot) {
  const { store } = slot;
  const node = button("", () => presenters.get(store)?.(slot.part.place), { class: "sf-thumbnail" });
  let drawn = "";
  return {
    node,
    declare({ label, place }) {
      node.ariaLabel = label;
      node.title = label;
      const scene = store.scene.deck?.scenes[place];
      if (!scene?.slide || scene.slide.key === drawn) return;
      drawn = scene.slide.key;
      const slideStore = new Store(scene, () => {});
      const pictures = scene.pictures
        .filter((each) => each.space !== "equations")
        .filter((each) => slideStore.shows(each) && !slideStore.isInvisible(each))
        .slice(0, 2);
      const stills = pictures.map((picture) => stillOf(slideStore, picture, 640 / pictures.length, 300));
      if (stills.length) node.replaceChildren(...stills);
      else node.replaceChildren(element("div", { class: "sf-prose", inert: "" }, ...rich(scene.slide.caption)));
    },
  };
}
