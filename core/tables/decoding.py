"""Text in any encoding, as UTF-8, which is what Arrow reads."""

import chardet

from ..text.errors import InputError
from .limits import MEGABYTE
from .quoting import quote

_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "gb18030",
    "cp1252",
)
"""A table has few words to judge by, and against a longer list GBK is often mistaken."""
_ASCII = bytes(range(128))
_MARGIN = 32


def as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text, and the encoding that it was in."""
    end = _end_of_accents(data)
    if not encoding:
        # The digits after the last accent would only drown it out.
        encoding = chardet.detect(data, max_bytes=end + _MARGIN, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError("tables.not_a_table")
    try:
        is_ready = encoding == "ascii" and not end
        return data if is_ready else data.decode(encoding).encode(), encoding
    except UnicodeError:
        raise InputError("tables.wrong_encoding", encoding=quote(encoding)) from None
    except (LookupError, ValueError):
        raise InputError("tables.unknown_encoding", encoding=quote(encoding)) from None


def _end_of_accents(data: bytes) -> int:
    """The position after the last byte that is not ASCII."""
    for start in reversed(range(0, len(data), MEGABYTE)):
        if not (block := data[start : start + MEGABYTE]).isascii():
            return start + len(block.rstrip(_ASCII))
    return 0
