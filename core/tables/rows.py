"""Single rows and what their cells look like. The layout is judged from a sample of these."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from ..text.numerals import MAX_LENGTH
from .date_spelling import read_moment
from .number_spelling import bare_number, is_missing

_SAMPLE_ROWS = 200
_SAMPLE_CELLS = 10_000
_MOST_REMARKS = 10_000
_PLAIN = re.compile(r"-?[0-9]{1,40}(?:\.[0-9]{1,40})?")
_NEAR = re.compile(r"[<>≤≥~≈(+\-−$€£¥ ]*(?:[.,]?\d|(?:inf|infinity|∞)$)|#[A-Z/0]+[!?]$|#{3,}$", re.I)
_RULE = re.compile(r"```\w*|[-=_+:| ]*(?:---|===|:-|-:)[-=_+:| ]*")


class Kind(Enum):
    MISSING = auto()
    VALUE = auto()
    """A number or a date."""
    NEAR = auto()
    """Probably meant as a value, but unreadable: 5 kg, <0.1, #DIV/0!"""
    TEXT = auto()


def kind_of(cell: str) -> Kind:
    if _PLAIN.fullmatch(cell):  # By far the commonest case.
        return Kind.VALUE
    if is_missing(cell):
        return Kind.MISSING
    if len(cell) <= MAX_LENGTH and any(map(str.isnumeric, cell)) and (bare_number(cell) or read_moment(cell)):
        return Kind.VALUE
    return Kind.NEAR if _NEAR.match(cell[:MAX_LENGTH]) else Kind.TEXT


@dataclass(frozen=True)
class Row:
    number: int
    """From 1, as a spreadsheet would show it."""
    cells: list[str]
    starts_quoted: bool = False

    @cached_property
    def kinds(self) -> list[Kind]:
        return [kind_of(cell) for cell in self.cells]

    @cached_property
    def reach(self) -> int:
        """The number of cells up to the last one that is filled."""
        return max((j + 1 for j, cell in enumerate(self.cells) if cell), default=0)

    @property
    def is_blank(self) -> bool:
        """Empty, or only a drawn line or a code fence."""
        return all(not cell or _RULE.fullmatch(cell[:MAX_LENGTH]) for cell in self.cells)

    @property
    def has_comment_sign(self) -> bool:
        return bool(self.reach) and self.cells[0].startswith(("#", "//")) and self.kinds[0] is Kind.TEXT

    def cells_of(self, *kinds: Kind, among: Iterable[int]) -> list[str]:
        return [self.cells[j] for j in sorted(among) if j < len(self.cells) and self.kinds[j] in kinds]

    def count(self, *kinds: Kind, among: Iterable[int] | None = None) -> int:
        return len(self.cells_of(*kinds, among=range(len(self.cells)) if among is None else among))


@dataclass(frozen=True)
class TypicalRow:
    """What a typical data row looks like."""

    width: int
    numeric: frozenset[int]

    def is_comment(self, row: Row) -> bool:
        """A first cell such as #1 or #ff0000 may be data, in a row that is otherwise in order."""
        is_in_order = len(row.cells) == self.width and row.count(Kind.VALUE, among=self.numeric)
        return row.has_comment_sign and (0 in self.numeric or not is_in_order)


def sample(rows: Iterable[Row]) -> list[Row]:
    """The first rows that are not blank. Comments do not use up the allowance."""
    chosen: list[Row] = []
    counted = cells = 0
    for row in (row for row in rows if not row.is_blank):
        chosen.append(row)
        if not row.has_comment_sign:
            counted += 1
        if not row.has_comment_sign or row.count(Kind.VALUE) > 1:
            cells += len(row.cells)
        is_wide = cells > _SAMPLE_CELLS and len(chosen) > 9
        if counted >= _SAMPLE_ROWS or len(chosen) >= _MOST_REMARKS or is_wide:
            break
    return chosen


def without_comments(rows: Sequence[Row]) -> Sequence[Row]:
    """Unless no values would be left, in which case the signs belong to the data."""
    plain = [row for row in rows if not row.has_comment_sign]
    return plain if any(row.count(Kind.VALUE, Kind.NEAR) for row in plain) else rows


def typical_row(rows: Sequence[Row]) -> TypicalRow:
    rows = without_comments(rows)
    values = Counter(len(row.cells) for row in rows for _ in range(row.count(Kind.VALUE, Kind.NEAR)))
    lengths = Counter(len(row.cells) for row in rows)
    width = max(lengths, key=lambda n: (values[n] * lengths[n], lengths[n], n), default=0)
    typical = [row for row in rows if len(row.cells) == width and row.count(Kind.VALUE, Kind.NEAR)]
    tallies = [Counter(kinds) for kinds in zip(*(row.kinds for row in typical), strict=True)]
    numeric = (j for j, n in enumerate(tallies) if n[Kind.VALUE] + n[Kind.NEAR] >= max(1, n[Kind.TEXT]))
    return TypicalRow(width, frozenset(numeric))
