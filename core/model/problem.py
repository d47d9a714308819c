"""The one kind of problem: columns, the terms that make A from them, a target that makes b, and weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from ..algebra.exact import ExactMatrix, ExactProjection, ExactVector, is_affordable, transpose
from ..algebra.projection import Matrix, Projection, Vector, project_arrays
from ..tables.arrays import Indices
from ..tables.column import Values
from ..tables.quoting import quote
from ..tables.table import complete_rows
from ..text.errors import InputError
from ..text.numerals import readable
from .basis import Basis, centred_basis, is_far, offsets_from
from .in_floats import solve_in_floats
from .in_fractions import solve_exactly
from .solution import Solution
from .spelling import spelt
from .terms import Columns, Term, Variable, columns_in, exact_values, float_values, is_rational

MAX_DEGREE = 10
MAX_EXACT_ENTRIES = 20_000
"""Of A and b together. Past this, merely making the Fractions would be felt."""
IRRATIONAL_NOISE = 1e-11
"""The sine of a year is wrong in its twelfth digit, which must not count as a new direction."""


@dataclass(frozen=True, eq=False)
class Problem:
    """Rows with a missing value are left out.

    >>> from .terms import polynomial_terms
    >>> columns = [[Fraction(value) for value in column] for column in ([0, 1, 2], [6, 0, 0])]
    >>> Problem.of(columns, polynomial_terms([0]), Variable(1)).exact_fit.coefficients
    (Fraction(5, 1), Fraction(-3, 1))
    """

    columns: tuple[Values, ...]
    terms: tuple[Term, ...]
    target: Term
    weights: int | None = None
    """The column that holds them."""
    names: tuple[str, ...] = ()
    row_numbers: Indices | None = None
    """Where each row stands in its file."""
    irrational_columns: frozenset[int] = frozenset()

    @staticmethod
    def of(
        columns: Sequence[Sequence[Fraction | float]],
        terms: tuple[Term, ...],
        target: Term,
        weights: int | None = None,
        names: tuple[str, ...] = (),
    ) -> "Problem":
        """A float stands for a number that has no fraction."""

        def values(column: Sequence[Fraction | float]) -> Values:
            return Values(np.array(column, float), lambda rows: [Fraction(column[i]) for i in rows])

        irrational = frozenset(j for j, column in enumerate(columns) if float in map(type, column))
        return Problem(tuple(map(values, columns)), terms, target, weights, names, None, irrational)

    @cached_property
    def rows(self) -> Indices:
        return complete_rows(self.columns)

    @cached_property
    def constant(self) -> int | None:
        """The place of the first term that is one number, other than 0."""
        places = (j for j, term in enumerate(self.terms) if not columns_in(term) and float_values(term, []))
        return next(places, None)

    @property
    def has_constant(self) -> bool:
        return self.constant is not None

    @cached_property
    def is_rational(self) -> bool:
        return self._is_rational(*self.terms, self.target) and self.weights not in self.irrational_columns

    @cached_property
    def noise(self) -> float:
        return 0 if self._is_rational(*self.terms) else IRRATIONAL_NOISE

    @cached_property
    def term_names(self) -> tuple[str, ...]:
        return tuple(spelt(term, self.names) for term in self.terms)

    def floats(self, column: int) -> Vector:
        values = self.columns[column].floats
        return values if len(values) == len(self.rows) else values[self.rows]

    @cached_property
    def row_weights(self) -> Vector | None:
        if self.weights is None:
            return None
        weights = self.floats(self.weights)
        if (weights < 0).any():
            raise InputError("numbers.negative_weight", row=self._row_number(int((weights < 0).argmax())))
        return weights

    @property
    def fitted_count(self) -> int:
        return len(self.rows) if self.row_weights is None else int(np.count_nonzero(self.row_weights))

    @cached_property
    def exact_columns(self) -> ExactMatrix:
        return tuple(tuple(column.exact(self.rows)) for column in self.columns)

    def solve(self) -> Solution:
        """In fractions where they exist and are affordable, or else in floats. There must be a row."""
        return self._solution

    @property
    def exact_fit(self) -> ExactProjection | None:
        return self.solve().exact if len(self.rows) else None

    @cached_property
    def leverage(self) -> Vector:
        return self._conditioned()[1].leverage

    def predictor(self) -> Callable[[Matrix], Vector]:
        """The fit at other rows, or NaN. Powers of years cancel, so it works in a centred basis."""
        fit = self.solve().projection
        basis, centred = self._conditioned() if fit.is_unique else (None, fit)

        def predict(places: Matrix) -> Vector:
            with np.errstate(all="ignore"):
                A = _evaluated(self.terms, list(places.T), float)
                return np.asarray((basis.applied_to(A) if basis else A) @ centred.coefficients)

        return predict

    def matrix(self, terms: Sequence[Term]) -> Matrix:
        """The terms' values on the rows. One that has none is refused, with the row."""
        columns = [self.floats(j) for j in range(len(self.columns))]
        A = _evaluated(terms, columns, float)
        for term, values in zip(terms, A.T, strict=True):
            if not (is_finite := np.isfinite(values)).all():
                i, name = int(is_finite.argmin()), quote(spelt(term, self.names))
                if not columns_in(term):
                    raise InputError("terms.never_defined", term=name)
                cells = (f"{quote(self.names[j])} = {readable(columns[j][i], 6)}" for j in columns_in(term))
                raise InputError(
                    "terms.undefined", term=name, row=self._row_number(i), cells=", ".join(cells)
                )
        return A

    @cached_property
    def in_fractions(self) -> tuple[ExactMatrix, ExactVector, ExactVector | None] | None:
        """A, b and the weights, if they can be solved exactly in about a second."""
        if not self.is_rational or len(self.rows) * (len(self.terms) + 1) > MAX_EXACT_ENTRIES:
            return None
        cells = [np.array(column, object) for column in self.exact_columns]
        *columns, b = _evaluated((*self.terms, self.target), cells, object).T.tolist()
        weights = None if self.weights is None else self.exact_columns[self.weights]
        return (transpose(columns), tuple(b), weights) if is_affordable([*columns, b], weights) else None

    @cached_property
    def _solution(self) -> Solution:
        A, weights = self.matrix(self.terms), self.row_weights
        b = self.matrix([self.target])[:, 0]
        with np.errstate(all="ignore"):
            try:
                system = self.in_fractions
                solution = solve_exactly(*system) if system else self._in_floats(A, b, weights)
            except (OverflowError, ZeroDivisionError, np.linalg.LinAlgError):
                raise InputError("numbers.not_finite") from None
        errors = () if solution.standard_errors is None else solution.standard_errors
        if not np.isfinite([solution.sse, *solution.projection.coefficients, *errors]).all():
            raise InputError("numbers.not_finite")
        return solution

    def _in_floats(self, A: Matrix, b: Vector, weights: Vector | None) -> Solution:
        lowered, level = b, 0.0
        if self.has_constant and isinstance(self.target, Variable) and is_far(b):
            level = float(b[len(b) // 2])
            lowered = offsets_from(level, b, self.columns[self.target.column], self.rows)
        basis = centred_basis(A, self.terms, self.columns, self.rows)
        fit = project_arrays(basis.B, lowered, weights, self.noise)
        return solve_in_floats(A, b, fit, basis, self.constant, level, is_noisy=not self.is_rational)

    def _conditioned(self) -> tuple[Basis, Projection]:
        """Not kept, since it may hold a second A."""
        fit = self.solve().projection
        basis = centred_basis(fit.A, self.terms, self.columns, self.rows)
        return basis, fit if basis.B is fit.A else project_arrays(basis.B, fit.p, fit.weights, self.noise)

    def _is_rational(self, *terms: Term) -> bool:
        return all(map(is_rational, terms)) and self.irrational_columns.isdisjoint(columns_in(*terms))

    def _row_number(self, index: int) -> int:
        row = int(self.rows[index])
        return row + 1 if self.row_numbers is None else int(self.row_numbers[row])


def _evaluated(terms: Sequence[Term], columns: Columns, kind: type) -> Matrix:
    """A. Nothing else builds it."""
    A: Matrix = np.empty((len(columns[0]), len(terms)), kind, order="F")
    for j, term in enumerate(terms):
        A[:, j] = (float_values if kind is float else exact_values)(term, columns)
    return A
