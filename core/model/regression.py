"""From a file's table and the columns chosen in it to a Problem, with what the user should know about it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from ..tables import Table
from ..tables.column import Values
from ..tables.quoting import quote
from ..text.errors import InputError
from ..text.words import Message
from .notes import about_columns, about_fit, about_rows
from .problem import MAX_DEGREE, Problem
from .selection import Selection
from .solution import Solution
from .terms import polynomial_terms

MAX_TERMS = 501
MAX_ENTRIES = 60_000_000
"""Rows times terms: 480 MB for A."""
_THREADS = 2
"""Arrow and NumPy work on whole columns without holding the interpreter's lock."""


@dataclass(frozen=True, eq=False)
class Regression:
    table: Table
    selection: Selection
    problem: Problem
    """Its columns are the predictors, then the target."""
    solution: Solution
    term_names: tuple[str, ...]
    notes: tuple[Message, ...]

    @property
    def correct(self) -> int | None:
        """With labels, how many rows lie strictly on their own side."""
        return None if self.selection.positive is None else self.solution.on_own_side


def regress(table: Table, selection: Selection) -> Regression:
    """Fit the rows that are complete in the chosen columns.

    >>> from ..tables import read_table
    >>> regress(read_table("0,6\\n1,0\\n2,0"), Selection((0,), 1)).solution.projection.coefficients
    array([ 5., -3.])
    """
    _check(table, selection)
    last = len(selection.predictors)

    def read(place: int) -> Values:
        if selection.positive is not None and place == last:
            return table.signs(selection.target, selection.positive)
        return table.values(selection.columns[place])

    with ThreadPoolExecutor(_THREADS) as pool:
        columns = tuple(pool.map(read, range(last + 1)))
    problem = Problem(columns, polynomial_terms(range(last), selection.degree, selection.intercept), last)
    names = [table.names[column] for column in selection.columns]
    if not len(problem.rows):
        for name, values in zip(names, columns, strict=True):
            if np.isnan(values.floats).all():
                for phrase in table.description:
                    if phrase.key == "tables.read_formulas":
                        raise InputError("tables.only_formulas", column=quote(name), **phrase.values)
                raise InputError("regression.empty_column", column=quote(name))
        raise InputError("regression.no_complete_rows")
    solution, term_names = problem.solve(), tuple(term.name(names) for term in problem.terms)
    with np.errstate(all="ignore"):
        notes = (
            *about_rows(table, problem, names),
            *(note for column in columns for note in column.notes),
            *about_columns(table, problem, selection.columns),
            *about_fit(solution, term_names),
        )
    return Regression(table, selection, problem, solution, term_names, notes)


def _check(table: Table, selection: Selection) -> None:
    if not 1 <= selection.degree <= MAX_DEGREE:
        raise InputError("regression.bad_degree", limit=MAX_DEGREE)
    count = selection.intercept + len(selection.predictors) * selection.degree
    if not count:
        raise InputError("regression.no_terms")
    if count > MAX_TERMS:
        raise InputError("regression.too_many_terms", count=count, limit=MAX_TERMS)
    if count * table.row_count > MAX_ENTRIES:
        raise InputError(
            "regression.too_large", rows=f"{table.row_count:,}", count=count, limit=f"{MAX_ENTRIES:,}"
        )
