"""Least squares in floats, by an orthogonal factorisation.

[A b] is reduced to a small triangle block by block, which keeps the work in the processor's cache. With a
constant column the others are centred first, so years or timestamps cost the slope no digits. Rank is judged
on columns of unit length; the answer is the minimum-norm solution of the unscaled problem.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..text.errors import InputError

Vector = NDArray[np.float64]
"""Shape (n,)."""
Matrix = NDArray[np.float64]
"""Shape (n, k)."""

_BLOCK_ENTRIES = 8000
_BATCH = 8
_EPS = float(np.finfo(float).eps)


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
        kept, Q, R = self._factors()
        solutions = np.zeros(self.A.shape[::-1])
        solutions[kept] = np.linalg.solve(R, Q.T)
        return _shortest(solutions, self.null_space)

    def projector(self) -> Matrix:
        """P = AA⁺, of shape (n, n)."""
        _, Q, _ = self._factors()
        return Q @ Q.T

    def _factors(self) -> tuple[list[int], Matrix, Matrix]:
        dependent = {np.flatnonzero(vector)[-1] for vector in self.null_space}
        kept = [j for j in range(self.A.shape[1]) if j not in dependent]
        return kept, *np.linalg.qr(self.A[:, kept])


def project(A: ArrayLike, b: ArrayLike) -> Projection:
    """Project b, of shape (n,), onto the columns of A, of shape (n, k).

    A may be tall, wide or rank-deficient. A column counts as dependent when earlier columns rebuild it to
    within (10k + √n)·ε of the lengths involved. Bad input raises `InputError`.

    >>> project([[1, 0], [1, 1], [1, 2]], [6, 0, 0]).coefficients.round(12)
    array([ 5., -3.])
    """
    A, b = _real_array(A, 2, "numbers.not_a_matrix"), _real_array(b, 1, "numbers.not_a_vector")
    n, k = A.shape
    if n != len(b):
        raise InputError("numbers.mismatch", rows=n, entries=len(b))
    with np.errstate(all="ignore"):
        constant = _constant_column(A)
        shift = _centres(A, b, constant)
        centred = _finite(_triangle(A, b, shift))
        # Adding the centres back only adds multiples of the constant column.
        per_centre = np.zeros(k) if constant is None else np.eye(k)[constant] / A[0, constant]
        whole = _finite(centred[:, :k] + np.outer(centred[:, :k] @ per_centre, shift[:k]))
        kept, null_space = _dependencies(whole, tolerance=_EPS * (10 * k + math.sqrt(n)))
        if constant is not None and constant not in kept:
            centred, shift = _triangle(A, b, np.zeros(k + 1)), np.zeros(k + 1)
        Q, R = np.linalg.qr(centred[:, kept])
        x = np.zeros(k)
        x[kept] = np.linalg.solve(R, Q.T @ centred[:, k])
        e = _residual(A, b, shift, x) if len(kept) < n else np.zeros(n)
        x = _finite(x + per_centre * (shift[k] - shift[:k] @ x))
        return Projection(A, b, _shortest(x, null_space), b - e, _finite(e), len(kept), null_space)


def length(vector: Vector) -> float:
    """The Euclidean norm, safe from overflow and underflow."""
    with np.errstate(all="ignore"):
        plain = float(np.linalg.norm(vector))
    if 1e-140 < plain < 1e140:
        return plain
    largest = float(np.abs(vector).max(initial=0))
    return largest * float(np.linalg.norm(vector / largest)) if largest else 0.0


def _real_array(values: ArrayLike, dimensions: int, complaint: str) -> Matrix:
    try:
        array = np.asarray(values)
        if array.dtype.kind in "biufOU" and array.ndim == dimensions and array.size:
            return array.astype(float, copy=False)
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


def _dependencies(R: Matrix, tolerance: float) -> tuple[list[int], Matrix]:
    """The columns that add a direction, left to right, and a null vector for each that does not."""
    height, k = R.shape
    lengths = np.array([length(column) or 1.0 for column in R.T])
    kept: list[int] = []
    null_space = []
    Q, inverse = np.zeros((height, 0)), np.zeros((0, 0))
    for j, column in enumerate((R / lengths).T):
        along = Q.T @ column
        rest = column - Q @ along
        rest -= Q @ (Q.T @ rest)
        weights, size = inverse @ along, length(rest)
        noise = tolerance * (1 + np.abs(weights).sum())
        if size > noise:
            kept.append(j)
            Q = np.column_stack([Q, rest / size])
            inverse = np.pad(inverse, (0, 1))
            inverse[:, -1] = np.append(-weights, 1) / size
            continue
        # Rounding noise in a weight would tie the column to others of a very different scale.
        cleaned = np.where(np.abs(weights) > noise * np.linalg.norm(inverse, axis=1), weights, 0)
        if length((R / lengths)[:, kept] @ cleaned - column) <= 10 * noise:
            weights = cleaned
        vector = np.eye(1, k, j)[0]
        vector[kept] -= weights * lengths[j] / lengths[kept]
        null_space.append(vector)
    return kept, _finite(np.reshape(null_space, (-1, k)))


def _shortest(x: Matrix, null_space: Matrix) -> Matrix:
    """x less its part in the null space."""
    if not len(null_space):
        return x
    Q, R = np.linalg.qr(null_space.T)
    for _ in range(2):  # The second pass removes what cancellation left.
        x = x - null_space.T @ np.linalg.solve(R, Q.T @ x)
    return x
