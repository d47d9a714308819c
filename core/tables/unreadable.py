"""Rows that cannot be read, and that are skipped when the user asks for it.

Only what has no reading is skipped. What has two, such as 1,234 or 01/02/2024, is still asked about.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..text.errors import InputError
from ..text.numerals import MAX_LENGTH
from ..text.words import Message
from .arrays import Indices, distinct
from .column import TextColumn, Values
from .date_spelling import read_moment
from .dates import holds_dates
from .number_spelling import BARE, bare_number, is_missing
from .quoting import listing, quote

_UNREADABLE = ("tables.ragged", "tables.not_a_number", "tables.not_a_date", "numbers.too_long")


def can_be_skipped(refusal: Message) -> bool:
    """Whether `Reading.skip_unreadable` gets past this refusal."""
    cause = refusal.values.get("cause")
    return (cause if isinstance(cause, Message) else refusal).key in _UNREADABLE


def read_skipping(column: TextColumn, read: Callable[[TextColumn], Values]) -> Values:
    """Read the column as if its unreadable cells were empty, with a note that lists them."""
    rest, skipped = column, np.empty(0, np.intp)
    while True:  # What is left may turn out to be dates, among which other cells are unreadable.
        try:
            values = read(rest)
            break
        except InputError as error:
            if not can_be_skipped(error.message) or not len(found := _unreadable(rest)):
                raise
        skipped = np.union1d(skipped, found)
        rest = rest.without(tuple(distinct(rest.cells[found])[0]))
    if not len(skipped):
        return values
    spellings = listing(distinct(column.cells[skipped])[0])
    if np.isnan(values.floats).all():
        raise InputError("tables.nothing_readable", column=quote(column.name), cells=spellings)
    rows = listing(column.row_numbers[skipped].tolist())
    note = Message(
        "tables.note_unreadable",
        {"column": quote(column.name), "count": f"{len(skipped):,}", "rows": rows, "cells": spellings},
    )
    return replace(values, notes=(note, *values.notes), unreadable=skipped)


def _unreadable(column: TextColumn) -> Indices:
    """The filled cells that are not numbers or, in a column of dates, not dates."""
    read_cell: Callable[[str], object]
    if holds_dates(column):
        read_cell, suspects = read_moment, np.arange(len(column.cells))
    else:
        is_plain = column.shapes.matching(BARE) & column.shapes.matching(f".{{1,{MAX_LENGTH}}}")
        read_cell, suspects = bare_number, np.flatnonzero(~is_plain)
    spellings, places = distinct(column.cells[suspects])
    is_unreadable = [not is_missing(it) and (len(it) > MAX_LENGTH or not read_cell(it)) for it in spellings]
    return suspects[np.flatnonzero(np.array(is_unreadable, bool)[places])]
