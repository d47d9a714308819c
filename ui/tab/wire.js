// How the tab reaches Python, wherever that runs. core/course/respond.py is the other end.
/** @import * as Python from "../web/scene.js" */
/** @import {PythonState} from "../web/types.js" */
/** @import {Work} from "./record.js" */

/**
 * @typedef {object} Wire
 * @property {(request: Request) => Promise<Reply>} ask  The tab asks one thing at a time. The promise never
 *   rejects: a wire that breaks sends the request again once it is mended.
 * @property {(download: NonNullable<Reply["download"]>) => {name: string, url: string}} toSave
 * @property {number} largestRequest  In bytes of JSON. The tab refuses an edit that would need more.
 * @property {Standby} [standby]  Where Python runs in the browser, and may take long to come, or never come.
 */

/**
 * @typedef {object} Standby
 * @property {PythonState} state
 * @property {boolean} isHolding  Whether a request is waiting for a Python that is not ready.
 * @property {() => void} onChange  The tab sets it.
 * @property {() => void} remedy  Tries again after a failure, or stops a request that is taking long.
 * @property {(request: Request, given: Record<string, string>) => Promise<Prepared | undefined>} prepared  The page
 *   as it opens from an address with these parameters, if that was worked out when the site was built.
 * @property {(request: Request) => {scene: Python.Scene, title: string}} placeholder
 *
 * @typedef {{file: string, given: Record<string, string>, opened: string[], reply: Reply}} Prepared
 */

/**
 * The messages are Python's own, with the work as the tab knows it.
 * @typedef {Python.Edit} Edit
 * @typedef {Omit<Python.Request, "work"> & {work?: Work, kept: Python.Offer}} Request
 *
 * @typedef {"id" | "replacesView" | "refusal" | "scene" | "address"} Usual  A request that failed has only a refusal.
 * @typedef {{work?: Work, before?: Work, download?: [name: string, source: string]}} Narrowed
 * @typedef {Omit<Python.Reply, keyof Narrowed> & Required<Pick<Python.Reply, Usual>> & Narrowed} Reply
 */

export {};
