"""Least squares in floats, by an orthogonal factorisation.

[A b] is reduced to a small triangle block by block, which keeps the work in the processor's cache. With a
constant column the others are centred first, so years or timestamps cost the slope no digits. With dependent
columns, the best-conditioned ones are solved for, and that solution is then shortened.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..text.errors import InputError
from .dependence import EPS, Columns, Recipes

Vector = NDArray[np.float64]
"""Shape (n,)."""
Matrix = NDArray[np.float64]
"""Shape (n, k)."""

_BLOCK_ENTRIES = 8000
_BATCH = 8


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

    @property
    def is_unique(self) -> bool:
        """Whether only these coefficients reach p. p itself is always unique."""
        return not len(self.null_space)

    @property
    def sse(self) -> float:
        """‖e‖²."""
        return length(self.e) * length(self.e)

    @cached_property
    def has_intercept(self) -> bool:
        """Whether some column is a constant other than 0."""
        return _constant_column(self.A) is not None

    @cached_property
    def r_squared(self) -> float | None:
        """Centred with an intercept and uncentred without; None when b has nothing to explain."""
        total = self.b
        if self.has_intercept:
            total = total - total[0]
            total -= total.mean()
        return max(0.0, 1 - (length(self.e) / length(total)) ** 2) if total.any() else None

    @property
    def angle(self) -> float | None:
        """Between b and the column space, in radians and uncentred; None when b = 0."""
        return math.atan2(length(self.e), length(self.p)) if self.b.any() else None

    def pseudo_inverse(self) -> Matrix:
        """A⁺, of shape (k, n)."""
        recipes, Q, R = self._factors()
        return recipes.shortest(np.asarray(np.linalg.solve(R, Q.T), float))

    def projector(self) -> Matrix:
        """P = AA⁺, of shape (n, n)."""
        _, Q, _ = self._factors()
        return Q @ Q.T

    def _factors(self) -> tuple[Recipes, Matrix, Matrix]:
        R = np.asarray(np.linalg.qr(self.A, "r"))
        recipes = Columns(R, _tolerance(self.A), self.rank).best_conditioned()
        return recipes, *np.linalg.qr(self.A[:, recipes.kept])


def project(A: ArrayLike, b: ArrayLike) -> Projection:
    """Project b, of shape (n,), onto the columns of A, of shape (n, k).

    A may be tall, wide or rank-deficient. The rank counts the singular values above (10k + √n)·ε, once
    each column has length 1. The result holds copies of A and b. Bad input raises `InputError`.

    >>> project([[1, 0], [1, 1], [1, 2]], [6, 0, 0]).coefficients.round(12)
    array([ 5., -3.])
    """
    return project_arrays(
        _real_array(A, 2, "numbers.not_a_matrix"), _real_array(b, 1, "numbers.not_a_vector")
    )


def project_arrays(A: Matrix, b: Vector) -> Projection:
    """For arrays that nobody will change, and that may be too large to copy."""
    n, k = A.shape
    if n != len(b):
        raise InputError("numbers.mismatch", rows=n, entries=len(b))
    with np.errstate(all="ignore"):
        constant = _constant_column(A)
        shift = _centres(A, b, constant)
        centred = _finite(_triangle(A, b, shift))
        # Adding the centres back only adds multiples of the constant column.
        per_centre = np.zeros(k) if constant is None else np.eye(1, k, constant)[0] / A[0, constant]
        whole = _finite(centred[:, :k] + np.outer(centred[:, :k] @ per_centre, shift[:k]))
        columns = Columns(whole, _tolerance(A))
        recipes = columns.best_conditioned(constant)
        kept, x = recipes.kept, np.zeros(k)
        Q, R = np.linalg.qr(centred[:, kept])
        x[kept] = np.linalg.solve(R, Q.T @ centred[:, k])
        e = _finite(_residual(A, b, shift, x)) if len(kept) < n else np.zeros(n)
        x = _finite(x + per_centre * (shift[k] - shift[:k] @ x))
        from_the_left = columns.from_the_left()
        _finite(np.vstack([from_the_left.weights, recipes.weights]))
        return Projection(A, b, recipes.shortest(x[kept]), b - e, e, len(kept), from_the_left.null_space())


def _tolerance(A: Matrix) -> float:
    return EPS * (10 * len(A.T) + math.sqrt(len(A)))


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
        if array.dtype.kind in "biufOU" and array.ndim == dimensions and array.size:
            return array.astype(float)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(complaint)


def _finite(array: Matrix) -> Matrix:
    if not np.isfinite(array).all():
        raise InputError("numbers.not_finite")
    return array


def _constant_column(A: Matrix) -> int | None:
    candidates = np.flatnonzero((A[0] != 0) & (A[:100] == A[0]).all(axis=0))
    return next((int(j) for j in candidates if (A[:, j] == A[0, j]).all()), None)


def _centres(A: Matrix, b: Vector, constant: int | None) -> Vector:
    """What to subtract from each column of [A b]. Any middling entry serves, and subtracts cleanly."""
    if constant is None:
        return np.zeros(A.shape[1] + 1)
    every = max(1, len(b) // 1000)
    sample = np.sort(np.column_stack([A[::every], b[::every]]), axis=0)
    centres: Vector = sample[len(sample) // 2]
    centres[constant] = 0
    return centres


def _block_height(k: int) -> int:
    return max(_BLOCK_ENTRIES // (k + 1), 16 * (k + 1))


def _triangle(A: Matrix, b: Vector, shift: Vector) -> Matrix:
    """R of the QR factorisation of [A b] − shift."""
    n, k = A.shape
    height = _block_height(k)
    triangles: list[Matrix] = []
    for start in range(0, n, _BATCH * height):
        rows = slice(start, min(n, start + _BATCH * height))
        count = rows.stop - start
        depth = min(height, count)
        # Column by column, as LAPACK wants it. Rows of zeros fill the last block and change nothing.
        batch: Matrix = np.zeros((k + 1, -(-count // depth) * depth))
        np.subtract(A[rows].T, shift[:k, None], out=batch[:k, :count])
        np.subtract(b[rows], shift[k], out=batch[k, :count])
        blocks = batch.reshape(k + 1, -1, depth).transpose(1, 2, 0)
        triangles.extend(np.asarray(np.linalg.qr(blocks, "r")))
    return np.asarray(np.linalg.qr(np.vstack(triangles), "r"))


def _residual(A: Matrix, b: Vector, shift: Vector, x: Vector) -> Vector:
    height = _BATCH * _block_height(len(x))
    batches = (slice(start, start + height) for start in range(0, len(b), height))
    return np.concatenate([b[rows] - shift[-1] - (A[rows] - shift[:-1]) @ x for rows in batches])
