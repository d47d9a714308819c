"""Bytes to text."""

import chardet

from ..errors import InputError
from .quoting import quote

_ENOUGH_ASCII = 200_000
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


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that was used."""
    window = _ENOUGH_ASCII if data.isascii() else len(data)
    encoding = encoding or chardet.detect(data, max_bytes=window, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError("tables.not_a_table")
    try:
        return data.decode(encoding), encoding
    except UnicodeError:
        raise InputError("tables.wrong_encoding", encoding=quote(encoding)) from None
    except (LookupError, ValueError):
        raise InputError("tables.unknown_encoding", encoding=quote(encoding)) from None
