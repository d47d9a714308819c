"""A caption: plain text with $…$ for maths. It may be a stranger's, so only known MathML comes out."""

import html
import re
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

Piece = str | list[object]
"""Text, or a MathML element as its tag, its attributes and then its children."""

# As in Pandoc, "$5 and $6" is no formula.
_MATHS = re.compile(r"(?<!\\)\$\$?(?=[^\s$])((?:[^$\\]|\\.)*?[^\s$\\]|\\.)\$\$?(?!\d)", re.DOTALL)
_MACRO = re.compile(r"\\(?:[egx]?def|let|(?:re)?new\w+|Declare\w+)")
_TAGS = re.compile(r"m(ath|row|[ino]|text|space|sub(sup)?|sup|frac|sqrt|root|over|under(over)?|t(able|r|d))")
_ATTRIBUTES = {
    "mathvariant": "normal",
    "stretchy": "true|false",
    "linethickness": "0",
    "width": r"-?[0-2](\.\d+)?em",
}
_DEEPEST = 30
_RAISED = str.maketrans("0123456789−+Tn", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᵀⁿ")
_LOWERED = str.maketrans("0123456789ijn", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ")


def as_pieces(caption: str) -> list[Piece]:
    """A formula that cannot be read stays as it was typed.

    >>> as_pieces("$x$ costs $5 or <b>$6")
    [['math', {}, ['mrow', {}, ['mi', {}, 'x']]], ' costs $5 or <b>$6']
    """
    parts = enumerate(_MATHS.split(caption))
    return [_formula(part) if i % 2 else part.replace(r"\$", "$") for i, part in parts if part]


def as_plain(caption: str) -> str:
    """For a list of contents."""

    return " ".join("".join(map(_on_one_line, as_pieces(caption))).split())


def _on_one_line(piece: object) -> str:
    if not isinstance(piece, list):
        return str(piece)
    parts = list(map(_on_one_line, piece[2:]))
    grouped = [part if len(part) == 1 else f"({part})" for part in parts]
    match piece[0], parts:
        case "mfrac", _:
            return "/".join(grouped)
        case "mtable", _:
            return f"[{'; '.join(parts)}]"
        case "msqrt", [_]:
            return "√" + grouped[0]
        case "msub" | "msup" as tag, [base, index]:
            forms, sign = (_LOWERED, "_") if tag == "msub" else (_RAISED, "^")
            return base + (
                index.translate(forms) if set(map(ord, index)) <= forms.keys() else sign + grouped[1]
            )
    return (" " if piece[0] == "mtr" else "").join(parts)


def _formula(latex: str) -> Piece:
    try:
        # A macro may expand without end.
        return f"${latex}$" if _MACRO.search(latex) else _element(convert_to_element(latex), 0)
    except Exception:  # The converter has no common class for its errors.
        return f"${latex}$"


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
