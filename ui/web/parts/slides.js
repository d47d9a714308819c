// The scene's deck: its slides on a stage of their own, and a small picture of each.
/** @import {Slides, Thumbnail} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, setAttributes } from "../dom.js";
import { stillOf } from "../picture/still.js";
import { Player } from "../player/player.js";
import { Store } from "../store.js";

/** For a store whose scene has slides, how to present them. @type {WeakMap<Store, (place?: number) => void>} */
export const presenters = new WeakMap();

/** With the look "waiting" it is seen only while it is presented. @type {Build<Slides>} */
export function slides({ store, part: { look } }) {
  const node = element("div");
  /** @type {Player | undefined} */ let player;
  function show() {
    const isPresented = player !== undefined && player.stage.store.view.step !== null;
    setAttributes(node, { "data-closed": look === "waiting" && !isPresented });
  }
  function open() {
    const { deck } = store.scene;
    if (!deck?.scenes.length) return undefined;
    player ??= new Player(node, deck, store.makeStage);
    player.stage.store.listeners.add(show);
    if (player.deck !== deck) player.update(deck);
    return player;
  }
  presenters.set(store, (place) => {
    node.removeAttribute("data-closed");
    open()?.present(place);
  });
  return {
    node,
    refresh() {
      if ((look !== "waiting" || player) && node.isConnected) open();
      show();
    },
    dispose: () => player?.dispose(),
  };
}

/**  @type {Build<Thumbnail>} */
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
      node.replaceChildren(...pictures.map((picture) => stillOf(slideStore, picture, 640 / pictures.length, 300)));
    },
  };
}
