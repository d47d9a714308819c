// What Streamlit runs, once for the tab and again for each reply. Python puts loader.js in place of the import.
import { load } from "../web/loader.js";

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** @param {import("./streamlit.js").Component} component */
export default function (component) {
  const { data } = component;
  if ("files" in data && !loading) {
    // The app may be served under any path. The route that we came in by is the only part after it.
    const root = location.origin + location.pathname.replace(new RegExp(`(/${data.route})?/?$`), "/");
    loading = load({ plotly: root + data.files.plotly, modules: root + data.files.modules }, "tab/streamlit.js");
    const [adapter, plotly] = loading;
    const started = adapter.then(({ start }) => start({ ...data, root }, plotly));
    Promise.all([started, plotly]).catch(() => {
      component.parentElement.append(
        Object.assign(document.createElement("p"), { role: "alert", textContent: data.failure }),
      );
    });
  }
  loading?.[0].then(
    ({ connect }) => connect(component),
    () => {},
  );
}
