// The wire through Streamlit's socket. A request is one component's state, and its reply another's data.
/** @import {Reply, Request, Wire} from "../tab/wire.js" */
/** @import {Component} from "./app.js" */

const CHECK_MS = 500;
const LAST_RESORT_MS = 30_000;
/** Bytes of a message that are left for what Streamlit adds, such as the page's address. */
const ENVELOPE = 100_000;
const CONNECTED = "[data-test-connection-state=CONNECTED]";

const isConnected = () => Boolean(document.querySelector(CONNECTED));
const isIdle = () => Boolean(document.querySelector(`${CONNECTED}[data-test-script-state=notRunning]`));

/** @param {() => void} listener  Called when the connection goes, and when a dialog opens while it is away. */
export function onDisconnection(listener) {
  const observer = new MutationObserver(() => {
    if (!isConnected()) listener();
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["inert", "data-test-connection-state"] });
}

/** @implements {Wire} */
export class SocketWire {
  /** @type {{request: Request, resolve: (reply: Reply) => void} | null} */ #unanswered = null;
  /** @type {Component | null} */ #postbox = null;
  #resendAt = 0;
  #root;

  /** @param {string} root  The app's address. @param {number} limit  In bytes. A larger message closes the socket. */
  constructor(root, limit) {
    this.#root = root;
    this.largestRequest = limit - ENVELOPE;
    // A request is lost with the connection. One that is merely slow must not be sent again behind itself.
    onDisconnection(() => {
      this.#resendAt = 0;
    });
    setInterval(() => {
      if (Date.now() > this.#resendAt && isIdle()) this.#post();
    }, CHECK_MS);
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  ask(request) {
    return new Promise((resolve) => {
      this.#unanswered = { request, resolve };
      this.#post();
    });
  }

  /** @param {NonNullable<Reply["download"]>} download */
  toSave([name, path]) {
    return { name, url: this.#root + path };
  }

  /** @param {Component} postbox */
  connect(postbox) {
    this.#postbox = postbox;
    this.#post();
  }

  /** Streamlit may deliver an old reply again. @param {Reply} reply */
  hear(reply) {
    if (!this.#unanswered || reply.id !== this.#unanswered.request.id) return;
    this.#unanswered.resolve(reply);
    this.#unanswered = null;
  }

  #post() {
    if (!this.#unanswered || !this.#postbox) return;
    this.#resendAt = isConnected() ? Date.now() + LAST_RESORT_MS : 0;
    // The time makes a resent request a new state, which alone Streamlit sends.
    this.#postbox.setStateValue("post", { request: this.#unanswered.request, at: Date.now() });
  }
}
