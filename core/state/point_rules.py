"""A table of points (t, y), perhaps with weights, to which the user fits terms of their choice."""

import dataclasses
from functools import lru_cache

from ..model.inverse import inverse_of
from ..model.problem import Problem
from ..model.terms import Term, Variable, columns_in, polynomial_terms
from ..model.typed_terms import read_term, read_terms
from ..text.errors import InputError
from ..text.notation import Notation
from .edits import with_options
from .rules import TableRules, problem_from, starts_with_constant
from .table_work import TableWork
from .work import Options

MAX_POINT_TERMS = 12
WEIGHTS = 2
"""The column that holds them, while they are switched on."""
_POINT_COLUMNS = {"t": 0, "x": 0, "y": 1}


class PointRules(TableRules):
    takes_column_names = True

    def notation(self, work: TableWork) -> Notation:
        options = work.options
        return Notation(options.letters, starts_with_constant(options), weighted=is_weighted(work))

    def target(self, work: TableWork) -> int:
        return _POINT_COLUMNS["y"]

    def names(self, work: TableWork) -> tuple[str, ...]:
        return (self.notation(work)["t"].text, "y", "w")[: self.width(work)]

    def terms(self, work: TableWork) -> tuple[Term, ...]:
        options = work.options
        if options.terms:
            return point_terms(options.terms, is_kept=True)
        return polynomial_terms([0], options.degree, options.intercept)

    def problem(self, work: TableWork) -> Problem:
        formula = work.options.target_formula
        b = point_target(formula, is_kept=True) if formula else Variable(self.target(work))
        weights = WEIGHTS if is_weighted(work) else None
        return problem_from(work.rows, self.terms(work), b, weights, self.names(work))

    def required_columns(self, work: TableWork) -> int:
        return self.columns[0]

    def as_it_stands(self, work: TableWork) -> TableRules:
        """A third column is taken for weights only if the table has them."""
        return dataclasses.replace(self, columns=range(2, self.width(work) + 1))

    def check_options(self, options: Options) -> None:
        if options.other_terms:
            raise InputError("saved.bad_field", name="options")
        _refuse_a_penalty(options)


class TwoModelRules(PointRules):
    """The same points, with a second list of terms to compare."""

    def check_options(self, options: Options) -> None:
        _refuse_a_penalty(options)

    def check(self, work: TableWork) -> None:
        super().check(work)
        if not (is_graph(self.problem(work)) and is_graph(self.problem(with_other_terms(work)))):
            raise InputError("compare.not_a_graph")


def _refuse_a_penalty(options: Options) -> None:
    if options.penalty or options.strength or options.penalise_constant:
        raise InputError("saved.bad_field", name="options")


def with_other_terms(work: TableWork) -> TableWork:
    """The work whose problem is the model to compare with."""
    return with_options(work, terms=work.options.other_terms or "1")


def is_weighted(work: TableWork) -> bool:
    return bool(work.rows) and len(work.rows[0]) > WEIGHTS


@lru_cache(maxsize=256)
def point_terms(text: str, *, is_kept: bool = False) -> tuple[Term, ...]:
    """The first column may be called t or x."""
    if len(terms := read_terms(text, _point_column, ("t", "y"), is_kept=is_kept)) > MAX_POINT_TERMS:
        raise InputError("terms.too_many", limit=MAX_POINT_TERMS)
    return terms


@lru_cache(maxsize=256)
def point_target(text: str, *, is_kept: bool = False) -> Term:
    if not columns_in(target := read_term(text, _point_column, ("t", "y"), is_kept=is_kept)):
        raise InputError("terms.constant_target")
    return target


def _point_column(name: str) -> int | None:
    return _POINT_COLUMNS.get(name.lower())


def is_graph(problem: Problem) -> bool:
    """Whether a fit to points gives y for each t. A circle does not."""
    has_y = problem.target == Variable(1) or (1 in columns_in(problem.target) and inverse_of(problem))
    return bool(has_y) and 1 not in columns_in(*problem.terms)
