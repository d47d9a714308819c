"""The one kind of problem: columns, the terms that make A from them, a target that makes b, and weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from ..algebra.exact import ExactMatrix, ExactProjection, ExactVector, is_affordable, project_exact, transpose
from ..algebra.projection import Matrix, Projection, Vector, project_arrays, scaled_condition, stretch
from ..tables.arrays import Indices
from ..tables.column import Values
from ..tables.quoting import quote
from ..tables.table import complete_rows
from ..text.errors import InputError
from ..text.numerals import readable
from .basis import Basis, centred_basis, is_far, offsets_from
from .in_floats import solve_in_floats
from .in_fractions import solution_of
from .precise import Irrational, precise_value
from .solution import Factored, Solution
from .spelling import spelt
from .stand_in import Entries, StandIn, stand_in
from .terms import Columns, Term, Variable, columns_in, exact_values, float_values, is_rational, wave_error

MAX_DEGREE = 10
MAX_EXACT_ENTRIES = 20_000
"""Of A and b together. Past this, merely making the Fractions would be felt."""
IRRATIONAL_NOISE = 1e-11
"""The sine of a year is wrong in its twelfth digit, which must not count as a new direction."""
_CELL_NOISE = 1e-21
"""The same for sums and products of cells such as √2, which are known to more digits than a float has."""
_HOPELESS_NOISE = 1e-4
_NOISE_SAMPLE_ROWS = 1000
_QUICK_ENTRIES = 600
"""Up to this size a stand-in takes no noticeable time."""
_MAX_STAND_IN_ENTRIES = 6500
_HARMLESS_CONDITION = 1e4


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
    rounded_columns: frozenset[int] = frozenset()
    """Those of them that are known only as floats."""
    keeps_factored: bool = False
    """For a penalised fit to start from. It may hold a second A."""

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
            return Values(np.array(column, float), lambda rows: [_all_digits(column[i]) for i in rows])

        kinds = [set(map(type, column)) for column in columns]
        rounded = frozenset(j for j, found in enumerate(kinds) if float in found)
        irrational = rounded | {j for j, found in enumerate(kinds) if Irrational in found}
        return Problem(tuple(map(values, columns)), terms, target, weights, names, None, irrational, rounded)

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
        """The relative error of A's entries in floats, where that is more than their rounding."""
        if self._is_rational(*self.terms):
            return 0
        return max(IRRATIONAL_NOISE, *map(self._wave_error, self.terms))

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

    @property
    def fit_in_fractions(self) -> ExactProjection | None:
        """The exact fit, or else its stand-in's."""
        return self.stand_in.cleaned if self.stand_in else self.exact_fit

    @cached_property
    def stand_in(self) -> StandIn | None:
        """For a problem that has no fractions, if it is small enough."""
        if self.is_rational or not 0 < self._size <= _MAX_STAND_IN_ENTRIES:
            return None
        try:
            *columns, b = map(self._entries, (*self.terms, self.target))
        except ArithmeticError:
            return None
        return stand_in(columns, b, None if self.weights is None else self._entries(Variable(self.weights)))

    @cached_property
    def leverage(self) -> Vector:
        fit = self.fit_in_fractions if self._size <= _QUICK_ENTRIES else None
        return (
            np.array(fit.leverage, float) if fit else self._conditioned(self.solve().projection)[1].leverage
        )

    def factored(self) -> Factored:
        """The fit in floats, in a well-conditioned basis."""
        fit = self.solve().projection
        return self.solve().factored or self._factored(fit.A, fit.b, fit.weights)

    def predictor(self, fit: Projection) -> Callable[[Matrix], Vector]:
        """The fit at other rows, or NaN. Powers of years cancel, so it works in a centred basis."""
        basis, centred = self._conditioned(fit) if fit.is_unique else (None, fit)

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
                i = int(is_finite.argmin())
                name = quote(spelt(term, self.names))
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
        if not self.is_rational or self._size > MAX_EXACT_ENTRIES:
            return None
        cells = [np.array(column, object) for column in self.exact_columns]
        *columns, b = _evaluated((*self.terms, self.target), cells, object).T.tolist()
        weights = None if self.weights is None else self.exact_columns[self.weights]
        return (transpose(columns), tuple(b), weights) if is_affordable([*columns, b], weights) else None

    @cached_property
    def _solution(self) -> Solution:
        A = self.matrix(self.terms)
        weights = self.row_weights
        b = self.matrix([self.target])[:, 0]
        with np.errstate(all="ignore"):
            try:
                solution = self._solved(A, b, weights)
            except (OverflowError, ZeroDivisionError, np.linalg.LinAlgError):
                raise InputError("numbers.not_finite") from None
        errors = () if solution.standard_errors is None else solution.standard_errors
        if not np.isfinite([solution.sse, *solution.projection.coefficients, *errors]).all():
            raise InputError("numbers.not_finite")
        return solution

    def _solved(self, A: Matrix, b: Vector, weights: Vector | None) -> Solution:
        if self.in_fractions:
            return solution_of(project_exact(*self.in_fractions))
        if self._needs_more_digits(A, weights) and self.stand_in:
            r_squared = self.stand_in.r_squared
            solution = solution_of(self.stand_in.cleaned)
            return replace(solution, r_squared=None if r_squared is None else float(r_squared), exact=None)
        return self._in_floats(A, b, weights)

    def _needs_more_digits(self, A: Matrix, weights: Vector | None) -> bool:
        """Floats are much quicker, and serve where the columns are accurate and well apart."""
        if self._size > _MAX_STAND_IN_ENTRIES:
            return False
        if self._size <= _QUICK_ENTRIES or self.noise > IRRATIONAL_NOISE:
            return True
        return scaled_condition(stretch(A, weights)) > _HARMLESS_CONDITION

    def _in_floats(self, A: Matrix, b: Vector, weights: Vector | None) -> Solution:
        for term in (*self.terms, self.target):
            if self._wave_error(term) > _HOPELESS_NOISE:
                raise InputError("numbers.large_angle", term=quote(spelt(term, self.names)))
        factored = self._factored(A, b, weights)
        solution = solve_in_floats(A, b, factored, self.constant, is_noisy=not self.is_rational)
        return replace(solution, factored=factored) if self.keeps_factored else solution

    def _factored(self, A: Matrix, b: Vector, weights: Vector | None) -> Factored:
        lowered = b
        level = 0.0
        if self.has_constant and isinstance(self.target, Variable) and is_far(b):
            level = float(b[len(b) // 2])
            lowered = offsets_from(level, b, self.columns[self.target.column], self.rows)
        basis = centred_basis(A, self.terms, self.columns, self.rows)
        return Factored(basis, project_arrays(basis.B, lowered, weights, self.noise), level)

    def _conditioned(self, fit: Projection) -> tuple[Basis, Projection]:
        """Not kept, since it may hold a second A."""
        basis = centred_basis(fit.A, self.terms, self.columns, self.rows)
        return basis, fit if basis.B is fit.A else project_arrays(basis.B, fit.p, fit.weights, self.noise)

    @property
    def _size(self) -> int:
        """The number of entries in A and b."""
        return len(self.rows) * (len(self.terms) + 1)

    def _entries(self, term: Term) -> Entries:
        if self._is_rational(term) and not self.rounded_columns:
            cells = [np.array(column, object) for column in self.exact_columns]
            return Entries(tuple(_evaluated([term], cells, object)[:, 0]))
        values = tuple(precise_value(term, row) for row in transpose(self.exact_columns))
        if self.rounded_columns:
            return Entries(values, IRRATIONAL_NOISE, are_floats=True)
        return Entries(values, _CELL_NOISE if is_rational(term) else IRRATIONAL_NOISE)

    def _wave_error(self, term: Term) -> float:
        if is_rational(term) or not len(self.rows):
            return 0
        # Not at even steps, at which a wave may be 0 every time.
        some = np.random.default_rng(0).choice(self.rows, min(len(self.rows), _NOISE_SAMPLE_ROWS), False)
        return wave_error(term, [column.floats[some] for column in self.columns])

    def _is_rational(self, *terms: Term) -> bool:
        return all(map(is_rational, terms)) and self.irrational_columns.isdisjoint(columns_in(*terms))

    def _row_number(self, index: int) -> int:
        row = int(self.rows[index])
        return row + 1 if self.row_numbers is None else int(self.row_numbers[row])


def _all_digits(cell: Fraction | float) -> Fraction:
    return cell.precise if isinstance(cell, Irrational) else Fraction(cell)


def _evaluated(terms: Sequence[Term], columns: Columns, kind: type) -> Matrix:
    """A. Nothing else builds it."""
    A: Matrix = np.empty((len(columns[0]), len(terms)), kind, order="F")
    for j, term in enumerate(terms):
        A[:, j] = (float_values if kind is float else exact_values)(term, columns)
    return A
