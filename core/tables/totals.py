"""Rows that sum up the others, and would wreck a fit. Arithmetic marks them; a known label only helps."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any

import numpy as np

from ..algebra.projection import Vector
from ..text.errors import InputError
from .arrays import Indices, first_matching, take
from .column import Conventions, TextColumn, Values
from .grid import Grid
from .numbers import read_numbers
from .reading import Reading
from .rows import Kind, Row, Shape

_MOST_ROWS = _MOST_COLUMNS = 16
_NO_ACCIDENT = 1e-3
_MISS = 30
"""How many times likelier an accident becomes with each number or row that does not agree."""
SUBTOTAL = r"(?i:sub-?totals?|小计)"
_TOTAL = re.compile(r"(?:grand )?totals?|sum|summe|gesamt|[合总共] *计|总和|總計|合計", re.IGNORECASE)

Statistic = Callable[[Vector], Any]
Evidence = list[tuple[Values, Indices, Vector]]
"""Each column that a row fills, a few other rows that fill it, and the values of them all."""
_STATISTICS: dict[str, tuple[Statistic, ...]] = {
    f"{_TOTAL.pattern}|all": (np.sum, np.mean),
    "mean|average|avg|平均[值数分]?|均值": (np.mean,),
    "median|中位数": (np.median,),
    "min(?:imum)?|最[低小][值分]?": (np.min,),
    "max(?:imum)?|最[高大][值分]?": (np.max,),
    "count|计数": (len,),
    "var(?:iance)?|方差": (np.var, partial(np.var, ddof=1)),
    r"s\.?d\.?|std?\.? ?dev\.?|std|standard deviation|标准差": (np.std, partial(np.std, ddof=1)),
}


def statistics_named(cell: str) -> tuple[Statistic, ...]:
    """What a row with this label may hold. Empty for any other label."""
    label = cell.strip(":： ")
    return next((found for name, found in _STATISTICS.items() if re.fullmatch(name, label, re.I)), ())


def label_of(row: Row) -> str:
    return row.cells[row.kinds.index(Kind.TEXT)].rstrip(":： ") if Kind.TEXT in row.kinds else ""


def find_totals(grid: Grid, indices: Indices, shape: Shape) -> list[int]:
    """Which of these rows are summaries: a block at the end, and the first row."""
    places = np.arange(len(indices))
    may_be = partial(_may_be_total, grid, indices, shape)
    last, first = list(takewhile(may_be, places[:0:-1][:_MOST_ROWS])), len(places) > 2 and may_be(0)
    columns = []
    for j in sorted(shape.numeric)[:_MOST_COLUMNS] if last or first else ():
        with suppress(InputError):  # Dates, or labels among the numbers.
            cells = TextColumn("", take(grid.columns[j], indices), indices)
            columns.append(read_numbers(cells, Conventions(found=Reading(separator=","))))

    def judge(at: int, others: slice) -> tuple[bool, float]:
        evidence = []
        for each in columns:
            if not (gaps := np.isnan(values := each.floats[others])).all() and not np.isnan(each.floats[at]):
                some = places[others][:10_000][~gaps[:10_000]][:20]
                evidence.append((each, some, values[~gaps] if gaps.any() else values))
        with np.errstate(all="ignore"):
            return _is_as_named(grid.row(indices[at]), shape, evidence, at), _chance(evidence, at)

    found: list[int] = []
    for top in last:  # The block grows upwards, and each is held against the rows above it.
        if judge(top, slice(top)) == (False, math.inf):
            continue
        block = {at: judge(at, slice(top)) for at in last if at >= top and at not in found}
        agreeing = [at for at, (is_named, chance) in block.items() if is_named or chance <= 1]
        # Only the best two count, or a long run of ordinary rows would add up to a proof.
        best = math.prod(sorted(min(1, chance) for _, chance in block.values())[:2])
        is_proven = best * _MISS ** (len(block) - len(agreeing)) <= _NO_ACCIDENT
        if is_proven or all(is_named for is_named, _ in block.values()):
            found += agreeing
    if first and (end := min(found, default=len(places))) > 2:
        is_named, chance = judge(0, slice(1, end))
        found += [0] if is_named or chance <= _NO_ACCIDENT else []
    return [int(indices[at]) for at in found]


def _may_be_total(grid: Grid, indices: Indices, shape: Shape, at: int) -> bool:
    """Its label is empty or its own, and is not one of a series such as A, B or K1, K2."""
    row = grid.row(indices[at])
    if not (label := label_of(row)):
        return not row.cells[0]
    place = row.kinds.index(Kind.TEXT)
    if place >= shape.width or re.search(r"^[A-Za-z]$|[0-9\\]|.{60}", label):
        return False
    others = take(grid.columns[place], np.delete(indices, at)[-10_000:])
    return place in shape.numeric or first_matching(others, rf"(?i)\s*\Q{label}\E\s*") is None


def _is_as_named(row: Row, shape: Shape, evidence: Evidence, at: int) -> bool:
    """Average may be a grade and Total a company, so the numbers must bear the label out."""
    pairs = [(each.floats[at], values) for each, _, values in evidence]
    if not (label := label_of(row)):
        return at > 2 and len(pairs) > 1 and all(np.isclose(v.sum(), s, 1e-9, 0) for s, v in pairs)
    if not (statistics := statistics_named(label)) or row.kinds.index(Kind.TEXT) in shape.numeric:
        return bool(statistics)
    if at and _TOTAL.fullmatch(label) and (not pairs or any(abs(s) > abs(v).max() for s, v in pairs)):
        return True  # It may count rows that the table does not show.
    agreeing = 0
    for stated, values in pairs:
        rounding = max(
            5e-3 * abs(stated), 0.5 * 0.1 ** len(f"{stated:.12f}".rstrip("0").split(".")[1] or "0")
        )
        found = [each(values) for each in statistics if len(values) > 1 or not isinstance(each, partial)]
        agreeing += bool(np.isclose(found, stated, 0, rounding).any())
    return 2 * agreeing > len(pairs)


def _chance(evidence: Evidence, at: int) -> float:
    """How likely a row of data is to match a statistic as well as this one does. Infinite if it does not."""
    chances: dict[Statistic, list[float]] = {each: [] for group in _STATISTICS.values() for each in group}
    for column, some, values in (each for each in evidence if len(each[1]) > 2):
        stated, (exact, *near) = column.floats[at], column.exact(np.append(at, some))
        scale = math.lcm(*(each.denominator for each in (exact, *near)))
        step = math.gcd(*(int((each - exact) * scale) for each in near)) / scale
        for statistic, found in list(chances.items()):
            if np.isclose(statistic(values), stated, 1e-9, 0 if statistic is np.sum else 1 / (2 * scale)):
                # How often data would hit this number: its step against its spread, or its share so far.
                spread = 3 * values.std() + abs(stated - values.mean())
                hit = np.fmax(step / spread, np.mean(values == stated))
                is_far = statistic is np.sum and abs(stated) > abs(values).max()
                is_tie = statistic in (np.min, np.max, np.median)
                found.append(1 if is_tie else min(1, hit) / (len(values) if is_far else 1))
            elif statistic is np.sum:  # A total may give a rate or a year among its sums.
                found.append(_MISS)
            else:
                del chances[statistic]
    likely = (math.prod(found) for found in chances.values() if 2 * found.count(_MISS) < len(found))
    return min((each for each in likely if each <= 1), default=math.inf)
