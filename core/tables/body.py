"""The data rows alone: without blank rows, comments, repeated headers, totals and footnotes."""

import re
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from ..text.errors import InputError
from .arrays import Indices, Mask, Texts, blank, matching
from .grid import Grid
from .quoting import folded, quote
from .rows import Kind, Row, TypicalRow
from .totals import SUBTOTAL, find_totals, label_of, statistics_named

_NOTE = re.compile(r"©|(?:sources?|notes?|(?:数据|资料)?来源|备?注|说明)\b", re.IGNORECASE)
_REMARK = re.compile(r"[*†]|[^:：]{1,30}(?:: |：|:$)")
_MOST_FOOTER_ROWS = 200


@dataclass(frozen=True)
class Body:
    grid: Grid
    remarks: list[int]
    """The numbers of the rows that were left out as text."""
    totals: list[int]
    doubts: list[int]
    """Rows that stay, though they may be summaries."""
    ragged: list[int]
    """Rows of the wrong length, which the user asked to skip."""


def find_body(grid: Grid, header: Row | None, typical: TypicalRow, skips_ragged: bool) -> Body:
    keep = ~_empty_rows(grid)
    remarks, totals = [], []
    for index in np.flatnonzero(keep & _suspects(grid, header, typical)).tolist():
        row = grid.row(index)
        if typical.is_comment(row) or (header and _words(row) == _words(header)):
            remarks.append(row.number)
        elif re.fullmatch(SUBTOTAL, row.cells[0]):
            totals.append(row.number)
        elif not row.is_blank:
            continue
        keep[index] = False

    indices = np.flatnonzero(keep)
    notes = [at for at in _footer(grid, indices, typical) if not statistics_named(label_of(grid.row(at)))]
    found, doubts = find_totals(grid, indices[~np.isin(indices, notes)], typical)
    totals += grid.numbers[found].tolist()
    indices = indices[~np.isin(indices, found)]
    end = len(indices) - len(footer := _footer(grid, indices, typical))
    for row in map(grid.row, footer):
        if not _is_footnote(row, typical, row.number - grid.numbers[indices[end - 1]] > len(indices) - end):
            break
        remarks.append(row.number)
        indices = indices[:-1]

    uneven = grid.numbers[indices][np.isin(grid.numbers[indices], list(grid.uneven))].tolist()
    ragged = []
    for row in (grid.uneven[number] for number in uneven):
        if not _is_ragged(row, header, typical):
            continue
        if not skips_ragged:
            text, count = quote(" | ".join(row.cells)), len(row.cells)
            raise InputError("tables.ragged", row=row.number, text=text, found=count, expected=typical.width)
        ragged.append(row.number)
    indices = indices[~np.isin(grid.numbers[indices], ragged)]
    if not len(indices):
        raise InputError("tables.no_rows")
    kept = grid if len(indices) == len(keep) else grid.select(indices)
    return Body(kept, sorted(remarks), sorted(totals), grid.numbers[doubts].tolist(), ragged)


def _words(row: Row) -> list[str]:
    return [folded(cell) for cell in row.cells[: row.reach]]


def _empty_rows(grid: Grid) -> Mask:
    indices = np.flatnonzero(blank(grid.columns[0]))
    for column in grid.columns[1:]:
        indices = indices[blank(column[indices])]
    filled = [number for number, row in grid.uneven.items() if any(row.cells)]
    return np.isin(grid.numbers, grid.numbers[indices]) & ~np.isin(grid.numbers, filled)


def _suspects(grid: Grid, header: Row | None, typical: TypicalRow) -> Mask:
    """The few rows whose first cell earns them a closer look."""
    found = _words_matching(grid.columns[0], rf"(?s)\s*(?:(?:#|//|```|[:+]?---|:-|--?:|===).*|{SUBTOTAL}\s*)")
    if header and (named := [j for j in sorted(typical.numeric) if header.count(Kind.TEXT, among=[j])]):
        name = re.escape(header.cells[named[0]][:20])
        found |= _words_matching(grid.columns[named[0]], rf"(?is)\s*{name}.*")
    return found


def _words_matching(cells: Texts, pattern: str) -> Mask:
    """Cells that start as numbers do are passed over, which is quick: in sorted order, ":" follows "9"."""
    is_number = ((cells >= "0") & (cells < ":")) | ((cells >= "-0") & (cells < "-:"))
    found = np.zeros(len(cells), bool)
    found[~is_number] = matching(cells[~is_number], pattern)
    return found


def _footer(grid: Grid, indices: Indices, typical: TypicalRow) -> list[int]:
    """The last rows that may be notes. The first row always stays."""
    last = indices[:0:-1][:_MOST_FOOTER_ROWS].tolist()
    return list(takewhile(lambda index: _is_footnote(grid.row(index), typical, is_apart=True), last))


def _is_footnote(row: Row, typical: TypicalRow, is_apart: bool) -> bool:
    """A last row of words might be mistyped data, so it must show some sign of being a note."""
    first = next(j for j, cell in enumerate(row.cells) if cell)
    if row.kinds[first] is not Kind.TEXT and not re.fullmatch(r"[(\[]\d+ rows?\b.*", " ".join(row.cells)):
        return False
    is_note, is_uneven = bool(_NOTE.match(row.cells[first])), len(row.cells) != typical.width
    is_remark = bool(_REMARK.match(row.cells[first]))
    if row.count(Kind.VALUE, Kind.NEAR, among=typical.numeric):
        is_sentence = row.count(Kind.TEXT) > row.count(Kind.VALUE) or row.reach == 1
        return first in typical.numeric and (
            is_note or (is_remark and is_apart) or (is_uneven and is_sentence)
        )
    is_alone = row.reach == 1 < typical.width and 0 in typical.numeric
    return is_note or is_remark or is_uneven or is_apart or is_alone


def _is_ragged(row: Row, header: Row | None, typical: TypicalRow) -> bool:
    """A row may leave off text at its end, or add empty cells, if nothing suggests that cells have moved."""
    width = max(typical.width, header.reach if header else 0)
    wordy = set(range(width)) - typical.numeric
    has_moved = row.count(Kind.TEXT, among=typical.numeric) or row.count(Kind.VALUE, among=wordy)
    return bool(has_moved) or row.reach > width or len(row.cells) <= max(typical.numeric, default=0)
