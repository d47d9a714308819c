"""Whether a student's entries equal a target in any of the forms that are allowed."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ..algebra.exact import ExactMatrix, ExactVector, project_exact, transpose
from .entries import Entry

Match = Literal["same", "rough", "other"]
"""A rough answer could be right, but has too few digits to tell."""
_FLOAT_ERROR = Fraction(1, 10**12)


class Target(NamedTuple):
    """`values`, plus any amounts of the `free` directions."""

    values: ExactVector
    free: ExactMatrix = ()
    size: Fraction = Fraction(1)
    """Of the numbers that it was worked from, whose rounding it may hold."""


def match(entries: Sequence[Entry], target: Target) -> Match:
    """
    >>> from .entries import read_entries
    >>> third = Target((Fraction(1, 3),))
    >>> [match(read_entries([text]), third) for text in ("2/6", "0.33", "0.3", "0.34", "0")]
    ['same', 'same', 'rough', 'other', 'other']
    """
    values = [entry.value for entry in entries]
    errors = [_error(value, wanted, target.size) for value, wanted in zip(values, target.values, strict=True)]
    pairs = list(zip(errors, entries, strict=True))
    if _is_within(
        values, [error if entry.is_rough else error + entry.leeway for error, entry in pairs], target
    ):
        return "same"
    return (
        "rough" if _is_within(values, [error + entry.leeway for error, entry in pairs], target) else "other"
    )


def is_cut_off(entries: Sequence[Entry], target: Target) -> bool:
    """Whether they would match if further digits had been dropped, as 0.6666 is of 2/3."""

    def widened(entry: Entry) -> Entry:
        if entry.is_rough:
            return entry
        # Dropped digits are worth just under a whole last place, away from 0: 0.24 is not 0.25 cut off.
        more = entry.leeway * Fraction(999, 2000)
        return Entry(entry.value + (more if entry.value > 0 else -more), entry.leeway + more, False)

    return match(list(map(widened, entries)), target) != "other"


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
