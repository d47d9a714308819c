// The types that only the browser has. Those of what Python sends are generated, in scene.d.ts.

/** @import {Condition, Role, View} from "./scene.js" */

/**
 * @typedef {number[]} Vector
 * @typedef {string[][]} Rows  Cells as typed.
 * @typedef {Role | "paper"} Colour
 * @typedef {Record<Colour, string>} Palette
 * @typedef {{when?: Condition}} Conditional
 */

/**
 * @typedef {{name: string, value?: unknown, view?: Partial<View>, to?: string}} Action  What the stage hands to
 *   its host. One that goes `to` another page takes this page's work with it.
 * @typedef {{refusal?: string, notes?: string[], canUndo?: boolean, canRedo?: boolean, isSlow?: boolean, sent?: number,
 *   drafts?: Record<string, string>, isAnswered?: boolean, isLast?: boolean, place?: string}} Status
 */

export {};
