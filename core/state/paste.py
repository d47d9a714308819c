"""Text pasted into a page's table, put where a person means it."""

from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .column_names import with_header
from .edits import Change
from .json_values import read
from .pasted_text import Paste, read_paste
from .row_edits import place_of
from .rules import MatrixRules, TableRules, free_names
from .table_work import RowId, Rows, TableWork, new_ids


def paste(rules: TableRules, work: TableWork, value: object) -> Change[TableWork]:
    """Cells overwrite the table from (row, column). A whole table pasted at its first cell replaces it."""
    pasted = read(value, Paste)
    rules = rules.as_it_stands(work)
    row = len(work.rows) if pasted.row is None else place_of(work, pasted.row)
    column = max(0, pasted.column)
    width, needed = rules.width(work), rules.required_columns(work)
    names, block, remarks, header = read_paste(pasted, rules, width - column)
    notes = list(remarks)
    count, across = len(block), len(block[0])

    is_at_first_cell = row == 0 and column == 0
    is_whole = is_at_first_cell and count > 1 and across >= needed
    if is_at_first_cell:
        rules.check_width(across)
    if is_whole and across in rules.columns:
        if isinstance(rules, MatrixRules) and across > width:
            notes.append(Message("work.paste_last_is_b", {"rows": count, "columns": across - 1}))
        width = across
    if column + across > width:
        raise InputError("work.paste_too_wide", count=across, room=max(0, width - column))
    if across and row == 0 and 1 < count < len(work.rows):
        key = "work.paste_replaced" if is_whole else "work.paste_short"
        notes.append(Message(key, {"count": len(work.rows), "pasted": count}))

    rows = () if is_whole else work.rows
    blank = ("0",) * needed + ("1",) * (width - needed)
    adds_partial_rows = row + count > len(rows) and (column > 0 or across < needed)
    if adds_partial_rows:
        if across > 1 or column >= needed:
            raise InputError("work.paste_incomplete", row=len(rows) + 1)
        if row == 0 and column > 0 and not isinstance(rules, MatrixRules) and not rules.is_named:
            rows = tuple((str(i + 1), *blank[1:]) for i in range(count))
            notes.append(Message("work.paste_numbered", {"count": count}))
        else:
            notes.append(Message("work.paste_filled", {"row": len(rows) + 1}))
    rows += (blank,) * max(0, row + count - len(rows))
    rows = tuple(map(rules.tidied, _written_over(rows, block, row, column)))

    if rules.is_named:
        kept = () if is_whole else work.names
        names = free_names(len(rows), (*kept[:row], *names, *kept[row + len(names) :]))
    elif names:
        notes.append(Message("work.paste_unnamed"))
        names = ()
    if rules.takes_column_names and row == 0:
        work = with_header(work, header, column)
    ids = _ids_after(work, rows, rules.target(work) if is_whole else 0)
    return Change(replace(work, rows=rows, ids=ids, names=names), notes=tuple(notes))


def _written_over(rows: Rows, block: Rows, row: int, column: int) -> Rows:
    written = list(rows)
    for i, cells in enumerate(block, row):
        written[i] = (*rows[i][:column], *cells, *rows[i][column + len(cells) :])
    return tuple(written)


def _ids_after(work: TableWork, rows: Rows, inputs: int) -> tuple[RowId, ...]:
    """A row that is written over is still the same row, unless it differs in its first `inputs` cells."""
    ids = list(new_ids(rows, work.ids))
    for i, (old, new) in enumerate(zip(work.rows, rows, strict=False)):
        if old[:inputs] == new[:inputs]:
            ids[i] = work.ids[i]
    return tuple(ids)
