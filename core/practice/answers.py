"""A student's entries, and whether they equal a target in any of the forms that are allowed."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ..algebra.exact import ExactMatrix, ExactVector, project_exact, transpose
from ..model.cells import read_cell
from ..text.errors import InputError
from ..text.numerals import plain_signs

Match = Literal["same", "rough", "other"]
"""A rough answer could be right, but has too few digits to tell."""
_DECIMAL = re.compile(r"[+-]?(\d*)\.(\d+)(?:[eE]([+-]?\d{1,3}))?")
_FLOAT_ERROR = Fraction(1, 10**12)
_LARGEST = 10**130


class Entry(NamedTuple):
    value: Fraction
    leeway: Fraction
    """Half of a decimal's last place."""
    is_rough: bool


class Target(NamedTuple):
    """`values`, plus any amounts of the `free` directions."""

    values: ExactVector
    free: ExactMatrix = ()
    size: Fraction = Fraction(1)
    """Of the numbers that it was worked from, whose rounding it may hold."""


def read_entries(texts: Sequence[str]) -> list[Entry]:
    entries = []
    for number, text in enumerate(texts, 1):
        try:
            value = Fraction(read_cell(text.strip()))
            if abs(value) > _LARGEST or value.denominator > _LARGEST**2:
                raise InputError("numbers.out_of_range", text=text[:40], limit=130)
        except InputError as error:
            key = "practice.unreadable" if text.strip() else "practice.unfilled"
            raise InputError(key, number=number, cause=error.message) from None
        if decimal := _DECIMAL.fullmatch(plain_signs(text).strip()):
            whole, part, exponent = decimal.groups("0")
            figures, places = len((whole + part).lstrip("0")), len(part) - int(exponent)
            entries.append(Entry(value, Fraction(10) ** -places / 2, figures < 2 or places + figures < 4))
        else:
            entries.append(Entry(value, Fraction(), False))
    return entries


def match(entries: Sequence[Entry], target: Target) -> Match:
    """
    >>> third = Target((Fraction(1, 3),))
    >>> [match(read_entries([text]), third) for text in ("2/6", "0.33", "0.3", "0.34", "0")]
    ['same', 'same', 'rough', 'other', 'other']
    """
    values = [entry.value for entry in entries]
    errors = [_error(value, wanted, target.size) for value, wanted in zip(values, target.values, strict=True)]
    pairs = list(zip(errors, entries, strict=True))
    if _is_within(values, [error + entry.leeway * (not entry.is_rough) for error, entry in pairs], target):
        return "same"
    return (
        "rough" if _is_within(values, [error + entry.leeway for error, entry in pairs], target) else "other"
    )


def _error(value: Fraction, wanted: Fraction, size: Fraction) -> Fraction:
    """Short fractions must be equal; long ones may have come through floats. Never 0: it is a divisor."""
    is_long = any(max(abs(each.numerator), each.denominator) > 10**13 for each in (value, wanted))
    return _FLOAT_ERROR * (size + abs(wanted)) if is_long else _FLOAT_ERROR**3


def _is_within(values: Sequence[Fraction], leeways: Sequence[Fraction], target: Target) -> bool:
    gaps = [value - wanted for value, wanted in zip(values, target.values, strict=True)]
    if len(target.free) == 1:
        # Each entry allows a range of amounts of the free direction, and the ranges must meet.
        parts = list(zip(gaps, leeways, target.free[0], strict=True))
        ranges = [
            sorted(((gap - leeway) / step, (gap + leeway) / step)) for gap, leeway, step in parts if step
        ]
        is_fixed_right = all(abs(gap) <= leeway for gap, leeway, step in parts if not step)
        return is_fixed_right and max(low for low, _ in ranges) <= min(high for _, high in ranges)
    if target.free:
        gaps = list(project_exact(transpose(target.free), gaps, [1 / leeway**2 for leeway in leeways]).e)
    return all(abs(gap) <= leeway for gap, leeway in zip(gaps, leeways, strict=True))
