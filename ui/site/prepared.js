// What the site was built with: prepared scenes and published lessons. ui/site/prepared.py is the other side.
/** @import {Prepared, Reply, Request} from "../tab/wire.js" */
/** @import {Scene} from "../web/scene.js" */
import { fetchUnpacked } from "../web/loader.js";
import { browserStorage } from "../web/storage.js";

/**
 * @typedef {object} Listing
 * @property {{page: string, language: string, given: Record<string, string>, opened: string[], file: string}[]} scenes
 * @property {Record<string, Record<string, {scene: Scene, title: string}>>} placeholders  By language and page.
 * @property {Record<string, {stopped: string, crashed: string}>} refusals  By language.
 * @property {{name: string, title: string, file: string}[]} lessons
 * @property {{root: string, index: string}} marks  What stands for the site's address in the scenes' links.
 */

/** A page opens on what the browser has kept, unless the address names something else. Only Python can show that.
 * @param {Request} request @param {Record<string, string>} given @param {Reply} prepared  For a new visitor. */
function isResumed({ kept: { texts = {} } }, given, { reads = [] }) {
  const isNamed = Object.values(given).some(Boolean);
  return !isNamed && reads.some((key) => key in texts || browserStorage.read(key) !== null);
}

export class Prebuilt {
  #listing;
  #root;
  #index;
  #languageFor;
  /** @type {Map<string, Promise<string>>} */ #texts = new Map();
  /** @type {Map<string, Reply>} */ #replies = new Map();

  /** @param {Listing} listing @param {string} root @param {string} index  What follows a folder's address.
   * @param {(chosen?: string) => string} languageFor */
  constructor(listing, root, index, languageFor) {
    this.#listing = listing;
    this.#root = root;
    this.#index = index;
    this.#languageFor = languageFor;
  }

  /** Python's reply, if it is one of those prepared. @param {Request} request @returns {Promise<Reply | undefined>} */
  async answer(request) {
    if (request.work || request.edit) return undefined;
    const entry = this.#entryFor(request, {});
    if (!entry || request.opened?.some((name) => !entry.opened.includes(name))) return undefined;
    const prepared = await this.prepared(request, {});
    return prepared && { ...prepared.reply, id: request.id };
  }

  /** One that cannot be fetched is left to Python.
   * @param {Request} request @param {Record<string, string>} given @returns {Promise<Prepared | undefined>} */
  async prepared(request, given) {
    const entry = this.#entryFor(request, given);
    const text = entry && (await this.#text(entry.file).catch(() => undefined));
    if (!entry || !text) return undefined;
    const reply = this.#replies.get(entry.file) ?? this.#withAddresses(text);
    this.#replies.set(entry.file, reply);
    return isResumed(request, given, reply) ? undefined : { ...entry, reply };
  }

  /** Of those that fit, the last listed has the most tabs filled in.
   * @param {Request} request @param {Record<string, string>} given */
  #entryFor({ page, language, letters, opened = [] }, given) {
    if (letters !== "algebra") return undefined;
    return this.#listing.scenes.findLast(
      (entry) =>
        entry.page === page &&
        entry.language === this.#languageFor(language) &&
        JSON.stringify(entry.given) === JSON.stringify(given) &&
        entry.opened.every((name) => opened.includes(name)),
    );
  }

  /** @param {Request} request @returns {{scene: Scene, title: string}} */
  placeholder({ page, language }) {
    return this.#withAddresses(JSON.stringify(this.#listing.placeholders[this.#languageFor(language)][page]));
  }

  /** @param {Request} request @param {"stopped" | "crashed"} reason */
  refusal({ id, language }, reason) {
    return /** @type {Reply} */ ({ id, refusal: this.#listing.refusals[this.#languageFor(language)][reason] });
  }

  /** The request, with what Python needs to know of the site. @param {Request} request @returns {Promise<Request>} */
  async completed(request) {
    const { work, edit, language } = request;
    const wanted = [Reflect.get(Object(work), "published"), Reflect.get(Object(edit?.value), "read")];
    const lessons = this.#listing.lessons.map(async ({ name, title, file }) => ({
      name,
      title,
      file: wanted.includes(name) ? await this.#text(file) : "",
    }));
    const site = { index: this.#index, lessons: await Promise.all(lessons) };
    return { ...request, locale: this.#languageFor(language), site };
  }

  /** @param {string} file */
  #text(file) {
    const text = this.#texts.get(file) ?? this.#fetch(file);
    this.#texts.set(file, text);
    return text;
  }

  /** @param {string} file */
  async #fetch(file) {
    try {
      return await (await fetchUnpacked(`${this.#root}assets/${file}`)).text();
    } catch (cause) {
      this.#texts.delete(file);
      throw Object.assign(new Error(file, { cause }), { reason: "download" });
    }
  }

  /** @param {string} json */
  #withAddresses(json) {
    const { root, index } = this.#listing.marks;
    const quoted = JSON.stringify(this.#root).slice(1, -1);
    return JSON.parse(json.replaceAll(root, () => quoted).replaceAll(index, this.#index));
  }
}
