// All that the browser keeps for us. Storage may be full or forbidden, and neither is an error here.

class SafeStorage {
  #open;

  /** @param {() => Storage} open  Throws where storage is forbidden. */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key @returns {string | null} */
  read(key) {
    try {
      return this.#open().getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} start @returns {string[]} */
  keysFrom(start) {
    try {
      return Object.keys(this.#open()).filter((key) => key.startsWith(start));
    } catch {
      return [];
    }
  }

  /** If the new text does not fit, the old one stays.
   * @param {string} key @param {string | null} text  Null removes it. @returns {boolean} Whether it was kept. */
  write(key, text) {
    try {
      if (text === null) this.#open().removeItem(key);
      else this.#open().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}

/** Outlives a reload. */
export const tabStorage = new SafeStorage(() => sessionStorage);
/** Outlives the tab. */
export const browserStorage = new SafeStorage(() => localStorage);
