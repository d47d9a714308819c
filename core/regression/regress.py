"""From a table and a model to the fit and its statistics."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from ..errors import InputError
from ..exact import ExactMatrix, is_affordable, transpose
from ..notation import superscript
from ..problem import MAX_DEGREE, Term
from ..projection import Matrix, Projection, Vector
from ..tables import Table
from ..tables.arrays import Indices
from ..tables.column import Values
from ..tables.quoting import quote
from ..tables.table import complete_exact_rows, complete_rows
from ..words import Message
from .basis import centred_basis
from .in_floats import solve_in_floats
from .in_fractions import solve_exactly
from .model import Model, Solution
from .notes import about_fit, about_rows

MAX_TERMS = 501
MAX_ENTRIES = 60_000_000
"""Rows times terms: 480 MB for A."""
MAX_EXACT_ENTRIES = 20_000
"""Of A and b together. Past this, merely making the Fractions would be felt."""

_READING_SHARE = 0.6
_THREADS = 2
"""Arrow and NumPy work on whole columns without holding the interpreter's lock."""


@dataclass(frozen=True, eq=False)
class Regression:
    model: Model
    terms: tuple[Term, ...]
    term_names: tuple[str, ...]
    projection: Projection
    standard_errors: Vector | None
    """None when columns are dependent or no rows are left over to estimate the noise."""
    condition_number: float
    """Of A as it stands, unscaled. Infinite when columns are dependent."""
    sse: float
    r_squared: float | None
    correct: int | None
    """With labels, how many rows lie strictly on their own side."""
    row_indices: Indices = field(repr=False)
    """Which rows of the table were used."""
    rows_skipped: int
    is_exact: bool
    notes: tuple[Message, ...]

    @property
    def coefficients(self) -> Vector:
        return self.projection.coefficients

    @property
    def rank(self) -> int:
        return self.projection.rank

    @property
    def rows_used(self) -> int:
        return len(self.row_indices)

    @property
    def predictor_values(self) -> Matrix:
        """Shape (rows used, predictors)."""
        return _first_powers(self.projection.A, self.model)


def regress(table: Table, model: Model, progress: Callable[[float], None] | None = None) -> Regression:
    """Fit the rows that are complete in the model's columns. `progress` is told the share done, up to 1.

    >>> from ..tables import read_table
    >>> regress(read_table("0,6\\n1,0\\n2,0"), Model((0,), 1)).coefficients
    array([ 5., -3.])
    """
    report = progress or (lambda share: None)
    _check(table, model)
    columns = _chosen_columns(table, model, report)
    rows = complete_rows(columns)
    if not len(rows):
        raise _no_rows(table, model, columns)
    names = tuple(_term_name(table, term) for term in model.terms)
    with np.errstate(all="ignore"):
        try:
            exact = _exact_solution(columns, rows, model)
            solution = exact or _float_solution(columns, rows, model, report)
        except (OverflowError, np.linalg.LinAlgError):
            raise InputError("numbers.not_finite") from None
        fit, errors = solution.projection, solution.standard_errors
        if not np.isfinite([solution.sse, *fit.coefficients, *([] if errors is None else errors)]).all():
            raise InputError("numbers.not_finite")
        notes = (
            *about_rows(table, model, rows, _first_powers(fit.A, model), fit.b),
            *(note for column in columns for note in column.notes),
            *about_fit(solution, names),
        )
    report(1.0)
    return Regression(
        model=model,
        terms=model.terms,
        term_names=names,
        projection=fit,
        standard_errors=errors,
        condition_number=solution.condition_number,
        sse=solution.sse,
        r_squared=solution.r_squared,
        correct=None if model.positive is None else solution.on_own_side,
        row_indices=rows,
        rows_skipped=table.row_count - len(rows),
        is_exact=exact is not None,
        notes=notes,
    )


def exact_rows(table: Table, model: Model) -> ExactMatrix:
    """The predictors and then the target of each row that the fit uses. Meant for small tables."""
    return complete_exact_rows(_chosen_columns(table, model, lambda share: None))


def _check(table: Table, model: Model) -> None:
    if not 1 <= model.degree <= MAX_DEGREE:
        raise InputError("regression.bad_degree", limit=MAX_DEGREE)
    count = len(model.terms)
    if not count:
        raise InputError("regression.no_terms")
    if count > MAX_TERMS:
        raise InputError("regression.too_many_terms", count=count, limit=MAX_TERMS)
    if count * table.row_count > MAX_ENTRIES:
        raise InputError(
            "regression.too_large", rows=f"{table.row_count:,}", count=count, limit=f"{MAX_ENTRIES:,}"
        )


def _chosen_columns(table: Table, model: Model, report: Callable[[float], None]) -> list[Values]:
    chosen = (*model.predictors, model.target)

    def read(place: int) -> Values:
        if model.positive is not None and place == len(model.predictors):
            return table.signs(model.target, model.positive)
        return table.values(chosen[place])

    columns = []
    with ThreadPoolExecutor(_THREADS) as pool:
        for values in pool.map(read, range(len(chosen))):
            columns.append(values)
            report(_READING_SHARE * len(columns) / len(chosen))
    return columns


def _no_rows(table: Table, model: Model, columns: Sequence[Values]) -> InputError:
    for column, values in zip((*model.predictors, model.target), columns, strict=True):
        if np.isnan(values.floats).all():
            return InputError("regression.empty_column", column=quote(table.names[column]))
    return InputError("regression.no_complete_rows")


def _exact_solution(columns: Sequence[Values], rows: Indices, model: Model) -> Solution | None:
    if len(rows) * (len(model.terms) + 1) > MAX_EXACT_ENTRIES:
        return None
    *predictors, b = (column.exact(rows) for column in columns)
    A = [[Fraction(1)] * len(rows)] * model.intercept
    A += [[value**power for value in x] for x in predictors for power in range(1, model.degree + 1)]
    return solve_exactly(transpose(A), tuple(b)) if is_affordable([*A, b]) else None


def _float_solution(
    columns: Sequence[Values], rows: Indices, model: Model, report: Callable[[float], None]
) -> Solution:
    *predictors, target = columns
    used = slice(None) if len(rows) == len(target.floats) else rows
    A = np.empty((len(rows), len(model.terms)), order="F")
    A[:, : int(model.intercept)] = 1

    def fill(i: int) -> None:
        first = model.intercept + i * model.degree
        A[:, first] = predictors[i].floats[used]
        for j in range(first + 1, first + model.degree):
            with np.errstate(over="ignore"):
                np.multiply(A[:, j - 1], A[:, first], out=A[:, j])
            if not np.isfinite(A[:, j]).all():
                raise OverflowError

    with ThreadPoolExecutor(_THREADS) as pool:
        list(pool.map(fill, range(len(predictors))))
    basis = centred_basis(A, predictors, rows, model)
    report(_READING_SHARE + 0.1)
    return solve_in_floats(A, target.floats[used], basis, model.intercept)


def _first_powers(A: Matrix, model: Model) -> Matrix:
    return A[:, int(model.intercept) :: model.degree]


def _term_name(table: Table, term: Term) -> str:
    if term.power == 0:
        return "1"
    name = table.names[term.column]
    if term.power == 1:
        return name
    return (name if name.isidentifier() else f"({name})") + superscript(term.power)
