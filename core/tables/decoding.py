"""Text in any encoding, as UTF-8, which is what Arrow reads."""

import chardet

from ..text.errors import InputError
from .quoting import quote

_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 gb18030 cp1252"
"""A table has few words to judge by, and against a longer list GBK is often mistaken."""
_ASCII = bytes(range(128))


def as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text, and the encoding that it was in."""
    if not encoding:
        end = 32 + (0 if data.isascii() else len(data.rstrip(_ASCII)))  # More digits would drown the accents.
        encoding = chardet.detect(data, max_bytes=end, include_encodings=_ENCODINGS.split())["encoding"]
    if encoding is None:
        raise InputError("tables.not_a_table")
    try:
        return data.decode(encoding).encode(), encoding
    except UnicodeError:
        raise InputError("tables.wrong_encoding", encoding=quote(encoding)) from None
    except (LookupError, ValueError):
        raise InputError("tables.unknown_encoding", encoding=quote(encoding)) from None
