// Numbers to and from text. The grammar and the rounding match core/text/numerals.py.
import { CELL_NOISE, STEP_SLACK } from "./tolerances.js";

export const MAX_LENGTH = 100;
export const MAX_POWER = 30;
/** Past these, a float may lie within noise of a fraction by chance. */
const LARGEST_DENOMINATOR = 1000;
const LARGEST_WITH_FRACTIONS = 1e4;
const DECIMAL = String.raw`[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const NUMBER = new RegExp(String.raw`^(${DECIMAL})(?:\s*/\s*(${DECIMAL}))?$`, "i");
/** Python works these out. */
const FORMULA = /[(^*√π×·²³]|[\d.]\s*\+|pi|^\W*e(?!\w)|^\W*(sqrt|sin|cos|ln|log)/i;
const WIDE = /[\u00a0\u3000\uff01-\uff5e]|(?<![\d.])[¼-¾⅐-⅞](?!\d)/g;

/** @param {string} text */
const plainSigns = (text) =>
  text
    .replace(WIDE, (sign) => sign.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace("⁄", "/")
    .replaceAll("。", ".")
    .trim();

/** The value of a cell that is known to be a number. @param {string} text */
export function cellValue(text) {
  if (!Number.isNaN(Number(text))) return Number(text) + 0;
  const [top, bottom = 1] = plainSigns(text).split("/").map(Number);
  return top / bottom + 0;
}

/** A cell's value, or the name of the sentence that says why it has none.
 * @param {string} text @returns {number | string} */
export function parseCell(text) {
  if (text.length > MAX_LENGTH) return "too_long";
  const plain = plainSigns(text);
  const match = NUMBER.exec(plain);
  if (!plain) return "empty";
  if (!match) return FORMULA.test(plain) ? "formula" : "not_a_constant";
  if (Number(match[2]) === 0) return "zero_denominator";
  const value = cellValue(plain);
  if (!/^[^e]*[1-9]/i.test(match[1])) return 0;
  return Math.abs(Math.log10(Math.abs(value))) <= MAX_POWER ? value : "out_of_range";
}

/** @param {number} value @param {number} digits */
export const round = (value, digits) => Number(value.toPrecision(digits)) + 0;

/** The short decimal or fraction that a computed value stands for.
 * @param {number} value @param {number} size  Of the numbers it was computed from. */
export function cellText(value, size = Math.abs(value), withFractions = true) {
  const noise = CELL_NOISE * size;
  if (Math.abs(value) <= noise) return "0";
  if (Math.abs(round(value, 10) - value) <= noise) return String(round(value, 10));
  for (let bottom = 3; bottom < LARGEST_DENOMINATOR && size < LARGEST_WITH_FRACTIONS && withFractions; bottom++) {
    const top = Math.round(value * bottom);
    if (Math.abs(top / bottom - value) <= noise) return `${top}/${bottom}`;
  }
  return String(round(value, 15));
}

/** The least of 1, 2 and 5 times a power of ten that reaches `size`. @param {number} size */
export function niceStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return round(power * ([1, 2, 5].find((digit) => digit * power >= size * (1 - STEP_SLACK)) ?? 10), 1);
}

/** @param {number} value @param {number} step */
export const snap = (value, step) => round(Math.round(value / step) * step, 15);

/** The multiples of `step` from `low` to `high`. @param {number} low @param {number} high @param {number} step */
export function multiples(low, high, step) {
  const first = Math.ceil(low / step);
  const length = Math.min(200, Math.floor(high / step) - first + 1);
  return Array.from({ length }, (_, i) => round((first + i) * step, 15));
}

/** @param {string} digits @param {string} forms */
const respell = (digits, forms) => digits.replace(/[\d-]/g, (digit) => forms["0123456789-".indexOf(digit)]);
/** @param {number} number */
export const superscript = (number) => respell(String(number), "⁰¹²³⁴⁵⁶⁷⁸⁹⁻");
/** @param {number} number */
export const subscript = (number) => respell(String(number), "₀₁₂₃₄₅₆₇₈₉");

/** Significant digits with a true minus: 0.001 never shows as 0.00. @param {number} value */
export function readable(value, digits = 4) {
  if (!Number.isFinite(value)) return "∞";
  const scientific = value.toExponential(digits - 1);
  const place = scientific.indexOf("e");
  const exponent = Number(scientific.slice(place + 1));
  const text =
    exponent > -5 && exponent < Math.max(7, digits)
      ? String(round(value, Math.max(digits, exponent + 1)))
      : `${Number(scientific.slice(0, place))}×10${superscript(exponent)}`;
  return text.replace("-", "−");
}

/** A number up to 1, such as R², which is written as 1 only if it is. @param {number} value */
export const readableShare = (value) =>
  readable(value, value < 1 ? Math.min(15, Math.max(4, 1 - Math.floor(Math.log10(1 - value)))) : 4);

/** 1 is left out, and a space keeps a power of ten or a word apart. @param {string} name @param {string} size */
function factorBefore(name, size) {
  if (!name) return size;
  if (size === "1") return "";
  return size.includes("×") || /^([a-z][a-z ]|\p{Lo}|\p{L}{3})/iu.test(name) ? `${size} ` : size;
}

/** c₁·name₁ + c₂·name₂ + …, with signs as a person writes them.
 * @param {number[]} coefficients @param {string[]} names @param {number | number[]} digits */
export function writeSum(coefficients, names, digits) {
  const terms = coefficients.map((value, j) => {
    if (!value) return "";
    const size = readable(Math.abs(value), typeof digits === "number" ? digits : digits[j]);
    const factor = factorBefore(names[j], size);
    return `${value < 0 ? " − " : " + "}${factor}${names[j]}`;
  });
  return terms.join("").replace(/^ \+ /, "").replace(/^ − /, "−") || "0";
}

/** A vector as a screen reader says it. @param {number[]} vector */
export const spoken = (vector) =>
  vector
    .slice(0, 6)
    .map((entry) => readable(entry))
    .join(", ") + (vector.length > 6 ? ", …" : "");
