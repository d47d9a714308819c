// Takes one request to Python, with whatever files and kept texts it turns out to need, and brings back the reply.
/** @import {Screen} from "./screen.js" */
/** @import {State} from "./state.js" */
/** @import {Reply, Request, Wire} from "./wire.js" */
import { element, newId } from "../web/dom.js";
import { Files } from "./files.js";
import { Keeping } from "./keeping.js";

/** After this long, the user is told that we are waiting. */
const PATIENCE_MS = 1200;

export class Courier {
  #wire;
  #screen;
  #keeping;
  #patience = 0;
  isAsking = false;
  /** The page whose work the browser could not keep. */
  endangeredPage = "";

  /** @param {Wire} wire @param {Screen} screen @param {State} state */
  constructor(wire, screen, state) {
    this.#wire = wire;
    this.#screen = screen;
    this.#keeping = new Keeping(state);
    this.files = new Files(wire.largestRequest);
  }

  /** What a request says of the user's files, and of what the browser keeps under these keys. @param {string[]} keys */
  enclosures(keys) {
    return { offered: this.files.offered, kept: this.#keeping.offer(keys) };
  }

  /** @param {Request} request */
  canCarry(request) {
    return new Blob([JSON.stringify(request)]).size <= this.#wire.largestRequest;
  }

  /** Also makes the reply's writes, and saves its download. The caller hears the reply before anything else is asked.
   * @param {Request} request
   * @param {(reply: Reply, isOvertaken: boolean) => void} hear  Also told if another tab changed what Python read. */
  async ask(request, hear) {
    this.isAsking = true;
    this.#patience ||= setTimeout(() => this.#tellSlow(), PATIENCE_MS);
    let { kept } = request;
    let reply = await this.#wire.ask(request);
    while (reply.wants || !this.#keeping.stillHolds(kept, reply)) {
      const piece = reply.wants && (await this.#pieceOf(...reply.wants));
      const enclosures = this.enclosures([...Object.keys(kept.texts ?? {}), ...(reply.reads ?? [])]);
      kept = enclosures.kept;
      reply = await this.#wire.ask({ ...request, ...enclosures, id: newId(), piece });
    }
    this.isAsking = false;
    const isOvertaken = this.#keeping.isOvertaken(kept, reply);
    this.#keep(reply, reply.work?.page ?? request.page);
    if (reply.download) this.#save(reply.download);
    hear(reply, isOvertaken);
  }

  /** Requests that follow one another are a single wait for the user. */
  endWait() {
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.#screen.tell({ isSlow: false, sent: undefined });
  }

  #tellSlow() {
    // A Python that has yet to arrive has a message of its own.
    this.#screen.tell({ isSlow: this.isAsking && !this.#wire.standby?.isHolding });
  }

  /** @param {string} upload @param {number} offset */
  async #pieceOf(upload, offset) {
    const { piece, share } = await this.files.piece(upload, offset);
    this.#screen.tell({ sent: share });
    return piece;
  }

  /** @param {Reply} reply @param {string} page */
  #keep(reply, page) {
    const isKept = this.#keeping.take(reply);
    if (!isKept) this.endangeredPage = page;
    if (!isKept || this.#keeping.isWhole) this.#screen.tell({ isEndangered: !isKept });
  }

  /** @param {NonNullable<Reply["download"]>} download */
  #save(download) {
    const { name, url } = this.#wire.toSave(download);
    element("a", { download: name, href: url }).click();
  }
}
