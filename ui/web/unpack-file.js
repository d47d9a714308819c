// What an exported file runs first. ui/export.py has put the rest of the code and the deck in the page.
import { runModules, takeAlert, unpack } from "./loader.js";

/** Decoded by hand, since a security policy may forbid fetching a `data:` address. @param {string} id */
function embedded(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return unpack(new Blob([bytes]));
}

/** @param {HTMLElement} main */
async function start(main) {
  const showAlert = takeAlert();
  try {
    const [modules, deck] = await Promise.all([embedded("modules"), embedded("deck")]);
    /** @type {typeof import("./alone.js")} */
    const { open } = await runModules(modules);
    open(main, JSON.parse(await deck.text()));
  } catch (error) {
    showAlert(main.dataset.failure ?? "");
    console.error(error);
  }
}

start(/** @type {HTMLElement} */ (document.querySelector("main")));
