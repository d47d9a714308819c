"""Three true directions in ℝⁿ: two of the column space, then e.

a₁, a₂ and b span at most three dimensions, so in this frame every length and angle is true. With more
than two columns the floor is the slice through a₁ and p.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .projection import Matrix, Projection, Vector, length, stretched

_PARALLEL = 1e-13


@dataclass(frozen=True, eq=False)
class Frame:
    axes: Matrix
    """Shape (3, n), orthonormal. When n < 3, the directions that do not exist are rows of zeros."""
    is_slice: bool
    """Whether the column space has more directions than the floor shows."""

    def coordinates(self, vector: ArrayLike) -> Vector:
        return np.asarray(self.axes @ np.asarray(vector, dtype=float))


def true_frame(fit: Projection) -> Frame:
    """The frame in which the column space is the floor and e points up.

    For a fit with weights it is a frame of the stretched space, so it takes vectors times √w.

    >>> from spanfit.core import project
    >>> fit = project([[1, 0], [1, 1], [1, 2], [1, 3]], [1, 0, 0, 1])
    >>> true_frame(fit).coordinates(fit.b).round(12) + 0
    array([1., 0., 1.])
    """
    fit = stretched(fit)
    n, k = fit.A.shape
    is_slice = fit.rank > 2
    found: list[Vector] = []

    def next_axis(candidates: Iterable[Vector]) -> Vector:
        for vector in candidates:
            rest = vector
            for axis in (*found, *found):  # The second pass takes out what rounding left.
                rest = rest - axis * (axis @ rest)
            if length(rest) > _PARALLEL * length(vector):
                found.append(rest / length(rest))
                return found[-1]
        return np.zeros(n)

    def units() -> Iterable[Vector]:
        return (np.eye(1, n, i)[0] for i in range(min(n, 4)))

    noise = _PARALLEL * length(fit.b)
    p, e = ([vector] if length(vector) > noise else [] for vector in (fit.p, fit.e))
    columns = [fit.A[:, j] for j in range(k)]
    floor = [next_axis(columns)] if fit.rank else []
    if fit.rank > 1:
        floor.append(next_axis(p + columns if is_slice else columns))
    up = next_axis(e)
    floor += [next_axis(units()) for _ in range(2 - len(floor))]
    return Frame(np.array([*floor, up if up.any() else next_axis(units())]), is_slice)
