// All that the tab knows of Streamlit: how to reach Python through it, and how to keep it out of the way.
/** @import {Plotly} from "../web/picture/plot.js" */
/** @import {Entrance} from "./address.js" */
import { element } from "../web/dom.js";
import { Address } from "./address.js";
import { Screen } from "./screen.js";
import { Tab } from "./tab.js";

/**
 * @typedef {object} Component
 * @property {{reply: string} | Omit<Entrance, "root"> & {route: string, failure: string, files: Record<string, string>}} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

const CHECK_MS = 500;
const LAST_RESORT_MS = 30_000;
const CONNECTED = "[data-test-connection-state=CONNECTED]";
const home = element("div");
/** @type {Tab} */ let tab;
/** @type {Component | undefined} */ let postbox;

let resendAt = 0;

function post() {
  if (!tab?.request || !postbox) return;
  resendAt = document.querySelector(CONNECTED) ? Date.now() + LAST_RESORT_MS : 0;
  postbox.setStateValue("post", { request: tab.request, at: Date.now() });
}

/** @param {Entrance} entrance @param {Promise<Plotly>} plotly */
export function start(entrance, plotly) {
  const address = new Address(entrance);
  // Streamlit would write back the route that we came in by, and answer Back with a page of its own.
  history.pushState = () => {};
  addEventListener("popstate", (event) => event.stopImmediatePropagation() ?? tab.follow(), true);
  const screen = new Screen(home, plotly, () => home.closest("[data-testid=stMain]")?.scrollTo(0, 0));
  tab = new Tab(address, screen, post);
  // A request is lost with the connection. One that is merely slow must not be sent again behind itself.
  const isIdle = () => document.querySelector(`${CONNECTED}[data-test-script-state=notRunning]`);
  setInterval(() => Date.now() > resendAt && isIdle() && post(), CHECK_MS);
  new MutationObserver(() => {
    if (document.querySelector(CONNECTED)) return;
    resendAt = 0;
    // Streamlit's dialog about it would block the pictures, which go on working.
    /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=stDialog] button"))?.click();
  }).observe(document.body, { subtree: true, attributeFilter: ["inert", "data-test-connection-state"] });
}

/** @param {Component} component */
export function connect(component) {
  if ("reply" in component.data) return tab.hear(JSON.parse(component.data.reply));
  postbox = component;
  if (home.parentNode !== component.parentElement) component.parentElement.append(home);
  post();
}
