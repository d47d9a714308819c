// Unpacks plotly.js and our modules, which arrive gzipped: from the server, in an exported file or from a kernel.

/** @param {string | Blob} file  Its address, or its bytes. */
export async function unpack(file) {
  if (file instanceof Blob) return inflated(file.stream());
  // A file's name holds a hash of its content, so a cached copy is never out of date.
  const response = await fetch(file, { cache: "force-cache" });
  if (!response.ok || !response.body) throw new Error(`${response.status} ${file}`);
  return inflated(response.body);
}

/** @param {ReadableStream} stream */
function inflated(stream) {
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {BlobPart} source */
const address = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @param {string} url @returns {Promise<import("./picture/plot.js").Plotly>} */
async function loadPlotly(url) {
  const script = Object.assign(document.createElement("script"), { src: address(await (await unpack(url)).blob()) });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  URL.revokeObjectURL(script.src);
  return Reflect.get(window, "Plotly");
}

/** @param {string | Blob} file @param {string} entry */
export async function loadModules(file, entry) {
  /** @type {Record<string, string>} */
  const sources = await (await unpack(file)).json();
  const styles = Object.entries(sources).flatMap(([path, source]) => (path.endsWith(".css") ? source : []));
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles.join("") }));
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @param {string} path @returns {string} */
  function link(path) {
    const resolve = (/** @type {string} */ name) => link(new URL(name, `file:///${path}`).pathname.slice(1));
    const linked = () =>
      sources[path].replace(/^((?:import |\} ).*?)"(\.[^"]+)";$/gm, (_, head, name) => `${head}"${resolve(name)}";`);
    addresses[path] ??= address(`${linked()}\n//# sourceURL=spanfit/${path}`);
    return addresses[path];
  }
  return import(link(entry));
}

/** The entry module and Plotly, each as soon as it is ready.
 * @param {{plotly: string, modules: string}} urls @param {string} entry */
export const load = ({ plotly, modules }, entry) =>
  /** @type {const} */ ([loadModules(modules, entry), loadPlotly(plotly)]);
