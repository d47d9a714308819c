// Fills what Python has left open in a sentence. core/text/plurals.py explains {count|one:row|other:rows}.

const PLURAL = /\{(\w+)((?:\|=?\w+:(?:[^{}|]|\{\w+\})*)+)\}/g;
const FORM = /\|(=?\w+):([^|]*)/g;

/** @param {string} choices @param {string} number @param {Record<string, string>} rules */
function formFor(choices, number, rules) {
  const forms = Object.fromEntries([...choices.matchAll(FORM)].map(([, name, text]) => [name, text]));
  const name = Object.keys(rules).find((name) => new RegExp(`^(?:${rules[name]})$`).test(number)) ?? "other";
  return forms[`=${number}`] ?? forms[name] ?? forms.other;
}

/** @param {string} sentence @param {Record<string, string | number>} values
 * @param {Record<string, string>} rules  The language's plural rules. Without them, a plural is `other`. */
export function fill(sentence, values, rules = {}) {
  return sentence
    .replace(PLURAL, (_, name, choices) => formFor(choices, String(values[name]).replaceAll(",", ""), rules))
    .replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
