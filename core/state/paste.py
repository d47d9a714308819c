"""Text pasted into a page's table."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from ..tables import Reading, read_table
from ..tables.table import complete_rows
from ..text.errors import InputError
from ..text.numerals import cell_text
from ..text.words import Message
from .edits import Change
from .rules import TableRules, free_names
from .saved import read
from .typed_matrix import parse_matrix
from .work import Record, Rows, Work

MAX_PASTE = 200_000


class _Paste(Record, frozen=True):
    text: str
    row: int
    column: int
    cells: bool = False
    """Whether a spreadsheet copied it, so that only tabs separate values."""


def paste(rules: TableRules, work: Work, value: object) -> Change:
    """Cells overwrite the table from (row, column). A whole table pasted at its first cell replaces it."""
    pasted = read(value, _Paste)
    notes: list[Message] = []
    row, column = min(max(0, pasted.row), len(work.rows)), max(0, pasted.column)
    if len(pasted.text) > MAX_PASTE:
        raise InputError("work.paste_too_long", most=rules.rows[-1])
    names, block = (
        ((), parse_matrix(pasted.text, Message("work.pasted")))
        if rules.is_matrix and not pasted.cells
        else _read_points(pasted, rules, notes.append)
    )
    width = len(work.rows[0]) if work.rows else rules.columns[0]
    needed = rules.target if rules.has_labels else width
    is_whole = not row and not column and len(block) > 1 and len(block[0]) >= needed
    if is_whole and len(block[0]) in rules.columns:
        width = len(block[0])
    if column + len(block[0]) > width:
        raise InputError("work.paste_too_wide", count=len(block[0]), room=max(0, width - column))
    if is_whole and len(block) < len(work.rows):
        notes.append(Message("work.paste_replaced", {"count": len(work.rows)}))
    rows = [] if is_whole else list(work.rows)
    if row + len(block) > len(rows) and (column or len(block[0]) < needed):
        raise InputError("work.paste_incomplete", row=len(rows) + 1)
    for i, cells in enumerate(block, row):
        old = rows[i] if i < len(rows) else ("1",) * width
        rows[i : i + 1] = [(*old[:column], *cells, *old[column + len(cells) :])]
    if rules.has_labels:
        rows = [
            (*cells[:needed], *("-1" if label == "0" else label for label in cells[needed:]))
            for cells in rows
        ]
    kept = () if is_whole else work.names
    all_names = free_names(len(rows), (*kept[:row], *names, *kept[row + len(names) :]))
    return Change(
        replace(work, rows=tuple(rows), names=all_names if rules.is_named else ()), notes=tuple(notes)
    )


def _read_points(
    pasted: _Paste, rules: TableRules, tell: Callable[[Message], None]
) -> tuple[tuple[str, ...], Rows]:
    # In the last column there is room for one value, so a comma cannot be a separator.
    is_last = pasted.column == rules.columns[-1] - 1
    table = read_table(pasted.text, Reading(separator="\t" if is_last or pasted.cells else None))
    if not table.row_count or table.row_count > rules.rows[-1]:
        raise InputError("work.row_count", count=table.row_count, least=1, most=rules.rows[-1])
    columns = range(len(table.names))
    has_names = rules.is_named and len(columns) > 2 and 0 not in table.numeric_columns
    values = table.exact_rows(columns[has_names:])
    if len(values) < table.row_count:
        complete = set(complete_rows([table.values(column) for column in columns[has_names:]]))
        raise InputError("work.paste_missing", row=min(set(range(table.row_count)) - complete) + 1)
    if all(re.fullmatch(r"-?[0-9]+,[0-9]+", line) for line in pasted.text.split()) and len(columns) > 1:
        tell(Message("work.paste_split"))
    if table.row_count < len([line for line in pasted.text.splitlines() if line.strip()]) - 1:
        tell(Message("work.paste_left_out", {"count": table.row_count}))
    for column in columns[has_names:]:
        for note in table.values(column).notes:
            tell(note)
    names = tuple(cells[0].strip() for cells in table.preview(table.row_count)) if has_names else ()
    return names, tuple(tuple(map(cell_text, row)) for row in values)
