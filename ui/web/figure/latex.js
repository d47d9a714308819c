// A label as LaTeX. Its mathematics is set as mathematics, and the rest is escaped, so that none of it is ever run.

/** @type {Record<string, string>} */
const SIGNS = {
  "−": "-",
  "×": "\\times",
  "÷": "\\div",
  "·": "\\cdot",
  "⋅": "\\cdot",
  "±": "\\pm",
  "≈": "\\approx",
  "≠": "\\ne",
  "≤": "\\le",
  "≥": "\\ge",
  "→": "\\to",
  "←": "\\leftarrow",
  "↑": "\\uparrow",
  "↓": "\\downarrow",
  "⋯": "\\cdots",
};
/** @type {Record<string, string>} */
const SYMBOLS = {
  ...SIGNS,
  "‖": "\\|",
  ℝ: "\\mathbb{R}",
  "∞": "\\infty",
  "∇": "\\nabla",
  "⊥": "\\perp",
  "√": "\\surd",
  "°": "{}^{\\circ}",
  "℃": "{}^{\\circ}\\mathrm{C}",
  "′": "{}'",
  "…": "\\ldots",
  "⋮": "\\vdots",
  "⋱": "\\ddots",
  "●": "\\bullet",
  "■": "\\blacksquare",
  "✓": "\\checkmark",
  "✗": "\\times",
  "\u2007": "\\phantom{0}",
  "\u2008": "\\phantom{.}",
  ...commands("αβγδεζηθικλμ", "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu"),
  ...commands("νξπρστυφχψω", "nu xi pi rho sigma tau upsilon varphi chi psi omega"),
  ...commands("ΓΔΘΛΞΠΣΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"),
};
/** @type {Record<string, string>} */
const ESCAPES = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "\u2003": "\\quad{}",
};
/** @type {Record<string, string>} */
const ACCENTS = { "\u0302": "\\hat", "\u0303": "\\tilde", "\u0304": "\\bar" };
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵀᵏʲ";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉ₙᵢⱼ";
const SPECIAL = Object.keys(SYMBOLS).join("") + RAISED + LOWERED;

const FUNCTIONS = /(?<![a-z])(sinh?|cosh?|tanh?|exp|log|ln|max|min)(?![a-z])/gi;
/** Letters side by side are a word, unless they are one of these products, or stand by a transpose or a sum. */
const PRODUCTS = /(?<![a-z])(Ax|Xw|xa|wx|QR)(?![a-z])|(?<=[ᵀΣ])[A-Za-z]{2}/g;
const MATHS_ALONE = new RegExp(`^[A-Za-z\\d.,()+=/<>|${SPECIAL}\u0302-\u0304]+$`, "u");
const MATHS_IN_A_WORD = new RegExp(`[${SPECIAL}]+`, "gu");
const SCRIPTS = new RegExp(`[${RAISED}]+|[${LOWERED}]+`, "gu");
/** Spaces, and Chinese, which has none around it. */
const BETWEEN_WORDS = /([ \u00a0\u2003\p{Script=Han}\u3000-\u303f\uff00-\uffef]+)/u;
const UNIT = /^\([A-Za-z°μΩ][A-Za-z/·⁻¹²³]*\)$/u;
const OPERATOR = new RegExp(`^[+=<>${Object.keys(SIGNS).join("")}]$`, "u");

/** @param {string} letters @param {string} names */
function commands(letters, names) {
  return Object.fromEntries(names.split(" ").map((name, i) => [letters[i], `\\${name}`]));
}

/** For use in text. @param {string} label */
export function asLatex(label) {
  // TeX knows neither control characters nor these odd spaces.
  const words = label
    .replace(/[\p{C}\u2000-\u2002\u2004-\u2006\u2009\u200a\u2028\u2029\u202f]/gu, " ")
    .split(BETWEEN_WORDS);
  let latex = "";
  for (let i = 0; i < words.length; i++) {
    if (!isMaths(words[i]) || isUnit(words, i)) {
      latex += asText(words[i]);
      continue;
    }
    let formula = words[i];
    for (; continuesFormula(words, i); i += 2) formula += ` ${words[i + 2]}`;
    latex += `$${asMaths(formula)}$`;
  }
  return latex;
}

/** For use in a formula. @param {string} label */
export function asLatexInFormula(label) {
  const latex = asLatex(label);
  return /^\$([^$]*)\$$/.exec(latex)?.[1] ?? (latex && `\\text{${latex}}`);
}

/** @param {string} word */
function isMaths(word) {
  const rest = withAccentsApart(word).replace(FUNCTIONS, "f").replace(PRODUCTS, "f");
  return MATHS_ALONE.test(rest) && !/[a-z]\p{M}?[a-z]/iu.test(rest);
}

/** As at the end of "Speed (m/s)", where it stands upright. @param {string[]} words @param {number} i */
function isUnit(words, i) {
  const followsName = i >= 2 && !isMaths(words[i - 2]);
  return followsName && i === words.length - 1 && UNIT.test(words[i]);
}

/** Across a space, only an operator joins two words into one formula. @param {string[]} words @param {number} i */
function continuesFormula(words, i) {
  const [word, space, next = ""] = words.slice(i, i + 3);
  return /^[ \u00a0]$/.test(space) && isMaths(next) && (OPERATOR.test(word) || OPERATOR.test(next));
}

/** @param {string} formula */
function asMaths(formula) {
  return withAccentsApart(formula)
    .replace(FUNCTIONS, "\\operatorname{$1}")
    .replace(/√([\d.]+)/g, "\\sqrt{$1}")
    .replace(/(.)([\u0302-\u0304])/gu, (_, letter, accent) => `${ACCENTS[accent]}{${letter}}`)
    .replace(SCRIPTS, asScript)
    .replace(/[\u0302-\u0304]/g, "")
    .replace(/(.)(?=(.?))/gu, (_, character, next) => {
      const command = SYMBOLS[character] ?? character;
      return /^\\[a-z]+$/i.test(command) && /[a-z]/i.test(next) ? `${command} ` : command;
    });
}

/** @param {string} script @param {number} place @param {string} formula */
function asScript(script, place, formula) {
  const plain = script.normalize("NFKC").replace("T", "\\mathsf{T}");
  // TeX refuses a second script of one kind on the same letter.
  const before = formula.slice(Math.max(0, place - 2), place);
  const isCrowded = new RegExp(`^[${RAISED}${LOWERED}]{2}$|[°′]`, "u").test(before);
  return `${isCrowded ? "{}" : ""}${RAISED.includes(script[0]) ? "^" : "_"}${plain.length > 1 ? `{${plain}}` : plain}`;
}

/** @param {string} words */
function asText(words) {
  return words
    .replace(/[\\^~<>|\u2003{}$&#%_]/g, (character) => ESCAPES[character] ?? `\\${character}`)
    .replaceAll("\u00a0", "~")
    .replace(MATHS_IN_A_WORD, (symbols) => `$${asMaths(symbols)}$`);
}

/** ŷ is one character, and x̂ two. @param {string} text */
const withAccentsApart = (text) => text.replace(/\p{L}/gu, (letter) => letter.normalize("NFD"));
