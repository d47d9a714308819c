// Runs Python off the page's thread. It fetches nothing: python.js hands it every file. So it has no imports.
/** @import {FromWorker, ToWorker} from "./python.js" */

const IDLE_MS = 50;

/** @type {any} */ let pyodide;
/** @type {any} ui/site/entry.py */ let entry;
/** @type {Iterator<unknown>} */ let warming;
let idleTimer = 0;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {Blob} script */
const run = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

/** The smallest module is refused only by a policy, which tells that apart from a module that is too new. */
const mayRunWasm = () => WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(Boolean, () => false);

/** Pyodide would fetch its two large files by fixed names, and it waits for ever if its module cannot start.
 * @param {Blob} wasm @param {Blob} standardLibrary */
function handToPyodide(wasm, standardLibrary) {
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? wasm : standardLibrary);
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
    } catch (error) {
      tell({ failure: error instanceof WebAssembly.CompileError ? "unsupported" : "crashed", detail: String(error) });
      throw error;
    }
  };
}

/** @param {Record<string, Blob>} files @returns {Promise<FromWorker>} */
async function startPyodide({ loader, glue, wasm, standardLibrary }) {
  if (!(await mayRunWasm())) return { failure: "policy", detail: "WebAssembly is forbidden" };
  handToPyodide(wasm, standardLibrary);
  // Pyodide refuses a classic worker, which it knows by this function, though import() works here too.
  Reflect.set(globalThis, "importScripts", undefined);
  const modules = await Promise.all([run(loader), run(glue)]).catch((/** @type {Error} */ error) => error);
  if (modules instanceof Error) {
    // Both scripts are here and whole. So they are either too new for this browser, or forbidden.
    return { failure: modules instanceof SyntaxError ? "unsupported" : "policy", detail: String(modules) };
  }
  const [{ loadPyodide }, { default: createPyodideModule }] = modules;
  // Pyodide installs no package itself, so its list of them is empty.
  const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
  pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents });
  return {};
}

/** Unpacks what `as_pack` in ui/site/contents.py made. @param {Blob} pack */
async function install(pack) {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const [folder] = pyodide.pyimport("site").getsitepackages();
  for (const [path, size] of index) {
    const file = `${folder}/${path}`;
    pyodide.FS.mkdirTree(pyodide.PATH.dirname(file));
    pyodide.FS.writeFile(file, bytes.subarray(offset, offset + size), { canOwn: true });
    offset += size;
  }
  pyodide.pyimport("importlib").invalidate_caches();
}

function startSpanfit() {
  entry = pyodide.pyimport("spanfit.ui.site.entry");
  warming = entry.warm_up();
}

/** @param {string} request @returns {FromWorker} */
function answer(request) {
  const result = entry.answer(request);
  const [reply, download] = result.toJs();
  result.destroy();
  return { reply: new TextDecoder().decode(reply), download: download && new Blob([download]) };
}

function warmUpWhenIdle() {
  idleTimer = setTimeout(() => {
    if (!warming.next().done) warmUpWhenIdle();
  }, IDLE_MS);
}

/** @param {ToWorker} message @returns {Promise<FromWorker>} */
async function carryOut({ runtime, packs = [], request }) {
  if (runtime) return startPyodide(runtime);
  for (const pack of packs) await install(pack);
  if (!entry) startSpanfit();
  const result = request ? answer(request) : {};
  warmUpWhenIdle();
  return result;
}

/** @param {any} error @returns {FromWorker} */
function explain(error) {
  if (error?.type === "ModuleNotFoundError") return { missing: pyodide.pyimport("sys").last_exc.name };
  return { failure: "crashed", detail: String(error) };
}

addEventListener("message", async ({ data }) => {
  clearTimeout(idleTimer);
  tell(await carryOut(data).catch(explain));
});
