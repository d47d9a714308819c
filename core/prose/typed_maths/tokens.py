"""Letters, numbers and signs. MathML Core has no fonts, and the converter takes many signs for letters."""

import html
import re
import unicodedata
from xml.etree.ElementTree import Element

from latex2mathml.symbols_parser import convert_symbol

from .errors import UnreadableError

TOKENS = ("mi", "mn", "mo", "mtext")
_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)")
_ALPHABETS = {
    "double-struck": ("MATHEMATICAL DOUBLE-STRUCK", "DOUBLE-STRUCK"),
    "script": ("MATHEMATICAL SCRIPT", "SCRIPT"),
    "fraktur": ("MATHEMATICAL FRAKTUR", "BLACK-LETTER"),
}
"""Unicode had a few letters of each before it had the rest, under the second name."""
_FONTS = ("normal", "bold", "italic", "bold-italic", "sans-serif", "monospace")
_SLANTED = re.compile("[A-Za-zα-ωϑϕϖϱϵ]")
_ORDINARY = set("∞∂∇∅∀∃⊤/′″‴.!?…")
_BARS = set("|‖⟨⟩⌊⌋⌈⌉")
_LARGE = set("∑∏∫∬∮⋃⋂⨁⨂")
TIGHT = {"lspace": "0", "rspace": "0"}


def token(node: Element) -> Element:
    if node.tag == "mi" and node.text == "&":
        raise UnreadableError("prose.ampersand")
    text = _characters(node)
    font = node.get("mathvariant", "")
    if font in _ALPHABETS:
        text = "".join(_in_alphabet(character, font) for character in text)
    tag, attributes = _kind(node.tag, text)
    if font in _FONTS:
        attributes["data-font"] = font
    elif tag == "mi" and not _SLANTED.fullmatch(text):
        attributes["data-font"] = "normal"
    made = Element(tag, attributes)
    made.text = text
    return made


def _characters(node: Element) -> str:
    typed = node.text or ""
    # After \big, the converter leaves a delimiter's command as it is.
    if node.tag == "mo" and (code := convert_symbol(typed)):
        return chr(int(code, 16))
    if command := _COMMAND.search(typed):
        raise UnreadableError("prose.unknown", name=command[0])
    return html.unescape(typed).replace("⧸", "/")  # Few fonts have the stroke of \not.


def _kind(tag: str, text: str) -> tuple[str, dict[str, str]]:
    if tag in ("mn", "mtext") or not text:
        return tag, {}
    if set(text) <= _ORDINARY:
        return "mi", {}
    if text in _BARS:
        return "mo", {"stretchy": "false", **TIGHT}
    if text in _LARGE:
        return "mo", {"data-sign": "large", "lspace": "0.1em", "rspace": "0.1em"}
    if len(text) > 1 and text[0].isalpha():
        return "mo", {"data-sign": "name"}
    is_sign = tag == "mo" or text in ":;" or unicodedata.category(text[0]) == "Sm"
    return ("mo", {"stretchy": "false"}) if is_sign else ("mi", {})


def _in_alphabet(character: str, font: str) -> str:
    letter = unicodedata.name(character, "").removeprefix("LATIN ").replace("LETTER ", "")
    for alphabet in _ALPHABETS[font]:
        try:
            return unicodedata.lookup(f"{alphabet} {letter}")
        except KeyError:
            continue
    return character
