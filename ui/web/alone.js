// What an exported file shows, once unpack-file.js has unpacked it.
/** @import {Deck} from "./scene.js" */
import { button } from "./dom.js";
import { Player } from "./player/player.js";
import { Stage } from "./stage.js";

/** @param {HTMLElement} parent @param {Deck} deck  Later scenes lack the words that they share with the first. */
export function open(parent, deck) {
  const { words } = deck.scenes[0];
  for (const scene of deck.scenes) scene.words = { ...words, ...scene.words };
  const player = new Player(parent, deck, (node, scene, send) => new Stage(node, scene, send));
  offerWorking(player.stage);
  return player;
}

/** In a small frame, what is below the pictures waits behind this button, so that nothing scrolls.
 * @param {Stage} stage */
function offerWorking({ node, root, store }) {
  const unfold = button(store.say("working"), () => {
    unfold.remove();
    root.querySelector(".sf-below")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (root.querySelector(".sf-below [role=tab]"))?.focus();
  });
  unfold.classList.add("sf-unfold");
  node.after(unfold);
}
