"""A column by the shapes of its cells, in which -27.50 is -11.11 and 0.25 is 0.11.

A million different numbers or dates have only a few shapes, so a pattern need be tried only a few times.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..algebra.projection import Vector
from .arrays import Indices, Mask, Texts, batches, first_matching, numbered

_IN_FLOATS = frozenset("0123456789+-.eE" + "nan")
_MOST_CHARACTERS = 2**20
_TOP = 500


class Shapes:
    """Its patterns must treat all digits alike, except for a 0 that comes first in a run of digits."""

    def __init__(self, cells: Texts) -> None:
        self.cells = cells

    @cached_property
    def characters(self) -> frozenset[str]:
        """All that occur in the cells themselves."""
        counts = (np.bincount(codes.ravel().view(np.int32)) for codes in _code_points(self.cells))
        return frozenset(chr(code) for each in counts for code in np.flatnonzero(each).tolist() if code)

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
        return numbered(chain.from_iterable(map(_shapes, _code_points(self.cells))))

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


def _code_points(cells: Texts) -> Iterator[NDArray[np.uint32]]:
    """Matrices with a row for each cell, padded with zeros."""
    for batch in batches(cells):
        width = int(np.strings.str_len(batch).max(initial=1))
        if len(batch) > 1 and len(batch) * width > _MOST_CHARACTERS:  # One long cell would pad all the rest.
            yield from _code_points(batch[: len(batch) // 2])
            yield from _code_points(batch[len(batch) // 2 :])
        else:
            yield batch.astype(f"U{width}").view(np.uint32).reshape(-1, width)


def _shapes(codes: NDArray[np.uint32]) -> list[str]:
    is_digit = (codes >= ord("0")) & (codes <= ord("9"))
    is_leading_zero = codes == ord("0")
    is_leading_zero[:, 1:] &= ~is_digit[:, :-1]
    shapes = np.where(is_digit & ~is_leading_zero, np.uint32(ord("1")), codes)
    return list(shapes.view(f"U{codes.shape[1]}").ravel().tolist())
