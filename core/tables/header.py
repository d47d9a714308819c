"""Where the table starts: which rows are titles, which one is the header, and which is the first of the data.

A row is passed over only when it cannot be data. Where it could be either, the user is asked.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from ..text.errors import InputError
from .date_spelling import read_moment
from .number_spelling import bare_number
from .quoting import quote
from .reading import Reading
from .rows import Kind, Row, TypicalRow

_YEAR = re.compile(r"(?:19|20)[0-9]{2}(?:[^0-9.,].*)?")
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|(?:[kcmµμnMG]?(?:m|g|s|[lL]|N|V|A|W|J|Pa|Hz|mol|Ω)[²³23]?/?){1,2}|[%$€£¥℃K-]|°[CF]?"
    r"|(?i:units?|h|min|sec|hours?|days?|years?|in|ft|lbs?|mph|km/h|pcs|seconds|minutes|met(?:er|re)s|grams|dollars|percent|"
    r"usd|eur|cny)|单位|[万亿]?[元人吨]|[千厘毫]?[米克秒]"
)


@dataclass(frozen=True)
class Start:
    header: Row | None
    units: Row | None
    remarks: list[int]
    """The numbers of the other rows of words between the header and the data."""
    data: Sequence[Row]
    """The rest of the sample."""


def find_start(rows: Sequence[Row], typical: TypicalRow, reading: Reading) -> Start:
    """`rows` is the sample, from below the rows that `reading` skips."""
    if not (rows := _uncommented(rows, typical, reading)):
        raise InputError("tables.empty")
    is_pinned = reading.skip_rows is not None
    has_header = True
    if (place := _best_header(rows, typical, reading)) is None:
        titles = () if is_pinned else (_is_title(row, typical) for row in rows)
        place = next((i for i, is_title in enumerate(titles) if not is_title), 0)
        if place and reading.separator == "," and _may_be_one_column(rows[place - 1], rows[place:]):
            raise InputError("tables.short_header", row=rows[place - 1].number, found=1, expected=2)
        has_header = reading.header or (
            reading.header is None and _is_header_of_values(rows[place:], typical, is_pinned)
        )
    if reading.header is False:
        if has_header and not is_pinned:
            place += 1  # Names that are not wanted are one more title.
        has_header = False
    data = rows[place + 1 :] if has_header else rows[place:]
    between = list(takewhile(lambda row: has_header and _is_remark(row, typical), data))
    units = next((row for row in between if _is_units(row, typical)), None)
    if not (data := data[len(between) :]):
        raise InputError("tables.no_rows")
    header = _aligned(rows[place], data, typical, reading) if has_header else None
    return Start(header, units, [row.number for row in between if row is not units], data)


def _uncommented(rows: Sequence[Row], typical: TypicalRow, reading: Reading) -> list[Row]:
    """Without comments, except one just above the data that names the columns, as NumPy writes it."""
    plain = [row for row in rows if not typical.is_comment(row)]
    if not plain or plain[0] is rows[0] or reading.header is False or _is_wordy(plain[0], typical):
        return plain
    comments = [] if _is_title(plain[0], typical) else rows[: rows.index(plain[0])]
    names: list[Row] = []
    for row in comments[:-3:-1]:  # The last may hold only units.
        first = row.cells[0].lstrip("#/ ")
        cells = [first, *row.cells[1:]] if first else row.cells[1:]
        cells = cells if len(cells) == typical.width else row.cells
        if len(cells) != typical.width or not _is_wordy(Row(row.number, cells), typical):
            break
        # Spaces also lie within names, so the count of words may be right by accident.
        is_shifted = cells[0] in ("#", "//") and not _lacks_row_names(Row(0, cells[1:]), plain, typical)
        if reading.separator == " " and (is_shifted or any(c.count("(") != c.count(")") for c in cells)):
            raise InputError("tables.unclear_names", row=comments[-1].number)
        names.insert(0, Row(row.number, cells))
        if not _is_units(names[0], typical):
            break
    return names + plain


def _is_wordy(row: Row, typical: TypicalRow) -> bool:
    """Whether words outnumber values in the columns of numbers."""
    columns = typical.numeric or range(typical.width)
    return row.count(Kind.TEXT, among=columns) > row.count(Kind.VALUE, among=columns)


def _is_title(row: Row, typical: TypicalRow) -> bool:
    if row.reach == 1 < typical.width:
        return row.kinds[0] is Kind.TEXT
    return len(row.cells) != typical.width and row.count(Kind.TEXT, among=typical.numeric) > 0


def _is_remark(row: Row, typical: TypicalRow) -> bool:
    """Words where the first data should be: units, more names or a sentence."""
    if row.count(Kind.VALUE, Kind.NEAR):
        is_sentence = row.kinds[-1] is Kind.TEXT and row.count(Kind.TEXT) > max(2, 2 * row.count(Kind.VALUE))
        return is_sentence and len(row.cells) > typical.width + 1 and _is_wordy(row, typical)
    return bool(typical.numeric) and (
        _is_wordy(row, typical) or (_is_title(row, typical) and len(row.cells) == 1)
    )


def _is_units(row: Row, typical: TypicalRow) -> bool:
    cells = [row.cells[j] for j in typical.numeric if j < len(row.cells) and row.cells[j]]
    is_wordy = _is_wordy(row, typical) and not row.count(Kind.VALUE)
    return is_wordy and bool(cells) and all(_UNIT.fullmatch(cell[:40]) for cell in cells)


def _best_header(rows: Sequence[Row], typical: TypicalRow, reading: Reading) -> int | None:
    """Of the wordy rows above the data, the one that names most columns; of equals, the lowest."""
    top = rows if reading.skip_rows is None else rows[:1]
    first = next((i for i, row in enumerate(top) if row.reach > max(typical.numeric, default=0)), 0)
    if len(years := _years(rows[first:], typical)) > 1 and sorted(set(years)) in (years, years[::-1]):
        return first
    merits: dict[int, tuple[bool, bool, bool, int]] = {}
    is_named = False
    for i, row in enumerate(top):
        words, values = (row.count(kind, among=typical.numeric) for kind in (Kind.TEXT, Kind.VALUE))
        fits = len(row.cells) == typical.width or row.reach == typical.width
        is_full = 2 * row.count(Kind.VALUE, Kind.NEAR, among=typical.numeric) > len(typical.numeric)
        if (is_named and (values or is_full)) or (is_full and fits and not words):
            break
        if not _is_wordy(row, typical) or row.reach == 1 < typical.width:
            continue
        if reading.separator == " " and not fits and not _lacks_row_names(row, rows[i + 1 :], typical):
            continue  # A sentence.
        if not (is_named and _is_units(row, typical)):
            is_sentence = row.cells[-1].endswith((".", "。")) and row.cells[-1].count(" ") > 1
            merits[i] = (not values, fits, not (is_named and is_sentence), len(set(row.cells) - {""}))
        is_named = fits and words == len(typical.numeric)
        if is_named and not typical.numeric:
            break
    best = max(reversed(merits), key=merits.__getitem__, default=None)
    if best is None or typical.width < 3:  # Two columns of words may be export details.
        return best
    # Of three or more in a stack, the first has the names and the others explain them.
    stack = [i for i in merits if merits[i] == merits[best] and rows[i].number - i == top[best].number - best]
    return stack[0] if len(stack) > 2 else best


def _years(rows: Sequence[Row], typical: TypicalRow) -> list[str]:
    """The first row's years, such as 2020 or 2020年, if it has no other numbers and few lie below."""
    first, *below = (row.cells_of(Kind.VALUE, Kind.NEAR, among=typical.numeric) for row in rows)
    others = [bool(_YEAR.fullmatch(cell)) for cells in below for cell in cells]
    are_years = rows[0].kinds[0] is not Kind.VALUE and all(map(_YEAR.fullmatch, first))
    return first if are_years and 10 * sum(others) < len(others) else []


