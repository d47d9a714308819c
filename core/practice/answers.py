"""A student's entries, and whether they equal a target in any of the forms that are allowed."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ..algebra.exact import ExactMatrix, ExactVector, project_exact, transpose
from ..model.typed_terms import read_cell
from ..text.errors import InputError
from ..text.numerals import plain_signs

Match = Literal["same", "rough", "other"]
"""A rough answer could be right, but has too few digits to tell."""
_DECIMAL = re.compile(r"[+-]?(\d*)\.(\d+)")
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
        whole, places = (
            decimal.groups() if (decimal := _DECIMAL.fullmatch(plain_signs(text).strip())) else ("", "")
        )
        figures = len((whole + places).lstrip("0"))
        is_rough = figures < 2 or len(places) + figures < 4
        entries.append(Entry(value, Fraction(bool(places), 2 * 10 ** len(places)), is_rough))
    return entries


def match(entries: Sequence[Entry], target: Target) -> Match:
    """
    >>> third = Target((Fraction(1, 3),))
    >>> [match(read_entries([text]), third) for text in ("2/6", "0.33", "0.3", "0.34", "0")]
    ['same', 'same', 'rough', 'other', 'other']
    """
    values, error = [entry.value for entry in entries], _FLOAT_ERROR * (max(map(abs, target.values)) or 1)
    if _is_within(values, [error + entry.leeway * (not entry.is_rough) for entry in entries], target):
        return "same"
    return "rough" if _is_within(values, [error + entry.leeway for entry in entries], target) else "other"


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
