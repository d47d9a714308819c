"""Least squares in floats, by an orthogonal factorisation.

[A b] is reduced to a small triangle. With a constant column the others are centred first, so years or
timestamps cost the slope no digits. With dependent columns, the best-conditioned ones are solved for,
and that solution is then shortened.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..text.errors import InputError
from .dependence import EPS, Columns, Recipes
from .triangle import batch_height, triangle

Vector = NDArray[np.float64]
"""Shape (n,)."""
Matrix = NDArray[np.float64]
"""Shape (n, k)."""


@dataclass(frozen=True, eq=False)
class Factor:
    """What the factorisation leaves of all the rows. A penalised fit starts from it."""

    centred: Matrix
    """The triangle of √w·([A b] − shift)."""
    shift: Vector
    per_centre: Vector
    """The coefficients that make a column of ones, or zeros if there is no constant column."""
    recipes: Recipes
    tolerance: float

    def residual(self, A: Matrix, b: Vector, x: Vector) -> Vector:
        """b − Ax, with both shifted."""
        height = batch_height(len(x) + 1)
        # Laid out as A is, since NumPy is slow to broadcast a short row.
        centres = np.full_like(A[:height], self.shift[:-1])
        e: Vector = b - self.shift[-1]
        for start in range(0, len(b), height):
            rows = A[start : start + height]
            e[start : start + height] -= (rows - centres[: len(rows)]) @ x
        return e


@dataclass(frozen=True, eq=False)
class Projection:
    """b = p + e, where p = A·coefficients is the point of A's column space nearest to b."""

    A: Matrix = field(repr=False)
    b: Vector = field(repr=False)
    coefficients: Vector
    p: Vector
    e: Vector
    rank: int
    null_space: Matrix = field(repr=False)
    """A row for each column that depends on earlier ones. It ends with a 1 at that column, then zeros."""
    weights: Vector | None = field(default=None, repr=False)
    """With weights, "nearest" makes Σwe² least, and lengths and angles are those of rows stretched by √w."""
    factor: Factor | None = field(default=None, repr=False)

    @property
    def is_unique(self) -> bool:
        """Whether only these coefficients reach p. p itself is always unique."""
        return not len(self.null_space)

    @property
    def sse(self) -> float:
        """‖e‖², or Σwe²."""
        size = length(stretch(self.e, self.weights))
        return size * size

    @cached_property
    def has_intercept(self) -> bool:
        """Whether some column is a constant other than 0."""
        return _constant_column(self.A, self.weights) is not None

    @cached_property
    def r_squared(self) -> float | None:
        """Centred with an intercept and uncentred without; None when b has nothing to explain."""
        unexplained = self.unexplained
        return None if unexplained is None else max(0.0, 1 - unexplained)

    @property
    def unexplained(self) -> float | None:
        """1 − R²."""
        total = self.b
        weights = self.weights
        if self.has_intercept:
            total = total - total[0 if weights is None else weights.argmax()]
            total -= np.average(total, weights=weights)
        total = stretch(total, weights)
        e = stretch(self.e, weights)
        return (length(e) / length(total)) ** 2 if total.any() else None

    @property
    def angle(self) -> float | None:
        """Between b and the column space, in radians and uncentred; None when b = 0."""
        b, p, e = (stretch(vector, self.weights) for vector in (self.b, self.p, self.e))
        return math.atan2(length(e), length(p)) if b.any() else None

    @cached_property
    def leverage(self) -> Vector:
        """The diagonal of P: how far each row's fitted value follows its own entry of b."""
        centres = _centres(self.A, self.b, self.weights, _constant_column(self.A, self.weights))
        _, Q, _ = self._factors(self.A - centres[:-1])
        return stretch(
            np.minimum(np.einsum("ij,ij->i", Q, Q), 1),
            None if self.weights is None else np.sign(self.weights),
        )

    def pseudo_inverse(self) -> Matrix:
        """A⁺, of shape (k, n), which takes b to the coefficients."""
        recipes, Q, R = self._factors(self.A)
        return recipes.shortest(np.asarray(np.linalg.solve(R, stretch(Q, self.weights).T), float))

    def projector(self) -> Matrix:
        """P = AA⁺, of shape (n, n), which takes b to p."""
        if self.weights is not None:
            return self.A @ self.pseudo_inverse()
        _, Q, _ = self._factors(self.A)
        return Q @ Q.T

    def _factors(self, columns: Matrix) -> tuple[Recipes, Matrix, Matrix]:
        A = stretch(columns, self.weights)
        recipes = Columns(np.asarray(np.linalg.qr(A, "r")), _tolerance(A), self.rank).best_conditioned()
        return recipes, *np.linalg.qr(A[:, recipes.kept])


def dependent_columns(fit: Projection) -> list[int]:
    """Those that depend on earlier ones."""
    return [int(np.flatnonzero(vector)[-1]) for vector in fit.null_space]


def stretch(rows: Matrix, weights: Vector | None) -> Matrix:
    """Each row, or each entry of a vector, times √w."""
    return rows if weights is None else (rows.T * np.sqrt(weights)).T


def stretched(fit: Projection) -> Projection:
    """The same fit with no weights, in the coordinates where its right angle is true."""
    A, b, p, e = (stretch(part, fit.weights) for part in (fit.A, fit.b, fit.p, fit.e))
    return Projection(A, b, fit.coefficients, p, e, fit.rank, fit.null_space)


