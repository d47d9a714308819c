"""TeX's spaces around signs, where a browser's differ."""

from xml.etree.ElementTree import Element

from .tokens import TIGHT

_CLOSING = set(")]}⟩|‖")
_THIN = "0.17em"
_THICK = "0.28em"
_SCRIPTED = ("msub", "msup", "msubsup", "munder", "mover", "munderover")


def space_row(row: list[Element]) -> None:
    nuclei = list(map(_nucleus, row))
    for before, node, after in zip([None, *nuclei], nuclei, [*nuclei[1:], None], strict=False):
        follows_value = before is not None and (before.tag != "mo" or before.text in _CLOSING)
        if node.get("data-sign") == "name":
            touches_next = after is None or (after.tag == "mo" and after.get("data-sign") is None)
            node.set("lspace", _THIN if follows_value else "0")
            node.set("rspace", "0" if touches_next else _THIN)
        elif node.tag == "mo" and node.text in ("−", "+", "±") and not follows_value:
            node.attrib.update(TIGHT)
        elif node.tag == "mo" and node.text == ":":
            node.set("lspace", _THICK)
            node.set("rspace", "0" if after is not None and after.text == "=" else _THICK)
        elif node.text == "=" and before is not None and before.text == ":":
            node.set("lspace", "0")


def tighten_scripts(scripted: Element) -> None:
    if scripted.tag in _SCRIPTED:
        for script in scripted[1:]:
            for sign in script.iter("mo"):
                if sign.get("data-sign") is None:
                    sign.attrib.update(TIGHT)


def _nucleus(node: Element) -> Element:
    return _nucleus(node[0]) if node.tag in _SCRIPTED else node
