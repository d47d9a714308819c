// A slide's choices, one of which the reader picks before the answer is shown.
/** @import {Store} from "../store.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { rich } from "../parts/prose.js";

/** @param {Store} store @returns {[HTMLElement, HTMLElement, () => void]} The choices, and a prompt to pick or try. */
export function prediction(store) {
  const row = element("div", { class: "sf-prediction", role: "group" });
  const prompt = element("p", { class: "sf-pick-prompt" });
  let built = "";
  function update() {
    const { choices, right, goal } = store.scene.slide ?? {};
    const { pick, isAnswered, isAskedToPick } = store.status;
    setAttributes(row, { hidden: !choices });
    if (built !== JSON.stringify(choices ?? [])) row.replaceChildren(...(choices ?? []).map(choiceButton));
    built = JSON.stringify(choices ?? []);
    row.ariaLabel = store.say("prediction");
    for (const [i, choice] of [...row.children].entries()) {
      const isPicked = pick === i + 1;
      const isJudged = isAnswered && right !== undefined && (isPicked || right === i + 1);
      const verdict = right === i + 1 ? "right" : "wrong";
      setAttributes(choice, {
        "aria-pressed": String(isPicked),
        "aria-disabled": String(Boolean(isAnswered)),
        "data-verdict": isJudged ? verdict : false,
        "aria-description": isJudged ? store.say(`choice_${verdict}`) : false,
      });
    }
    const isToTry = Boolean(goal) && pick !== undefined && !isAnswered;
    setText(prompt, isAskedToPick ? store.say("pick_one") : isToTry ? store.say("now_try") : "");
  }
  /** @param {import("../scene.js").Piece[]} pieces @param {number} place */
  function choiceButton(pieces, place) {
    const choice = button("", () => store.send({ name: "pick", value: place + 1 }));
    choice.append(element("span", { class: "sf-prose" }, ...rich(pieces)));
    return choice;
  }
  return [row, prompt, update];
}
