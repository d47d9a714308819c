"""A slide's text: Markdown with LaTeX. It may be a stranger's, so only known elements come out."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..text.words import Message
from .lifted_formulas import INLINE_BODY, Lifted, TypedFormula
from .one_line import on_one_line
from .typed_maths.elements import as_mathml
from .typed_maths.errors import UnreadableError

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

Piece = str | list[object]
"""Text, or an element of HTML or MathML as its tag, its attributes and then its children."""

_HEADINGS = {"h1": "h2", "h2": "h3", "h3": "h4", "h4": "h5", "h5": "h6", "h6": "h6"}
"""The page has the only h1."""
_PAUSE: Piece = ["hr", {}]
_PLAIN_FORMULA = re.compile(rf"(?<!\\)\$\$?({INLINE_BODY})\$\$?(?!\d)", re.DOTALL)
_MARKUP = re.compile(r"[\\*_`$<]|\](?=\()|^ *[#>+~=-]|^ *\d+[.)](?!\S)", re.MULTILINE)


def as_pieces(text: str) -> list[Piece]:
    """A formula that cannot be read stays as it was typed, in a `mark`. A pause is an `hr`.

    >>> as_pieces("**It** costs $5 or <b>$6")
    [['p', {}, ['strong', {}, 'It'], ' costs $5 or <b>$6']]
    """
    # Imported late, since most pages have no such text and the site starts sooner without it.
    from .markdown import syntax_tree

    lifted = Lifted.out_of(text)
    return _pieces(syntax_tree(lifted.text).children, lifted)


def as_plain(text: str) -> str:
    """One line for a list of contents: a leading heading alone, or else the text up to its first pause."""
    pieces = as_pieces(text)
    if _PAUSE in pieces:
        pieces = pieces[: pieces.index(_PAUSE)]
    if pieces and pieces[0][0] in _HEADINGS.values():
        pieces = pieces[:1]
    return " ".join("".join(map(on_one_line, pieces)).split())


def why_unreadable(text: str) -> dict[str, Message]:
    """Each formula that cannot be read, as typed, with a sentence that says why.

    >>> why_unreadable("$x$ and $x^{2$")
    {'$x^{2$': Message(key='prose.unbalanced', values={})}
    """
    causes = {}
    for formula in Lifted.out_of(text).formulas:
        try:
            as_mathml(formula.latex, formula.is_displayed)
        except UnreadableError as error:
            causes[formula.typed] = error.cause
    return causes


def from_plain(caption: str) -> str:
    """Markdown that looks like a caption of version 1: plain text, with $…$ and $$…$$ both in the line.

    >>> print(from_plain("2 * 3 is $$x_1$$"), from_plain("or *not*"))
    2 * 3 is $x_1$ or \\*not\\*
    """
    parts = _PLAIN_FORMULA.split(caption)
    texts = [text.replace(r"\$", "$") for text in parts[::2]]
    formulas = [f"${latex}$" for latex in parts[1::2]]
    unescaped = _interleaved(parts[::2], formulas)
    shown = [on_one_line(_maths(TypedFormula(typed, typed[1:-1], False))) for typed in formulas]
    if on_one_line(["p", {}, *as_pieces(unescaped)]).split() == _interleaved(texts, shown).split():
        return unescaped
    return _interleaved([_MARKUP.sub(_escaped, text) for text in texts], formulas)


def _interleaved(texts: list[str], formulas: list[str]) -> str:
    return "".join(text + formula for text, formula in zip(texts, [*formulas, ""], strict=True))


def _escaped(markup: re.Match[str]) -> str:
    return f"{markup[0][:-1]}\\{markup[0][-1]}"


def _pieces(nodes: Sequence["SyntaxTreeNode"], lifted: Lifted) -> list[Piece]:
    return [piece for node in nodes for piece in _node_pieces(node, lifted)]


def _node_pieces(node: "SyntaxTreeNode", lifted: Lifted) -> list[Piece]:
    match node.type:
        case "text":
            return [part if isinstance(part, str) else _maths(part) for part in lifted.split(node.content)]
        case "softbreak" | "hardbreak":
            return [["br", {}]]
        case "code_inline":
            return [["code", {}, lifted.as_typed(node.content)]]
        case "fence":
            return [["pre", {}, ["code", {}, lifted.as_typed(node.content)]]]
    children = _without_breaks_at_displays(_pieces(node.children, lifted))
    if node.type == "inline" or node.hidden:
        return children
    return [[_HEADINGS.get(node.tag, node.tag), _attributes(node), *children]]


def _attributes(node: "SyntaxTreeNode") -> dict[str, str]:
    if node.type == "link":
        return {"href": str(node.attrs["href"]), "target": "_blank", "rel": "noopener noreferrer"}
    return {"start": str(node.attrs["start"])} if "start" in node.attrs else {}


def _without_breaks_at_displays(pieces: list[Piece]) -> list[Piece]:
    """A displayed formula has a line of its own already."""
    displays = [i for i, piece in enumerate(pieces) if piece[:2] == ["math", {"display": "block"}]]
    beside = {i + side for i in displays for side in (-1, 1)}
    return [piece for i, piece in enumerate(pieces) if not (i in beside and piece == ["br", {}])]


def _maths(formula: TypedFormula) -> Piece:
    try:
        return as_mathml(formula.latex, formula.is_displayed)
    except UnreadableError:
        return ["mark", {}, formula.typed]
