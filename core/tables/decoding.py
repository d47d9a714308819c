"""Text in any encoding, as UTF-8."""

import codecs
import io
import re
from itertools import islice

from ..text.errors import InputError
from .quoting import quote

_WIDE_ENCODINGS = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")
_COMMON_HANZI = re.compile(rb"[\xa1-\xfe]{2}")
_SAMPLE_LINES = 200
_SAMPLE_BYTES = 4096


def as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text, and the encoding that it was in."""
    encoding = encoding or _likeliest_encoding(data)
    try:
        return data.decode(encoding).encode(), encoding
    except UnicodeError:
        raise InputError("tables.wrong_encoding", encoding=quote(encoding)) from None
    except (LookupError, ValueError):
        raise InputError("tables.unknown_encoding", encoding=quote(encoding)) from None


def _likeliest_encoding(data: bytes) -> str:
    """A table has few words to judge by, so the list of encodings is as short as it can be."""
    import charset_normalizer  # The site fetches it only when a file is read.

    encodings = ["ascii", "utf_8", "cp1252"]
    if b"\0" in data[:_SAMPLE_BYTES]:
        sample = data
        encodings += _WIDE_ENCODINGS
    else:
        sample = _lines_with_accents(data) or data[:_SAMPLE_BYTES]
    if _COMMON_HANZI.search(sample):  # Otherwise the °C and ño of Windows-1252 would pass for rare hanzi.
        encodings.append("gb18030")
    # Tables are full of signs, which the usual threshold takes for noise.
    matches = charset_normalizer.from_bytes(
        sample, cp_isolation=encodings, threshold=1, preemptive_behaviour=False
    )
    # Little else is valid UTF-8, but much UTF-8 is valid GBK.
    best = next((match for match in matches if match.encoding == "utf_8"), matches.best())
    if best is None:
        raise InputError("tables.not_a_table")
    return codecs.lookup(best.encoding).name


def _lines_with_accents(data: bytes) -> bytes:
    """The first lines that are not ASCII. Rows of digits would drown them."""
    if data.isascii():
        return b""
    return b"".join(islice((line for line in io.BytesIO(data) if not line.isascii()), _SAMPLE_LINES))
