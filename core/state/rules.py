"""What table a page takes, and the Problem that it makes of it."""

import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from ..model.problem import Problem
from ..model.terms import Term, polynomial_terms
from ..text.errors import InputError, excerpt
from ..text.notation import Notation
from ..text.numerals import parse_number
from .work import Rows, Work

LONGEST_NAME = 24
MAX_POWER = 30
"""Cells lie within 10^±30 and entries of A within 10^±120, so that the browser's squares stay finite."""
_MAX_ENTRY = Fraction(10) ** (4 * MAX_POWER)


@dataclass(frozen=True)
class TableRules:
    rows: range
    columns: range
    target: int = -1
    """The columns before it make the terms."""
    intercept: bool | None = False
    """None leaves the intercept and the degree to the user."""
    is_named: bool = False
    has_labels: bool = False
    """Whether the columns from the target on hold +1 or −1."""
    has_source: bool = False

    @property
    def is_matrix(self) -> bool:
        """Whether the table is [A b] itself."""
        return self.intercept is False

    def notation(self, work: Work) -> Notation:
        is_single = self.is_matrix and self.columns == range(2, 3)
        return Notation(
            "regression" if self.has_labels else work.options.letters, self._has_constant(work), is_single
        )

    def problem(self, work: Work, target: int | None = None) -> Problem:
        width = len(work.rows[0]) if work.rows else self.columns[0]
        count = self.target % width
        terms = polynomial_terms(range(count), work.options.degree, self._has_constant(work))
        return _problem(work.rows, width, terms, count if target is None else target)

    def check(self, work: Work) -> None:
        """Raises InputError for work that the page cannot show."""
        if self.intercept is not None and (work.options.degree > 1 or not work.options.intercept):
            raise InputError("saved.bad_field", name="options")
        if work.source and not self.has_source:
            raise InputError("saved.bad_field", name="source")
        if len(self.rows) == 1 and len(work.rows) not in self.rows:
            raise InputError("work.entry_count", count=len(work.rows), needed=self.rows[0])
        if len(work.rows) not in self.rows:
            raise InputError("work.row_count", count=len(work.rows), least=self.rows[0], most=self.rows[-1])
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
        if work.rows:
            self.problem(work)

    def _has_constant(self, work: Work) -> bool:
        return work.options.intercept if self.intercept is None else self.intercept


def free_names(count: int, taken: tuple[str, ...] = ()) -> tuple[str, ...]:
    """`taken`, cut or continued to `count` with A, B, …, Z, A2, B2, …"""
    pool = (chr(65 + i % 26) + (str(i // 26 + 1) if i >= 26 else "") for i in range(count + len(taken)))
    return (*taken, *(name for name in pool if name not in taken))[:count]


@lru_cache(maxsize=128)
def _problem(rows: Rows, width: int, terms: tuple[Term, ...], target: int) -> Problem:
    values = [[_cell(text, i, j) for j, text in enumerate(row, 1)] for i, row in enumerate(rows, 1)]
    problem = Problem.of([[row[j] for row in values] for j in range(width)], terms, target)
    if rows and terms:
        highest = terms[-1].values([np.array(column, object) for column in problem.exact_columns])
        if not all(1 / _MAX_ENTRY <= abs(entry) <= _MAX_ENTRY for entry in np.ravel(highest) if entry):
            raise InputError("work.too_extreme")
        problem.solve()
    return problem


def _cell(text: str, row: int, column: int) -> Fraction:
    try:
        value = parse_number(text)
        if value and not Fraction(1, 10**MAX_POWER) <= abs(value) <= 10**MAX_POWER:
            raise InputError("numbers.out_of_range", text=excerpt(text), limit=MAX_POWER)
    except InputError as error:
        raise InputError("numbers.in_cell", row=row, column=column, cause=error.message) from None
    return value
