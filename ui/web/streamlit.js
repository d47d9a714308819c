// Mounts the stage, its table and its image buttons as Streamlit components that share one store.
/** @import {Plotly} from "./picture/plot.js" */
import { Channel } from "./channel.js";
import { button, element, isTyping } from "./dom.js";
import { Stage } from "./stage.js";
import { Table } from "./table.js";

/**
 * @typedef {{part: "stage", page: string} & import("./channel.js").Report} StageData
 * @typedef {{part: "table", page: string} | {part: "images", page: string, labels: Record<"svg" | "png", string>}} OtherData
 * @typedef {{data: StageData | OtherData, parentElement: HTMLElement, setStateValue: (name: string, value: unknown) => void}} Component
 */

/** @type {Map<string, Channel>} One for each page, kept while another is visited. */
const channels = new Map();
/** @type {WeakMap<HTMLElement, {page: string, dispose: () => void}>} */
const mounted = new WeakMap();
/** @type {Stage | undefined} */
let stage;

// Streamlit's dialog about a lost connection would lie unseen behind a presentation, and block the pointer.
new MutationObserver(() => {
  if (!document.querySelector("[inert] [data-presenting]")) return;
  /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=stDialog] button"))?.click();
}).observe(document.body, { subtree: true, attributeFilter: ["inert"] });

/** Streamlit calls this again whenever the data changes. @param {Component} component @param {Plotly} plotly */
export async function mount({ data, parentElement, setStateValue }, plotly) {
  const channel = channels.get(data.page) ?? new Channel(data.page);
  channels.set(data.page, channel);
  if (mounted.get(parentElement)?.page !== data.page) unmount(parentElement);
  if (data.part === "stage") channel.hear(data, (edit) => setStateValue("edit", edit));
  const store = await channel.ready;
  if (mounted.has(parentElement) || !parentElement.isConnected) return;
  if (data.part === "stage") {
    const own = new Stage(parentElement, store, plotly);
    stage = own;
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (!["z", "y"].includes(key) || isTyping(event)) return;
      event.preventDefault();
      channel.travel(key === "z" && !event.shiftKey ? "undo" : "redo");
    };
    document.addEventListener("keydown", onKey);
    const dispose = () => {
      document.removeEventListener("keydown", onKey);
      channel.pause();
      own.dispose();
    };
    mounted.set(parentElement, { page: data.page, dispose });
  } else if (data.part === "table") {
    const table = new Table(parentElement, store);
    mounted.set(parentElement, { page: data.page, dispose: () => table.dispose() });
  } else {
    const buttons = /** @type {const} */ (["svg", "png"]).map((format) =>
      button(data.labels[format], () => stage?.save(format)),
    );
    const node = parentElement.appendChild(element("div", { class: "sf-images" }, ...buttons));
    mounted.set(parentElement, { page: data.page, dispose: () => node.remove() });
  }
}

/** @param {HTMLElement} parentElement */
export function unmount(parentElement) {
  mounted.get(parentElement)?.dispose();
  mounted.delete(parentElement);
}
