"""Signs that stretch. A browser needs a maths font for its own, so styles/maths.css draws these."""

from xml.etree.ElementTree import Element

_DELIMITERS = {
    **dict.fromkeys("()", "round"),
    **dict.fromkeys("[]", "square"),
    **dict.fromkeys("{}", "brace"),
    **dict.fromkeys("⟨⟩", "angle"),
    **dict.fromkeys("⌊⌋", "floor"),
    **dict.fromkeys("⌈⌉", "ceiling"),
    "|": "bar",
    "‖": "bars",
}
_CLOSING = set(")]}⟩⌋⌉")
_WIDE_ACCENTS = {"^": "hat", "~": "tilde", "¯": "line", "―": "line", "→": "arrow", "⏞": "span", "⏟": "span"}
_COMBINING = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "˙": "\u0307", "¨": "\u0308", "ˇ": "\u030c"}
_SHORT_LETTERS = set("acegmnopqrsuvwxyz")
"""A font may set a combining accent into the top of any other."""
_TALL = ("mtable", "mfrac", "munderover")


def element(tag: str, children: list[Element], attributes: dict[str, str] | None = None) -> Element:
    made = Element(tag, attributes or {})
    made.extend(children)
    return made


def with_delimiters(row: list[Element]) -> list[Element]:
    """For a row that stands between delimiters which should be as tall as it is."""
    if not any(node.tag in _TALL for child in row for node in child.iter()):
        return row
    first, *middle, last = row
    return [_delimiter(first, "left"), *middle, _delimiter(last, "right")]


def accented(base: Element, accent: str, side: str) -> Element | None:
    """None if the sign is no accent."""
    letters = [node for node in base.iter() if node.tag != "mrow"]
    mark = _COMBINING.get(accent, "") if [node.tag for node in letters] == ["mi"] else ""
    is_short = any(node.text in _SHORT_LETTERS and not node.attrib for node in letters)
    if mark and (is_short or accent not in _WIDE_ACCENTS):
        letters[0].text = f"{letters[0].text}{mark}"
        return base
    if accent in _WIDE_ACCENTS:
        return element("mrow", [base, _sign(mark, _WIDE_ACCENTS[accent], side)])
    return None


def labelled_arrow(label: Element) -> Element:
    padded = element("mrow", [label], {"data-mark": "label"})
    arrow = element("mrow", [padded, _sign("→", "arrow", "bottom")])
    return element("mover", [Element("mspace"), arrow], {"data-mark": "relation"})


def root(radicand: list[Element]) -> Element:
    return element("mrow", [_sign("√", "root", "left"), element("mrow", radicand)])


def _delimiter(node: Element, side: str) -> Element:
    if node.tag != "mo" or node.text not in _DELIMITERS:
        return node
    sign = _sign(node.text, _DELIMITERS[node.text], side)
    if node.text in _CLOSING:
        sign.set("data-mirrored", "")
    return sign


def _sign(text: str, shape: str, side: str) -> Element:
    sign = Element("mtext", {"data-shape": shape, "data-side": side})
    sign.text = text
    return sign
