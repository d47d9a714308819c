"""The work of a page whose table is typed and dragged."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated, TypeVar

from msgspec import Meta, field
from msgspec.structs import force_setattr, replace

from .work import Record, Work

Rows = tuple[tuple[str, ...], ...]
"""Cells as typed."""
RowId = Annotated[str, Meta(min_length=1, max_length=40)]


class Row(Record, frozen=True):
    id: RowId
    cells: tuple[str, ...]


class TableWork(Work, frozen=True):
    rows: Rows
    names: tuple[str, ...] = ()
    column_names: tuple[str, ...] = ()
    """None, or one for each of the first two columns, with its unit. Either may be empty."""
    ids: tuple[RowId, ...] = ()
    """One for each row, by which edits name it."""
    switched_off_row: Row | None = None
    """Kept so that switching it on again brings it back."""
    switched_off_column: dict[RowId, str] = field(default_factory=dict)
    """Likewise each row's cell in a column, such as the weights."""

    def __post_init__(self) -> None:
        if len(self.ids) != len(self.rows) or len(set(self.ids)) != len(self.ids):
            force_setattr(self, "ids", new_ids(self.rows))


T = TypeVar("T", bound=TableWork)


def new_ids(rows: Rows, taken: tuple[RowId, ...] = ()) -> tuple[RowId, ...]:
    """For rows that Python makes. They follow from the table, so a request that is repeated gets the same
    answer, and another table has other ids.
    """
    table = blake2b(repr((rows, taken)).encode(), digest_size=4).hexdigest()
    return tuple(f"{table}-{i}" for i in range(len(rows)))


def with_new_table(work: T, rows: Rows) -> T:
    """None of its rows is one of the old table's, so an edit that was made on those is refused."""
    return replace(work, rows=rows, ids=new_ids(rows))


def without_column(work: TableWork, j: int) -> TableWork:
    """Switches column j off."""
    cells = {id: row[j] for id, row in zip(work.ids, work.rows, strict=True)}
    rows = tuple(row[:j] + row[j + 1 :] for row in work.rows)
    return replace(work, rows=rows, switched_off_column=cells)


def with_column(work: TableWork, j: int, defaults: Sequence[str]) -> TableWork:
    """Switches column j on. A row that had no cell in it gets its default."""
    rows = tuple(
        (*row[:j], work.switched_off_column.get(id, default), *row[j:])
        for id, row, default in zip(work.ids, work.rows, defaults, strict=True)
    )
    return replace(work, rows=rows, switched_off_column={})
