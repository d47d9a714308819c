// One visit to a package's lesson: how it opens, what of it goes to the platform, and what the student is told.
/** @import {Screen} from "../tab/screen.js" */
/** @import {Edit, Reply} from "../tab/wire.js" */
/** @import {Report} from "../web/scene.js" */
/** @import {Platform} from "./platform.js" */

/**
 * @typedef {"absent" | "refused" | "refused_visit" | "unreadable" | "not_resumed"} Trouble
 * @typedef {{lesson: string, hasExercises: boolean, sentences: Record<string, Record<Trouble, string>>}} Package
 */

export class Attendance {
  #platform;
  #screen;
  #say;
  /** @type {Edit[]} */ opening;
  /** Until the opening has been applied, a report may hold less than the platform does. */
  #isOpen = false;
  /** The code that there is no need to send. */ #settled = "";
  /** @type {Trouble | undefined} */ #trouble;

  /** @param {Platform | undefined} platform @param {Package} contents @param {Screen} screen
   * @param {(trouble: Trouble, language?: string) => string} say */
  constructor(platform, { lesson, hasExercises }, screen, say) {
    this.#platform = platform;
    this.#screen = screen;
    this.#say = say;
    this.opening = [{ name: "start", value: { read: lesson } }];
    if (!platform) this.#trouble = hasExercises ? "absent" : "refused_visit";
    else if (!platform.begin(!hasExercises)) this.#trouble = hasExercises ? "refused" : "refused_visit";
    if (!platform || !hasExercises) return;
    this.opening.push({ name: "sign_in", value: [platform.student, platform.name] });
    if (platform.code) this.opening.push({ name: "resume", value: [platform.code] });
  }

  /** @param {Reply} reply @param {Edit | undefined} edit  That which it answers. */
  hear(reply, edit) {
    const report = reply.scene?.deck?.report;
    if (edit === this.opening.at(-1)) this.#open(reply, report);
    if (this.#isOpen && report && report.code !== this.#settled) this.#save(report);
    // Closing the message also asks for a scene, and must not bring it back.
    if (!this.#trouble || !edit || this.opening.slice(0, -1).includes(edit)) return;
    this.#screen.tell({ notes: [this.#say(this.#trouble, reply.scene?.language)] });
    // These will not mend, so once is enough.
    if (this.#trouble === "absent" || this.#trouble === "refused_visit") this.#trouble = undefined;
  }

  /** @param {Reply} reply @param {Report | undefined} report */
  #open({ work, refusal }, report) {
    if (!this.#platform) return;
    // With no work, Python has failed, which says nothing against the platform's code.
    if (!work) {
      this.#trouble = "not_resumed";
      return;
    }
    this.#isOpen = true;
    if (!report) return;
    this.#screen.tell({ refusal: "", notes: [] });
    if (refusal) this.#trouble = "unreadable";
    const isUntouched = !this.#platform.code && !report.points && !report.done;
    if (refusal || isUntouched) this.#settled = report.code;
  }

  /** @param {Report} report */
  #save(report) {
    const isSaved = this.#platform?.save(report);
    if (isSaved && this.#trouble) this.#screen.tell({ notes: [] });
    this.#settled = isSaved ? report.code : "";
    this.#trouble = isSaved ? undefined : "refused";
  }
}
