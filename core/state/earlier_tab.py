"""What a tab of an earlier release holds in its session storage, in today's terms.

Such a tab named rows by their position. Its work is read by earlier_documents.py.
"""

from msgspec import to_builtins
from msgspec.structs import replace

from ..text.errors import InputError
from .edits import Edit
from .json_values import read
from .row_edits import Add, Remove, Rename, RowEdit, RowEdits, SetCell
from .table_work import RowId, Rows, TableWork, new_ids
from .work import Record, Work


class _Table(Record, frozen=True):
    rows: Rows
    names: tuple[str, ...]


def current_edit(edit: Edit, work: Work) -> Edit:
    """`work` is what the edit is about to be applied to. An edit of today is returned as it is."""
    if not isinstance(work, TableWork):
        return edit
    value = edit.value
    if edit.name == "cells" and isinstance(value, list):
        seen, left = read(value, tuple[_Table, _Table])
        width = len(seen.rows[0]) if seen.rows else 0
        return replace(edit, value=to_builtins(RowEdits(_difference(seen, left, work), width)))
    if edit.name == "paste" and isinstance(value, dict) and isinstance(place := value.get("row"), int):
        return replace(edit, value=value | {"row": work.ids[place] if 0 <= place < len(work.ids) else None})
    return edit


def _difference(seen: _Table, left: _Table, work: TableWork) -> tuple[RowEdit, ...]:
    """A `cells` edit was the whole table as the user saw it, and as they left it."""
    if len(left.rows) > len(seen.rows):
        return (Add(new_ids(left.rows, work.ids)[-1], left.rows[-1]),)
    if len(left.rows) < len(seen.rows):
        kept = (i for i in range(len(left.rows)) if _line(seen, i) != _line(left, i))
        return (Remove(_id_now(seen, next(kept, len(left.rows)), work)),)
    edits: list[RowEdit] = []
    for i, (before, after) in enumerate(zip(seen.rows, left.rows, strict=True)):
        # Holding a point out gave every other point the weight 1.
        cells = enumerate(zip((*before, "1"), after, strict=False))
        edits += [SetCell(_id_now(seen, i, work), j, new) for j, (old, new) in cells if old != new]
    for i, (old_name, name) in enumerate(zip(seen.names, left.names, strict=False)):
        if name != old_name:
            edits.append(Rename(_id_now(seen, i, work), name))
    return tuple(edits)


def _line(table: _Table | TableWork, i: int) -> tuple[str, ...]:
    return (*table.rows[i], *table.names[i : i + 1])


def _id_now(seen: _Table, i: int, work: TableWork) -> RowId:
    """The row that the user saw at `i` is known only by what it held. Of several alike, take the nearest."""
    places = [place for place in range(len(work.rows)) if _line(work, place) == _line(seen, i)]
    if not places:
        raise InputError("work.row_gone")
    return work.ids[min(places, key=lambda place: abs(place - i))]
