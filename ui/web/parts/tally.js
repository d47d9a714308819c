// The count of exercises solved.
/** @import {Tally} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { button, element, setAttributes, setText } from "../dom.js";
import { browserStorage } from "../storage.js";
import { lastChecked } from "./exercise.js";

const SOLVED = "spanfit solved";
const WORKED = "spanfit worked";
/** Begins the keys that core/state/kept_answers.py writes. */
const ANSWERS = "spanfit answers ";

/** @param {string} list @returns {string[]} */
function stored(list) {
  try {
    return [...JSON.parse(browserStorage.read(list) ?? "[]")].map(String);
  } catch {
    return [];
  }
}

/** @param {string} list @param {string} key @returns {boolean} Whether it was kept. */
const addStored = (list, key) => browserStorage.write(list, JSON.stringify([...new Set([...stored(list), key])]));

/** It stays in this browser. An exercise whose working has been
 * shown is remembered here and not in the work, so that neither starting again nor undoing lets a copy count.
 * @type {Build<Tally>} */
export function tally(slot) {
  const outcome = element("p", { class: "sf-text", "data-look": "notice", role: "status" });
  const line = element("span");
  const clear = button("", () => {
    for (const key of [SOLVED, WORKED, ...browserStorage.keysFrom(ANSWERS)]) browserStorage.write(key, null);
    // The exercise in hand would record itself again.
    slot.store.send({ name: "again" });
    show();
  });
  const node = element(
    "div",
    { class: "sf-group" },
    outcome,
    element("div", { class: "sf-controls sf-tally" }, line, clear),
  );
  function show() {
    const keys = stored(SOLVED);
    const counts = slot.part.kinds.flatMap(({ value, label }) => {
      const { length } = keys.filter((key) => key.startsWith(`${value} `));
      return length ? [`${label} ${length}`] : [];
    });
    setText(line, counts.length ? `${slot.part.label} ${counts.join(" · ")}` : "");
    setAttributes(clear, {
      hidden: !counts.length && !stored(WORKED).length && !browserStorage.keysFrom(ANSWERS).length,
    });
  }
  return {
    node,
    declare({ exercise, clearLabel, isSolved, isWorked, hasSteps }) {
      if (isWorked) addStored(WORKED, exercise);
      const isUnaided = !isWorked && !stored(WORKED).includes(exercise);
      const sentences = [];
      if (isSolved && hasSteps) sentences.push(slot.store.say(isUnaided ? "solved" : "solved_with_working"));
      if (isSolved && isUnaided) {
        const isKept = addStored(SOLVED, exercise);
        if (!isKept) sentences.push(slot.store.say("tally_not_kept"));
      }
      setText(outcome, sentences.join(" "));
      setAttributes(outcome, { hidden: !sentences.length });
      const card = lastChecked.get(slot.store);
      if (sentences.length && card?.isConnected) card.append(outcome);
      else node.prepend(outcome);
      setText(clear, clearLabel);
      show();
    },
    dispose: () => outcome.remove(),
  };
}
