// Finds the vectors that a scene names. core/scene/language/names.py says what each name means.
/** @import {DrawnName, Family, Landmark, Numbered, Point, VectorName} from "./scene.js" */
/** @import {Vector} from "./types.js" */
/** @import {Solution} from "./maths/problem.js" */
/** @import {Store} from "./store.js" */
import { orthogonal } from "./maths/orthogonal.js";
import { pairOf, pairVector } from "./maths/pair.js";
import { fitted } from "./maths/problem.js";

/** @typedef {Exclude<Point, Numbered> | `${Family}${number}`} Key  A name as one string, such as "column0". */

/** @param {Point} name @returns {Key} */
export const keyOf = (name) => (typeof name === "string" ? name : `${name.family}${name.index}`);

/** @type {Record<Landmark, true>} The points that are no vector's tip. Each space places its own. */
const LANDMARKS = {
  origin: true,
  x: true,
  guess: true,
  mean: true,
  corner: true,
  addedRest: true,
  plain: true,
  rowPart: true,
};

/** @param {Point} name @returns {name is VectorName} */
export const isVectorName = (name) => !(keyOf(name) in LANDMARKS);

/** @type {Record<DrawnName, true>} */
const DRAWN = { theirs: true, upright: true, penalised: true };

/** Whether the scene itself gives its entries. @param {string} name @returns {name is DrawnName} */
export const isDrawnName = (name) => name in DRAWN;

/** @type {Record<string, RegExp>} The keys of what each of these is made of. */
const PARTS = { A: /^column/, x: /^coefficient/, Q: /^q\d/, U: /^u\d/, V: /^v\d/, Vt: /^v\d/ };

/** Whether the key names the whole, or one of its columns or entries. @param {string} key @param {string} whole */
export const isPartOf = (key, whole) => key === whole || (whole in PARTS && PARTS[whole].test(key));

/** @typedef {Partial<Record<Key, Vector>>} Places */

/** A space's `at`, from a table of its points. @param {Places} places */
export const placedBy = (places) => (/** @type {Point} */ name) => /** @type {Vector} */ (places[keyOf(name)]);

/** @param {number} index @returns {Numbered} */
export const columnName = (index) => ({ family: "column", index });

/** Which column of A a name stands for, if any. @param {Point} name */
export const columnIndex = (name) => (typeof name !== "string" && name.family === "column" ? name.index : undefined);

/** @param {Solution} solution @param {Numbered} name */
function numbered(solution, { family, index }) {
  if (family === "column") return solution.columns[index];
  if (family === "input") return solution.given?.inputs[index] ?? solution.values.map((row) => row[index]);
  return orthogonal(solution)[family][index];
}

/** @param {{store: Store, solution: Solution}} source @param {VectorName} name @returns {Vector | undefined} */
export function vectorNamed({ store, solution }, name) {
  if (typeof name !== "string") return numbered(solution, name);
  if (isDrawnName(name)) return store.scene.drawn?.[name];
  switch (name) {
    case "b":
    case "p":
    case "e":
      return solution[name];
    case "Ax":
      return fitted(solution, store.guess);
    case "p1":
    case "e1":
    case "gain":
      return pairVector(pairOf(store), name);
    default:
      return /** @satisfies {never} */ (name);
  }
}