def project(A: ArrayLike, b: ArrayLike, weights: ArrayLike | None = None) -> Projection:
    """Project b, of shape (n,) or (n, 1), onto the columns of A, of shape (n, k).

    `weights` are n numbers, none negative and not all 0. A row of weight 0 is not fitted, but has p and e.
    A may be tall, wide or rank-deficient. The rank counts the singular values above (10k + √n)·ε, once
    each column has length 1. The result holds copies of A and b. Bad input raises `InputError`.

    >>> project([[1, 0], [1, 1], [1, 2]], [6, 0, 0]).coefficients.round(12)
    array([ 5., -3.])
    """
    return project_arrays(
        _real_array(A, 2, "numbers.not_a_matrix"),
        _real_array(b, 1, "numbers.not_a_vector"),
        None if weights is None else _real_array(weights, 1, "numbers.not_weights"),
    )


def project_arrays(A: Matrix, b: Vector, weights: Vector | None = None, noise: float = 0) -> Projection:
    """For arrays that nobody will change, and that may be too large to copy.

    `noise` is the relative error in the entries, where that is more than their rounding.
    """
    n, k = A.shape
    if n != len(b):
        raise InputError("numbers.mismatch", rows=n, entries=len(b))
    if weights is not None:
        check_weights(np.sign(_finite(weights)), n)
    with np.errstate(all="ignore"):
        constant = _constant_column(A, weights)
        shift = _centres(A, b, weights, constant)
        centred = _finite(triangle([A, b[:, None]], shift, weights))
        # Adding the centres back only adds multiples of the constant column.
        heaviest = 0 if weights is None else weights.argmax()
        per_centre = np.zeros(k) if constant is None else np.eye(1, k, constant)[0] / A[heaviest, constant]
        whole = _finite(centred[:, :k] + np.outer(centred[:, :k] @ per_centre, shift[:k]))
        tolerance = max(noise, _tolerance(A))
        columns = Columns(whole, tolerance)
        recipes = columns.best_conditioned(constant)
        kept = recipes.kept
        x = np.zeros(k)
        Q, R = np.linalg.qr(centred[:, kept])
        x[kept] = np.linalg.solve(R, Q.T @ centred[:, k])
        factor = Factor(centred, shift, per_centre, recipes, tolerance)
        e = factor.residual(A, b, x)
        x = _finite(x + per_centre * (shift[k] - shift[:k] @ x))
        from_the_left = columns.from_the_left()
        _finite(np.vstack([from_the_left.weights, recipes.weights]))
        x = recipes.shortest(x[kept])
        is_fitted = np.ones(n, bool) if weights is None else weights > 0
        if len(kept) == np.count_nonzero(is_fitted):
            e[is_fitted] = 0
        # What holds among the columns on the fitted rows need not hold on the others.
        if len(kept) < k or (constant is not None and np.ptp(A[:, constant])):
            e[~is_fitted] = b[~is_fitted] - A[~is_fitted] @ x
        return Projection(A, b, x, b - e, _finite(e), len(kept), from_the_left.null_space(), weights, factor)


def check_weights(signs: ArrayLike, rows: int) -> None:
    signs = np.asarray(signs)
    if len(signs) != rows:
        raise InputError("numbers.weight_count", rows=rows, entries=len(signs))
    if signs.min() < 0:
        raise InputError("numbers.negative_weight", row=int(signs.argmin()) + 1)
    if not signs.any():
        raise InputError("numbers.no_weight")


def _tolerance(A: Matrix) -> float:
    return EPS * (10 * len(A.T) + math.sqrt(len(A)))


def scaled_condition(A: Matrix) -> float:
    """The condition number once each column has length 1. It is infinite or huge for dependent columns."""
    lengths = np.array([length(column) for column in A.T])
    if len(A) < len(lengths) or not lengths.all():
        return math.inf
    return float(np.linalg.cond(A / lengths))


def length(vector: Vector) -> float:
    """The Euclidean norm, safe from overflow and underflow."""
    with np.errstate(all="ignore"):
        plain = float(np.linalg.norm(vector))
    if 1e-140 < plain < 1e140:
        return plain
    largest = float(np.abs(vector).max(initial=0))
    return largest * float(np.linalg.norm(vector / largest)) if largest else 0.0


def refuse_masked(values: object) -> None:
    """What lies under a mask is no data, and NumPy would silently uncover it."""
    if any(map(np.ma.is_masked, values if isinstance(values, list | tuple) else [values])):
        raise InputError("numbers.masked")


def _real_array(values: ArrayLike, dimensions: int, complaint: str) -> Matrix:
    refuse_masked(values)
    try:
        array = np.asarray(values)
        if dimensions == 1 and array.shape[1:] == (1,):
            array = array[:, 0]
        if array.dtype.kind in "biufOU" and array.ndim == dimensions and array.size:
            return array.astype(float)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(complaint)


def _finite(array: Matrix) -> Matrix:
    if not np.isfinite(array).all():
        raise InputError("numbers.not_finite")
    return array


def _fitted_rows(weights: Vector | None) -> slice | NDArray[np.bool_]:
    return slice(None) if weights is None or weights.all() else weights > 0


def _constant_column(A: Matrix, weights: Vector | None) -> int | None:
    rows = _fitted_rows(weights)
    top = A[:100] if isinstance(rows, slice) else A[np.flatnonzero(rows)[:100]]
    candidates = np.flatnonzero((top[0] != 0) & (top == top[0]).all(axis=0))
    return next((int(j) for j in candidates if (A[:, j][rows] == top[0, j]).all()), None)


def _centres(A: Matrix, b: Vector, weights: Vector | None, constant: int | None) -> Vector:
    """What to subtract from each column of [A b]. Any middling entry serves, and subtracts cleanly."""
    if constant is None:
        return np.zeros(A.shape[1] + 1)
    rows = range(len(b)) if weights is None else np.flatnonzero(weights)
    some = np.asarray(rows[:: max(1, len(rows) // 1000)])
    centres: Vector = np.sort(np.column_stack([A[some], b[some]]), axis=0)[len(some) // 2]
    centres[constant] = 0
    return centres
