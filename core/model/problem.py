"""The one kind of problem: columns, the terms that make A from them, and the column that is b."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..algebra.exact import ExactMatrix, ExactProjection, ExactVector, is_affordable, transpose
from ..algebra.projection import Matrix, Vector, project_arrays
from ..tables.arrays import Indices
from ..tables.column import Values
from ..tables.table import complete_rows
from ..text.errors import InputError
from .basis import centred_basis, is_far, offsets_from
from .in_floats import solve_in_floats
from .in_fractions import solve_exactly
from .solution import Solution
from .terms import Columns, Constant, Term

MAX_DEGREE = 10
MAX_EXACT_ENTRIES = 20_000
"""Of A and b together. Past this, merely making the Fractions would be felt."""


@dataclass(frozen=True, eq=False)
class Problem:
    """Rows with a missing value are left out.

    >>> from .terms import polynomial_terms
    >>> columns = [[Fraction(value) for value in column] for column in ([0, 1, 2], [6, 0, 0])]
    >>> Problem.of(columns, polynomial_terms([0]), 1).exact_fit.coefficients
    (Fraction(5, 1), Fraction(-3, 1))
    """

    columns: tuple[Values, ...]
    terms: tuple[Term, ...]
    target: int

    @staticmethod
    def of(columns: Sequence[Sequence[Fraction]], terms: tuple[Term, ...], target: int) -> "Problem":
        def values(column: Sequence[Fraction]) -> Values:
            return Values(np.array(column, float), lambda rows: [column[i] for i in rows])

        return Problem(tuple(map(values, columns)), terms, target)

    @cached_property
    def rows(self) -> Indices:
        return complete_rows(self.columns)

    @property
    def has_constant(self) -> bool:
        return Constant() in self.terms

    def floats(self, column: int) -> Vector:
        values = self.columns[column].floats
        return values if len(values) == len(self.rows) else values[self.rows]

    @cached_property
    def exact_columns(self) -> ExactMatrix:
        return tuple(tuple(column.exact(self.rows)) for column in self.columns)

    def solve(self) -> Solution:
        """In fractions where that is affordable, and in floats beyond. There must be a row."""
        return self._solution

    @property
    def exact_fit(self) -> ExactProjection | None:
        return self.solve().exact if len(self.rows) else None

    def predict(self, places: Matrix) -> Vector:
        """The fit at other rows. Powers of years cancel, so a unique fit is rebuilt in a centred basis."""
        fit, A = self.solve().projection, self._matrix(list(places.T), float)
        basis = centred_basis(fit.A, self.terms, self.columns, self.rows)
        if basis.B is fit.A or not fit.is_unique:
            return np.asarray(A @ fit.coefficients)
        return np.asarray(basis.applied_to(A) @ project_arrays(basis.B, fit.p).coefficients)

    @cached_property
    def _solution(self) -> Solution:
        with np.errstate(all="ignore"):
            try:
                solution = solve_exactly(*system) if (system := self.in_fractions) else self._in_floats()
            except (OverflowError, np.linalg.LinAlgError):
                raise InputError("numbers.not_finite") from None
        errors = () if solution.standard_errors is None else solution.standard_errors
        if not np.isfinite([solution.sse, *solution.projection.coefficients, *errors]).all():
            raise InputError("numbers.not_finite")
        return solution

    @cached_property
    def in_fractions(self) -> tuple[ExactMatrix, ExactVector] | None:
        """A and b, if they can be solved exactly in about a second."""
        if len(self.rows) * (len(self.terms) + 1) > MAX_EXACT_ENTRIES:
            return None
        columns = self._matrix([np.array(column, object) for column in self.exact_columns], object).T.tolist()
        b = self.exact_columns[self.target]
        return (transpose(columns), b) if is_affordable([*columns, b]) else None

    def _in_floats(self) -> Solution:
        A = self._matrix([self.floats(j) for j in range(len(self.columns))], float)
        basis = centred_basis(A, self.terms, self.columns, self.rows)
        b, level = self.floats(self.target), 0.0
        lowered = b
        if self.terms[0] == Constant() and is_far(b):
            level = float(b[len(b) // 2])
            lowered = offsets_from(level, b, self.columns[self.target], self.rows)
        return solve_in_floats(A, b, (lowered, level), basis, self.terms[0] == Constant())

    def _matrix(self, columns: Columns, kind: type) -> NDArray[Any]:
        """A. Nothing else builds it."""
        A: NDArray[Any] = np.empty((len(columns[0]), len(self.terms)), kind, order="F")
        for j, term in enumerate(self.terms):
            A[:, j] = term.values(columns)
        return A
