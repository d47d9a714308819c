// The stage in an exported file, where the preview is the only solver.
/** @import {Scene} from "./types.js" */
import { Stage } from "./stage.js";
import { Store } from "./store.js";

/** @param {HTMLElement} parent @param {Scene} scene @param {import("./picture/plot.js").Plotly} plotly */
export const mount = (parent, scene, plotly) => new Stage(parent, new Store(scene, () => {}), plotly);
