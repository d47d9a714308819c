// A user's text, as the elements that core/prose/captions.py lets through.
/** @import {Piece, Prose} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { element, setAttributes } from "../dom.js";

const HTML = "http://www.w3.org/1999/xhtml";
const MATHML = "http://www.w3.org/1998/Math/MathML";
const OPENING = /[\p{Ps}\p{Pi}]+$/u;
const CLOSING = /^(['’]s)?[\p{Pe}\p{Pf}\p{Terminal_Punctuation}]*/u;

/** Their container needs the class sf-prose. @param {Piece[]} pieces @returns {(Element | string)[]} */
export const rich = (pieces) => nodesOf(pieces, HTML);

/** @param {Piece[]} pieces @param {string} outerNamespace @returns {(Element | string)[]} */
function nodesOf(pieces, outerNamespace) {
  const nodes = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const [tag, attributes, ...children] = /** @type {[string, Record<string, string>, ...Piece[]]} */ (piece);
    const namespace = tag === "math" ? MATHML : outerNamespace;
    const node = document.createElementNS(namespace, tag);
    setAttributes(node, attributes);
    node.append(...nodesOf(children, namespace));
    return node;
  });
  return outerNamespace === HTML ? withPunctuationKept(nodes) : nodes;
}

/** A browser would break the line between a formula and the comma or bracket beside it.
 * @param {(Element | string)[]} nodes */
function withPunctuationKept(nodes) {
  const kept = [...nodes];
  /** Takes the match out of the text at this place. @param {number} place @param {RegExp} pattern */
  function take(place, pattern) {
    const text = kept[place];
    if (typeof text !== "string") return "";
    kept[place] = text.replace(pattern, "");
    return text.match(pattern)?.[0] ?? "";
  }
  for (const [i, node] of nodes.entries()) {
    if (typeof node === "string" || !node.matches("math:not([display=block])")) continue;
    const [before, after] = [take(i - 1, OPENING), take(i + 1, CLOSING)];
    if (before || after) kept[i] = element("span", { class: "sf-unbroken" }, before, node, after);
  }
  return kept;
}

/** @type {Build<Prose>} */
export function prose() {
  const node = element("div", { class: "sf-prose" });
  return { node, declare: (part) => node.replaceChildren(...rich(part.pieces)) };
}
