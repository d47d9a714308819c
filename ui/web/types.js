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
 * @typedef {object} Action  What the stage hands to its host.
 * @property {string} name
 * @property {unknown} [value]
 * @property {Partial<View>} [view]  What has changed in the view since the host last had it.
 * @property {string} [to]  Another page that it goes to, taking this page's work with it.
 * @property {Record<string, string>} [typed]  The texts of the fields that it was made from, which come back in
 *   `refusedTexts` if it is refused.
 * @property {string} [series]  Edits of one series are one undo step.
 * @property {{slide: unknown, answer: (reply: Reply | undefined) => void}} [onSlide]  The slide that it was made on.
 *   It is answered there, with nothing if there is no Python.
 */

/**
 * @typedef {HostStatus & ReadingStatus} Status  What the stage is told besides its scene.
 *
 * @typedef {object} HostStatus
 * @property {string} [refusal]  Why the last edit was refused.
 * @property {string[]} [notes]  What else Python said of it, such as how a paste was read.
 * @property {boolean} [canUndo]
 * @property {boolean} [canRedo]
 * @property {boolean} [isSlow]  Whether a reply is overdue.
 * @property {number} [sent]  The share of a large file that has gone to Python.
 * @property {Record<string, string>} [drafts]  By field, text that has not been sent.
 * @property {Record<string, string>} [refusedTexts]  By field, text that was sent and refused.
 * @property {"too_large" | "needs_python" | "not_a_file"} [ownRefusal]  The sentence for an edit that never reached Python.
 * @property {boolean} [isUnkept]  Whether a reload would lose work.
 * @property {boolean} [isEndangered]  Whether closing the tab would lose what the browser should keep.
 * @property {PythonState} [python]  If the user should be told of it.
 * @property {boolean} [isPlaceholder]  Whether the scene only stands in for the page's work.
 *
 * @typedef {object} ReadingStatus  How far a slide's reader has got.
 * @property {string} [place]  In the deck, as it is written.
 * @property {boolean} [isLast]
 * @property {{caption: number, answer: number}} [passed]  How many pauses of each.
 * @property {number} [pick]  The reader's choice, counted from 1.
 * @property {boolean} [isAskedToPick]
 * @property {boolean} [isAnswered]  Whether the answer is shown.
 * @property {boolean} [isEarned]  Whether the reader reached the slide's goal.
 */

/**
 * @typedef {"download" | "start" | "ready" | "busy" | "cut" | "crashed" | "unsupported" | "policy"} PythonPhase
 * @typedef {{phase: PythonPhase, percent?: number}} PythonState  Of a Python that runs in the browser.
 */

export {};
