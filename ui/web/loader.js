// Unpacks plotly.js and our own code, which arrive gzipped: from the server, in an exported file or from a kernel.

/** @param {Blob} file */
export function unpack(file) {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** A file's name holds a hash of its content, so a cached copy is never out of date. But the cache also keeps
 * errors, so what fails is asked for once more, from the server itself.
 * @param {string} url @param {{signal?: AbortSignal, onBytes?: (soFar: number) => void}} [watching] */
export async function fetchUnpacked(url, { signal, onBytes } = {}) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = await fetch(url, { cache, signal });
    if (!response.ok) throw new Error(`${response.status} ${url}`);
    let soFar = 0;
    const counter = new TransformStream({
      transform(chunk, onward) {
        soFar += chunk.length;
        onBytes?.(soFar);
        onward.enqueue(chunk);
      },
    });
    return unpack(await new Response(response.body?.pipeThrough(counter)).blob());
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

/** Runs what `modules` in ui/bundle.py packed. That file says why imports are given addresses here.
 * @param {Blob} contents @returns {Promise<any>} The exports of its entry. */
export async function runModules(contents) {
  const { entry, imports, sources, styles } = JSON.parse(await contents.text());
  const sheet = document.createElement("style");
  sheet.textContent = styles;
  document.head.append(sheet);
  if (!sheet.sheet) throw new Error("The styles were refused.");
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @param {string} path */
  function addressOfModule(path) {
    if (path in addresses) return addresses[path];
    let script = `${sources[path]}\n//# sourceURL=spanfit/${path}`;
    for (const [specifier, imported] of Object.entries(imports[path])) {
      script = script.replaceAll(`"${specifier}";`, `"${addressOfModule(imported)}";`);
    }
    addresses[path] = addressOf(script);
    return addresses[path];
  }
  return import(addressOfModule(entry));
}

/** @param {Element} parent @param {string} text */
export function showFailure(parent, text) {
  const alert = document.createElement("p");
  alert.role = "alert";
  alert.textContent = text;
  parent.append(alert);
}

/** In a page of ui/document.py. Its alert blames the host's security policy, for the case where no script runs.
 * @returns {(text: string) => void} Shows another reason there, unless the policy has forbidden something. */
export function takeAlert() {
  const alert = /** @type {HTMLElement} */ (document.getElementById("sf-alert"));
  const forbidden = alert.firstElementChild?.textContent ?? "";
  let isForbidden = false;
  alert.hidden = true;
  // This may be heard before or after the failure that it explains.
  document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
    if (disposition !== "enforce" || !/^(script|style|connect)-src/.test(effectiveDirective)) return;
    isForbidden = true;
    alert.textContent = forbidden;
  });
  return (text) => {
    alert.textContent = isForbidden ? forbidden : text;
    alert.hidden = false;
  };
}
