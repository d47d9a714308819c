// The slide that each reader has reached in each deck.
/** @import {Deck} from "../scene.js" */
import { browserStorage } from "../storage.js";

/** @param {Deck} deck */
const placeKey = ({ name, reader }) => `spanfit place ${name}${reader ? ` ${reader}` : ""}`;

/** A reader comes back to the same slide, in any tab and any language. @param {Deck} deck */
export const lastPlace = (deck) => Number(browserStorage.read(placeKey(deck))) || undefined;

/** @param {Deck} deck @param {number} place */
export const keepPlace = (deck, place) => browserStorage.write(placeKey(deck), place ? String(place) : null);
