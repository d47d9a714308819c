// What each page of the site runs first. ui/site/pages.py has put it in the page.
import { fetchUnpacked, runModules, takeAlert } from "../web/loader.js";

/**
 * @typedef {object} Entry
 * @property {string} route
 * @property {string} page
 * @property {string} language  The site's own, if it was built with one.
 * @property {{modules: string, opening: string}} files
 * @property {Record<string, Record<"loading" | "cut" | "retry" | "from_file" | "cannot_load", string>>} sentences
 *   By language, with the default first.
 */

/** The visitor's choice, or else the site's, or else the browser's. @param {Entry} entry */
function languageFor({ language, sentences }, chosen = "") {
  const ours = Object.keys(sentences);
  const mainPart = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const fitting = [chosen, language, navigator.language].flatMap((tag) => [
    ...ours.filter((each) => each === tag),
    ...ours.filter((each) => mainPart(each) === mainPart(tag)),
  ]);
  return fitting[0] ?? ours[0];
}

/** @param {HTMLElement} main @param {Entry} entry */
async function load(main, entry) {
  const showAlert = takeAlert();
  const language = languageFor(entry, new URLSearchParams(location.search).get("lang") ?? "");
  const sentences = entry.sentences[language];
  document.documentElement.lang = language;
  if (location.protocol === "file:") return showAlert(sentences.from_file);
  if (!("DecompressionStream" in window)) return showAlert(sentences.cannot_load);

  const loading = Object.assign(document.createElement("p"), { role: "status", textContent: sentences.loading });
  main.append(loading);
  // The site may lie below any path. The page's own folder is the only part after it.
  const ending = new RegExp(`(/${entry.route})?(/|/index\\.html)?$`);
  const root = location.origin + location.pathname.replace(ending, "/");
  const index = location.pathname.endsWith("/index.html") ? "index.html" : "";
  const names = [entry.files.modules, entry.files.opening];
  const files = await Promise.all(names.map((name) => fetchUnpacked(`${root}assets/${name}`))).catch(() => null);
  if (!files) {
    const retry = Object.assign(document.createElement("button"), { textContent: sentences.retry });
    retry.addEventListener("click", () => location.reload());
    loading.replaceWith(retry);
    return showAlert(sentences.cut);
  }
  try {
    /** @type {typeof import("./app.js")} */
    const { start } = await runModules(files[0]);
    const arrival = { root, index, page: entry.page, languageFor: languageFor.bind(null, entry) };
    start(main, JSON.parse(await files[1].text()), arrival);
  } catch (error) {
    loading.remove();
    showAlert(sentences.cannot_load);
    console.error(error);
  }
}

load(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  JSON.parse(document.getElementById("entry")?.textContent ?? ""),
);
