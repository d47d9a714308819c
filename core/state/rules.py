"""What table a page takes, and the Problem that it makes of it. Each kind of table has its own class."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase
from typing import ClassVar

from ..model.cells import read_cell
from ..model.problem import Problem
from ..model.rounding import allowing_for_rounding
from ..model.terms import Term, Variable, polynomial_terms
from ..text.errors import InputError, excerpt
from ..text.notation import Notation
from .column_names import check_column_names
from .table_work import Rows, TableWork
from .work import Options

LONGEST_NAME = 24
MAX_POWER = 30
"""Cells lie within 10^±30 and entries of A within 10^±120, so that the browser's squares stay finite."""
_MAX_ENTRY = 10.0 ** (4 * MAX_POWER)
_COORDINATES = 2
_LABEL_SPELLINGS = {"0": "-1", "+1": "1"}
_CONSTANT_FIRST = re.compile(r"[1１]\s*([,，、;；]|$)")


@dataclass(frozen=True)
class TableRules:
    """A row is a point. Its last cell is the target, and the others make the terms, with a constant."""

    rows: range
    columns: range
    is_named: bool = False
    takes_column_names: ClassVar[bool] = False

    def notation(self, work: TableWork) -> Notation:
        return Notation(work.options.letters, True)

    def width(self, work: TableWork) -> int:
        return len(work.rows[0]) if work.rows else self.columns[0]

    def target(self, work: TableWork) -> int:
        """The column of the target. Those before it make the terms."""
        return self.width(work) - 1

    def names(self, work: TableWork) -> tuple[str, ...]:
        """Of the table's columns, as they stand in formulas and code."""
        return tuple(f"x{j + 1}" if j < self.target(work) else "y" for j in range(self.width(work)))

    def terms(self, work: TableWork) -> tuple[Term, ...]:
        return polynomial_terms(range(self.target(work)))

    def problem(self, work: TableWork) -> Problem:
        return self.fitting_column(work, self.target(work))

    def fitting_column(self, work: TableWork, column: int) -> Problem:
        return problem_from(work.rows, self.terms(work), Variable(column), None, self.names(work))

    def required_columns(self, work: TableWork) -> int:
        """How many cells of a new row must be given. The rest are 1 unless they are given too."""
        return self.width(work)

    def as_it_stands(self, work: TableWork) -> "TableRules":
        """The rules for a paste into this table."""
        return self

    def tidied(self, cells: tuple[str, ...]) -> tuple[str, ...]:
        """A pasted row, as the table holds it."""
        return cells

    def check(self, work: TableWork) -> None:
        """Raises InputError for work that the page cannot show."""
        self.check_options(work.options)
        if len(self.rows) == 1 and len(work.rows) not in self.rows:
            raise InputError("work.entry_count", count=len(work.rows), needed=self.rows[0])
        if len(work.rows) not in self.rows:
            raise InputError("work.row_count", count=len(work.rows), least=self.rows[0], most=self.rows[-1])
        self.check_width(self.width(work))
        for number, row in enumerate(work.rows, 1):
            if len(row) not in self.columns or len(row) != len(work.rows[0]):
                raise InputError("work.row_width", row=number)
            self.check_row(row, number)
        if len(work.names) != (len(work.rows) if self.is_named else 0):
            raise InputError("work.name_count")
        for name in work.names:
            if len(name) > LONGEST_NAME or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
                raise InputError("work.name", name=excerpt(name), limit=LONGEST_NAME)
        if work.column_names and not self.takes_column_names:
            raise InputError("saved.bad_field", name="column_names")
        check_column_names(work.column_names)
        self.problem(work)

    def check_options(self, options: Options) -> None:
        refuse_a_model(options)

    def check_width(self, width: int) -> None:
        """For a kind of table that has more to say about a wrong width than that a row has it."""

    def check_row(self, cells: tuple[str, ...], number: int) -> None:
        """For a kind of table in which not every number will do."""


class MatrixRules(TableRules):
    """The table is [A b] itself."""

    def notation(self, work: TableWork) -> Notation:
        has_one_column = self.columns == range(2, 3)
        return Notation(work.options.letters, False, has_one_column)

    def terms(self, work: TableWork) -> tuple[Term, ...]:
        return tuple(Variable(j) for j in range(self.target(work)))

    def check_width(self, width: int) -> None:
        if len(self.columns) > 1 and width > self.columns[-1]:
            raise InputError(
                "work.too_many_columns", count=width, most=self.rows[-1], widest=self.columns[-1] - 1
            )


class LabelRules(TableRules):
    """A row is a place on a map, and then one or more labels, each +1 or −1."""

    takes_column_names = True

    def notation(self, work: TableWork) -> Notation:
        return Notation("regression", True)

    def target(self, work: TableWork) -> int:
        return _COORDINATES

    def required_columns(self, work: TableWork) -> int:
        return _COORDINATES

    def tidied(self, cells: tuple[str, ...]) -> tuple[str, ...]:
        labels = (_LABEL_SPELLINGS.get(label, label) for label in cells[_COORDINATES:])
        return (*cells[:_COORDINATES], *labels)

    def check_row(self, cells: tuple[str, ...], number: int) -> None:
        if not set(cells[_COORDINATES:]) <= {"1", "-1"}:
            raise InputError("work.label", row=number)


def refuse_a_model(options: Options) -> None:
    """For a page on which the user does not choose the terms or the target."""
    if options != Options(letters=options.letters, decimals=options.decimals):
        raise InputError("saved.bad_field", name="options")


def starts_with_constant(options: Options) -> bool:
    return bool(_CONSTANT_FIRST.match(options.terms)) if options.terms else options.intercept


def free_names(count: int, taken: tuple[str, ...] = ()) -> tuple[str, ...]:
    """`taken`, cut or continued to `count` with A, B, …, Z, A2, B2, …"""
    pool = map(_nth_name, range(count + len(taken)))
    return (*taken, *(name for name in pool if name not in taken))[:count]


def _nth_name(i: int) -> str:
    lap, place = divmod(i, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")


@lru_cache(maxsize=128)
def problem_from(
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
