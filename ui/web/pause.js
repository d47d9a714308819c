// Work that waits until things have stopped moving.

export class Pause {
  #timer = 0;
  #due = 0;
  #action = () => {};

  /** @param {number} length  In milliseconds. */
  constructor(length) {
    this.length = length;
  }

  /** Starts the wait again. Setting a timer on every move is costly, so the one that is running looks at the clock.
   * @param {() => void} action */
  after(action) {
    this.#action = action;
    this.#due = performance.now() + this.length;
    this.#timer ||= setTimeout(this.#wake, this.length);
  }

  #wake = () => {
    const left = this.#due - performance.now();
    this.#timer = left > 0 ? setTimeout(this.#wake, left) : 0;
    if (!this.#timer) this.#action();
  };

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
