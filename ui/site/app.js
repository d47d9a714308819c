// Puts the tab on a page of the static site. ui/site/pages.py writes that page, and start.js loads this.
/** @import {Listing} from "./prepared.js" */
import { Address } from "../tab/address.js";
import { Screen } from "../tab/screen.js";
import { Tab } from "../tab/tab.js";
import { Python } from "../worker/python.js";
import { WorkerWire } from "../worker/wire.js";
import { Offline } from "./offline.js";
import { Prebuilt } from "./prepared.js";

/**
 * @typedef {object} Opening  What all the pages share.
 * @property {Record<string, string>} routes
 * @property {string[]} parameters
 * @property {Listing} listing
 * @property {ConstructorParameters<typeof Python>[1]} manifest
 *
 * @typedef {{root: string, index: string, page: string, languageFor: (chosen?: string) => string}} Arrival
 *   `index` is "index.html" if the visitor came by that name, since some hosts know a folder by no other.
 */

/** Time for the first scene to be painted, before Python's download takes the network. */
const PAINT_MS = 100;

/** @param {HTMLElement} home @param {Opening} opening @param {Arrival} arrival */
export function start(home, { routes, parameters, listing, manifest }, { root, index, page, languageFor }) {
  const prebuilt = new Prebuilt(listing, root, index, languageFor);
  const offline = new Offline(root, index);
  const wire = new WorkerWire(prebuilt, (onProgress) => {
    const python = new Python(`${root}assets/`, manifest, onProgress);
    offline.keepSiteAfter(python.ready);
    return python;
  });
  let isFirstScene = true;
  const screen = new Screen(home, Promise.resolve(undefined), {
    onNewPage: () => scrollTo(0, 0),
    onShown(title) {
      document.title = `${title} · Spanfit`;
      if (isFirstScene) setTimeout(() => offline.started.then(() => wire.start()), PAINT_MS);
      isFirstScene = false;
    },
  });
  const folders = Object.entries(routes).map(([route, name]) => [`${route}${route ? "/" : ""}${index}`, name]);
  const tab = new Tab(new Address({ root, page, parameters, routes: Object.fromEntries(folders) }), screen, wire);
  addEventListener("popstate", () => tab.follow());
}
