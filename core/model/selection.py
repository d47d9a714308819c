"""Which model to fit to a file's columns, and the choice when the user has not said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from ..algebra.projection import Vector
from ..tables import Table
from ..tables.number_spelling import is_missing
from ..text.errors import InputError
from .groups import group_names
from .penalty import Penalty
from .problem import MAX_DEGREE
from .terms import ONE, Term, Variable, columns_in, polynomial_terms
from .typed_terms import read_term, read_terms

_COUNTER_NAME = re.compile(r"C1|#|id|no\.?|index|row|unnamed: 0|编号|序号", re.IGNORECASE)
_ID_NAME = re.compile(r"(?i:(?:.*[ _.-])?id|nr\.?|obs|rownames)|.*[a-z]I[dD]|.*[编序学工]号")
_LONG_COUNT = 10
"""A shorter run of 1, 2, 3 is often a measurement."""


@dataclass(frozen=True)
class Selection:
    """Columns are counted from 0."""

    predictors: tuple[int, ...]
    target: int
    degree: int = 1
    intercept: bool = True
    positive: str | None = None
    """The label that stands for +1; all others stand for −1. None when the target holds numbers."""
    weights: int | None = None
    terms: str = ""
    """As typed. They take the place of the predictors, the degree and the intercept."""
    target_formula: str = ""
    other_terms: str = ""
    """Those of a model to compare with."""
    aliases: tuple[tuple[str, ...], ...] = ()
    """The columns' names in each language, for a table of ours."""
    penalty: Penalty | None = None

    def model(self, table: Table) -> tuple[tuple[Term, ...], Term, tuple[Term, ...]]:
        """The terms, the target and the other model's terms, over the table's columns."""
        if not 1 <= self.degree <= MAX_DEGREE:
            raise InputError("regression.bad_degree", limit=MAX_DEGREE)
        # Groups have no powers.
        powers = (
            polynomial_terms([j], self.degree if j in table.numeric_columns else 1, intercept=False)
            for j in self.predictors
        )
        constant = (ONE,) if self.intercept else ()
        return (
            terms_in(table, self.terms, self.aliases, is_kept=True) if self.terms else sum(powers, constant),
            target_in(table, self.target_formula, self.aliases, is_kept=True)
            if self.target_formula
            else Variable(self.target),
            terms_in(table, self.other_terms, self.aliases, is_kept=True) if self.other_terms else (),
        )


def terms_in(
    table: Table, text: str, aliases: Sequence[Sequence[str]] = (), *, is_kept: bool = False
) -> tuple[Term, ...]:
    find = partial(_column_named, table, aliases)
    groups_of = cache(partial(group_names, table))
    return read_terms(text, find, table.names, groups_of, is_kept=is_kept)


def target_in(
    table: Table, text: str, aliases: Sequence[Sequence[str]] = (), *, is_kept: bool = False
) -> Term:
    target = read_term(text, partial(_column_named, table, aliases), table.names, is_kept=is_kept)
    if not columns_in(target):
        raise InputError("terms.constant_target")
    return target


def _column_named(table: Table, aliases: Sequence[Sequence[str]], name: str) -> int | None:
    """The letters e and π keep their meaning beside a column named E or Pi."""
    for names in (table.names, *aliases):
        if name in names:
            return names.index(name)
    if name in ("e", "pi", "π") or name.isdecimal():
        return None
    try:
        return table.find(name)
    except InputError:
        return None


def default_selection(
    table: Table,
    predictors: Sequence[int] = (),
    target: int | None = None,
    positive: str | None = None,
    taken: Sequence[int] = (),
) -> Selection:
    """The target is the last column of numbers, or the last with the label `positive`. The predictors are
    the other columns of numbers, less one that only counts the rows. Columns that are `taken` are neither.
    """
    free = [j for j in range(len(table.names)) if j not in (*predictors, *taken, target)]
    numeric = [j for j in free if j in table.numeric_columns]
    needed = 0 if predictors else 1
    if target is None and positive is None:
        needed += 1
    if len(numeric) < needed:
        numeric = free  # The fit will then name the cell that is not a number.
    if target is None and free:
        target = numeric[-1] if positive is None else default_target(table, [*predictors, *taken], positive)
    if not predictors:
        predictors = [j for j in numeric if j != target]
        if len(predictors) > 1 and predictors[0] == 0 and _counts_rows(table):
            predictors = predictors[1:]
    if target is None or not predictors:
        raise InputError("regression.too_few_columns")
    return Selection(tuple(predictors), target, positive=positive)


def default_target(table: Table, taken: Sequence[int], positive: str | None) -> int:
    """For typed terms, which need no predictor."""
    free = [j for j in range(len(table.names)) if j not in taken]
    if not free:
        raise InputError("regression.no_target")
    if positive is not None:
        return next((j for j in reversed(free) if _has_label(table, j, positive)), free[-1])
    return ([j for j in free if j in table.numeric_columns] or free)[-1]


def first_selection(table: Table) -> Selection:
    """For the page: a column named y as the target, and no constant, counter or id if others remain."""
    columns = list(table.numeric_columns)
    if len(columns) < 2:
        return default_selection(table)
    named = [j for j in columns if table.names[j].lower() == "y"]
    for is_idle in (_is_constant, _names_rows):
        kept = [j for j in columns if j in named or not is_idle(table, j)]
        columns = kept if len(kept) > 1 else columns
    target = (named or columns)[-1]
    return Selection(tuple(j for j in columns if j != target), target)


def _filled(table: Table, column: int) -> Vector:
    try:
        floats = table.values(column).floats
    except InputError:
        return np.empty(0)  # The fit will name the cell.
    return floats[~np.isnan(floats)]


def _is_constant(table: Table, column: int) -> bool:
    floats = _filled(table, column)
    return len(floats) > 1 and floats.min() == floats.max()


def _names_rows(table: Table, column: int) -> bool:
    name = table.names[column]
    floats = _filled(table, column)
    if _ID_NAME.fullmatch(name):
        return not (floats % 1).any()
    is_counting = len(floats) > 1 and floats[0] in (0, 1) and bool((np.diff(floats) == 1).all())
    if table.reading.header and _COUNTER_NAME.fullmatch(name):
        return is_counting or (not (floats % 1).any() and bool((np.diff(floats) > 0).all()))
    is_variable = re.fullmatch(r"[xt]\d*", name, re.IGNORECASE)
    return is_counting and column == 0 and len(floats) >= _LONG_COUNT and not is_variable


def _has_label(table: Table, column: int, label: str) -> bool:
    try:
        table.signs(column, label)
    except InputError:
        return False
    return True


def _counts_rows(table: Table) -> bool:
    cells = [row[0].removesuffix(".0") for row in table.preview(50) if not is_missing(row[0])]
    is_counting = any(cells == [str(first + i) for i in range(len(cells))] for first in (0, 1))
    return bool(is_counting and table.reading.header and _COUNTER_NAME.fullmatch(table.names[0]))
