// Python in a worker, as the page sees it. ui/site/runtime.py packs its files, and worker.js is the other side.
/** @import {Reply, Request} from "../tab/wire.js" */
import { fetchUnpacked } from "../web/loader.js";

/**
 * @typedef {{name: string, size: number}} Asset
 * @typedef {{start: Record<string, Asset>, onImport: Record<string, Asset>}} Manifest
 * @typedef {{phase: "download" | "start", loaded: number, total: number}} Progress  In bytes.
 * @typedef {"download" | "policy" | "unsupported" | "crashed" | "stopped"} Reason
 *
 * Each message to the worker gets one back.
 * @typedef {{runtime?: Record<string, Blob>, packs?: Blob[], request?: string}} ToWorker
 * @typedef {{reply?: string, download?: Blob, missing?: string, failure?: Reason, detail?: string}} FromWorker
 */

const NEEDED = ["Worker", "WebAssembly", "DecompressionStream"];

export class PythonFailure extends Error {
  /** @param {Reason} reason @param {unknown} [detail]  For the console, not for the user. */
  constructor(reason, detail = "") {
    super(`${reason} ${detail}`);
    this.reason = reason;
  }
}

/** After any failure it answers no more. To try again, make a new one. */
export class Python {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Promise<unknown>} */ #lastTurn;
  #ending = new AbortController();
  #lastDownload = "";
  #assetsUrl;
  #manifest;
  #onProgress;

  /** @param {string | URL} assetsUrl  Ends in a slash.
   * @param {Manifest} manifest @param {(progress: Progress) => void} onProgress */
  constructor(assetsUrl, manifest, onProgress) {
    this.#assetsUrl = assetsUrl;
    this.#manifest = manifest;
    this.#onProgress = onProgress;
    this.ready = this.#untilEnded(() => this.#start());
    this.#lastTurn = this.ready.catch(() => {});
  }

  /** A download comes back as its name and an address, which lasts until the next download.
   * @param {Request} request @returns {Promise<Reply>} */
  async ask(request) {
    const turn = this.#lastTurn.then(() => this.#untilEnded(() => this.#run({ request: JSON.stringify(request) })));
    this.#lastTurn = turn.catch(() => {});
    const { reply: text = "", download } = await turn;
    const reply = JSON.parse(text);
    if (download) {
      URL.revokeObjectURL(this.#lastDownload);
      // With no type, a browser might take the file for text and add .txt to its name.
      this.#lastDownload = URL.createObjectURL(new Blob([download], { type: "application/octet-stream" }));
      reply.download[1] = this.#lastDownload;
    }
    return reply;
  }

  stop() {
    this.#end(new PythonFailure("stopped"));
  }

  /** Only the first call counts. @param {unknown} error */
  #end(error) {
    this.#ending.abort(error instanceof PythonFailure ? error : new PythonFailure("crashed", error));
    this.#worker?.terminate();
  }

  /** @template T @param {() => Promise<T>} task @returns {Promise<T>} */
  #untilEnded(task) {
    const { signal } = this.#ending;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const onEnd = () => reject(signal.reason);
      signal.addEventListener("abort", onEnd);
      task()
        .then(resolve, (error) => this.#end(error))
        .finally(() => signal.removeEventListener("abort", onEnd));
    });
  }

  /** Pyodide starts while the libraries are still on their way. */
  async #start() {
    const lacking = NEEDED.find((name) => !Reflect.get(globalThis, name));
    if (lacking) throw new PythonFailure("unsupported", lacking);
    const files = this.#download(this.#manifest.start);
    this.#spawn(await files.worker);
    const runtime = {
      loader: await files.loader,
      glue: await files.glue,
      wasm: await files.wasm,
      standardLibrary: await files.standardLibrary,
    };
    await this.#exchange({ runtime });
    await this.#run({ packs: [await files.libraries, await files.spanfit] });
  }

  /** From a blob, the worker runs whatever type the host gives to scripts. @param {Blob} script */
  #spawn(script) {
    this.#ending.signal.throwIfAborted();
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    try {
      // Not a module, since Chromium starts none from a blob in a sandboxed frame.
      this.#worker = new Worker(address);
    } catch (error) {
      throw new PythonFailure("policy", error);
    }
    this.#worker.onerror = (event) => {
      // The script is here and whole, so if it never ran then it was forbidden.
      this.#end(new PythonFailure(event.message ? "crashed" : "policy", event.message));
    };
  }

  /** All at once. @param {Record<string, Asset>} assets @returns {Record<string, Promise<Blob>>} */
  #download(assets) {
    const { signal } = this.#ending;
    const total = Object.values(assets).reduce((sum, { size }) => sum + size, 0);
    /** @type {Map<string, number>} */
    const arrived = new Map();
    /** @param {Asset} asset */
    const fetchOne = ({ name }) => {
      /** @param {number} bytes */
      const onBytes = (bytes) => {
        arrived.set(name, bytes);
        const loaded = [...arrived.values()].reduce((sum, each) => sum + each);
        if (!signal.aborted) this.#onProgress({ phase: loaded < total ? "download" : "start", loaded, total });
      };
      const file = fetchUnpacked(`${this.#assetsUrl}${name}`, { signal, onBytes });
      file.catch((error) => this.#end(new PythonFailure("download", error)));
      return file;
    };
    return Object.fromEntries(Object.entries(assets).map(([part, asset]) => [part, fetchOne(asset)]));
  }

  /** If Python lacks a module, that is fetched and the request is made again.
   * @param {ToWorker} message @returns {Promise<FromWorker>} */
  async #run(message) {
    const result = await this.#exchange(message);
    if (!result.missing) return result;
    const asset = this.#manifest.onImport[result.missing];
    if (!asset) throw new PythonFailure("crashed", `no module ${result.missing}`);
    return this.#run({ packs: [await this.#download({ asset }).asset], request: message.request });
  }

  /** @param {ToWorker} message @returns {Promise<FromWorker>} */
  #exchange(message) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.failure) reject(new PythonFailure(data.failure, data.detail));
        else resolve(data);
      };
      worker.postMessage(message);
    });
  }
}
