"""Rows that sum up the others, and would wreck a fit. Arithmetic marks them; a known label only helps."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np

from ..algebra.projection import Vector
from ..text.errors import InputError
from .arrays import Indices, matching, passing, take, trimmed
from .column import Conventions, TextColumn, Values
from .grid import Grid
from .numbers import read_numbers
from .reading import Reading
from .rows import Kind, Row, TypicalRow, kind_of

_MOST_ROWS = _MOST_COLUMNS = 16
_SEARCHED_ROWS = 5_000
_NO_ACCIDENT = 1e-3
"""A row that data would match with no more than this chance is left out."""
_WORTH_A_NOTE = 1e-2
_MISS = 30
"""How many times likelier an accident becomes with each number or row that does not agree."""
SUBTOTAL = r"(?i:sub-?totals?|小计)"
_TOTAL = re.compile(r"(?:grand )?totals?|sum|summe|gesamt|[合总共] *计|总和|總計|合計", re.IGNORECASE)

Statistic = Callable[[Vector], Any]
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


class _Witness(NamedTuple):
    """A column that a suspected row fills, and what the other rows hold in it."""

    column: Values
    some_rows: Indices
    """A few of those that fill it, whose digits show how finely it is rounded."""
    others: Vector


def statistics_named(cell: str) -> tuple[Statistic, ...]:
    """What a row with this label may hold. Empty for any other label."""
    label = cell.strip(":： ")
    return next((found for name, found in _STATISTICS.items() if re.fullmatch(name, label, re.I)), ())


def label_of(row: Row) -> str:
    return row.cells[row.kinds.index(Kind.TEXT)].rstrip(":： ") if Kind.TEXT in row.kinds else ""


@np.errstate(all="ignore")
def find_totals(grid: Grid, indices: Indices, typical: TypicalRow) -> tuple[list[int], list[int]]:
    """Which of these rows are summaries, and which others may be."""
    inner, inner_doubts = _subtotals(grid, indices, typical)
    outer, outer_doubts = _at_the_ends(grid, indices[~np.isin(indices, inner)], typical)
    return inner + outer, sorted({*inner_doubts, *outer_doubts} - {*outer})


def _numbers(grid: Grid, indices: Indices, typical: TypicalRow) -> Iterator[Values]:
    for j in sorted(typical.numeric)[:_MOST_COLUMNS] if len(indices) else ():
        with suppress(InputError):  # Dates, or labels among the numbers.
            cells = TextColumn("", take(grid.columns[j], indices), indices)
            yield read_numbers(cells, Conventions(found=Reading(separator=",")))


def _evidence(columns: list[Values], at: int, others: slice) -> list[_Witness]:
    witnesses = []
    for column in columns:
        filled = others.start + np.flatnonzero(~np.isnan(column.floats[others]))
        if len(filled) and not np.isnan(column.floats[at]):
            witnesses.append(_Witness(column, filled[:20], column.floats[filled]))
    return witnesses


def _summed_runs(columns: list[Values]) -> dict[int, slice]:
    """Each row that, in most columns, is the sum of the rows since the last such row, with those rows."""
    values = np.nan_to_num([column.floats for column in columns])
    runs = {}
    start = 0
    while columns and (rest := values[:, start:]).size:
        agrees = np.isclose(rest.cumsum(axis=1), 2 * rest, rtol=1e-9, atol=0) & (rest != 0)
        ends = np.flatnonzero(2 * agrees.sum(axis=0) > np.count_nonzero(rest, axis=0))
        if not len(ends):
            break
        at = start + int(ends[-1])  # An earlier one is an accident, such as 1, 2, 3.
        runs[at] = slice(start, at)
        start = at + 1
    return runs


def _subtotals(grid: Grid, indices: Indices, typical: TypicalRow) -> tuple[list[int], list[int]]:
    """Each sums the rows since the last one. The first rows give the proof, and its label finds the rest."""
    first = indices[:_SEARCHED_ROWS]
    columns = list(_numbers(grid, first, typical))
    if not (runs := _summed_runs(columns)):
        return [], []
    for column in grid.columns[:_MOST_COLUMNS]:
        labels = trimmed(column[first]).tolist()
        uses, hits = Counter(labels), Counter(labels[at] for at in runs)
        total_labels = {it for it in hits if 2 * hits[it] > uses[it] and kind_of(it) is not Kind.VALUE}
        rows = [at for at in runs if labels[at] in total_labels]
        chances = sorted(_chance(_evidence(columns, at, runs[at]), at, fewest=2) for at in rows[:10])
        if len(rows) > 1 and math.prod(chances[:2]) <= _NO_ACCIDENT / 10 and chances[1] <= 5 * _WORTH_A_NOTE:
            known = {it for it in total_labels if it and hits[it] > 1}
            is_alike = passing(trimmed(column), known.__contains__)[indices]
            return np.union1d(first[rows], indices[is_alike]).tolist(), []
        if rows and rows[-1] > 2 and math.prod(chances[:3]) <= _NO_ACCIDENT:
            return [], first[rows].tolist()
    return [], []


def _at_the_ends(grid: Grid, indices: Indices, typical: TypicalRow) -> tuple[list[int], list[int]]:
    """A block of last rows, and the first row."""
    may_be = partial(_may_be_total, grid, indices, typical)
    last = list(takewhile(may_be, range(len(indices) - 1, 0, -1)[:_MOST_ROWS]))
    first = len(indices) > 2 and may_be(0)
    columns = list(_numbers(grid, indices, typical)) if last or first else []

    def judge(at: int, others: slice) -> tuple[bool, float]:
        evidence = _evidence(columns, at, others)
        return _is_as_named(grid.row(indices[at]), typical, evidence, at), _chance(evidence, at)

    found: list[int] = []
    doubts: list[int] = []
    for top in last:  # The block grows upwards, and each is held against the rows above it.
        if judge(top, above := slice(0, top)) == (False, math.inf):
            continue
        block = {at: judge(at, above) for at in last if at >= top and at not in found}
        agreeing = [at for at, (is_named, chance) in block.items() if is_named or chance <= 1]
        # Only the best two count, or a long run of ordinary rows would add up to a proof.
        best = math.prod(sorted(min(1, chance) for _, chance in block.values())[:2])
        is_proven = best * _MISS ** (len(block) - len(agreeing)) <= _NO_ACCIDENT
        # A word of its own under a series such as A, B, C is suspect in itself.
        is_apart = top == last[-1] > 1 and len(last) < 4 and label_of(grid.row(indices[top]))
        limit = 1 if is_apart else _WORTH_A_NOTE
        if is_proven or all(is_named for is_named, _ in block.values()):
            found += agreeing
        elif all(_chance(_evidence(columns, at, above), at, with_ties=True) <= limit for at in block):
            doubts += block
    if first and (end := min(found, default=len(indices))) > 2:
        is_named, chance = judge(0, slice(1, end))
        if is_named or chance <= _NO_ACCIDENT:
            found.append(0)
    return indices[found].tolist(), indices[doubts].tolist()


def _may_be_total(grid: Grid, indices: Indices, typical: TypicalRow, at: int) -> bool:
    """Its label is empty or its own, and is not one of a series such as A, B or K1, K2."""
    row = grid.row(indices[at])
    if not (label := label_of(row)):
        return not row.cells[0]
    place = row.kinds.index(Kind.TEXT)
    if place >= typical.width or re.search(r"^[A-Za-z]$|[0-9\\]|.{60}", label):
        return False
    others = take(grid.columns[place], np.delete(indices, at)[-10_000:])
    return place in typical.numeric or not matching(trimmed(others), f"(?i){re.escape(label)}").any()


def _is_as_named(row: Row, typical: TypicalRow, evidence: list[_Witness], at: int) -> bool:
    """Average may be a grade and Total a company, so the numbers must bear the label out."""
    pairs = [(each.floats[at], values) for each, _, values in evidence]
    if not (label := label_of(row)):
        return at > 2 and len(pairs) > 1 and all(np.isclose(v.sum(), s, 1e-9, 0) for s, v in pairs)
    if not (statistics := statistics_named(label)) or row.kinds.index(Kind.TEXT) in typical.numeric:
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


def _chance(evidence: list[_Witness], at: int, fewest: int = 3, with_ties: bool = False) -> float:
    """How likely a row of data is to match a statistic as well as this one does. Infinite if it does not."""
    chances: dict[Statistic, list[float]] = {each: [] for group in _STATISTICS.values() for each in group}
    for column, some, values in (each for each in evidence if len(each.some_rows) >= fewest):
        stated, (exact, *near) = column.floats[at], column.exact(np.append(at, some))
        scale = math.lcm(*(each.denominator for each in (exact, *near)))
        step = math.gcd(*(int((each - exact) * scale) for each in near)) / scale
        for statistic, found in list(chances.items()):
            if np.isclose(statistic(values), stated, 1e-9, 0 if statistic is np.sum else 1 / (2 * scale)):
                # How often data would hit this number: its step against its spread, or its share so far.
                spread = 3 * values.std() + abs(stated - values.mean())
                is_tie = statistic in (np.min, np.max, np.median)  # One equal value is then no sign.
                hit = np.fmax(step / spread, np.mean(values == stated) - is_tie / len(values))
                is_far = statistic is np.sum and abs(stated) > abs(values).max()
                found.append(1 if is_tie and not with_ties else min(1, hit) / (len(values) if is_far else 1))
            elif statistic is np.sum:  # A total may give a rate or a year among its sums.
                found.append(_MISS)
            else:
                del chances[statistic]
    likely = (math.prod(found) for found in chances.values() if 2 * found.count(_MISS) < len(found))
    return min((each for each in likely if each <= 1), default=math.inf)
