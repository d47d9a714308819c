"""The exact fit. Each number is rounded once, at the very end."""

import math
from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np

from ..algebra.exact import ExactProjection, gram_inverse
from ..algebra.projection import Projection, stretch
from ..text.numerals import rounded
from .solution import Solution


def solution_of(fit: ExactProjection) -> Solution:
    """Raises OverflowError where a result is too large for a float."""
    A = fit.A
    b = fit.b
    weights = fit.weights
    fitted = [i for i in range(len(A)) if weights is None or weights[i]]
    n, k = len(fitted), len(A[0])
    matrix, target, x, p, e = (np.array(part, float) for part in (A, b, fit.coefficients, fit.p, fit.e))
    null_space = np.array(fit.null_space, float).reshape(-1, k)
    w = None if weights is None else np.array(weights, float)
    projection = Projection(matrix, target, x, p, e, fit.rank, null_space, w)
    errors = None
    condition = math.inf
    if fit.is_unique:
        inverse = gram_inverse(fit)
        # The smallest singular value of A drowns in rounding; the largest of the exact inverse does not.
        condition = float(np.linalg.norm(stretch(matrix, w), 2)) * _root_of_norm(inverse)
        if n > k:
            errors = np.array([_root(fit.sse / (n - k) * inverse[j][j]) for j in range(k)])
    r_squared = None if fit.r_squared is None else float(fit.r_squared)
    on_own_side = sum(b[i] * fit.p[i] > 0 for i in fitted)
    return Solution(projection, float(fit.sse), r_squared, errors, condition, on_own_side, fit)


def _root(value: Fraction) -> float:
    """The root may fit in a float where the value does not."""
    with localcontext(prec=30):
        return float(Decimal.sqrt(rounded(value, 30)))


def _root_of_norm(gram: Sequence[Sequence[Fraction]]) -> float:
    largest = max(row[j] for j, row in enumerate(gram))
    scaled = np.array([[value / largest for value in row] for row in gram], float)
    return _root(largest) * math.sqrt(np.linalg.norm(scaled, 2))
