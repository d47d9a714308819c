"""What the user should know about a fit."""

import math
import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice

import numpy as np

from ..algebra.projection import Projection, Vector, dependent_columns, length
from ..tables import Table
from ..tables.arrays import Indices
from ..tables.quoting import listing, quote
from ..tables.totals import statistics_named
from ..text.numerals import readable
from ..text.words import Message
from .problem import Problem
from .solution import Solution
from .suspects import missing_codes, nearly_dependent
from .terms import columns_in

_MOST_DEPENDENCIES = 5
_LAST_ROWS = 8
_YEARS = range(1600, 2100)
_RECENT_YEARS = range(1900, 2100)
_MONTHS = range(1, 13)


def about_rows(table: Table, problem: Problem, groups: Container[int]) -> Iterator[Message]:
    used = problem.rows
    names = problem.names
    columns = [j for j in range(len(names)) if j not in groups]
    if ragged := table.ragged_rows:
        yield Message("regression.ragged", {"count": f"{len(ragged):,}", "rows": listing(ragged)})
    # A column lists its unreadable cells in a note of its own.
    explained = np.concatenate([used, *(column.unreadable for column in problem.columns)])
    if len(gaps := np.delete(table.row_numbers, explained)):
        yield Message("regression.skipped", {"count": f"{len(gaps):,}", "rows": listing(gaps[:20].tolist())})
    if len(used) > 4 and all(_ends_with_sum(problem.floats(j)) for j in columns):
        yield Message("regression.perhaps_total", {"row": int(table.row_numbers[used[-1]])})
    yield from _about_summaries(table, used)
    for j in columns:
        values = problem.columns[j]
        if (
            j in columns_in(*problem.terms)
            and not values.is_time
            and _may_be_dates(names[j], values.floats[used[:1000]])
        ):
            yield Message("regression.perhaps_dates", {"column": quote(names[j])})


def about_columns(
    table: Table, problem: Problem, columns: Sequence[int], groups: Container[int]
) -> Iterator[Message]:
    """`columns` are the table's, in the problem's order."""
    names = problem.names
    for j, column in enumerate(columns):
        if problem.columns[j].is_time or j in groups or j == problem.weights:
            continue
        for code in missing_codes(problem.floats(j)):
            places = problem.rows[problem.floats(j) == code][:20]
            cell = table.written(column, places)[0]
            rows = listing(table.row_numbers[places].tolist())
            values = {"column": quote(names[j]), "text": quote(cell), "code": cell, "rows": rows}
            yield Message("regression.perhaps_missing", {**values, "count": len(places)})
    for last, others in islice(nearly_dependent(problem), _MOST_DEPENDENCIES):
        values = {"term": quote(names[last]), "others": listing([names[j] for j in others])}
        yield Message("regression.nearly_dependent", values)


def about_weights(problem: Problem, fit: Projection) -> Iterator[Message]:
    if held_out := len(problem.rows) - problem.fitted_count:
        fitted, held = typical_errors(fit)
        yield Message(
            "regression.held_out",
            {"count": f"{held_out:,}", "fitted": readable(fitted), "held": readable(held)},
        )


def typical_errors(fit: Projection) -> tuple[float, float]:
    """The root mean square of e on the fitted rows, by their weights, and on the rows held out."""
    weights = np.ones(len(fit.e)) if fit.weights is None else fit.weights
    held = fit.e[weights == 0]
    return math.sqrt(fit.sse / weights.sum()), length(held) / math.sqrt(len(held) or 1)


def about_fit(solution: Solution, names: Sequence[str], is_penalised: bool) -> Iterator[Message]:
    fit = solution.projection
    for vector in fit.null_space[:_MOST_DEPENDENCIES]:
        *others, last = [names[j] for j in np.flatnonzero(vector).tolist()]
        key = "regression.dependent" if others else "regression.zero_column"
        yield Message(key, {"term": quote(last), "others": listing(others)})
    if rest := [names[j] for j in dependent_columns(fit)[_MOST_DEPENDENCIES:]]:
        yield Message("regression.more_dependent", {"terms": listing(rest)})
    if not is_penalised and not fit.is_unique:
        yield Message("regression.not_unique", {"rank": fit.rank, "count": len(names)})
    elif not is_penalised and solution.standard_errors is None:
        yield Message("regression.no_freedom")
    if solution.r_squared is None:
        yield Message("regression.no_variation")
    elif not fit.has_intercept:
        yield Message("regression.uncentred")


def _about_summaries(table: Table, used: Indices) -> Iterator[Message]:
    """A last row that is named like a summary stays when its arithmetic does not agree, but not silently."""
    for j in set(range(len(table.names))) - set(table.numeric_columns):
        cells = table.columns[j].raw
        for index in used[-_LAST_ROWS:].tolist():
            label = cells[index]
            if statistics_named(label) and label not in cells[:index]:
                row = int(table.row_numbers[index])
                yield Message("regression.perhaps_summary", {"row": row, "text": quote(label)})


def _ends_with_sum(values: Vector) -> bool:
    return bool(values[-1] and abs(values[:-1].sum() - values[-1]) <= 1e-9 * abs(values[-1]))


def _may_be_dates(name: str, values: Vector) -> bool:
    """Whether every value looks like 20240131, 202401, 2024.01 or 1.2024, or 45322 under a telling name."""
    whole, part = np.divmod(np.round(values * 10_000, 6), 10_000)
    is_year_first = np.isin(whole, _YEARS) & np.isin(part / 100, _MONTHS)
    # 2023.9 may be September, but 1750.5 is more likely a measurement.
    is_unpadded = np.isin(whole, _RECENT_YEARS) & np.isin(part / 1000, _MONTHS)
    if (is_year_first | is_unpadded).all():
        return True
    is_month_first = np.isin(whole, _MONTHS) & np.isin(part, _RECENT_YEARS)
    if is_month_first.all() and len(set(whole)) > 1 and (part != 2000).any():
        return True
    if re.search(r"\bdate|日期", name, re.IGNORECASE) and ((values > 20_000) & (values < 60_000)).all():
        return True
    months, days = np.divmod(values, 100)
    return _are_months(values) or (_are_months(months) and bool(np.isin(days, range(1, 32)).all()))


def _are_months(values: Vector) -> bool:
    """Whether every value looks like 202401."""
    years, months = np.divmod(values, 100)
    return bool((np.isin(years, _YEARS) & np.isin(months, _MONTHS)).all())
