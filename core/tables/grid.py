"""All the rows of a file from the first data row on, before anything is left out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from .arrays import Indices, Texts, joined, take, texts
from .rows import Row


@dataclass(frozen=True)
class Grid:
    columns: list[Texts]
    numbers: Indices
    """Each row's number in the file, rising."""
    uneven: dict[int, Row] = field(default_factory=dict)
    """By number, the rows of unusual length as they were written. In the columns they are padded or cut."""

    def row(self, index: int) -> Row:
        number = int(self.numbers[index])
        return self.uneven.get(number) or Row(number, [it[index].as_py().strip() for it in self.columns])

    def beyond(self, place: int) -> Texts:
        """A column that only the longer rows reach."""
        return _cells_at(place, map(self.uneven.get, self.numbers.tolist()))

    def select(self, indices: Indices) -> "Grid":
        return Grid([take(column, indices) for column in self.columns], self.numbers[indices], self.uneven)

    def with_uneven(self, rows: Sequence[Row]) -> "Grid":
        """Put rows of other lengths in their places."""
        columns = [joined(column, _cells_at(j, rows)) for j, column in enumerate(self.columns)]
        numbers = np.append(self.numbers, np.array([row.number for row in rows], np.int64))
        return Grid(columns, numbers, {row.number: row for row in rows}).select(np.argsort(numbers))


def _cells_at(place: int, rows: Iterable[Row | None]) -> Texts:
    return texts([row.cells[place] if row and place < len(row.cells) else "" for row in rows])
