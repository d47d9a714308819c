// What the host has to say: why an edit was refused, how a paste was read, what it could not keep, or that it is waiting.
/** @import {Store} from "../store.js" */
/** @import {PythonPhase} from "../types.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { besideField } from "./beside.js";

/** @type {Partial<Record<PythonPhase, "retry" | "stop">>} */
const REMEDIES = { cut: "retry", crashed: "retry", busy: "stop" };

/** @param {PythonPhase | undefined} phase */
export const cannotRun = (phase) => phase === "unsupported" || phase === "policy";

/** @param {Store} store @param {HTMLElement} root @param {AbortSignal} signal @returns {[HTMLElement, () => void]} */
export function messages(store, root, signal) {
  const refusal = element("p", { class: "sf-text", "data-look": "refusal", role: "alert" });
  const notice = element("p", { class: "sf-text", "data-look": "notice", role: "status" });
  const progress = element("progress", { max: "100" });
  const remedy = button("", () => store.send({ name: "remedy" }));
  const rescue = button("", () => store.send({ name: "rescue" }));
  const close = button("", () => store.send({ name: "dismiss" }));
  const box = element(
    "div",
    { class: "sf-messages" },
    element("div", {}, refusal, notice, progress),
    remedy,
    rescue,
    close,
  );
  const place = besideField(root, box, signal);
  function update() {
    const { notes = [], isEndangered, isPlaceholder = false } = store.status;
    const refused = refusalIn(store);
    // A class need not be told of the server or of storage while the pictures still work.
    const { isPresenting } = store;
    const closable = isPresenting ? notes : [...notes, ...warningsIn(store)];
    const { phase, percent } = (isPresenting ? undefined : store.status.python) ?? {};
    const remedyName = phase && REMEDIES[phase];
    const canClose = Boolean(refused) || closable.length > 0 || (cannotRun(phase) && !isPlaceholder);
    setText(refusal, refused);
    setText(notice, [...closable, ...(isPresenting ? [] : delaysIn(store))].join(" "));
    setAttributes(progress, {
      hidden: phase !== "download" && phase !== "start",
      value: percent === undefined ? false : String(percent),
      "aria-label": phase ? store.say(`python_${phase}`) : false,
    });
    setText(remedy, remedyName ? store.say(remedyName) : "");
    setAttributes(remedy, { hidden: !remedyName });
    setText(rescue, store.say("rescue"));
    setAttributes(rescue, { hidden: !isEndangered || isPresenting });
    setText(close, store.say("close"));
    setAttributes(close, { hidden: !canClose });
    setAttributes(box, { "data-alone": isPlaceholder });
    place(refused);
  }
  return [box, update];
}

/** @param {Store} store */
function refusalIn(store) {
  const { ownRefusal, refusal = "" } = store.status;
  return ownRefusal ? store.say(ownRefusal) : refusal;
}

/** What the browser could not keep. @param {Store} store */
function warningsIn(store) {
  const warnings = [];
  if (store.status.isUnkept) warnings.push(store.say("not_kept"));
  if (store.status.isEndangered) warnings.push(store.say("not_lasting"));
  return warnings;
}

/** What is being waited for, if anything. @param {Store} store @returns {string[]} */
function delaysIn(store) {
  const { python, isSlow, isUnkept, sent } = store.status;
  if (python) return [store.say(`python_${python.phase}`)];
  if (!isSlow) return [];
  if (sent !== undefined) return [store.say("sending", { share: Math.round(100 * sent) })];
  // That sentence promises that the changes are kept.
  return isUnkept ? [] : [store.say("waiting")];
}
