"""Which separator a text uses: each is tried on the first rows, and the one that frees most values wins."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .rows import Kind, Row, kind_of, sample, typical_row, without_comments

_SAMPLE_LENGTH = 2**20
_MOST_ROWS = 20_000
_PIPE_EDGES = re.compile(rb"^ *\||\| *$", re.MULTILINE)


class Dialect(NamedTuple):
    separator: str
    stand_in: str = ""
    """Another character that is typed for it: a full-width form, or the bars of a Markdown table."""

    def prepare(self, text: bytes) -> bytes:
        """Rewrite the text so that exactly one separator lies between cells."""
        separator = self.separator.encode()
        if self.stand_in == "|":
            text = _PIPE_EDGES.sub(b"", text)
        if self.stand_in:
            text = text.replace(self.stand_in.encode(), separator)
        if separator == b" ":
            text = text.replace(b"\t", b" ").replace("\u3000".encode(), b" ")
            while b"  " in text:
                text = text.replace(b"  ", b" ")
            return text.replace(b"\n ", b"\n").replace(b" \n", b"\n").strip(b" ")
        if text.find(b' "', 0, text.rfind(b'"') + 1) >= 0:  # A quote counts only at the very start of a cell.
            text = re.sub(rb'(?m)(?:^|(?<=%b)) *+("(?:[^"]++|"")*+")' % separator, rb"\1", text)
        return text


# Of two that do equally well the earlier wins: commas and spaces also occur inside cells.
_STAND_INS = Dialect(";", "；"), Dialect(",", "，"), Dialect("\t", "|")
_DIALECTS = (*map(Dialect, "\t;,"), *_STAND_INS, Dialect(" "))


def choose_dialect(text: bytes, separator: str | None) -> Dialect:
    start = text[:_SAMPLE_LENGTH]
    allowed = [dialect for dialect in _DIALECTS if separator in (None, dialect.separator)]
    return max(allowed, key=lambda dialect: _merit(dialect.prepare(start), dialect.separator))


def records(text: bytes, separator: str) -> Iterator[tuple[Row, int]]:
    """Each row, and where in the text it starts. Raises csv.Error at a cell of absurd length."""
    stream, start = io.BytesIO(text), 0
    lines = (line.decode(errors="ignore") for line in stream)  # A sample may end within a character.
    for number, cells in enumerate(csv.reader(lines, delimiter=separator), 1):
        yield Row(number, [cell.strip() for cell in cells], text.startswith(b'"', start)), start
        start = stream.tell()


def _merit(text: bytes, separator: str) -> tuple[int, int, int]:
    try:
        rows = without_comments(sample(row for row, _ in islice(records(text, separator), _MOST_ROWS)))
    except csv.Error:
        return 0, 0, 0
    width = typical_row(rows).width
    if width < 2:
        return 0, 0, 1
    even = [row for row in rows if len(row.cells) == width]
    # Spaces split any sentence, so with them only the even rows count.
    split = even if separator == " " else [row for row in rows if len(row.cells) > 1]
    freed = sum(Kind.VALUE in row.kinds and not _has_glued_cell(row, separator) for row in split)
    return freed, len(even), 0


def _has_glued_cell(row: Row, separator: str) -> bool:
    """Whether some cell holds a value that another separator would have set free."""
    others = "[" + "\t;,|；，".replace(separator, "") + "]"
    for cell, kind in zip(row.cells, row.kinds, strict=True):
        if kind in (Kind.NEAR, Kind.TEXT):
            pieces = re.split(others, cell[:200])
            is_glued = len(pieces) > 1 and any(kind_of(piece.strip()) is Kind.VALUE for piece in pieces)
            if is_glued or (" " in cell and all(kind_of(word) is Kind.VALUE for word in cell[:200].split())):
                return True
    return False
