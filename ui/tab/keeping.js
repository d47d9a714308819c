// What the browser keeps beyond the tab. Python decides what that is; core/state/kept.py is the other side.
/** @import {Offer} from "../web/scene.js" */
/** @import {State} from "./state.js" */
/** @import {Reply} from "./wire.js" */
import { browserStorage } from "../web/storage.js";

/** @param {string} text */
function digest(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  return `${text.length} ${sum}`;
}

export class Keeping {
  #state;
  /** @type {Map<string, string | null>} What storage has refused. It stands in for storage until that takes it. */
  #unwritten = new Map();

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
  }

  /** @param {string} key */
  #read(key) {
    const unwritten = this.#unwritten.get(key);
    return unwritten === undefined ? browserStorage.read(key) : unwritten;
  }

  /** @param {string[]} keys @returns {Offer} */
  offer(keys) {
    const { seen, id } = this.#state;
    /** @type {Record<string, string>} */ const texts = {};
    for (const key of keys) {
      const text = this.#read(key);
      if (text !== null) texts[key] = text;
    }
    const news = Object.keys(texts).filter((key) => seen[key] !== digest(texts[key]));
    // Swedish dates are written year first.
    return { texts, news, now: new Date().toLocaleString("sv").slice(0, 16), tab: id };
  }

  /** Whether all that Python read is still so. @param {Offer} offer @param {Reply} reply */
  stillHolds({ texts = {} }, { reads = [] }) {
    return reads.every((key) => this.#read(key) === (texts[key] ?? null));
  }

  /** Whether another tab has changed something that this one knew. @param {Offer} offer @param {Reply} reply */
  isOvertaken({ news = [] }, { reads = [] }) {
    return news.some((key) => reads.includes(key) && key in this.#state.seen);
  }

  /** @param {Reply} reply @returns {boolean} Whether storage took all its writes. */
  take({ reads = [], writes = {} }) {
    for (const [key, text] of Object.entries(writes)) this.#unwritten.set(key, text);
    for (const [key, text] of this.#unwritten) {
      if (browserStorage.write(key, text)) this.#unwritten.delete(key);
    }
    for (const key of reads) {
      const text = this.#read(key);
      if (text === null) delete this.#state.seen[key];
      else this.#state.seen[key] = digest(text);
    }
    return !Object.keys(writes).some((key) => this.#unwritten.has(key));
  }

  get isWhole() {
    return this.#unwritten.size === 0;
  }
}
