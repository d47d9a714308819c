"""A fit as CSV for Excel: UTF-8 with a byte-order mark, and no text that would run as a formula."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..tables.arrays import take, texts
from ..text.words import Words
from .comparison import intervals
from .penalised_report import penalty_sentence
from .regression import Regression
from .spelling import spelt
from .terms import Variable

_SIGNED_NUMBER = re.compile(r"[+-](?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_BATCH_ROWS = 2_000

Column = np.ndarray[Any, Any]
"""Of numbers or of text."""


def coefficients_csv(regression: Regression, words: Words) -> bytes:
    """A row for each term, with its coefficient and standard error, then its t value and interval.

    Under a penalty it has only the coefficient, whose heading names the penalty.
    """
    errors = regression.solution.standard_errors
    header = [words(f"regression.{name}") for name in ("term", "coefficient", "standard_error")]
    names = regression.problem.term_names
    columns: list[Column] = [
        texts(names),
        regression.solution.projection.coefficients + 0.0,
        texts([""] * len(names)) if errors is None else errors,
    ]
    if penalty := regression.penalty:
        header[1] += f" · {words.say(penalty_sentence(regression.problem, penalty))}"
        return as_csv(header[:2], columns[:2])
    if tests := intervals(regression.problem):
        header += [words(f"regression.{name}") for name in ("t_value", "lower", "upper")]
        columns += [tests[0], *tests[1].T]
    return as_csv(header, columns)


def rows_csv(regression: Regression, words: Words, with_leverage: bool = False) -> bytes:
    """Each row that was used: its number in the file, its cells, its fitted value and its residual.

    The model's numbers are written plainly. Its dates and labels stay, and gain a column with their number.
    """
    table = regression.table
    chosen = regression.selection
    problem = regression.problem
    fit = regression.solution.projection
    rows = problem.rows
    used = {
        column: problem.floats(j) for j, column in enumerate(regression.columns) if j not in regression.groups
    }
    header = [words("regression.row")]
    columns: list[Column] = [table.row_numbers[rows]]
    for j, name in enumerate(table.names):
        is_label = j == chosen.target and chosen.positive is not None
        if j not in used or is_label or table.values(j).is_time:
            header.append(name)
            columns.append(take(table.written(j), rows))
            name = words("regression.as_number", column=name)
        if j in used:
            header.append(name)
            columns.append(used[j])
    results = {"fitted": fit.p, "residual": fit.e} | ({"leverage": problem.leverage} if with_leverage else {})
    if not isinstance(problem.target, Variable):
        header.append(spelt(problem.target, problem.names))
        columns.append(fit.b + 0.0)
    header += [words(f"regression.{name}") for name in results]
    return as_csv(header, [*columns, *(values + 0.0 for values in results.values())])


def _inert(cells: Sequence[str]) -> list[str]:
    """An apostrophe before whatever a spreadsheet would take for a formula."""
    unseen = "".join(sorted(letter for letter in set("".join(cells)) if not letter.isprintable()))
    # Where lists are separated by semicolons, Excel starts a new cell after one, even inside quotes.
    # The sign is optional so that a long run of blanks is passed only once.
    start = re.compile(f'(^|[;\t\r\n])([ "{unseen}]*)([-=+@＝＋－＠]?)')

    def guarded(found: re.Match[str]) -> str:
        return f"{found[1]}'{found[2]}{found[3]}" if found[3] else found[0]

    return [cell if _SIGNED_NUMBER.fullmatch(cell) else start.sub(guarded, cell) for cell in cells]


def _fields(column: Column) -> Sequence[object]:
    if not np.issubdtype(column.dtype, np.number):
        return _inert(column.tolist())
    fields = column.astype(object)
    is_whole = (column == np.rint(column)) & (np.abs(column) < 1e15)
    fields[is_whole] = column[is_whole].astype(np.int64)
    return list(fields)


def as_csv(header: Sequence[str], columns: Sequence[Column]) -> bytes:
    file = io.BytesIO()
    with io.TextIOWrapper(file, "utf-8-sig", errors="replace", newline="") as text:
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerow(_inert(header))
        for start in range(0, len(columns[0]), _BATCH_ROWS):
            batch = [_fields(column[start : start + _BATCH_ROWS]) for column in columns]
            writer.writerows(zip(*batch, strict=True))
        text.flush()
        return file.getvalue()
