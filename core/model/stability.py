"""What floats make of a projection as a₂ turns toward a₁.

The plane is tilted, because columns along the axes hide the loss. a₂ = a₁ + t·v, with t cut to 49 binary
places: every entry is then a float exactly and lies in the plane exactly, so the exact answer is the answer
to the very problem that the methods are given, and p is the same at every angle.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

import numpy as np

from ..algebra.exact import ExactMatrix, ExactProjection, ExactVector, dot, project_exact
from ..algebra.projection import Matrix, Vector

ANGLES = (1.0, 0.7, 0.5, 0.3, 0.2, *(10.0**-power for power in range(1, 13)), 0.0)
ALL_DIGITS = 16.0
FIRST = (2, 1, 2)
SIDEWAYS = (-2, 2, 1)
"""At right angles to FIRST, and as long."""
_ORDINARY = np.array([math.e / 3, math.pi / 3])


def _by_inverse(A: Matrix, b: Vector) -> Vector:
    return np.asarray(np.linalg.inv(A.T @ A) @ A.T @ b)


def _by_qr(A: Matrix, b: Vector) -> Vector:
    Q, R = np.linalg.qr(A)
    return np.asarray(np.linalg.solve(R, Q.T @ b))


def _by_gram_schmidt(A: Matrix, b: Vector, is_modified: bool) -> Vector:
    """b is taken as one more column. The modified way measures each share on what is still left.

    Rounding happens to cancel for these columns' whole-number lengths, so they are first rescaled.
    """
    k = len(A.T)
    Q = np.zeros((len(b), k + 1))
    R = np.zeros((k + 1, k + 1))
    for j, column in enumerate([*(A * _ORDINARY).T, b]):
        rest = column
        for i in range(j):
            R[i, j] = Q[:, i] @ (rest if is_modified else column)
            rest = rest - R[i, j] * Q[:, i]
        R[j, j] = np.linalg.norm(rest)
        Q[:, j] = rest / R[j, j]
    return np.asarray(np.linalg.solve(R[:k, :k], R[:k, k]) * _ORDINARY)


def _by_svd(A: Matrix, b: Vector) -> Vector:
    return np.asarray(np.linalg.lstsq(A, b)[0])


METHODS: dict[str, Callable[[Matrix, Vector], Vector]] = {
    "inverse": _by_inverse,
    "classical": partial(_by_gram_schmidt, is_modified=False),
    "modified": partial(_by_gram_schmidt, is_modified=True),
    "qr": _by_qr,
    "svd": _by_svd,
}


@dataclass(frozen=True)
class Trial:
    angle: float
    exact: ExactProjection
    digits: dict[str, float]
    """Correct digits of x̂ as a vector, by method; 0 where it gives no answer."""
    condition: float
    """κ(A). κ(AᵀA) is its square."""


def columns_at(angle: float) -> ExactMatrix:
    t = Fraction(round(math.tan(angle) * 2**49), 2**49)
    return tuple((Fraction(entry), entry + t * side) for entry, side in zip(FIRST, SIDEWAYS, strict=True))


@lru_cache(maxsize=32)
def trials(b: ExactVector) -> tuple[Trial, ...]:
    """One trial for each of ANGLES."""
    return tuple(_trial(angle, b) for angle in ANGLES)


def _trial(angle: float, b: ExactVector) -> Trial:
    exact_A = columns_at(angle)
    A = np.array(exact_A, dtype=float)
    target = np.array(b, dtype=float)
    # Rounding b is no fault of a method, so they are judged on the floats that they were given.
    truth = project_exact(exact_A, map(Fraction, target)).coefficients
    digits = {name: _correct_digits(method, A, target, truth) for name, method in METHODS.items()}
    t = float(exact_A[1][1] - exact_A[1][0]) / SIDEWAYS[1]
    condition = (2 + t * t + math.sqrt(4 + t**4)) / (2 * t) if t else math.inf
    return Trial(angle, project_exact(exact_A, b), digits, condition)


def _correct_digits(
    method: Callable[[Matrix, Vector], Vector], A: Matrix, b: Vector, truth: ExactVector
) -> float:
    try:
        with np.errstate(all="ignore"):
            error = [Fraction(found) - true for found, true in zip(method(A, b), truth, strict=True)]
    except (np.linalg.LinAlgError, ValueError, OverflowError):
        return 0.0
    # When x̂ = 0 there is nothing to be relative to but the size that b could have made it.
    size = dot(truth, truth) or Fraction(float(b @ b)) / 9
    if not any(error):
        return ALL_DIGITS
    return min(ALL_DIGITS, max(0.0, -math.log10(dot(error, error) / size) / 2))
