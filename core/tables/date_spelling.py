"""The ways in which one cell can spell a date or a time."""

import re
from datetime import date
from typing import NamedTuple

from ..text.numerals import plain_signs

SECOND = 10**6
HOUR = 3600 * SECOND
DAY = 24 * HOUR
EPOCH = date(1970, 1, 1)

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:length]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for length in (3, 4, 9)}
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_CLOCK = re.compile(
    r"(?:^|,? |t)(?P<hour>\d{1,3}|\d{4,7}(?=:\d\d:\d\d\.))"  # 2024:01 is no duration.
    r":(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:[.,](?P<part>\d+))?)?"
    r" ?(?P<half>[ap]m)? ?(?P<zone>z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$",
    re.ASCII,
)
_Y, _M, _D = r"(?P<year>\d{4})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAME, _SHORT_Y = r"(?P<month>[a-z]{3,9})\.?", r"(?P<year>\d{4}|\d\d)"
_CALENDAR = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"{_Y}(?P<mark>[-/.]){_M}(?P=mark){_D}",
        rf"{_Y} ?年 ?{_M} ?月(?: ?{_D} ?[日号]?)?",
        rf"{_D}\. ?{_M}\. ?{_SHORT_Y}",  # Nobody who writes dots puts the month first.
        rf"(?P<day>\d\d?)(?P<either>[-/]){_M}(?P=either){_SHORT_Y}",
        rf"{_D}\.?[- /]?{_NAME},?[- /]?{_SHORT_Y}",
        rf"{_NAME}[- ]{_D}(?:, ?|[- ]){_Y}",
        rf"{_Y}[- ]{_NAME}(?:[- ]{_D})?",
        rf"{_NAME}[- ]{_Y}",
        r"(?P<year>(?:1[89]|20)\d\d)[-/](?P<month>0?[1-9]|1[0-2])",
        r"(?P<month>0?[1-9]|1[0-2])[-/.](?P<year>(?:1[89]|20)\d\d)",
    )
]


class Moment(NamedTuple):
    calendar: tuple[int, int, int] | None
    """Year, month and day, or None for a time alone."""
    clock: int
    """Microseconds since midnight, less the zone's offset."""
    is_zoned: bool
    may_swap: bool
    """Whether the month and the day may be the other way round, as in 01/02/2024."""

    @property
    def day_first(self) -> bool | None:
        """The order that this cell proves, if any."""
        if not self.may_swap or not self.calendar or max(self.calendar[1:]) <= 12:
            return None
        return self.calendar[2] > 12

    def microseconds(self, day_first: bool) -> int:
        """Since 1970, or since midnight. Raises ValueError for a day that the calendar lacks."""
        if not self.calendar:
            return self.clock
        year, month, day = self.calendar
        if self.may_swap and not day_first:
            month, day = day, month
        return (date(year, month, day) - EPOCH).days * DAY + self.clock


def read_moment(cell: str) -> Moment | None:
    text = _WEEKDAY.sub("", " ".join(plain_signs(cell).lower().split()))
    clock, is_zoned = 0, False
    if time := _CLOCK.search(text):
        text, clock, is_zoned = text[: time.start()], _clock(time), bool(time["zone"])
        if not text:
            return Moment(None, clock, is_zoned, False)
        if int(time["hour"]) > 24:
            return None
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _CALENDAR)), None)
    if not match:
        return None
    parts = match.groupdict()
    month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.get(parts["month"])
    if month is None:
        return None
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900
    return Moment((year, month, int(parts.get("day") or 1)), clock, is_zoned, "either" in parts)


def _clock(time: re.Match[str]) -> int:
    hour = int(time["hour"])
    if time["half"]:
        hour = hour % 12 + (12 if time["half"] == "pm" else 0)
    minutes = 60 * hour + int(time["minute"])
    zone = (time["zone"] or "z").replace(":", "")
    if zone[0] in "+-":
        offset = 60 * int(zone[1:3]) + int(zone[3:] or 0)
        minutes -= offset if zone[0] == "+" else -offset
    return (60 * minutes + int(time["second"] or 0)) * SECOND + int((time["part"] or "").ljust(6, "0")[:6])
