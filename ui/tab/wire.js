// How the tab reaches Python, wherever that runs. core/course/respond.py is the other end.
/** @import {Scene} from "../web/scene.js" */
/** @import {Action} from "../web/types.js" */
/** @import {Work} from "./record.js" */

/**
 * @typedef {object} Wire
 * @property {(request: Request) => Promise<Reply>} ask  The tab asks one thing at a time. The promise never
 *   rejects: a wire that breaks sends the request again once it is mended.
 * @property {(download: NonNullable<Reply["download"]>) => {name: string, url: string}} toSave
 * @property {number} largestRequest  In bytes of JSON. The tab refuses an edit that would need more.
 */

/**
 * @typedef {Pick<Action, "name" | "value" | "view">} Edit
 *
 * @typedef {object} Request
 * @property {string} id
 * @property {string} page
 * @property {Work} [work]
 * @property {Edit} [edit]
 * @property {string} letters
 * @property {string} language
 * @property {string} locale
 * @property {string[]} opened
 * @property {string} root
 * @property {string[]} offered
 * @property {[string, number, string] | null} [piece]
 *
 * @typedef {object} Reply  A request that failed has only a refusal.
 * @property {string} id
 * @property {[string, number]} [wants]
 * @property {Work} [work]
 * @property {Work} [before]
 * @property {boolean} replacesView
 * @property {string} refusal
 * @property {string[]} [notes]
 * @property {Scene} scene
 * @property {Record<string, string>} address
 * @property {[string, string]} [download]  A name, and what the wire needs to get the file.
 */

export {};
