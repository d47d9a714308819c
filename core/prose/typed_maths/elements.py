"""Builds anew, in MathML Core, what the converter gives. No element or attribute is passed on unread."""

import re
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from .drawn import accented, element, labelled_arrow, root, with_delimiters
from .errors import UnreadableError
from .macros import rewritten
from .spacing import space_row, tighten_scripts
from .tokens import TOKENS, token

_ARITIES = {
    "mfrac": 2,
    "mroot": 2,
    "msub": 2,
    "msup": 2,
    "munder": 2,
    "mover": 2,
    "msubsup": 3,
    "munderover": 3,
}
_KEPT_TAGS = (*_ARITIES, "mtr", "mtd", "mphantom", "mspace", "mpadded")
_KEPT_ATTRIBUTES = {
    "displaystyle": "true|false",
    "linethickness": "0",
    "mathcolor": "[a-z]+",
    "width": r"0|[0-4](\.\d+)?(em|ex|cm)|\d{1,2}(\.\d+)?(pt|mm)",
}
_WITH_LIMITS = ("∑", "∏", "⋃", "⋂", "⨁", "lim", "min", "max", "inf", "sup")
_DEEPEST = 40


def as_mathml(latex: str, is_displayed: bool) -> list[object]:
    """As a tag, its attributes and then its children. Raises UnreadableError."""
    display = "block" if is_displayed else "inline"
    try:
        source = rewritten(latex)
        converted = convert_to_element(source, display=display)
        if converted.find("mrow/mspace[@linebreak]") is not None:
            converted = convert_to_element(rf"\begin{{align*}}{source}\end{{align*}}", display=display)
        row = _element(converted[0], is_displayed, 0)
    except UnreadableError:
        raise
    except RecursionError as error:
        raise UnreadableError("prose.too_deep") from error
    except Exception as error:  # The converter has no common class for its errors.
        raise UnreadableError("prose.incomplete") from error
    return ["math", {"display": "block"} if is_displayed else {}, _as_list(row)]


def _as_list(node: Element) -> list[object]:
    return [node.tag, node.attrib, *([node.text] if node.text else []), *map(_as_list, node)]


def _element(node: Element, is_displayed: bool, depth: int) -> Element:
    if depth > _DEEPEST:
        raise UnreadableError("prose.too_deep")
    if node.tag in TOKENS:
        return token(node)
    children = [_element(child, is_displayed, depth + 1) for child in node]
    if len(children) != _ARITIES.get(node.tag, len(children)):
        raise UnreadableError("prose.incomplete")
    if node.tag not in _ARITIES:
        space_row(children)
    made = _special(node, children, is_displayed)
    if made is None:
        made = element(node.tag if node.tag in _KEPT_TAGS else "mrow", children, _kept_attributes(node))
    tighten_scripts(made)
    return made


def _special(node: Element, children: list[Element], is_displayed: bool) -> Element | None:
    """For what cannot keep the form that the converter gave it."""
    match node.tag, children:
        case "mtable", _:
            return _table(node, children)
        case "mrow", [_, _, *_] if _is_delimited(node):
            return element("mrow", with_delimiters(children))
        case "msqrt", _:
            return root(children)
        case "mroot", [radicand, index]:
            raised = element("msup", [Element("mspace", height="0.8em"), index], {"data-index": ""})
            return element("mrow", [raised, root([radicand])])
        case "menclose", _:
            return element(
                "mrow", children, {"data-mark": "box" if node.get("notation") == "box" else "strike"}
            )
        case "mover" | "munder", [base, Element(tag="mo", text=str(accent))]:
            return accented(base, accent, "top" if node.tag == "mover" else "bottom")
        case "mover", [Element(tag="mrow") as arrow, label] if "".join(arrow.itertext()) == "→":
            return labelled_arrow(label)
        case "msup", [_, Element(text="′" | "″" | "‴")]:
            return element("mrow", children, {"data-mark": "primed"})  # A prime is raised already.
        case "msub", [base, _] if is_displayed and (
            base.text in _WITH_LIMITS or node[0].get("movablelimits")
        ):
            return element("munder", children)
    return None


def _is_delimited(row: Element) -> bool:
    has_matrix = [child.tag for child in row] == ["mo", "mtable", "mo"]
    return has_matrix or (row[0].get("form"), row[0].get("fence")) == ("prefix", "true")


def _table(node: Element, rows: list[Element]) -> Element:
    column_rules, row_rules = node.get("columnlines", "").split(), node.get("rowlines", "").split()
    for row, rule in zip(rows, row_rules, strict=False):
        row.set("data-rule", rule)
    for row, given in zip(rows, node, strict=True):
        for cell, rule in zip(row, column_rules, strict=False):
            cell.set("data-rule", rule)
        for cell, given_cell in zip(row, given, strict=True):
            cell.set("data-align", given_cell.get("columnalign", "center"))
    is_aligned = "columnspacing" in node.attrib
    return element("mtable", rows, {"data-aligned": "", "displaystyle": "true"} if is_aligned else {})


def _kept_attributes(node: Element) -> dict[str, str]:
    patterns = _KEPT_ATTRIBUTES.items()
    return {
        name: node.attrib[name] for name, pattern in patterns if re.fullmatch(pattern, node.get(name, ""))
    }
