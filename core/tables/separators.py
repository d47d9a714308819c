"""Which separator a text uses: each is tried on the first rows, and the one that frees most values wins."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from .rows import Kind, Row, kind_of, sample, shape_of, without_comments

_SAMPLE_LENGTH = 2**20
_PIPE_EDGES = re.compile(r"^ *\||\| *$", re.MULTILINE)


class Dialect(NamedTuple):
    separator: str
    stand_in: str = ""
    """Another character that is typed for it: a full-width form, or the bars of a Markdown table."""

    def prepare(self, text: str) -> str:
        """Rewrite the text so that exactly one separator lies between cells."""
        if self.stand_in == "|":
            text = _PIPE_EDGES.sub("", text)
        if self.stand_in:
            text = text.replace(self.stand_in, self.separator)
        if self.separator == " ":
            text = text.replace("\t", " ").replace("\u3000", " ")
            while "  " in text:
                text = text.replace("  ", " ")
            return text.replace("\n ", "\n").replace(" \n", "\n").strip(" ")
        if '"' in text and ' "' in text:  # A quote counts only at the very start of a cell.
            cell = rf'(?:^|(?<={self.separator})) *+("(?:[^"]++|"")*+")'
            text = re.sub(cell, r"\1", text, flags=re.MULTILINE)
        return text


# Of two that do equally well the earlier wins: commas and spaces also occur inside cells.
_DIALECTS = (
    *map(Dialect, "\t;,"),
    Dialect(";", "；"),
    Dialect(",", "，"),
    Dialect("\t", "|"),
    Dialect(" "),
)


def choose_dialect(text: str, separator: str | None) -> Dialect:
    start = text[:_SAMPLE_LENGTH]
    allowed = [dialect for dialect in _DIALECTS if separator in (None, dialect.separator)]
    present = [
        each for each in allowed[1:] if each.separator == " " or (each.stand_in or each.separator) in start
    ]
    return max([allowed[0], *present], key=lambda dialect: _merit(dialect.prepare(start), dialect.separator))


def records(text: str, separator: str) -> Iterator[tuple[Row, int]]:
    """Each row, and where in the text it starts. Raises csv.Error at a cell of absurd length."""
    position = 0

    def lines() -> Iterator[str]:
        nonlocal position
        while position < len(text):
            begin, position = position, text.find("\n", position) + 1 or len(text)
            yield text[begin:position]

    start = 0
    for number, cells in enumerate(csv.reader(lines(), delimiter=separator), 1):
        yield Row(number, [cell.strip() for cell in cells]), start
        start = position


def _merit(text: str, separator: str) -> tuple[int, int, int]:
    try:
        rows = without_comments(sample(row for row, _ in records(text, separator)))
    except csv.Error:
        return 0, 0, 0
    width = shape_of(rows).width
    if width < 2:
        return 0, 0, 1
    split = [row for row in rows if len(row.cells) > 1]
    freed = sum(min(2, row.count(Kind.VALUE)) for row in split if not _has_glued_cell(row, separator))
    even = sum(len(row.cells) == width for row in rows)
    return freed, even, 0


def _has_glued_cell(row: Row, separator: str) -> bool:
    """Whether some cell holds a value that another separator would have set free."""
    others = "[" + "\t;,|；，".replace(separator, "") + "]"
    for cell, kind in zip(row.cells, row.kinds, strict=True):
        if kind in (Kind.NEAR, Kind.TEXT):
            pieces = re.split(others, cell[:200])
            if len(pieces) > 1 and any(kind_of(piece.strip()) is Kind.VALUE for piece in pieces):
                return True
    return False
