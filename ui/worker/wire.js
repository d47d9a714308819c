// The wire to Python in a worker. It starts Python, starts it again after a fault, and says how far it has got.
/** @import {Reply, Request, Standby, Wire} from "../tab/wire.js" */
/** @import {PythonPhase, PythonState} from "../web/types.js" */
/** @import {Prebuilt} from "../site/prepared.js" */
/** @import {Python} from "./python.js" */

/** @typedef {(onProgress: ConstructorParameters<typeof Python>[2]) => Python} MakePython */

/** A request that has run for this long can be stopped. */
const LONG_MS = 4000;
/** @type {Record<string, PythonPhase>} By the reason that Python gives for failing. */
const FAULTS = { download: "cut", policy: "policy", unsupported: "unsupported", crashed: "crashed" };

/** @param {unknown} error @returns {string} */
const reasonFor = (error) => Reflect.get(Object(error), "reason") ?? "crashed";

/** @implements {Wire} @implements {Standby} */
export class WorkerWire {
  largestRequest = 25_000_000;
  standby = this;
  /** @type {PythonState} */ state = { phase: "download", percent: 0 };
  onChange = () => {};
  #prebuilt;
  #makePython;
  /** @type {Python | undefined} The one that is starting or running. */ #python;
  /** Resolves the request that is waiting for a Python. */ #wake = () => {};
  #isAsked = false;
  #isLoaded = false;
  #long = 0;

  /** @param {Prebuilt} prebuilt @param {MakePython} makePython */
  constructor(prebuilt, makePython) {
    this.#prebuilt = prebuilt;
    this.#makePython = makePython;
  }

  get isHolding() {
    return this.#isAsked && this.state.phase !== "ready" && this.state.phase !== "busy";
  }

  /** Until this is called, nothing of Python is downloaded. */
  start() {
    this.#python?.stop();
    this.#isLoaded = false;
    const python = this.#makePython((progress) => {
      if (python === this.#python) this.#progress(progress);
    });
    this.#python = python;
    this.#enter({ phase: "download", percent: 0 });
    python.ready.then(
      () => {
        if (python !== this.#python) return;
        this.#isLoaded = true;
        // A request that has waited stays under "start", so that one message does not flicker into another.
        if (this.#isAsked) this.#wake();
        else this.#enter({ phase: "ready" });
      },
      (error) => {
        if (python === this.#python) this.#fail(reasonFor(error));
      },
    );
  }

  remedy() {
    if (this.state.phase === "busy") this.#python?.stop();
    else if (this.state.phase === "cut" || this.state.phase === "crashed") this.start();
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  async ask(request) {
    const prepared = await this.#prebuilt.answer(request);
    if (prepared) return prepared;
    this.#isAsked = true;
    this.onChange();
    const reply = await this.#answerOfPython(request);
    this.#isAsked = false;
    // The tab is about to hear the reply, and then looks at the state itself.
    if (this.#isLoaded) this.state = { phase: "ready" };
    return reply;
  }

  /** A Python that has crashed may have done so before this request came, so it gets a second try.
   * @param {Request} request @returns {Promise<Reply>} */
  async #answerOfPython(request) {
    let hasCrashed = false;
    for (;;) {
      const python = await this.#loadedPython();
      try {
        const whole = await this.#prebuilt.completed(request);
        this.#timeRequest();
        return await python.ask(whole).finally(() => clearTimeout(this.#long));
      } catch (error) {
        const reason = reasonFor(error);
        if (reason === "stopped" || reason === "crashed") this.start();
        else this.#fail(reason);
        if (reason === "stopped" || (reason === "crashed" && hasCrashed))
          return this.#prebuilt.refusal(request, reason);
        hasCrashed ||= reason === "crashed";
      }
    }
  }

  async #loadedPython() {
    while (!this.#python || !this.#isLoaded) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
    return this.#python;
  }

  #timeRequest() {
    clearTimeout(this.#long);
    this.#long = setTimeout(() => this.#enter({ phase: "busy" }), LONG_MS);
  }

  /** It also comes in the middle of a request, for the files that only some requests need.
   * @param {{phase: "download" | "start", loaded: number, total: number}} progress */
  #progress({ phase, loaded, total }) {
    if (this.#isLoaded && !this.#isAsked) return;
    if (this.#isLoaded) this.#timeRequest();
    this.#enter(phase === "download" ? { phase, percent: Math.floor((100 * loaded) / total) } : { phase });
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#python?.stop();
    this.#python = undefined;
    this.#isLoaded = false;
    this.#enter({ phase: FAULTS[reason] ?? "crashed" });
  }

  /** @param {PythonState} state */
  #enter(state) {
    if (state.phase === this.state.phase && state.percent === this.state.percent) return;
    this.state = state;
    this.onChange();
  }

  /** @param {Request} request @param {Record<string, string>} given */
  prepared(request, given) {
    return this.#prebuilt.prepared(request, given);
  }

  /** @param {Request} request */
  placeholder(request) {
    return this.#prebuilt.placeholder(request);
  }

  /** @param {NonNullable<Reply["download"]>} download */
  toSave([name, url]) {
    return { name, url };
  }
}
