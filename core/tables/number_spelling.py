"""The ways in which one cell can spell a number, or the lack of one."""

import re
from typing import NamedTuple

from ..text.numerals import plain_signs

MISSING = r"(?i:|na|n/a|n\.a\.|<na>|[+-]?nan|null|#n/a|[?？.\-–—−－]|--|——|[*＊]+)"
BAND = r"[0-9０-９]+ ?[-–−－]"

_EXPONENT = r"[eE][+-]?[0-9]+"
_SCIENTIFIC = rf"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+){_EXPONENT}"
_INDIAN = r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"
_POINT = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+|{_INDIAN})(?:\.[0-9]*)?|\.[0-9]+"
_COMMA = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+)(?:,[0-9]+)?|[0-9]*,[0-9]+(?:{_EXPONENT})?"

WITH_DECIMAL = {".": rf"[+-]?(?:{_POINT}|{_SCIENTIFIC})", ",": rf"[+-]?(?:{_COMMA}|{_SCIENTIFIC})"}
"""Bare numbers for each decimal mark. The other mark groups thousands, but never beside an exponent."""
BARE = "|".join(WITH_DECIMAL.values())
EITHER_WAY = r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}"
OTHER_MARK = {".": ",", ",": "."}

_CURRENCY = r"(?:US|HK|NT|[ACRS])?\$|[€£¥￥￡₹₩₽₺₪฿元]|USD|EUR|GBP|CNY|RMB|JPY|CHF"
_DRESSED = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<before>{_CURRENCY})? ?(?P<open>\()?(?P<digits>[+-]?[0-9.,][0-9.,'’ eE+-]*?)"
    rf"(?P<minus>-)?(?P<close>\))? ?(?P<after>%|{_CURRENCY})?"
)
_SPACED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:[ '’][0-9]{3})+(?:[.,][0-9]+)?")
_FRACTION = re.compile(r"[+-]?(?:0|[1-9][0-9]*)(?:\.[0-9]+)? ?/ ?[+-]?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_BARE = re.compile(BARE)
_MISSING = re.compile(MISSING)


class BareNumber(NamedTuple):
    digits: str
    """A bare number, whose marks are not yet interpreted, or a fraction."""
    unit: str = ""
    """"%", a currency or nothing."""


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(cell) is not None


def bare_number(cell: str) -> BareNumber | None:
    """Take off currency, percent, accountants' signs and spaces between thousands. None for other text.

    >>> bare_number("($1 234.50)")
    BareNumber(digits='-1234.50', unit='$')
    """
    text = cell if cell.isascii() else " ".join(plain_signs(cell).split())
    if _BARE.fullmatch(text) or _FRACTION.fullmatch(text):
        return BareNumber(text)
    bracketed = text.startswith("(") and text.endswith(")")
    parts = _DRESSED.fullmatch(text[1:-1] if bracketed else text)
    if not parts or bool(parts["open"]) != bool(parts["close"]) or (parts["before"] and parts["after"]):
        return None
    digits = parts["digits"].strip()
    if _SPACED.fullmatch(digits):
        digits = re.sub("[ '’]", "", digits)
    # Two signs make no number, so they are all written out for the pattern to refuse.
    digits = parts["sign"] + "-" * (bracketed + bool(parts["open"]) + bool(parts["minus"])) + digits
    return BareNumber(digits, parts["before"] or parts["after"] or "") if _BARE.fullmatch(digits) else None
