// Puts the tab on Streamlit's page, and keeps Streamlit out of its way. ui/host.py is the other side.
/** @import {Entrance} from "../tab/address.js" */
/** @import {Plotly} from "../web/picture/plot.js" */
import { Address } from "../tab/address.js";
import { Screen } from "../tab/screen.js";
import { Tab } from "../tab/tab.js";
import { element } from "../web/dom.js";
import { onDisconnection, SocketWire } from "./wire.js";

/**
 * @typedef {Omit<Entrance, "root"> & {
 *   route: string, failure: string, files: {plotly: string, modules: string}, largestMessage: number,
 *   loading: Record<string, string>, noSuchPage: Record<string, string>,
 * }} Opening
 *
 * @typedef {object} Component
 * @property {Opening | {reply: string}} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** @param {HTMLElement} home @param {Opening} opening @param {string} root @param {Promise<Plotly>} plotly
 * @returns {(component: Component) => void} To be called whenever Streamlit runs one of our components. */
export function start(home, opening, root, plotly) {
  const wire = new SocketWire(root, opening.largestMessage);
  let isLost = !cameBy(root + opening.route);
  const screen = new Screen(home, plotly, {
    onNewPage: () => home.closest("[data-testid=stMain]")?.scrollTo(0, 0),
    onShown() {
      if (isLost) requestAnimationFrame(() => offerTopics(screen, opening.noSuchPage));
      isLost = false;
    },
  });
  const tab = new Tab(new Address({ ...opening, root }), screen, wire);
  takeHistory(tab);
  onDisconnection(closeDialog);
  return (component) => {
    if ("reply" in component.data) return wire.hear(JSON.parse(component.data.reply));
    if (home.parentNode !== component.parentElement) component.parentElement.append(home);
    wire.connect(component);
  };
}

/** Streamlit answers an unknown route with the first page, and rewrites the address. @param {string} address */
function cameBy(address) {
  const [arrival] = performance.getEntriesByType("navigation");
  const pathOf = (/** @type {string} */ url) => new URL(url).pathname.replace(/\/$/, "");
  return pathOf(arrival?.name ?? address) === pathOf(address);
}

/** In place of Streamlit's own dialog. @param {Screen} screen @param {Record<string, string>} sentences */
function offerTopics(screen, sentences) {
  closeDialog();
  const notice = element("p", { class: "sf-text", "data-look": "notice", role: "status" });
  const topics = screen.home.querySelector("[data-control=topics] > .sf-menu");
  topics?.append(notice);
  for (const name of ["pages", "topics"]) {
    const opener = screen.home.querySelector(`[data-control=${name}] > button`);
    if (opener instanceof HTMLElement && opener.checkVisibility()) opener.click();
  }
  notice.textContent = sentences[document.documentElement.lang];
  topics?.addEventListener("beforetoggle", () => notice.remove(), { once: true });
}

/** Streamlit would write back the route that we came in by, and answer Back with a page of its own. @param {Tab} tab */
function takeHistory(tab) {
  history.pushState = () => {};
  /** @param {Event} event */
  function follow(event) {
    event.stopImmediatePropagation();
    tab.follow();
  }
  addEventListener("popstate", follow, { capture: true });
}

/** Streamlit's dialog about a lost connection would block the pictures, which go on working. */
function closeDialog() {
  const close = document.querySelector("[data-testid=stDialog] button");
  if (close instanceof HTMLElement) close.click();
}
