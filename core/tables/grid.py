"""All the rows of a file from the first data row on, before anything is left out."""

from dataclasses import dataclass, field

from .arrays import Indices, Texts, take, texts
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
        return self.uneven.get(number) or Row(number, [it[index].strip() for it in self.columns])

    def beyond(self, place: int) -> Texts:
        """A column that only the longer rows reach."""
        rows = map(self.uneven.get, self.numbers.tolist())
        return texts([row.cells[place] if row and place < len(row.cells) else "" for row in rows])

    def select(self, indices: Indices) -> "Grid":
        """The rows at these rising indices."""
        return Grid([take(column, indices) for column in self.columns], self.numbers[indices], self.uneven)
