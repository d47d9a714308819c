"""Users' text and row numbers, made fit to stand in a one-line message."""

import re
import unicodedata
from collections.abc import Sequence

from ..text.errors import excerpt

_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f]")
_LONGEST_LIST = 10


def one_line(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split())


def folded(text: str) -> str:
    """What is left of a name or label when letter case and spacing do not matter."""
    return one_line(text).casefold()


def quote(text: object) -> str:
    return excerpt(one_line(str(text)[:1000]))


def listing(items: Sequence[object]) -> str:
    """The first few items, with an ellipsis for the rest."""
    shown = ", ".join(quote(item) for item in items[:_LONGEST_LIST])
    return shown + (", …" if len(items) > _LONGEST_LIST else "")
