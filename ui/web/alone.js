// The entry of an exported file.
/** @import {Deck} from "./types.js" */
/** @import {Plotly} from "./picture/plot.js" */
import { Player } from "./player/player.js";
import { Stage } from "./stage.js";

/** @param {HTMLElement} parent @param {Deck} deck @param {Plotly} plotly */
export const open = (parent, deck, plotly) =>
  new Player(parent, deck, (node, scene, send) => new Stage(node, scene, send, plotly));
