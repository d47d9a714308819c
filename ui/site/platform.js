// The learning platform, as SCORM 1.2 has a package speak to it.
/** @import {Report} from "../web/scene.js" */

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

const STATUS = "cmi.core.lesson_status";
const FINISHED = ["completed", "passed", "failed"];

/** @param {Window | null} start @returns {Window[]} */
function withAncestors(start) {
  if (!start) return [];
  return start.parent === start ? [start] : [start, ...withAncestors(start.parent)];
}

/** @param {Window} holder @returns {Api | undefined} */
function apiOf(holder) {
  try {
    const api = Reflect.get(holder, "API");
    return api?.LMSInitialize ? api : undefined;
  } catch {
    return undefined; // It is of another origin.
  }
}

/** Nothing, if there is no platform or it will not say who the student is and what it has of theirs. */
export function connect() {
  const around = withAncestors(window);
  const api = [...around, ...around.flatMap((each) => withAncestors(each.opener))].map(apiOf).find(Boolean);
  if (!api) return undefined;
  try {
    // After a reload of the frame a platform may refuse this, and still answer.
    api.LMSInitialize("");
    addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
    const platform = new Platform(api);
    return platform.student ? platform : undefined;
  } catch {
    return undefined;
  }
}

export class Platform {
  #api;
  #isFinished;
  /** A score whose work the platform has lost cannot be worked out again, so it is not lowered. */ #lowestScore;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    this.student = this.#read("cmi.core.student_id").trim();
    this.name = this.#read("cmi.core.student_name");
    /** The hand-in code that it had when the lesson opened. */
    this.code = this.#read("cmi.suspend_data");
    this.#isFinished = FINISHED.includes(this.#read(STATUS));
    this.#lowestScore = this.code ? 0 : Number(this.#read("cmi.core.score.raw")) || 0;
  }

  /** @param {boolean} isFinished @returns {boolean} Whether the platform took it. */
  begin(isFinished) {
    return this.#write(this.#standing(isFinished));
  }

  /** @param {Report} report @returns {boolean} Whether the platform took it all. */
  save({ code, points, most, done, exercises }) {
    const score = Math.max(this.#lowestScore, Number(((100 * points) / most).toFixed(2)));
    return this.#write({
      "cmi.suspend_data": code,
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
      ...this.#standing(done === exercises),
    });
  }

  /** A lesson that was once finished stays so. @param {boolean} isFinished @returns {Record<string, string>} */
  #standing(isFinished) {
    const exit = { "cmi.core.exit": "suspend" };
    if (isFinished) return { [STATUS]: "completed", ...exit };
    return this.#isFinished ? exit : { [STATUS]: "incomplete", ...exit };
  }

  /** @param {string} name */
  #read(name) {
    const value = String(this.#api.LMSGetValue(name) ?? "");
    if (!value && Number(this.#api.LMSGetLastError())) throw new Error(name);
    return value;
  }

  /** One refusal does not hold back the rest. @param {Record<string, string>} values */
  #write(values) {
    this.#isFinished ||= values[STATUS] === "completed";
    try {
      const answers = Object.entries(values).map(([name, value]) => this.#api.LMSSetValue(name, value));
      return [...answers, this.#api.LMSCommit("")].every((answer) => String(answer) === "true");
    } catch {
      return false;
    }
  }
}
