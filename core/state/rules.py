"""What table a page takes, and the Problem that it makes of it."""

import dataclasses
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from ..model.cells import read_cell
from ..model.inverse import inverse_of
from ..model.problem import Problem
from ..model.rounding import allowing_for_rounding
from ..model.terms import Term, Variable, columns_in, polynomial_terms
from ..model.typed_terms import read_term, read_terms
from ..text.errors import InputError, excerpt
from ..text.notation import Notation
from .work import Rows, Work

LONGEST_NAME = 24
MAX_POWER = 30
"""Cells lie within 10^±30 and entries of A within 10^±120, so that the browser's squares stay finite."""
_MAX_ENTRY = 10.0 ** (4 * MAX_POWER)
MAX_POINT_TERMS = 12
_POINT_COLUMNS = {"t": 0, "x": 0, "y": 1}
_CONSTANT_FIRST = re.compile(r"[1１]\s*([,，、;；]|$)")


@dataclass(frozen=True)
class TableRules:
    rows: range
    columns: range
    target: int = -1
    """The columns before it make the terms."""
    intercept: bool | None = False
    """None leaves the terms and the target to the user."""
    is_named: bool = False
    has_labels: bool = False
    """Whether the columns from the target on hold +1 or −1."""
    has_source: bool = False
    has_weights: bool = False
    """Whether a column after the target holds weights."""
    has_other_model: bool = False
    has_lesson: bool = False
    has_exercise: bool = False

    @property
    def is_matrix(self) -> bool:
        """Whether the table is [A b] itself."""
        return self.intercept is False

    def notation(self, work: Work) -> Notation:
        is_single = self.is_matrix and self.columns == range(2, 3)
        is_weighted = self._weights(work) is not None or bool(work.source and work.source.weights is not None)
        letters = "regression" if self.has_labels else work.options.letters
        has_first = (
            _CONSTANT_FIRST.match(work.options.terms) if work.options.terms else self._has_constant(work)
        )
        return Notation(letters, bool(has_first), is_single, is_weighted)

    def names(self, work: Work) -> tuple[str, ...]:
        """Of the table's columns, as they stand in formulas and code."""
        width = self._width(work)
        if self.has_weights:
            return (self.notation(work)["t"].text, "y", "w")[:width]
        return tuple(f"x{j + 1}" if j < self.target % width else "y" for j in range(width))

    def problem(self, work: Work, target: int | None = None) -> Problem:
        options, count = work.options, self.target % self._width(work)
        terms = polynomial_terms(range(count), options.degree, self._has_constant(work))
        formula = options.target_formula
        b = point_target(formula, is_kept=True) if formula else Variable(target or count)
        return _problem(
            work.rows,
            point_terms(options.terms, is_kept=True) if options.terms else terms,
            b,
            self._weights(work),
            self.names(work),
        )

    def other_problem(self, work: Work) -> Problem:
        return self.problem(
            replace(work, options=replace(work.options, terms=work.options.other_terms or "1"))
        )

    def as_it_stands(self, work: Work) -> "TableRules":
        """For a paste, whose third column is taken for weights only if the table has them."""
        return (
            dataclasses.replace(self, columns=range(2, self._width(work) + 1)) if self.has_weights else self
        )

    def check(self, work: Work) -> None:
        """Raises InputError for work that the page cannot show."""
        options = work.options
        has_model = options.degree > 1 or not options.intercept or options.terms or options.target_formula
        if (has_model and self.intercept is not None) or (options.other_terms and not self.has_other_model):
            raise InputError("saved.bad_field", name="options")
        for name, is_taken in (
            ("lesson", self.has_lesson),
            ("exercise", self.has_exercise),
            ("source", self.has_source),
        ):
            if getattr(work, name) and not is_taken:
                raise InputError("saved.bad_field", name=name)
        if len(self.rows) == 1 and len(work.rows) not in self.rows:
            raise InputError("work.entry_count", count=len(work.rows), needed=self.rows[0])
        if len(work.rows) not in self.rows:
            raise InputError("work.row_count", count=len(work.rows), least=self.rows[0], most=self.rows[-1])
        self.check_width(self._width(work))
        for number, row in enumerate(work.rows, 1):
            if len(row) not in self.columns or len(row) != len(work.rows[0]):
                raise InputError("work.row_width", row=number)
            if self.has_labels and not set(row[self.target :]) <= {"1", "-1"}:
                raise InputError("work.label", row=number)
        if len(work.names) != (len(work.rows) if self.is_named else 0):
            raise InputError("work.name_count")
        for name in work.names:
            if len(name) > LONGEST_NAME or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
                raise InputError("work.name", name=excerpt(name), limit=LONGEST_NAME)
        if self.has_source or self.has_lesson or self.has_exercise:
            return
        problem = self.problem(work)
        for each in (problem, self.other_problem(work)) if self.has_other_model else ():
            if not is_graph(each):
                raise InputError("compare.not_a_graph")

    def check_width(self, width: int) -> None:
        """Refuses an [A b] whose A has too many columns, on a page where their number is free."""
        if self.is_matrix and len(self.columns) > 1 and width > self.columns[-1]:
            raise InputError(
                "work.too_many_columns", count=width, most=self.rows[-1], widest=self.columns[-1] - 1
            )

    def _width(self, work: Work) -> int:
        return len(work.rows[0]) if work.rows else self.columns[0]

    def _weights(self, work: Work) -> int | None:
        return 2 if self.has_weights and self._width(work) > 2 else None

    def _has_constant(self, work: Work) -> bool:
        return work.options.intercept if self.intercept is None else self.intercept


@lru_cache(maxsize=256)
def point_terms(text: str, *, is_kept: bool = False) -> tuple[Term, ...]:
    """For a table of points, whose first column may be called t or x."""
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


def free_names(count: int, taken: tuple[str, ...] = ()) -> tuple[str, ...]:
    """`taken`, cut or continued to `count` with A, B, …, Z, A2, B2, …"""
    pool = (chr(65 + i % 26) + (str(i // 26 + 1) if i >= 26 else "") for i in range(count + len(taken)))
    return (*taken, *(name for name in pool if name not in taken))[:count]


@lru_cache(maxsize=128)
def _problem(
    rows: Rows, terms: tuple[Term, ...], target: Term, weights: int | None, names: tuple[str, ...]
) -> Problem:
    values = [[_cell(text, i, j) for j, text in enumerate(row, 1)] for i, row in enumerate(rows, 1)]
    problem = Problem.of(
        [[row[j] for row in values] for j in range(len(names))], terms, target, weights, names
    )
    if rows and terms:
        sizes = abs(problem.matrix([*terms, target])).max(axis=0)
        if not all(1 / _MAX_ENTRY <= size <= _MAX_ENTRY for size in sizes if size):
            raise InputError("work.too_extreme")
        problem = allowing_for_rounding(problem)
        problem.solve()
    return problem


def _cell(text: str, row: int, column: int) -> Fraction | float:
    try:
        value = read_cell(text)
        if value and not Fraction(1, 10**MAX_POWER) <= abs(Fraction(value)) <= 10**MAX_POWER:
            raise InputError("numbers.out_of_range", text=excerpt(text), limit=MAX_POWER)
    except InputError as error:
        raise InputError("numbers.in_cell", row=row, column=column, cause=error.message) from None
    return value
