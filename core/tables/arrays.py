"""Columns of text as NumPy's strings, which hold millions of cells with no Python object for each."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Any

import numpy as np
from numpy.dtypes import StringDType
from numpy.typing import NDArray

Texts = NDArray[Any]
"""Of `StringDType`, which NumPy's type hints do not carry through its own functions."""
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]

_BATCH = 4096


def texts(cells: Sequence[str] | Sequence[Sequence[str]]) -> Texts:
    return np.array(cells, StringDType())


def each_cell(cells: Texts) -> Iterator[str]:
    """Much quicker than iterating over the array, and much smaller than a list of it all."""
    return chain.from_iterable(cells[at : at + _BATCH].tolist() for at in range(0, len(cells), _BATCH))


def take(cells: Texts, rising: Indices) -> Texts:
    """Cells that lie side by side are not copied."""
    if len(rising) and rising[-1] - rising[0] == len(rising) - 1:
        return cells[rising[0] : rising[-1] + 1]
    is_taken = np.zeros(len(cells), bool)  # A mask copies strings by whole runs, and indices one by one.
    is_taken[rising] = True
    return cells[is_taken]


def trimmed(cells: Texts) -> Texts:
    return np.strings.strip(cells)


def blank(cells: Texts) -> Mask:
    is_empty: Mask = cells == ""
    return is_empty | np.strings.isspace(cells)


def passing(cells: Texts, test: Callable[[str], object]) -> Mask:
    return np.fromiter(map(bool, map(test, each_cell(cells))), bool, len(cells))


def matching(cells: Texts, pattern: str) -> Mask:
    """Which cells match the pattern from end to end."""
    return passing(cells, re.compile(pattern).fullmatch)


def first_matching(cells: Iterable[str], pattern: str, unless: str | None = None) -> int | None:
    matches = re.compile(pattern if unless is None else rf"(?!(?:{unless})\Z)(?:{pattern})").fullmatch
    return next((index for index, cell in enumerate(cells) if matches(cell)), None)


def distinct(cells: Texts) -> tuple[list[str], Indices]:
    """The different cells in order of first appearance, and each cell's place among them."""
    return numbered(each_cell(cells))


def numbered(cells: Iterable[str]) -> tuple[list[str], Indices]:
    place_of: dict[str, int] = defaultdict(count().__next__)
    places = np.fromiter(map(place_of.__getitem__, cells), np.intp)
    return list(place_of), places


def replaced(cells: Texts, where: Indices | Mask, others: Texts | str) -> Texts:
    copy = cells.copy()
    copy[where] = others
    return copy
