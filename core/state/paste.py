"""Text pasted into a page's table, put where a person means it."""

from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .edits import Change
from .json_values import read
from .pasted_text import Paste, read_paste
from .row_edits import place_of
from .rules import MatrixRules, TableRules, free_names
from .table_work import RowId, Rows, TableWork, new_ids


def paste(rules: TableRules, work: TableWork, value: object) -> Change[TableWork]:
    """Cells overwrite the table from (row, column). A whole table pasted at its first cell replaces it."""
    pasted, rules = read(value, Paste), rules.as_it_stands(work)
    row = len(work.rows) if pasted.row is None else place_of(work, pasted.row)
    column = max(0, pasted.column)
    width = rules.width(work)
    names, block, notes = read_paste(pasted, rules, width - column)
    count, across = len(block), len(block[0])
    needed = rules.required_columns(work)
    is_whole = not row and not column and count > 1 and across >= needed
    if not row and not column:
        rules.check_width(across)
    if is_whole and across in rules.columns:
        if isinstance(rules, MatrixRules) and across > width:
            notes.append(Message("work.paste_last_is_b", {"rows": count, "columns": across - 1}))
        width = across
    if column + across > width:
        raise InputError("work.paste_too_wide", count=across, room=max(0, width - column))
    if across and not row and 1 < count < len(work.rows):
        notes.append(
            Message(
                "work.paste_replaced" if is_whole else "work.paste_short",
                {"count": len(work.rows), "pasted": count},
            )
        )
    rows = [] if is_whole else list(work.rows)
    blank = ("0",) * needed + ("1",) * (width - needed)
    if row + count > len(rows) and (column or across < needed):
        if across > 1 or column >= needed:
            raise InputError("work.paste_incomplete", row=len(rows) + 1)
        if not row and column and not isinstance(rules, MatrixRules) and not rules.is_named:
            rows = [(str(i + 1), *blank[1:]) for i in range(count)]
            notes.append(Message("work.paste_numbered", {"count": count}))
        else:
            notes.append(Message("work.paste_filled", {"row": len(rows) + 1}))
    for i, cells in enumerate(block, row):
        old = rows[i] if i < len(rows) else blank
        rows[i : i + 1] = [(*old[:column], *cells, *old[column + across :])]
    rows = [rules.tidied(cells) for cells in rows]
    if names and not rules.is_named:
        notes.append(Message("work.paste_unnamed"))
    kept = () if is_whole else work.names
    all_names = free_names(len(rows), (*kept[:row], *names, *kept[row + len(names) :]))
    ids = _ids_after(work, tuple(rows), rules.target(work) if is_whole else 0)
    pasted_in = replace(work, rows=tuple(rows), ids=ids, names=all_names if rules.is_named else ())
    return Change(pasted_in, notes=tuple(notes))


def _ids_after(work: TableWork, rows: Rows, inputs: int) -> tuple[RowId, ...]:
    """A row that is written over is still the same row, unless it differs in its first `inputs` cells."""
    ids = list(new_ids(rows, work.ids))
    for i, (old, new) in enumerate(zip(work.rows, rows, strict=False)):
        if old[:inputs] == new[:inputs]:
            ids[i] = work.ids[i]
    return tuple(ids)
