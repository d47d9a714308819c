"""From a file's table and the model chosen for it to a Problem, with what the user should know about it."""

from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from ..tables import Table
from ..tables.column import Values
from ..tables.quoting import quote
from ..text.errors import InputError
from ..text.words import Message
from .groups import GroupNames, read_groups, unfitted_groups, with_groups
from .notes import about_columns, about_fit, about_rows, about_weights
from .penalised_fit import fit_with_penalty
from .penalised_report import about_penalised, penalised_solution
from .penalty import Penalty
from .problem import Problem
from .rounding import allowing_for_rounding
from .selection import Selection
from .solution import Solution
from .term_notes import about_model, about_terms
from .terms import Term, Variable, columns_in, rebuilt

MAX_TERMS = 501
MAX_ENTRIES = 60_000_000
"""Rows times terms: 480 MB for A."""


@dataclass(frozen=True, eq=False)
class Regression:
    table: Table
    selection: Selection
    columns: tuple[int, ...]
    """The table's, in the problem's order."""
    groups: GroupNames
    problem: Problem
    solution: Solution
    notes: tuple[Message, ...]
    other: Problem | None
    """The model that it is compared with, on the same rows."""
    penalty: Penalty | None
    """The chosen one, unless it leaves the fit plain. `solution` has it, and `problem.solve()` does not."""
    is_exact: bool

    @property
    def correct(self) -> int | None:
        """With labels, how many fitted rows lie strictly on their own side."""
        return None if self.selection.positive is None else self.solution.on_own_side


def regress(table: Table, selection: Selection) -> Regression:
    """Fit the rows that are complete in the chosen columns.

    >>> from ..tables import read_table
    >>> regress(read_table("0,6\\n1,0\\n2,0"), Selection((0,), 1)).solution.projection.coefficients
    array([ 5., -3.])
    """
    terms, target, other_terms = selection.model(table)
    _check_size(table, len(terms))
    penalty = selection.penalty if selection.penalty and selection.penalty.strength else None
    penalty_notes = []
    if penalty and other_terms:
        other_terms = ()
        penalty_notes.append(Message("data_penalty.no_comparison"))
    weights = () if selection.weights is None else (Variable(selection.weights),)
    # The target has places of its own, as its column may be labels there and numbers in a term.
    inputs = columns_in(*terms, *other_terms)
    is_labelled = selection.positive is not None
    columns = (*inputs, *(j for j in columns_in(target, *weights) if is_labelled or j not in inputs))
    typed = inputs if selection.terms else columns_in(*other_terms)
    place_of = {column: place for place, column in enumerate(columns)}

    def read(place: int) -> tuple[Values, tuple[str, ...]]:
        if selection.positive is not None and place == len(inputs):
            return table.signs(selection.target, selection.positive), ()
        may_be_groups = columns[place] not in columns_in(target, *weights)
        if may_be_groups and (groups := read_groups(table, columns[place], columns[place] in typed)):
            return groups
        return table.values(columns[place]), ()

    def placed(term: Term) -> Term:
        return rebuilt(term, lambda leaf: structs.replace(leaf, column=inputs.index(leaf.column)))

    values, labels = zip(*map(read, range(len(columns))), strict=True)
    problem = Problem(
        values,
        tuple(map(placed, terms)),
        rebuilt(target, lambda leaf: Variable(place_of[leaf.column])),
        None if selection.weights is None else place_of[selection.weights],
        tuple(table.names[column] for column in columns),
        table.row_numbers,
        keeps_factored=penalty is not None,
    )
    _check_rows(table, problem)
    groups = {place: names for place, names in enumerate(labels) if names}

    def finished(problem: Problem) -> Problem:
        problem = with_groups(problem, groups, MAX_TERMS) if groups else problem
        _check_size(table, len(problem.terms))
        problem = allowing_for_rounding(problem)
        problem.solve()
        return problem

    other = finished(replace(problem, terms=tuple(map(placed, other_terms)))) if other_terms else None
    problem = finished(problem)
    solution = problem.solve()
    is_exact = solution.exact is not None
    with np.errstate(all="ignore"):
        if penalty and any(penalty.penalised(problem)):
            fit = fit_with_penalty(problem, penalty)
            solution = penalised_solution(problem, fit)
            is_exact = fit.exact is not None
            penalty_notes += about_penalised(problem, penalty, fit)
        else:
            penalty = None
        notes = (
            *penalty_notes,
            *about_rows(table, problem, groups),
            *(note for column in values for note in column.notes),
            *about_columns(table, problem, columns, groups),
            *about_model(problem),
            *(about_terms(other) if other else ()),
            *about_weights(problem, solution.projection),
            *unfitted_groups(problem, groups),
            *about_fit(solution, problem.term_names, penalty is not None),
        )
    return Regression(table, selection, columns, groups, problem, solution, notes, other, penalty, is_exact)


def _check_size(table: Table, count: int) -> None:
    if not count:
        raise InputError("regression.no_terms")
    if count > MAX_TERMS:
        raise InputError("regression.too_many_terms", count=count, limit=MAX_TERMS)
    if count * table.row_count > MAX_ENTRIES:
        raise InputError(
            "regression.too_large", rows=f"{table.row_count:,}", count=count, limit=f"{MAX_ENTRIES:,}"
        )


def _check_rows(table: Table, problem: Problem) -> None:
    if len(problem.rows):
        if not problem.fitted_count:
            raise InputError("numbers.no_weight")
        return
    for name, values in zip(problem.names, problem.columns, strict=True):
        if np.isnan(values.floats).all():
            for phrase in table.description:
                if phrase.key == "tables.read_formulas":
                    raise InputError("tables.only_formulas", column=quote(name), **phrase.values)
            raise InputError("regression.empty_column", column=quote(name))
    raise InputError("regression.no_complete_rows")
