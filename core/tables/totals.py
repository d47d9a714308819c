"""Rows that sum up the others, and would wreck a fit."""

import re
from collections.abc import Iterator

import numpy as np

from ..errors import InputError
from .arrays import Indices, first_matching, take, texts
from .column import Column, Conventions
from .grid import Grid
from .numbers import read_numbers
from .rows import Kind, Row, Shape

SUBTOTAL = r"(?i:sub-?totals?|小计)"
_TOTAL = re.compile(r"(?:grand )?totals?|sum|summe|gesamt|[合总共] *计|总和|總計|合計", re.IGNORECASE)
_STATISTIC = re.compile(r"all|mean|average|avg|median|min|max|平均[值数分]?|均值|中位数", re.IGNORECASE)


def may_be_total(row: Row) -> bool:
    label = _label(row)
    is_unlabelled = not row.cells[0] and not row.count(Kind.TEXT)
    return bool(_TOTAL.fullmatch(label) or _STATISTIC.fullmatch(label) or is_unlabelled)


def is_total(row: Row, grid: Grid, others: Indices, shape: Shape, is_below: bool) -> bool:
    """Average may be a grade and Total a company, so in doubt the arithmetic must agree too."""
    if not may_be_total(row):
        return False
    label = _label(row)
    if not label:
        sums = _agreements(row, grid, others, shape, sums_only=True)
        # At least two columns must agree. The first that does not spares reading the rest.
        return is_below and len(others) > 2 and next(sums, False) and next(sums, False) and all(sums)
    place = row.kinds.index(Kind.TEXT)
    if place in shape.numeric:
        return True
    if (
        place >= shape.width
        or first_matching(take(grid.columns[place], others), rf"(?i)\s*{label}\s*") is not None
    ):
        return False
    if is_below and _TOTAL.fullmatch(label):
        return True
    agreements = list(_agreements(row, grid, others, shape, sums_only=bool(_TOTAL.fullmatch(label))))
    return 2 * sum(agreements) > len(agreements)


def _label(row: Row) -> str:
    return row.cells[row.kinds.index(Kind.TEXT)].rstrip(":： ") if Kind.TEXT in row.kinds else ""


def _agreements(row: Row, grid: Grid, others: Indices, shape: Shape, sums_only: bool) -> Iterator[bool]:
    """For each number in the row, whether it sums up its column, to three digits or so."""
    for j in sorted(shape.numeric):
        if not row.count(Kind.VALUE, among=[j]):
            continue
        try:
            stated = read_numbers(Column("", texts([row.cells[j]]), others), Conventions()).floats[0]
            column = Column("", take(grid.columns[j], others), others)
            values = read_numbers(column, Conventions()).floats
        except InputError:
            continue
        values = values[~np.isnan(values)]
        if len(values):
            statistics = (np.sum,) if sums_only else (np.sum, np.mean, np.median, np.min, np.max)
            summaries = [statistic(values) for statistic in statistics]
            yield bool(np.isclose(summaries, stated, rtol=1e-9 if sums_only else 5e-3, atol=0).any())
