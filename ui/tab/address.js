// The address bar. It brings a link when the user arrives, and from then on only mirrors the page in view.

/**
 * @typedef {{root: string, page: string, routes: Record<string, string>, parameters: string[]}} Entrance
 *   Routes name pages. `parameters` are those that say what a page holds.
 * @typedef {"push" | "replace"} HistoryWrite
 */

const RETRY_MS = 2000;

export class Address {
  #query = new URLSearchParams(location.search);
  /** Taken now, since the host may go on to disable it for the rest of its page. */
  #pushState = history.pushState.bind(history);
  #retry = 0;
  /** Whether a new entry of the history was refused, and has yet to be made. */
  #owesEntry = false;
  /** Whether this entry of the history is one that we wrote, as after a reload. */
  isOurs = Boolean(history.state?.spanfit);
  isReload = performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "reload");
  isFramed = window.parent !== window;
  language = this.#query.get("lang") ?? "";

  /** @param {Entrance} entrance */
  constructor({ root, page, routes, parameters }) {
    this.parameters = parameters;
    /** Those that the user came with. */
    this.given = this.held;
    this.root = root;
    this.entered = page;
    this.routes = routes;
    /** Names this tab's storage. Each frame of a course page has its own. @type {string} */
    this.key = history.state?.spanfit ?? `spanfit ${this.isFramed ? frameName() : root}`;
    this.#mark("replace", location.href);
    addEventListener("popstate", () => this.#dropRetry(), { capture: true });
  }

  get page() {
    return this.routes[(location.origin + location.pathname).slice(this.root.length)] ?? this.entered;
  }

  /** The parameters that it holds now. */
  get held() {
    const query = [...new URLSearchParams(location.search)];
    return Object.fromEntries(query.filter(([name]) => this.parameters.includes(name)));
  }

  get link() {
    return new URLSearchParams(location.search).get("scene");
  }

  /** Other parameters, such as `embed`, stay.
   * @param {HistoryWrite} how @param {string} page @param {Record<string, string | null>} ours */
  write(how, page, ours) {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(ours)) {
      if (value !== null) query.append(name, value);
    }
    for (const [name, value] of this.#query) {
      if (!(name in ours) && !this.parameters.includes(name)) query.append(name, value);
    }
    const route = Object.keys(this.routes).find((name) => this.routes[name] === page);
    const href = `${this.root}${route}${query.size ? "?" : ""}${query}`;
    if (href === location.href && history.state?.spanfit) this.#dropRetry();
    else this.#mark(this.#owesEntry ? "push" : how, href);
  }

  /** A browser may refuse, as Safari does after 100 writes in 10 s. The address then catches up later.
   * @param {HistoryWrite} how @param {string} href */
  #mark(how, href) {
    this.#dropRetry();
    try {
      if (how === "push") this.#pushState({ spanfit: this.key }, "", href);
      else history.replaceState({ spanfit: this.key }, "", href);
    } catch {
      this.#owesEntry = how === "push";
      this.#retry = setTimeout(() => this.#mark(how, href), RETRY_MS);
    }
  }

  #dropRetry() {
    clearTimeout(this.#retry);
    this.#owesEntry = false;
  }
}

/** Its place among its page's frames, and its first address. */
function frameName() {
  const frames = Array.from({ length: parent.length }, (_, i) => parent[i]);
  return `${frames.indexOf(window)} ${document.referrer} ${location.href}`;
}
