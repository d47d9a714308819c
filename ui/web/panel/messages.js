// What the host has to say: why an edit was refused, how a paste was read, or that it is waiting.
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";

/** @param {Store} store @returns {[HTMLElement, () => void]} */
export function messages(store) {
  const refusal = element("p", { class: "sf-text", "data-look": "refusal", role: "alert" });
  const notice = element("p", { class: "sf-text", "data-look": "notice", role: "status" });
  const close = button("", () => store.send({ name: "dismiss" }));
  function update() {
    const { refusal: refused = "", notes = [], isSlow, sent } = store.status;
    const progress =
      sent === undefined ? store.say("waiting") : store.say("sending", { share: Math.round(100 * sent) });
    // A class need not be told that the server is away while the pictures still work.
    const waiting = isSlow && store.view.step === null ? [progress] : [];
    setText(refusal, refused);
    setText(notice, [...notes, ...waiting].join(" "));
    setText(close, store.say("close"));
    setAttributes(close, { hidden: !refused && !notes.length });
  }
  return [element("div", { class: "sf-messages" }, element("div", {}, refusal, notice), close), update];
}
