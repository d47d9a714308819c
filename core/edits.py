"""An edit from the browser, applied to a page's work."""

from collections.abc import Mapping
from dataclasses import replace

from .errors import InputError
from .fields import read_names, read_rows, typed
from .matrices import parse_matrix
from .numerals import cell_text
from .words import Message
from .work import SHAPES, Rows, Work, checked, free_names

MAX_PASTE = 200_000


def edited(work: Work, edit: Mapping[str, object]) -> Work:
    """`edit` holds whole values for some of rows and names, and perhaps text pasted into the table."""
    if "rows" in edit:
        work = replace(work, rows=read_rows(edit["rows"]))
    if "names" in edit:
        work = replace(work, names=read_names(edit["names"]))
    if "paste" in edit:
        paste = typed(edit["paste"], "paste", dict)
        row, column = (max(0, typed(paste.get(name), "paste", int)) for name in ("row", "column"))
        work = pasted(work, typed(paste.get("text"), "paste", str), min(row, len(work.rows)), column)
    return checked(work)


def pasted(work: Work, text: str, row: int, column: int) -> Work:
    """Cells overwrite the table from (row, column). A whole table pasted at its first cell replaces it."""
    if len(text) > MAX_PASTE:
        raise InputError("work.paste_too_long", most=SHAPES[work.page].rows[-1])
    names, block = (
        ((), parse_matrix(text, Message("work.pasted")))
        if work.page in ("line", "plane")
        else _read_points(text, work, column)
    )
    width = len(work.rows[0]) if work.rows else SHAPES[work.page].columns[0]
    needed = 2 if work.page == "classify" else width
    is_whole = not row and not column and len(block) > 1 and len(block[0]) >= needed
    if is_whole and len(block[0]) in SHAPES[work.page].columns:
        width = len(block[0])
    if column + len(block[0]) > width:
        raise InputError("work.paste_too_wide", count=len(block[0]), room=max(0, width - column))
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


def _read_points(text: str, work: Work, column: int) -> tuple[tuple[str, ...], Rows]:
    # Slow to import, and most visits never paste.
    from .tables import Reading, read_table
    from .tables.table import complete_rows

    # In the last column there is room for one value, so a comma cannot be a separator.
    is_last = column == SHAPES[work.page].columns[-1] - 1
    table = read_table(text, Reading(separator="\t" if is_last else None))
    if not table.row_count or table.row_count > SHAPES[work.page].rows[-1]:
        raise InputError("work.row_count", count=table.row_count, least=1, most=SHAPES[work.page].rows[-1])
    columns = range(len(table.names))
    has_names = SHAPES[work.page].is_named and len(columns) > 2 and 0 not in table.numeric_columns
    values = table.exact_rows(columns[has_names:])
    if len(values) < table.row_count:
        complete = set(complete_rows([table.values(column) for column in columns[has_names:]]))
        raise InputError("work.paste_missing", row=min(set(range(table.row_count)) - complete) + 1)
    names = tuple(cells[0].strip() for cells in table.preview(table.row_count)) if has_names else ()
    return names, tuple(tuple(map(cell_text, row)) for row in values)
