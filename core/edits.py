"""An edit from the browser, applied to a page's work."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from .errors import InputError
from .fields import read_names, read_rows, typed
from .matrices import parse_matrix
from .numerals import cell_text
from .words import Message
from .work import SHAPES, Rows, Work, checked, free_names

MAX_PASTE = 200_000


Tell = Callable[[Message], None]


@dataclass(frozen=True)
class Paste:
    text: str
    row: int
    column: int
    is_cells: bool
    """Whether a spreadsheet copied it, so that only tabs separate values."""


def edited(work: Work, edit: Mapping[str, object], tell: Tell = lambda note: None) -> Work:
    """`edit` holds whole values for some of rows and names, and perhaps text pasted into the table.
    `tell` gets notes on how that text was read.
    """
    if "rows" in edit:
        work = replace(work, rows=read_rows(edit["rows"]))
    if "names" in edit:
        work = replace(work, names=read_names(edit["names"]))
    if "paste" in edit:
        paste = typed(edit["paste"], "paste", dict)
        row, column = (max(0, typed(paste.get(name), "paste", int)) for name in ("row", "column"))
        text = typed(paste.get("text"), "paste", str)
        work = pasted(work, Paste(text, min(row, len(work.rows)), column, paste.get("cells") is True), tell)
    return checked(work)


def pasted(work: Work, paste: Paste, tell: Tell) -> Work:
    """Cells overwrite the table from (row, column). A whole table pasted at its first cell replaces it."""
    row, column = paste.row, paste.column
    if len(paste.text) > MAX_PASTE:
        raise InputError("work.paste_too_long", most=SHAPES[work.page].rows[-1])
    names, block = (
        ((), parse_matrix(paste.text, Message("work.pasted")))
        if work.page in ("line", "plane") and not paste.is_cells
        else _read_points(paste, work, tell)
    )
    width = len(work.rows[0]) if work.rows else SHAPES[work.page].columns[0]
    needed = 2 if work.page == "classify" else width
    is_whole = not row and not column and len(block) > 1 and len(block[0]) >= needed
    if is_whole and len(block[0]) in SHAPES[work.page].columns:
        width = len(block[0])
    if column + len(block[0]) > width:
        raise InputError("work.paste_too_wide", count=len(block[0]), room=max(0, width - column))
    if is_whole and len(block) < len(work.rows):
        tell(Message("work.paste_replaced", {"count": len(work.rows)}))
    rows = [] if is_whole else list(work.rows)
    if row + len(block) > len(rows) and (column or len(block[0]) < needed):
        raise InputError("work.paste_incomplete", row=len(rows) + 1)
    for i, cells in enumerate(block, row):
        old = rows[i] if i < len(rows) else ("1",) * width
        rows[i : i + 1] = [(*old[:column], *cells, *old[column + len(cells) :])]
    if work.page == "classify":
        rows = [(*cells[:2], *("-1" if label == "0" else label for label in cells[2:])) for cells in rows]
    kept = () if is_whole else work.names
    all_names = free_names(len(rows), (*kept[:row], *names, *kept[row + len(names) :]))
    return replace(work, rows=tuple(rows), names=all_names if SHAPES[work.page].is_named else ())


def _read_points(paste: Paste, work: Work, tell: Tell) -> tuple[tuple[str, ...], Rows]:
    # Slow to import, and most visits never paste.
    from .tables import Reading, read_table
    from .tables.table import complete_rows

    # In the last column there is room for one value, so a comma cannot be a separator.
    is_last = paste.column == SHAPES[work.page].columns[-1] - 1
    table = read_table(paste.text, Reading(separator="\t" if is_last or paste.is_cells else None))
    if not table.row_count or table.row_count > SHAPES[work.page].rows[-1]:
        raise InputError("work.row_count", count=table.row_count, least=1, most=SHAPES[work.page].rows[-1])
    columns = range(len(table.names))
    has_names = SHAPES[work.page].is_named and len(columns) > 2 and 0 not in table.numeric_columns
    values = table.exact_rows(columns[has_names:])
    if len(values) < table.row_count:
        complete = set(complete_rows([table.values(column) for column in columns[has_names:]]))
        raise InputError("work.paste_missing", row=min(set(range(table.row_count)) - complete) + 1)
    if all(re.fullmatch(r"-?[0-9]+,[0-9]+", line) for line in paste.text.split()) and len(columns) > 1:
        tell(Message("work.paste_split"))
    if table.row_count < len([line for line in paste.text.splitlines() if line.strip()]) - 1:
        tell(Message("work.paste_left_out", {"count": table.row_count}))
    for column in columns[has_names:]:
        for note in table.values(column).notes:
            tell(note)
    names = tuple(cells[0].strip() for cells in table.preview(table.row_count)) if has_names else ()
    return names, tuple(tuple(map(cell_text, row)) for row in values)
