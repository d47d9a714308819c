// What an exported file shows, once unpack-file.js has unpacked it.
/** @import {Deck} from "./scene.js" */
import { Player } from "./player/player.js";
import { Stage } from "./stage.js";

/** @param {HTMLElement} parent @param {Deck} deck  Later scenes lack the words that they share with the first. */
export function open(parent, deck) {
  const { words } = deck.scenes[0];
  for (const scene of deck.scenes) scene.words = { ...words, ...scene.words };
  return new Player(parent, deck, (node, scene, send) => new Stage(node, scene, send));
}
