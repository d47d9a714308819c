"""Edits to the rows of a table. Each names its row by id, because the user may have made it on a table that
an earlier edit, or an Undo, was about to change. ui/web/row_edits.js is the other side.
"""

from msgspec.structs import replace

from ..text.errors import InputError
from .json_values import read
from .model_edits import with_weights
from .point_rules import WEIGHTS, PointRules
from .rules import MatrixRules, TableRules, free_names
from .table_work import RowId, TableWork
from .work import Index, Record


class SetCell(Record, frozen=True, tag_field="kind", tag="set"):
    row: RowId
    column: Index
    text: str


class Rename(Record, frozen=True, tag_field="kind", tag="rename"):
    row: RowId
    name: str


class Add(Record, frozen=True, tag_field="kind", tag="add"):
    row: RowId
    """Chosen by the browser, so that it can edit the row before Python has heard of it."""
    cells: tuple[str, ...]


class Remove(Record, frozen=True, tag_field="kind", tag="remove"):
    row: RowId


RowEdit = SetCell | Rename | Add | Remove


class RowEdits(Record, frozen=True):
    """One step to undo: all of them are applied, or none."""

    edits: tuple[RowEdit, ...]
    width: Index
    """Of the table that the user saw, or 0 if it had no rows."""
    previewed: bool = False
    """Whether the stage shows them already. A host with no Python can take only those."""


def place_of(work: TableWork, row: RowId) -> int:
    if row not in work.ids:
        raise InputError("work.row_gone")
    return work.ids.index(row)


def edit_rows(rules: TableRules, work: TableWork, value: object) -> TableWork:
    asked = read(value, RowEdits)
    if isinstance(rules, MatrixRules) and work.rows and asked.width != len(work.rows[0]):
        raise InputError("work.columns_changed")
    for edit in asked.edits:
        match edit:
            case SetCell():
                work = _set_cell(rules, work, edit)
            case Rename():
                i = place_of(work, edit.row)
                work = replace(work, names=(*work.names[:i], edit.name, *work.names[i + 1 :]))
            case Add():
                work = _add(rules, work, edit)
            case Remove():
                work = _remove(work, place_of(work, edit.row))
    return work


def _set_cell(rules: TableRules, work: TableWork, edit: SetCell) -> TableWork:
    i, j = place_of(work, edit.row), edit.column
    if isinstance(rules, PointRules) and j == WEIGHTS:
        work = with_weights(work)
    if j >= len(work.rows[i]):
        raise InputError("work.columns_changed")
    cells = (*work.rows[i][:j], edit.text, *work.rows[i][j + 1 :])
    return replace(work, rows=(*work.rows[:i], cells, *work.rows[i + 1 :]))


def _add(rules: TableRules, work: TableWork, edit: Add) -> TableWork:
    if edit.row in work.ids:
        return work
    cells = edit.cells
    if isinstance(rules, PointRules) and work.rows:
        cells = (*cells, "1")[: len(work.rows[0])]
    names = free_names(len(work.rows) + 1, work.names) if rules.is_named else ()
    return replace(work, rows=(*work.rows, cells), ids=(*work.ids, edit.row), names=names)


def _remove(work: TableWork, i: int) -> TableWork:
    return replace(
        work,
        rows=work.rows[:i] + work.rows[i + 1 :],
        ids=work.ids[:i] + work.ids[i + 1 :],
        names=work.names[:i] + work.names[i + 1 :],
    )
