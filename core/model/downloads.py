"""A fit as CSV for Excel: UTF-8 with a byte-order mark, and no text that would run as a formula."""

import codecs
import io
from collections.abc import Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ..tables.arrays import Texts, from_numpy, take, texts
from ..text.words import Words
from .comparison import intervals
from .regression import Regression
from .spelling import spelt
from .terms import Variable

# Where lists are separated by semicolons, Excel starts a new cell after one, even inside quotes.
_FORMULA_START = r"(^|[;\t\r\n])([\s\pZ\pC\x22]*[=+\-@＝＋－＠])"
_SIGNED_NUMBER = r"^[+-]([0-9]+[.,]?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$"


def coefficients_csv(regression: Regression, words: Words) -> bytes:
    """A row for each term, with its coefficient and standard error, then its t value and interval."""
    errors = regression.solution.standard_errors
    header = [words(f"regression.{name}") for name in ("term", "coefficient", "standard_error")]
    columns = [
        _inert(texts(regression.problem.term_names)),
        from_numpy(regression.solution.projection.coefficients + 0.0),
        pa.nulls(len(regression.problem.term_names), pa.float64()) if errors is None else from_numpy(errors),
    ]
    if tests := intervals(regression.problem):
        header += [words(f"regression.{name}") for name in ("t_value", "lower", "upper")]
        columns += map(from_numpy, (tests[0], *tests[1].T))
    return _csv(header, columns)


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
    columns = [from_numpy(table.row_numbers[rows])]
    for j, name in enumerate(table.names):
        is_label = j == chosen.target and chosen.positive is not None
        if j not in used or is_label or table.values(j).is_time:
            header.append(name)
            columns.append(_inert(take(table.written(j), rows)))
            name = words("regression.as_number", column=name)
        if j in used:
            header.append(name)
            columns.append(from_numpy(used[j]))
    results = {"fitted": fit.p, "residual": fit.e} | ({"leverage": problem.leverage} if with_leverage else {})
    if not isinstance(problem.target, Variable):
        header.append(spelt(problem.target, problem.names))
        columns.append(from_numpy(fit.b + 0.0))
    header += [words(f"regression.{name}") for name in results]
    return _csv(header, [*columns, *(from_numpy(values + 0.0) for values in results.values())])


def _inert(cells: Texts) -> Texts:
    """An apostrophe before whatever a spreadsheet would take for a formula."""
    guarded = pc.replace_substring_regex(cells, _FORMULA_START, r"\1'\2")
    return pc.if_else(pc.match_substring_regex(cells, _SIGNED_NUMBER), cells, guarded)


def _csv(header: Sequence[str], columns: Sequence[Any]) -> bytes:
    file = io.BytesIO()
    file.write(codecs.BOM_UTF8)
    pyarrow.csv.write_csv(pa.Table.from_arrays(columns, names=_inert(texts(header)).to_pylist()), file)
    return file.getvalue()
