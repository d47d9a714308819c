"""A typed formula as MathML. It may be a stranger's, so only known elements come out."""

import html
import re
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

_MACRO = re.compile(r"\\(?:[egx]?def|let|(?:re)?new\w+|Declare\w+)")
_TAGS = re.compile(r"m(ath|row|[ino]|text|space|sub(sup)?|sup|frac|sqrt|root|over|under(over)?|t(able|r|d))")
_ATTRIBUTES = {
    "mathvariant": "normal",
    "stretchy": "true|false",
    "linethickness": "0",
    "width": r"-?[0-2](\.\d+)?em",
}
_DEEPEST = 30


class UnreadableError(Exception): ...


def as_mathml(latex: str, is_displayed: bool) -> list[object]:
    if _MACRO.search(latex):
        raise UnreadableError
    try:
        return _element(convert_to_element(latex), 0)
    except Exception as error:  # The converter has no common class for its errors.
        raise UnreadableError from error


def _element(node: Element, depth: int) -> list[object]:
    if depth > _DEEPEST:
        raise RecursionError
    children: list[list[object]] = []
    for child in node:
        children.append(_element(child, depth + 1))
        # The stage draws a matrix's brackets, which stretch in any font.
        match children[-3:]:
            case [["mo", _, "[" | "("], ["mtable", *_] as table, ["mo", _, "]" | ")"]]:
                children[-3:] = [["mrow", {"data-form": "matrix"}, table]]
    # Without a font made for mathematics, browsers set a combining hat better than MathML's own.
    match node.tag, children:
        case "mover", [
            ["mrow", _, ["mi", _, str(letter)]] | ["mi", _, str(letter)],
            ["mo", _, "^" | "¯" | "―" as accent],
        ]:
            return ["mi", {}, letter + ("\u0302" if accent == "^" else "\u0304")]
    attributes = {
        name: value for name, value in node.items() if re.fullmatch(_ATTRIBUTES.get(name, "(?!)"), value)
    }
    text = [html.unescape(node.text)] if node.text else []
    if node.tag == "mi" and text and len(text[0]) > 1:
        return ["mtext", {}, text[0] + "\u2009"]  # A function's name is upright.
    return [node.tag if _TAGS.fullmatch(node.tag) else "mrow", attributes, *text, *children]
