// The page's side of working with no network. ui/offline/worker.js is the other side.

/** How long Python's download waits for the service worker, which would otherwise have to fetch it again. */
const PATIENCE_MS = 2000;
/** A visitor who stays this long also gets the lazy files, such as those that only /data needs. */
const LONG_VISIT_MS = 60_000;

export class Offline {
  #worker;
  #index;

  /** @param {string} root  The site's address. @param {string} index  What follows a folder's address. */
  constructor(root, index) {
    // Plain http, a sandboxed frame and some private windows allow no service worker. The site then works online.
    this.#worker = register(root).catch(() => null);
    this.#index = index;
    /** From then on, what is downloaded is also kept, if it can be. */
    this.started = Promise.race([this.#worker, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }

  /** Has the rest of the site fetched, once the page has all that it needs itself. @param {Promise<unknown>} loading */
  async keepSiteAfter(loading) {
    const [{ status }] = await Promise.allSettled([loading]);
    if (status === "rejected") return;
    await this.#keep("site");
    setTimeout(() => this.#keep("everything"), LONG_VISIT_MS);
  }

  /** @param {"site" | "everything"} extent */
  async #keep(extent) {
    const worker = await this.#worker;
    if (!worker) return;
    const isKept = await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (event) => resolve(event.data);
      worker.postMessage({ wantsLazy: extent === "everything", index: this.#index }, [port2]);
    });
    document.documentElement.dataset.sfOffline = isKept ? extent : "incomplete";
  }
}

/** @param {string} root */
async function register(root) {
  const version = document.getElementById("sf-version")?.getAttribute("value");
  // While this page is open, its lock keeps its version's files from being removed.
  await new Promise((resolve, reject) => {
    const holdForEver = () => new Promise(() => resolve(undefined));
    navigator.locks.request(`spanfit ${root} ${version}`, { mode: "shared" }, holdForEver).catch(reject);
  });
  // A new address makes the browser fetch a rebuilt site's worker at once.
  const registration = await navigator.serviceWorker.register(`${root}offline.js?version=${version}`);
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== "activated") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker;
}
