// The types that only the browser has. Those of what Python sends are generated, in scene.d.ts.

/** @import {Condition, Reply, Role, View} from "./scene.js" */

/**
 * @typedef {number[]} Vector
 * @typedef {string[][]} Rows  Cells as typed.
 * @typedef {Role | "paper"} Colour
 * @typedef {Record<Colour, string>} Palette
 * @typedef {{when?: Condition}} Conditional
 */

/**
 * @typedef {{name: string, value?: unknown, view?: Partial<View>, to?: string, typed?: Record<string, string>,
 *   series?: string, onSlide?: {slide: unknown, answer: (reply: Reply | undefined) => void}}} Action
 *   What the stage hands to its host. One that goes `to` another page takes this page's work with it. `typed` holds
 *   the texts of the fields that it was made from, which come back in `refusedTexts` if it is refused. Edits of one
 *   `series` are one undo step. One that was made `onSlide` is answered there, with nothing if there is no Python.
 * @typedef {{refusal?: string, notes?: string[], canUndo?: boolean, canRedo?: boolean, isSlow?: boolean, sent?: number,
 *   drafts?: Record<string, string>, refusedTexts?: Record<string, string>, isTooLarge?: boolean, isUnkept?: boolean, isEndangered?: boolean,
 *   isAnswered?: boolean, isEarned?: boolean, pick?: number, isAskedToPick?: boolean, passed?: {caption: number, answer: number},
 *   isLast?: boolean, place?: string, python?: PythonState, isPlaceholder?: boolean, needsPython?: boolean}} Status
 * @typedef {"download" | "start" | "ready" | "busy" | "cut" | "crashed" | "unsupported" | "policy"} PythonPhase
 * @typedef {{phase: PythonPhase, percent?: number}} PythonState  Of a Python that runs in the browser.
 */

export {};
