"""A table of text whose columns become numbers on demand."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from ..text.errors import InputError
from ..text.words import Message
from .arrays import Indices, Texts, each_cell, texts, trimmed
from .column import Conventions, TextColumn, Values
from .dates import holds_dates, read_dates, refuse_ranges
from .labels import Labels
from .numbers import coded_numbers, read_numbers
from .quoting import folded, listing, quote
from .reading import Reading
from .rows import Kind, kind_of
from .unreadable import read_skipping
from .workbook import as_shown

_GUESS_FROM = 50


@dataclass(frozen=True, eq=False)
class Table:
    """Columns are counted from 0. A bad cell raises `InputError` only when its column is asked for."""

    columns: tuple[TextColumn, ...] = field(repr=False)
    conventions: Conventions
    sheets: tuple[str, ...]
    description: tuple[Message, ...]
    """Short phrases that say how the file was read."""
    ragged_rows: tuple[int, ...]
    """The numbers of the rows that were skipped for their length. They are in no column."""
    _values: dict[int, Values] = field(default_factory=dict, repr=False)
    _labels: dict[int, Labels] = field(default_factory=dict, repr=False)

    @property
    def reading(self) -> Reading:
        """How it was read. A field is None where it does not apply or nothing settled it."""
        chosen = self.conventions.chosen
        return replace(self.conventions.found, missing=chosen.missing, skip_unreadable=chosen.skip_unreadable)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def row_numbers(self) -> Indices:
        """Where each row stands in the file, from 1."""
        return self.columns[0].row_numbers

    @property
    def row_count(self) -> int:
        return len(self.row_numbers)

    @cached_property
    def numeric_columns(self) -> tuple[int, ...]:
        """The columns whose first filled cells are mostly numbers or dates."""
        codes = self.reading.missing
        return tuple(j for j, column in enumerate(self.columns) if _looks_numeric(column.without(codes)))

    def find(self, name: str) -> int:
        """The column with this name (in any letter case, if need be) or, failing that, this number from 1."""
        for form in (str, folded, lambda text: folded(unicodedata.normalize("NFKC", text))):
            found = [j for j, header in enumerate(self.names) if form(header) == form(name)]
            if len(found) == 1:
                return found[0]
        if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= len(self.names):
            return int(name) - 1
        key = "tables.no_column" if self.reading.header else "tables.no_column_or_header"
        raise InputError(key, name=quote(name), names=listing(self.names), count=len(self.names))

    def written(self, column: int, rows: Indices | None = None) -> Texts:
        """Some cells of a column, or all, as the file shows them."""
        text = self._column(column)
        cells = text.cells if rows is None else trimmed(text.raw[rows])
        return texts([as_shown(cell) for cell in each_cell(cells)]) if self.sheets else cells

    def preview(self, count: int) -> list[list[str]]:
        rows = np.arange(min(count, self.row_count))
        columns = [self.written(j, rows).tolist() for j in range(len(self.columns))]
        return [list(row) for row in zip(*columns, strict=True)]

    def values(self, column: int) -> Values:
        if column not in self._values:
            cells = self._column(column).without(self.reading.missing)
            values = read_skipping(cells, self._read) if self.reading.skip_unreadable else self._read(cells)
            if (codes := coded_numbers(self.conventions)) and not values.is_time:
                floats = np.where(np.isin(values.floats, codes), np.nan, values.floats)
                values = replace(values, floats=floats)
            self._values[column] = values
        return self._values[column]

    def labels(self, column: int) -> tuple[str, ...]:
        """The first hundred different labels."""
        return self._labelled(column).offered()

    def signs(self, column: int, positive: str) -> Values:
        return self._labelled(column).signs(positive)

    def exact_rows(self, columns: Sequence[int]) -> tuple[tuple[Fraction, ...], ...]:
        """The rows that are complete in these columns. Meant for small tables."""
        chosen = [self.values(column) for column in columns]
        indices = complete_rows(chosen)
        return tuple(zip(*(column.exact(indices) for column in chosen), strict=True))

    def _read(self, cells: TextColumn) -> Values:
        refuse_ranges(cells)
        return (read_dates if holds_dates(cells) else read_numbers)(cells, self.conventions)

    def _labelled(self, column: int) -> Labels:
        if column not in self._labels:
            cells = replace(self._column(column), raw=self.written(column))
            self._labels[column] = Labels(cells, self.reading.missing)
        return self._labels[column]

    def _column(self, column: int) -> TextColumn:
        if not 0 <= column < len(self.columns):
            count = len(self.names)
            raise InputError("tables.no_column", name=column + 1, names=listing(self.names), count=count)
        return self.columns[column]


def complete_rows(columns: Sequence[Values]) -> Indices:
    is_missing = np.zeros(len(columns[0].floats) if columns else 0, bool)
    for column in columns:
        is_missing |= np.isnan(column.floats)
    return np.flatnonzero(~is_missing)


def _looks_numeric(column: TextColumn) -> bool:
    kinds = [kind_of(cell) for cell in column.top(_GUESS_FROM)]
    return kinds.count(Kind.VALUE) >= max(1, kinds.count(Kind.TEXT) + kinds.count(Kind.NEAR))
