"""From the bytes of a file, or pasted text, to a Table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..text.errors import InputError
from ..text.words import Message
from .arrays import blank
from .body import Body, find_body
from .column import Conventions, TextColumn
from .dates import proven_day_first
from .decoding import as_utf8
from .delimited import DelimitedText
from .grid import Grid
from .header import Start, find_start
from .limits import check_extent, check_size
from .numbers import proven_decimal
from .quoting import listing, one_line, quote
from .reading import SEPARATORS, Reading
from .rows import Kind, sample, typical_row
from .table import Table
from .workbook import Sheet, as_shown, is_workbook


def read_table(data: bytes | str, reading: Reading = Reading()) -> Table:  # noqa: B008 (it is frozen)
    """Read delimited text or a workbook, whichever `data` holds. Bad input raises `InputError`.

    >>> table = read_table("Trial 3\\nx;y\\n1;2,5\\n2;1/3")
    >>> table.names, table.exact_rows([1])
    (('x', 'y'), ((Fraction(5, 2),), (Fraction(1, 3),)))
    """
    check_size(len(data))
    source, found = _open(data, reading)
    rows = sample(row for row in source.rows() if row.number > (reading.skip_rows or 0))
    if not rows:
        raise InputError("tables.no_rows" if reading.skip_rows else "tables.empty")
    start = find_start(rows, typical_row(rows), replace(reading, separator=found.separator))
    # Titles may have swayed the first estimate of the typical row.
    typical = typical_row([start.header, *start.data] if start.header else start.data)
    grid = source.grid(start.data[0].number, typical.width)
    sheets, unseen = (source.names, source.remarks) if isinstance(source, Sheet) else ((), ())
    del source  # A large text should not outlive its use.
    body = find_body(grid, start.header, typical, reading.skip_unreadable)

    left_out = {*body.remarks[-len(start.data) :], *body.ragged}
    data_rows = (row for row in start.data if not typical.is_comment(row) and row.number not in left_out)
    values = [cell for row in data_rows for cell in row.cells_of(Kind.VALUE, among=typical.numeric)]
    found = replace(
        found,
        header=start.header is not None,
        skip_rows=(start.header or start.data[0]).number - 1,
        decimal=reading.decimal or proven_decimal(values),
        day_first=proven_day_first(values) if reading.day_first is None else reading.day_first,
    )
    columns = _columns(body.grid, start.header.cells[: start.header.reach] if start.header else [])
    description = (*_describe(found, start, body), *unseen)
    return Table(columns, Conventions(reading, found), sheets, description, tuple(body.ragged))


def _open(data: bytes | str, reading: Reading) -> tuple[DelimitedText | Sheet, Reading]:
    if isinstance(data, bytes) and is_workbook(data):
        sheet = Sheet(data, reading.sheet)
        return sheet, Reading(sheet=sheet.name)
    text, encoding = (
        as_utf8(data, reading.encoding) if isinstance(data, bytes) else (data.encode(errors="replace"), None)
    )
    delimited = DelimitedText(text, reading.separator)
    return delimited, Reading(encoding=encoding, separator=delimited.separator)


def _columns(grid: Grid, header: Sequence[str]) -> tuple[TextColumn, ...]:
    cells = list(grid.columns)
    check_extent(len(grid.numbers), len(header), spare=0)
    # Named columns that most rows leave off.
    cells += [grid.beyond(place) for place in range(len(cells), len(header))]
    while len(cells) > max(1, len(header)) and blank(cells[-1]).all():
        cells.pop()
    check_extent(len(grid.numbers), len(cells), spare=0)
    names = _unique_names([*header, *[""] * (len(cells) - len(header))])
    return tuple(TextColumn(name, column, grid.numbers) for name, column in zip(names, cells, strict=True))


def _unique_names(header: Sequence[str]) -> list[str]:
    """An empty name becomes C3, say, and a second x becomes x (2)."""
    written = [one_line(as_shown(cell)) for cell in header]
    taken = set(written)
    names: dict[str, None] = {}
    for j, given in enumerate(written, 1):
        name = stem = given or f"C{j}"
        copy = 1
        while name in names or (name != given and name in taken):
            copy += 1
            name = f"{stem} ({copy})"
        names[name] = None
    return list(names)


def _describe(found: Reading, start: Start, body: Body) -> Iterator[Message]:
    separator = SEPARATORS[found.separator] if found.separator and len(body.grid.columns) > 1 else None
    remarks = start.remarks + body.remarks
    phrases: tuple[tuple[object, str, dict[str, object]], ...] = (
        (found.sheet is not None, "tables.read_sheet", {"name": quote(found.sheet)}),
        (found.encoding, "tables.read_encoding", {"encoding": str(found.encoding).upper()}),
        (separator, f"tables.read_{separator}", {}),
        (found.decimal, f"tables.read_decimal_{'comma' if found.decimal == ',' else 'point'}", {}),
        (found.day_first is not None, f"tables.read_{'day' if found.day_first else 'month'}_first", {}),
        (start.header, "tables.read_header", {"row": start.header and start.header.number}),
        (not start.header, "tables.read_no_header", {}),
        (found.skip_rows, "tables.read_titles", {"count": found.skip_rows}),
        (start.units, "tables.read_units", {"row": start.units and start.units.number}),
        (remarks, "tables.read_remarks", {"rows": listing(remarks)}),
        (body.totals, "tables.read_totals", {"rows": listing(body.totals)}),
        (body.doubts, "tables.read_doubts", {"rows": listing(body.doubts)}),
    )
    return (Message(key, values) for applies, key, values in phrases if applies)
