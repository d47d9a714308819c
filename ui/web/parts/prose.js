// A user's text, as the elements that core/derivation/captions.py lets through.
/** @import {Piece, Prose} from "../scene.js" */
/** @import {Build} from "./index.js" */
import { element, setAttributes } from "../dom.js";

const HTML = "http://www.w3.org/1999/xhtml";
const MATHML = "http://www.w3.org/1998/Math/MathML";

/** Their container needs the class sf-prose. @param {Piece[]} pieces @returns {(Element | string)[]} */
export const rich = (pieces) => nodesOf(pieces, HTML);

/** @param {Piece[]} pieces @param {string} outerNamespace @returns {(Element | string)[]} */
function nodesOf(pieces, outerNamespace) {
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const [tag, attributes, ...children] = /** @type {[string, Record<string, string>, ...Piece[]]} */ (piece);
    const namespace = tag === "math" ? MATHML : outerNamespace;
    const node = document.createElementNS(namespace, tag);
    setAttributes(node, attributes);
    node.append(...nodesOf(children, namespace));
    return node;
  });
}

/** @type {Build<Prose>} */
export function prose() {
  const node = element("div", { class: "sf-prose" });
  return { node, declare: (part) => node.replaceChildren(...rich(part.pieces)) };
}
