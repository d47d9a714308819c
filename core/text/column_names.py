"""A column's name, such as "speed (mph)": its unit, and shorter forms of it for where room is scarce."""

import re
import unicodedata

LONGEST_COLUMN_NAME = 60
_UNIT = re.compile(
    r"(?P<quantity>.*?\S)"
    r"(\s*[(（\[][^()（）\[\]]+[)）\]]"
    # Between Latin letters a bare slash is as likely a ratio, such as miles/gallon.
    r"|(\s+|(?<=[\u4e00-\u9fff]))[/／].+)"
)
_FUNCTION = re.compile(r"([a-z]|ln|log\d*|exp|sqrt|abs|sin|cos|tan)\(.*", re.IGNORECASE)


def without_unit(name: str) -> str:
    """
    >>> [without_unit(name) for name in ("speed (km/h)", "距离/米", "time / s", "miles/gallon", "log(mass)")]
    ['speed', '距离', 'time', 'miles/gallon', 'log(mass)']
    """
    match = _UNIT.fullmatch(name)
    return match["quantity"] if match and not _FUNCTION.fullmatch(name) else name


def width_of(text: str) -> int:
    """A Chinese character takes the room of two letters."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def cut_to(name: str, room: int) -> str:
    """The unit stays, if it leaves half the room to the rest.

    >>> cut_to("stopping distance on a wet road (ft)", 20)
    'stopping dista… (ft)'
    """
    if width_of(name) <= room:
        return name
    unit = name.removeprefix(without_unit(name))
    ending = "…" + (unit if width_of(unit) <= room // 2 else "")
    start = name[:room]
    while width_of(start + ending) > room:
        start = start[:-1]
    return start.rstrip() + ending
