"""Which of a file's columns to fit, and the choice when the user has not said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..tables import Table
from ..tables.number_spelling import is_missing
from ..text.errors import InputError

_COUNTER_NAME = re.compile(r"C1|#|id|no\.?|index|row|unnamed: 0|编号|序号", re.IGNORECASE)


@dataclass(frozen=True)
class Selection:
    """Columns are counted from 0."""

    predictors: tuple[int, ...]
    target: int
    degree: int = 1
    intercept: bool = True
    positive: str | None = None
    """The label that stands for +1; all others stand for −1. None when the target holds numbers."""

    @property
    def columns(self) -> tuple[int, ...]:
        return (*self.predictors, self.target)


def default_selection(
    table: Table, predictors: Sequence[int] = (), target: int | None = None, positive: str | None = None
) -> Selection:
    """The target is the last column of numbers, or the last with the label `positive`. The predictors are
    the other columns of numbers, less one that only counts the rows.
    """
    free = [j for j in range(len(table.names)) if j not in predictors and j != target]
    numeric = [j for j in free if j in table.numeric_columns]
    if len(numeric) < (target is None and positive is None) + (not predictors):
        numeric = free  # The fit will then name the cell that is not a number.
    if target is None and free:
        labelled = (j for j in reversed(free) if positive is not None and _has_label(table, j, positive))
        target = numeric[-1] if positive is None else next(labelled, free[-1])
    if not predictors:
        predictors = [j for j in numeric if j != target]
        if len(predictors) > 1 and predictors[0] == 0 and _counts_rows(table):
            predictors = predictors[1:]
    if target is None or not predictors:
        raise InputError("regression.too_few_columns")
    return Selection(tuple(predictors), target, positive=positive)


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
