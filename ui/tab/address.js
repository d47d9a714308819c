// The address bar. It brings a link when the user arrives, and from then on only mirrors the page in view.

/** @typedef {{root: string, page: string, routes: Record<string, string>, parameters: string[]}} Entrance
 *   Routes name pages. `parameters` are those that say what a page holds. */

export class Address {
  #query = new URLSearchParams(location.search);
  /** Whether this entry of the history is one that we wrote, as after a reload. */
  isOurs = Boolean(history.state?.spanfit);
  isReload = performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "reload");
  isFramed = window.parent !== window;
  link = this.#query.get("scene");
  language = this.#query.get("lang") ?? "";

  /** @param {Entrance} entrance */
  constructor({ root, page, routes, parameters }) {
    this.parameters = parameters;
    /** Those that the user came with. */
    this.given = Object.fromEntries([...this.#query].filter(([name]) => parameters.includes(name)));
    this.root = root;
    this.entered = page;
    this.routes = routes;
    const place = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
    /** Names this tab's storage. Each frame of a course page has its own. @type {string} */
    this.key =
      history.state?.spanfit ?? `spanfit ${this.isFramed ? `${place} ${document.referrer} ${location.href}` : root}`;
    history.replaceState({ spanfit: this.key }, "");
  }

  get page() {
    return this.routes[(location.origin + location.pathname).slice(this.root.length)] ?? this.entered;
  }

  /** Other parameters, such as `embed`, stay.
   * @param {"pushState" | "replaceState"} how @param {string} page @param {Record<string, string | null>} ours */
  write(how, page, ours) {
    const others = [...this.#query].filter(([name]) => !(name in ours) && !this.parameters.includes(name));
    const query = new URLSearchParams([
      ...Object.entries(ours).flatMap(([name, value]) => (value ? [[name, value]] : [])),
      ...others,
    ]);
    const route = Object.keys(this.routes).find((name) => this.routes[name] === page);
    const href = `${this.root}${route}${query.size ? "?" : ""}${query}`;
    if (href !== location.href || !history.state?.spanfit)
      History.prototype[how].call(history, { spanfit: this.key }, "", href);
  }
}
