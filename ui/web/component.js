// What Streamlit runs. Python puts loader.js in place of the import.
import { load } from "./loader.js";

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** @param {{data: {route: string, files: {plotly: string, modules: string}}, parentElement: HTMLElement}} component */
export default function (component) {
  const { data, parentElement } = component;
  // The app may be served under any path; the page's own route is the only part after it.
  const base = location.pathname.replace(new RegExp(`(${data.route})?/?$`), "/");
  loading ??= load({ plotly: base + data.files.plotly, modules: base + data.files.modules }, "streamlit.js");
  const loaded = loading;
  loaded.then(
    ([adapter, plotly]) => adapter.mount(component, plotly),
    () => (loading = undefined),
  );
  return () => loaded.then(([adapter]) => adapter.unmount(parentElement));
}
