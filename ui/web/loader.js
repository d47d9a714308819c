// Unpacks plotly.js and our own code, which arrive gzipped: from the server, in an exported file or from a kernel.

/** @param {Blob} file */
export function unpack(file) {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** A file's name holds a hash of its content, so a cached copy is never out of date. But the cache also keeps
 * errors, so what fails is asked for once more, from the server itself. @param {string} url */
export async function fetchUnpacked(url) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(`${response.status} ${url}`);
    return unpack(await response.blob());
  }
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** @param {BlobPart} script */
const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** @param {Blob} source @returns {Promise<import("./picture/plot.js").Plotly>} */
export async function runPlotly(source) {
  const script = document.createElement("script");
  script.src = addressOf(source);
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
  URL.revokeObjectURL(script.src);
  return Reflect.get(window, "Plotly");
}

/** Runs what `modules` in ui/bundle.py packed, which says why imports are given addresses here.
 * @param {Blob} contents @returns {Promise<any>} The exports of the last module, which is the entry. */
export async function runModules(contents) {
  /** @type {{modules: {path: string, source: string, imports: Record<string, string>}[], styles: string}} */
  const { modules, styles } = JSON.parse(await contents.text());
  const sheet = document.createElement("style");
  sheet.textContent = styles;
  document.head.append(sheet);
  /** @type {Record<string, string>} */
  const addresses = {};
  for (const { path, source, imports } of modules) {
    let script = `${source}\n//# sourceURL=spanfit/${path}`;
    for (const [specifier, imported] of Object.entries(imports)) {
      script = script.replaceAll(`"${specifier}";`, `"${addresses[imported]}";`);
    }
    addresses[path] = addressOf(script);
  }
  return import(addresses[modules[modules.length - 1].path]);
}

/** @param {Element} parent @param {string} text */
export function showFailure(parent, text) {
  const alert = document.createElement("p");
  alert.role = "alert";
  alert.textContent = text;
  parent.append(alert);
}
