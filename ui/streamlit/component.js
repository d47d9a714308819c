// What Streamlit runs, once for the tab and again for each reply.
/** @import {Component, Opening} from "./app.js" */
import { fetchUnpacked, runModules, runPlotly, showFailure } from "../web/loader.js";

/** @type {Promise<ReturnType<typeof import("./app.js").start>> | undefined} */
let starting;

/** Until the pictures come. The stage's styles have not arrived yet.
 * @param {Record<string, string>} sentences  By language. */
function greeting(sentences) {
  const language = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  const name = document.createElement("strong");
  name.textContent = "Spanfit";
  name.style.cssText = "display:block;font-size:2em";
  const node = document.createElement("div");
  node.role = "status";
  node.style.cssText = "position:fixed;inset:35% 1em auto;text-align:center";
  node.append(name, sentences[language.split("-")[0]] ?? sentences.en);
  return node;
}

/** @param {Opening} opening @param {HTMLElement} parent */
function load(opening, parent) {
  const home = document.createElement("div");
  home.append(greeting(opening.loading));
  parent.append(home);
  // The app may be served under any path. The route that we came in by is the only part after it.
  const root = location.origin + location.pathname.replace(new RegExp(`(/${opening.route})?/?$`), "/");
  const plotly = fetchUnpacked(root + opening.files.plotly).then(runPlotly);
  /** @type {Promise<typeof import("./app.js")>} */
  const app = fetchUnpacked(root + opening.files.modules).then(runModules);
  const started = app.then(({ start }) => start(home, opening, root, plotly));
  Promise.all([started, plotly]).catch(() => {
    home.replaceChildren();
    showFailure(parent, opening.failure);
  });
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
