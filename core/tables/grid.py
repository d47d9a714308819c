"""All the rows of a file from the first data row on, before anything is left out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from .arrays import Indices, Texts, joined, take, texts
from .rows import Row


@dataclass(frozen=True)
class Grid:
    columns: list[Texts]
    numbers: Indices
    """Each row's number in the file, rising."""
    lengths: dict[int, int] = field(default_factory=dict)
    """By row number, how many cells a row really had where that is unusual. It was padded or cut."""
    overflow: dict[int, list[str]] = field(default_factory=dict)
    """By row number, the cells that were cut."""

    def row(self, index: int) -> Row:
        number = int(self.numbers[index])
        cells = [column[index].as_py().strip() for column in self.columns]
        return Row(number, (cells + self.overflow.get(number, []))[: self.lengths.get(number)])

    def beyond(self, place: int, numbers: Sequence[int]) -> Texts:
        """The cell that each of these rows has `place` columns past the last, counted from 0."""
        return texts(["".join(self.overflow.get(number, ())[place : place + 1]) for number in numbers])

    def select(self, indices: Indices) -> "Grid":
        columns = [take(column, indices) for column in self.columns]
        return Grid(columns, self.numbers[indices], self.lengths, self.overflow)

    def with_uneven(self, rows: Sequence[Row]) -> "Grid":
        """Put rows of other lengths in their places."""
        width = len(self.columns)
        columns = [
            joined(column, texts([row.cells[j] if j < len(row.cells) else "" for row in rows]))
            for j, column in enumerate(self.columns)
        ]
        numbers = np.append(self.numbers, np.array([row.number for row in rows], np.int64))
        lengths = {row.number: len(row.cells) for row in rows}
        overflow = {row.number: row.cells[width:] for row in rows if len(row.cells) > width}
        return Grid(columns, numbers, lengths, overflow).select(np.argsort(numbers, kind="stable"))
