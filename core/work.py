"""One page's work: its table, its options and its view. A link or a file holds exactly this."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from .errors import InputError, excerpt
from .exact import is_affordable, transpose
from .notation import Notation
from .numerals import parse_number
from .problem import Problem, Term, polynomial_terms
from .source import Source

Page = Literal["line", "plane", "fit", "classify", "distance", "data", "stability"]
Rows = tuple[tuple[str, ...], ...]
"""Cells as typed."""

LONGEST_NAME = 24
MAX_POWER = 30
"""Cells lie within 10^±30 and entries of A within 10^±120, so that the browser's squares stay finite."""
_MAX_ENTRY = Fraction(10) ** (4 * MAX_POWER)


class Shape(NamedTuple):
    rows: range
    columns: range
    is_named: bool = False


SHAPES: dict[Page, Shape] = {
    "line": Shape(range(2, 4), range(2, 3)),
    "plane": Shape(range(1, 13), range(2, 8)),
    "fit": Shape(range(501), range(2, 3)),
    "classify": Shape(range(501), range(4, 5), is_named=True),
    "distance": Shape(range(61), range(2, 3), is_named=True),
    "data": Shape(range(1), range(1)),
    "stability": Shape(range(3, 4), range(1, 2)),
}


@dataclass(frozen=True)
class Options:
    intercept: bool = True
    degree: int = 1
    regression: bool = False
    """X, θ, y, ŷ in place of A, x̂, b, p."""
    decimals: bool = False


@dataclass(frozen=True)
class View:
    """What the browser owns. Python only checks it and keeps it."""

    cameras: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    switches: Mapping[str, bool | str] = field(default_factory=dict)
    guess: tuple[float, ...] | None = None
    step: int | None = None


@dataclass(frozen=True)
class Work:
    page: Page
    rows: Rows = ()
    names: tuple[str, ...] = ()
    options: Options = Options()
    view: View = field(default_factory=View)
    source: Source | None = None

    @property
    def notation(self) -> Notation:
        has_constant = self.page == "classify" or (self.page in ("fit", "data") and self.options.intercept)
        return Notation(self.options.regression or self.page == "classify", has_constant, self.page == "line")

    @property
    def has_large_source(self) -> bool:
        return self.source is not None and self.source.is_large

    def problem(self, target: int | None = None) -> Problem:
        """Raises InputError for a table that this page cannot show."""
        if self.page == "classify":
            return _problem(self.rows, polynomial_terms([0, 1]), target or 2)
        if self.page in ("fit", "distance"):
            return _problem(self.rows, polynomial_terms([0], self.options.degree, self.options.intercept), 1)
        last = len(self.rows[0]) - 1
        return _problem(self.rows, polynomial_terms(list(range(last)), intercept=False), last)


def checked(work: Work) -> Work:
    """The work itself, if its page can show it."""
    shape = SHAPES[work.page]
    if len(shape.rows) == 1 and len(work.rows) not in shape.rows:
        raise InputError("work.entry_count", count=len(work.rows), needed=shape.rows[0])
    if len(work.rows) not in shape.rows:
        raise InputError("work.row_count", count=len(work.rows), least=shape.rows[0], most=shape.rows[-1])
    for number, row in enumerate(work.rows, 1):
        if len(row) not in shape.columns or len(row) != len(work.rows[0]):
            raise InputError("work.row_width", row=number)
        if work.page == "classify" and not set(row[2:]) <= {"1", "-1"}:
            raise InputError("work.label", row=number)
    if len(work.names) != (len(work.rows) if shape.is_named else 0):
        raise InputError("work.name_count")
    for name in work.names:
        if len(name) > LONGEST_NAME or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
            raise InputError("work.name", name=excerpt(name), limit=LONGEST_NAME)
    if work.rows:
        work.problem()
    return work


def free_names(count: int, taken: tuple[str, ...] = ()) -> tuple[str, ...]:
    """`taken`, cut or continued to `count` with A, B, …, Z, A2, B2, …"""
    pool = (chr(65 + i % 26) + (str(i // 26 + 1) if i >= 26 else "") for i in range(count + len(taken)))
    return (*taken, *(name for name in pool if name not in taken))[:count]


@lru_cache(maxsize=128)
def _problem(rows: Rows, terms: tuple[Term, ...], target: int) -> Problem:
    values = tuple(tuple(_cell(text, i, j) for j, text in enumerate(row, 1)) for i, row in enumerate(rows, 1))
    problem = Problem(values, terms, target)
    if rows and terms:
        columns = transpose(problem.A)
        is_in_range = all(1 / _MAX_ENTRY <= abs(entry) <= _MAX_ENTRY for entry in columns[-1] if entry)
        if not is_in_range or not is_affordable([*columns, problem.b]):
            raise InputError("work.too_costly")
    return problem


def _cell(text: str, row: int, column: int) -> Fraction:
    try:
        value = parse_number(text)
        if value and not Fraction(1, 10**MAX_POWER) <= abs(value) <= 10**MAX_POWER:
            raise InputError("numbers.out_of_range", text=excerpt(text), limit=MAX_POWER)
    except InputError as error:
        raise InputError("numbers.in_cell", row=row, column=column, cause=error.message) from None
    return value
