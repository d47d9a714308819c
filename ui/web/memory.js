// Each page's work, kept for as long as the tab is open. The address holds only the page in view.

const PREFIX = "spanfit:";

/** Storage may be full or forbidden, and the address still works then.
 * @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} page */
export const recall = (page) => attempt(() => sessionStorage.getItem(PREFIX + page));

/** @param {string} page @param {string} saved */
export function remember(page, saved) {
  attempt(() => {
    sessionStorage.removeItem(PREFIX + page);
    sessionStorage.setItem(PREFIX + page, saved);
  });
}

// A bare address starts afresh; a link to a scene, a reload or the Back button does not.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "navigate" && !new URL(arrival.name).searchParams.has("scene")) {
  attempt(() => {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  });
}
