"""A column of dates, as days since the earliest of them, or of times alone, as hours."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ..text.numerals import MAX_LENGTH
from ..text.words import Message
from . import arrays
from .arrays import Indices
from .column import Conventions, TextColumn, Values
from .date_spelling import DAY, EPOCH, HOUR, Moment, read_moment
from .number_spelling import BAND, MISSING, bare_number, is_missing
from .shapes import Shapes

_LOOK_AT = 200
_PADDED_MONTH = re.compile(r"0[1-9]\.[0-9]{4}")
_SHORT_DATE = re.compile(r"(1[3-9]|2[0-9])[-/.][01]?[0-9][-/.]([0-2][0-9]|3[01])(?![0-9])")
_is_band = re.compile(rf"{BAND}|0|[0-9]+\+").fullmatch
_SPAN = r"((?:1[6-9]|20)[0-9]{2}) ?[-–/] ?((?:1[6-9]|2[01])?[0-9]{2})"
_ISO = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T][0-9]{2}(?::[0-9]{2}(?::[0-9]{2}(?:\.[0-9]{1,6})?)?)?"
    r"(?P<zone>Z|[+-][0-9]{2}(?::?[0-9]{2})?)?)?"
)

Ticks = NDArray[np.int64]
"""Microseconds, which need 64 bits even where NumPy's usual integer has 32."""


def refuse_ranges(column: TextColumn) -> None:
    """One cell 20- may be −20 and 2019/20 a fraction, but a column of them holds ages or school years."""
    top = column.top(_LOOK_AT)
    for key, pattern, fits in (("tables.band", BAND, _is_band), ("tables.span", _SPAN, _is_span)):
        index = arrays.first_matching(top, pattern)
        if index is not None and all(fits(it) or is_missing(it) for it in arrays.distinct(column.cells)[0]):
            raise column.error(column.first_filled + index, key)


def _is_span(cell: str) -> bool:
    """2010/11 may be one, but 2010/12 is a month."""
    if not (span := re.fullmatch(_SPAN, cell)):
        return bool(re.fullmatch("[12][0-9]{3}", cell))
    return 0 < (int(span[2]) - int(span[1])) % 100 <= (10 if int(span[2]) > 12 else 1)


def holds_dates(column: TextColumn) -> bool:
    """Whether dates prevail among the first filled cells. 1/2000 beside 1/3 is a fraction."""
    cells = [cell[:MAX_LENGTH] for cell in column.top(_LOOK_AT)]
    cells = [cell for cell in cells if not is_missing(cell)]
    is_padded = any(_PADDED_MONTH.fullmatch(cell) for cell in cells)
    if not is_padded and Shapes(arrays.texts(cells)).floats is not None:
        return False
    dates = [cell for cell in cells if read_moment(cell)]
    if all(map(bare_number, dates)):
        return len(dates) == len(cells) > 1
    return 2 * len(dates) >= len(cells)


def proven_day_first(cells: Iterable[str]) -> bool | None:
    moments = (read_moment(cell) for cell in cells if cell.count("/") + cell.count("-") > 1)
    orders = {moment.day_first for moment in moments if moment} - {None}
    return orders.pop() if len(orders) == 1 else None