def _is_header_of_values(rows: Sequence[Row], typical: TypicalRow, is_pinned: bool) -> bool:
    """Whether a first row that is mostly values is a header all the same."""
    first, below = rows[0], rows[1:]
    values = {j: first.cells[j] for j in sorted(typical.numeric) if first.count(Kind.VALUE, among=[j])}
    others = [row.cells[j] for row in below for j in values if row.count(Kind.VALUE, among=[j])]
    are_places = len(values) > 1 and list(values.values()) == [str(j) for j in range(len(values))]
    if are_places and not first.cells[0] and all(row.cells[0] for row in below) and below:
        return True  # The numbered columns of a data frame, with its index.
    doubtful = first.cells_of(Kind.TEXT, among=typical.numeric) + _years(rows, typical)
    if are_places and len(values) > 2 and others and not any(map(str.isdigit, others)):
        doubtful += values.values()
    if not values and below and below[0].count(Kind.VALUE, among=typical.numeric) == len(typical.numeric):
        doubtful += first.cells_of(Kind.NEAR, among=typical.numeric)
    if doubtful:
        raise InputError("tables.header_or_data", row=first.number, text=quote(doubtful[0]))
    for above, row in pairwise(() if is_pinned else rows):
        names_all = row.count(Kind.TEXT, among=typical.numeric) == len(typical.numeric)
        if row.number > above.number + 1 and row is not rows[-1] and row.reach == typical.width and names_all:
            raise InputError("tables.late_header", row=row.number, above=row.number - 1)
    return False


def _may_be_one_column(title: Row, data: Sequence[Row]) -> bool:
    """One word right above 1,5 and 2,5 may be the name of a column with decimal commas."""
    is_name = len(title.cells) == 1 and " " not in title.cells[0] and title.number + 1 == data[0].number
    return is_name and all(re.fullmatch(r"-?[0-9]+(?:,[0-9]+)?", ",".join(row.cells)) for row in data)


def _lacks_row_names(header: Row, data: Sequence[Row], typical: TypicalRow) -> bool:
    """R and pandas print no name above a first column of row names or row numbers."""
    names = [row.cells[0] for row in data if len(row.cells) == typical.width]
    if len(header.cells) != typical.width - 1 or len(set(names)) < len(names) or not names:
        return False
    return all(name.isdigit() for name in names) or (0 not in typical.numeric and not read_moment(names[0]))


def _aligned(header: Row, data: Sequence[Row], typical: TypicalRow, reading: Reading) -> Row:
    if len(header.cells) >= max((row.reach for row in data if len(row.cells) == typical.width), default=0):
        return header
    # With commas, one cell too many may be an unquoted 1,5 or 1,234. R puts its row names in quotes.
    pairs = zip(*(map(",".join, pairwise(row.cells)) for row in data if len(row.cells) > 1), strict=False)
    is_split = 0 not in typical.numeric and any(all(map(bare_number, column)) for column in pairs)
    is_sure = reading.separator != "," or (all(row.starts_quoted for row in data) and not is_split)
    if is_sure and _lacks_row_names(header, data, typical):
        return Row(header.number, ["", *header.cells])
    raise InputError(
        "tables.short_header", row=header.number, found=len(header.cells), expected=typical.width
    )
