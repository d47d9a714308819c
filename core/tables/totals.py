"""Rows that sum up the others, and would wreck a fit."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..algebra.projection import Vector
from ..text.errors import InputError
from .arrays import Indices, first_matching, take, texts
from .column import Conventions, TextColumn
from .grid import Grid
from .numbers import read_numbers
from .rows import Kind, Row, Shape

SUBTOTAL = r"(?i:sub-?totals?|小计)"
_TOTAL = re.compile(r"(?:grand )?totals?|sum|summe|gesamt|[合总共] *计|总和|總計|合計", re.IGNORECASE)

Statistic = Callable[[Vector], Any]
_STATISTICS: dict[str, tuple[Statistic, ...]] = {
    _TOTAL.pattern: (np.sum,),
    "all": (np.sum, np.mean),
    "mean|average|avg|平均[值数分]?|均值": (np.mean,),
    "median|中位数": (np.median,),
    "min(?:imum)?|最[低小][值分]?": (np.min,),
    "max(?:imum)?|最[高大][值分]?": (np.max,),
    "count|计数": (len,),
    "var(?:iance)?|方差": (np.var, lambda values: np.var(values, ddof=int(len(values) > 1))),
    r"s\.?d\.?|std?\.? ?dev\.?|std|standard deviation|标准差": (
        np.std,
        lambda values: np.std(values, ddof=int(len(values) > 1)),
    ),
}


def statistics_named(cell: str) -> tuple[Statistic, ...]:
    """What a row with this label may hold. Empty for any other label."""
    label = cell.strip(":： ")
    return next(
        (found for name, found in _STATISTICS.items() if re.fullmatch(name, label, re.IGNORECASE)), ()
    )


def may_be_total(row: Row) -> bool:
    is_unlabelled = not row.cells[0] and not row.count(Kind.TEXT)
    return bool(statistics_named(_label(row))) or is_unlabelled


def is_total(row: Row, grid: Grid, others: Indices, shape: Shape, is_below: bool) -> bool:
    """Average may be a grade and Total a company, so in doubt the arithmetic must agree too."""
    if not may_be_total(row):
        return False
    label = _label(row)
    if not label:
        sums = _agreements(row, grid, others, shape)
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
    agreements = list(_agreements(row, grid, others, shape))
    return 2 * sum(agreements) > len(agreements)


def _label(row: Row) -> str:
    return row.cells[row.kinds.index(Kind.TEXT)].rstrip(":： ") if Kind.TEXT in row.kinds else ""


def _agreements(row: Row, grid: Grid, others: Indices, shape: Shape) -> Iterator[bool]:
    """For each number in the row, whether it sums up its column as its label says. A sum must be exact."""
    statistics = statistics_named(_label(row)) or (np.sum,)
    is_rounded = statistics != (np.sum,)
    for j in sorted(shape.numeric):
        if not row.count(Kind.VALUE, among=[j]):
            continue
        try:
            stated = read_numbers(TextColumn("", texts([row.cells[j]]), others), Conventions()).floats[0]
            column = TextColumn("", take(grid.columns[j], others), others)
            values = read_numbers(column, Conventions()).floats
        except InputError:
            continue
        values = values[~np.isnan(values)]
        if len(values):
            found = [statistic(values) for statistic in statistics]
            decimals = re.search(r"[.,]([0-9]+)$", row.cells[j])
            rounding = max(5e-3 * abs(stated), 0.5 * 10.0 ** -len(decimals[1]) if decimals else 0)
            yield bool(np.isclose(found, stated, rtol=1e-9, atol=rounding if is_rounded else 0).any())