def read_dates(column: TextColumn, conventions: Conventions) -> Values:
    filled = np.flatnonzero(~column.shapes.matching(MISSING))
    ticks = np.zeros(len(column.cells), np.int64)
    ticks[filled], has_calendar = _microseconds(column, filled, conventions)
    unit, origin, note = HOUR, 0, Message("tables.note_hours", column.where(filled[0]))
    if has_calendar:
        unit = DAY
        origin = max(int(ticks[filled].min()) // DAY, (date.min - EPOCH).days) * DAY
        example = column.where(filled[0]) | {"days": f"{(ticks[filled[0]] - origin) / DAY:.10g}"}
        first_day = EPOCH + timedelta(min(origin // DAY, (date.max - EPOCH).days))
        note = Message("tables.note_days", {"origin": first_day, **example})
    floats = np.full(len(ticks), np.nan)
    floats[filled] = (ticks[filled] - origin) / unit

    def exact(indices: Indices) -> list[Fraction]:
        return [Fraction(tick - origin, unit) for tick in ticks[indices].tolist()]

    return Values(floats, exact, (note,), is_time=True)


def _microseconds(column: TextColumn, filled: Indices, conventions: Conventions) -> tuple[Ticks, bool]:
    """The filled cells, and whether they have dates."""
    if (iso := _iso_microseconds(column.shapes, filled)) is not None:
        return iso, True

    spellings, places = arrays.distinct(column.cells[filled])
    moments: dict[int, Moment] = {}
    for index, cell in zip(filled[np.unique(places, return_index=True)[1]].tolist(), spellings, strict=True):
        moment = read_moment(cell) if len(cell) <= MAX_LENGTH else None
        if moment is None:
            raise column.error(index, "tables.not_a_date")
        moments[index] = moment
        first = moments[filled[0]]
        if (moment.is_zoned, not moment.calendar) != (first.is_zoned, not first.calendar):
            raise column.clash(index, filled[0], "tables.mixed_times")
    if conventions.chosen.day_first is None and _year_may_be_first(spellings):
        raise column.error(filled[0], "tables.either_year")
    day_first = _day_first(column, moments, conventions)
    ticks = []
    for index, moment in moments.items():
        try:
            ticks.append(moment.microseconds(day_first))
        except ValueError:
            raise column.error(index, "tables.no_such_day") from None
    return np.array(ticks, np.int64)[places], bool(first.calendar)


def _iso_microseconds(column: Shapes, filled: Indices) -> Ticks | None:
    """Quickly, if all are ISO dates that exist, and all or none have a zone."""
    shapes, places = column.distinct
    matches = [_ISO.fullmatch(shape) for shape in shapes]
    if not all(match or is_missing(shape) for match, shape in zip(matches, shapes, strict=True)):
        return None
    zone_starts = np.array([match.start("zone") if match else -1 for match in matches])[places[filled]]
    cells = column.cells[filled]
    offsets = np.zeros(len(cells), np.int64)
    if (zone_starts >= 0).any():
        if (zone_starts < 0).any():
            return None
        zones, zone_places = arrays.distinct(np.strings.slice(cells, zone_starts, np.strings.str_len(cells)))
        midnights = filter(None, (read_moment(f"00:00{zone}") for zone in zones))
        offsets = np.array([midnight.clock for midnight in midnights], np.int64)[zone_places]
        cells = np.strings.slice(cells, 0, zone_starts)
    try:
        return cells.astype("datetime64[us]").astype(np.int64) + offsets
    except ValueError:
        return None


def _year_may_be_first(cells: Sequence[str]) -> bool:
    """24/01/15, 24/01/16 are more likely two days of 2024 than one day in two years."""
    dates = [found for cell in cells if (found := _SHORT_DATE.match(cell))]
    return len(dates) == len(cells) and len({found[1] for found in dates}) < len(
        {found[2] for found in dates}
    )


def _day_first(column: TextColumn, moments: dict[int, Moment], conventions: Conventions) -> bool:
    if conventions.chosen.day_first is not None:
        return conventions.chosen.day_first
    proofs = {moment.day_first: index for index, moment in reversed(moments.items())}
    if True in proofs and False in proofs:
        raise column.clash(proofs[True], proofs[False], "tables.mixed_orders")
    if True in proofs or False in proofs:
        return True in proofs
    if conventions.found.day_first is not None:
        return conventions.found.day_first
    for index, moment in moments.items():
        if moment.may_swap and moment.calendar and moment.calendar[1] != moment.calendar[2]:
            raise column.error(index, "tables.either_date")
    return True
