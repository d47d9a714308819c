// What Streamlit runs, once for the tab and again for each reply.
/** @import {Component, Opening} from "./app.js" */
import { fetchUnpacked, runModules, runPlotly, showFailure } from "../web/loader.js";

/** @type {Promise<ReturnType<typeof import("./app.js").start>> | undefined} */
let starting;

/** @param {Opening} opening @param {HTMLElement} parent */
function load(opening, parent) {
  // The app may be served under any path. The route that we came in by is the only part after it.
  const root = location.origin + location.pathname.replace(new RegExp(`(/${opening.route})?/?$`), "/");
  const plotly = fetchUnpacked(root + opening.files.plotly).then(runPlotly);
  /** @type {Promise<typeof import("./app.js")>} */
  const app = fetchUnpacked(root + opening.files.modules).then(runModules);
  const started = app.then(({ start }) => start(opening, root, plotly));
  Promise.all([started, plotly]).catch(() => showFailure(parent, opening.failure));
  return started;
}

/** @param {Component} component */
export default function (component) {
  if ("files" in component.data) starting ??= load(component.data, component.parentElement);
  starting?.then(
    (connect) => connect(component),
    () => {}, // The failure is on the page already.
  );
}
