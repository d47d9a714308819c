"""A column by the shapes of its cells, in which -27.50 is -11.11 and 0.25 is 0.11.

A million different numbers or dates have only a few shapes, so a pattern need be tried only a few times.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, starmap
from string import digits

import numpy as np

from ..algebra.projection import Vector
from ..text.numerals import MAX_LENGTH
from .arrays import Indices, Mask, Texts, first_matching, numbered

_IN_FLOATS = frozenset("+-.eE" + "nan")
_MOST_CHARACTERS = 2**17
_TOP = 500


class Shapes:
    """Its patterns must treat all digits alike, except for a 0 that comes first in a run of digits."""

    def __init__(self, cells: Texts) -> None:
        self.cells = cells

    @cached_property
    def longest(self) -> int:
        return _longest(self.cells)

    @cached_property
    def characters(self) -> frozenset[str]:
        """All that occur in the cells, other than the digits 0 to 9."""
        return frozenset().union(*starmap(_characters, _batches(self.cells, self.longest)))

    @cached_property
    def floats(self) -> Vector | None:
        """None unless every cell is a number as a program writes it, or "nan"."""
        if not self.characters <= _IN_FLOATS:  # NumPy would also take 1_000 and the digits of other scripts.
            return None
        try:
            return as_floats(self.cells)
        except ValueError:
            return None

    @cached_property
    def distinct(self) -> tuple[list[str], Indices]:
        """The different shapes in order of first appearance, and each cell's place among them."""
        return numbered(chain.from_iterable(starmap(_shapes, _batches(self.cells, self.longest))))

    def matching(self, pattern: str) -> Mask:
        shapes, places = self.distinct
        matches = re.compile(pattern).fullmatch
        return np.array([bool(matches(shape)) for shape in shapes], bool)[places]

    def first(self, pattern: str, unless: str | None = None) -> int | None:
        """The index of the first cell that matches. It is usually near the top."""
        index = first_matching(self.cells[:_TOP].tolist(), pattern, unless)
        if index is not None or len(self.cells) <= _TOP:
            return index
        shapes, places = self.distinct
        place = first_matching(shapes, pattern, unless)
        return None if place is None else int((places == place).argmax())


@np.errstate(all="ignore")
def as_floats(cells: Texts) -> Vector:
    return cells.astype(np.float64)


def _longest(cells: Texts) -> int:
    return int(np.strings.str_len(cells).max(initial=1))


def _batches(cells: Texts, width: int) -> Iterator[tuple[Texts, int]]:
    """Stretches that stay small when their cells are padded to one width, each with that width."""
    if len(cells) <= 1 or len(cells) * width <= _MOST_CHARACTERS:
        yield cells, width
        return
    for half in np.array_split(cells, 2):  # One long cell should not pad all the rest.
        yield from _batches(half, _longest(half) if width > MAX_LENGTH else width)


def _characters(cells: Texts, width: int) -> set[str]:
    try:
        return set(cells.astype(f"S{width}").tobytes().translate(None, b"\0" + digits.encode()).decode())
    except UnicodeEncodeError:
        return set("".join(cells.tolist())) - set(digits)


def _shapes(cells: Texts, width: int) -> list[str]:
    codes = cells.astype(f"U{width}").view(np.uint32).reshape(-1, width)
    is_digit = (codes >= ord("0")) & (codes <= ord("9"))
    is_leading_zero = codes == ord("0")
    is_leading_zero[:, 1:] &= ~is_digit[:, :-1]
    shapes = np.where(is_digit & ~is_leading_zero, np.uint32(ord("1")), codes)
    return list(shapes.view(f"U{width}").ravel().tolist())
