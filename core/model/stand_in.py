"""Fractions that stand in for a fit in floats, so that one working serves both."""

import random
from fractions import Fraction

import numpy as np

from ..algebra.exact import ExactProjection, ExactVector, is_affordable, project_exact, transpose
from ..algebra.projection import Projection, Vector


def stand_in(fit: Projection, jitter: float = 0) -> ExactProjection | None:
    """It keeps the fit's rank and its e = 0, which rounding alone would lose.

    What differs between two stand-ins with different `jitter` is rounding noise.
    """
    chance = random.Random(0)

    def rounded(vector: Vector, by: float = jitter) -> ExactVector:
        return tuple(
            Fraction(f"{value * (1 + by * chance.uniform(-1, 1)):.15g}") for value in vector.tolist()
        )

    columns, b = list(map(rounded, fit.A.T)), rounded(fit.b)
    weights = None if fit.weights is None else rounded(fit.weights, 0)

    def combined(amounts: Vector, otherwise: ExactVector) -> ExactVector:
        shares = rounded(amounts, 0)
        return tuple(
            sum((share * entry for share, entry in zip(shares, row, strict=True)), Fraction())
            if weights is None or weights[i]
            else otherwise[i]
            for i, row in enumerate(zip(*columns, strict=True))
        )

    for vector in fit.null_space:
        last = int(np.flatnonzero(vector)[-1])
        columns[last] = combined(
            np.where(np.arange(len(vector)) == last, 0, -vector / vector[last]), columns[last]
        )
    if not fit.sse:
        b = combined(fit.coefficients, b)
    if not is_affordable([*columns, b], weights):
        return None
    exact = project_exact(transpose(columns), b, weights)
    return exact if exact.rank == fit.rank else None
