// What an exported file shows, once unpack-file.js has unpacked it.
/** @import {Deck} from "./scene.js" */
import { Player } from "./player/player.js";
import { Stage } from "./stage.js";

/** @param {HTMLElement} parent @param {Deck} deck */
export const open = (parent, deck) => new Player(parent, deck, (node, scene, send) => new Stage(node, scene, send));
