// What the host has to say: why an edit was refused, how a paste was read, what it could not keep, or that it is waiting.
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";

/** @param {Store} store @returns {[HTMLElement, () => void]} */
export function messages(store) {
  const refusal = element("p", { class: "sf-text", "data-look": "refusal", role: "alert" });
  const notice = element("p", { class: "sf-text", "data-look": "notice", role: "status" });
  const close = button("", () => store.send({ name: "dismiss" }));
  function update() {
    const { notes = [], isSlow, isTooLarge, isUnkept, sent } = store.status;
    const refused = isTooLarge ? store.say("too_large") : (store.status.refusal ?? "");
    // A class need not be told of the server or of storage while the pictures still work.
    const isPresenting = store.view.step !== null;
    const closable = isUnkept && !isPresenting ? [...notes, store.say("not_kept")] : notes;
    const notices = [...closable];
    if (isSlow && !isPresenting) {
      if (sent !== undefined) notices.push(store.say("sending", { share: Math.round(100 * sent) }));
      // That sentence promises that the changes are kept.
      else if (!isUnkept) notices.push(store.say("waiting"));
    }
    setText(refusal, refused);
    setText(notice, notices.join(" "));
    setText(close, store.say("close"));
    setAttributes(close, { hidden: !refused && !closable.length });
  }
  return [element("div", { class: "sf-messages" }, element("div", {}, refusal, notice), close), update];
}
