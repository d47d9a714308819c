// The scene's deck: its slides on a stage of their own.
/** @import {Slides} from "../scene.js" */
/** @import {Store} from "../store.js" */
/** @import {Build} from "./index.js" */
/** @import {Page} from "../player/player.js" */
import { element, setAttributes } from "../dom.js";
import { Player } from "../player/player.js";

/** For a store whose scene has slides, how to present them. @type {WeakMap<Store, (place?: number) => void>} */
export const presenters = new WeakMap();

/** With the look "waiting" it is seen only while it is presented. @type {Build<Slides>} */
export function slides({ store, part: { look } }) {
  const node = element("div");
  /** @type {Player | undefined} */ let player;
  /** @type {Page} */
  const page = {
    ask: (slide, edit) => new Promise((answer) => store.send({ ...edit, onSlide: { slide, answer } })),
    send: (action) => store.send(action),
    drafts: () => store.status.drafts ?? {},
  };
  function show() {
    const isPresented = player?.stage.store.isPresenting;
    setAttributes(node, { "data-closed": look === "waiting" && !isPresented });
  }
  function open() {
    const { deck } = store.scene;
    if (!deck?.scenes.length) return undefined;
    player ??= new Player(node, deck, store.makeStage, page);
    player.stage.store.listeners.add(show);
    if (player.deck !== deck) player.update(deck);
    return player;
  }
  presenters.set(store, (place = 0) => {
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
