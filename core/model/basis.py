"""Better columns with the same span as A's.

The powers of a year or a timestamp are so nearly parallel that rounding them loses the fit. The powers of
t = (x − centre) / scale are not. With no intercept the columns are x, xt, xt², …, which span x, x², x³, ….
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

import numpy as np

from ..algebra.projection import Matrix, Vector
from ..tables.arrays import Indices, take
from ..tables.column import Values
from .terms import Constant, Power, Term, Variable

_FAR_FOR_A_LINE = 1e5
_FAR_FOR_A_CURVE = 10
"""How many times its spread a column may lie from 0 before its last written digits matter."""
_BATCH = 50_000


@dataclass(frozen=True, eq=False)
class Basis:
    """B = A·to_terms and A = B·from_terms."""

    B: Matrix
    to_terms: Matrix
    from_terms: Matrix
    shifts: list[tuple[list[int], int, float, float]]
    """For each polynomial: the places of its terms, the place of x, its centre and its scale."""

    def applied_to(self, A: Matrix) -> Matrix:
        """B for other rows."""
        B = A.copy()
        for places, first, centre, scale in self.shifts:
            _raise(B, places, (A[:, first] - centre) / scale)
        return B


def centred_basis(A: Matrix, terms: Sequence[Term], columns: Sequence[Values], rows: Indices) -> Basis:
    B, to_terms, from_terms, shifts = A, np.eye(len(terms)), np.eye(len(terms)), []
    place_of = {term: j for j, term in enumerate(terms)}
    for first, term in enumerate(terms):
        places = [place_of[Constant()], first] if Constant() in place_of else [first]
        degree = 1
        while Power(term, degree + 1) in place_of:
            degree += 1
            places.append(place_of[Power(term, degree)])
        if not isinstance(term, Variable) or len(places) < 2:
            continue
        x = A[:, first]
        some = np.sort(x[:: max(1, len(x) // 1000)])
        centre, spread = some[len(some) // 2], x.max() - x.min()
        is_far = abs(centre) > spread * (_FAR_FOR_A_LINE if degree == 1 else _FAR_FOR_A_CURVE)
        if degree == 1 and not is_far:
            continue  # `project` centres well enough, and B need not be a copy.
        is_whole = abs(centre) + spread < 2**53 and spread > 0 and (x == np.rint(x)).all()
        offsets = (
            _exact_offsets(columns[term.column], rows, centre) if is_far and not is_whole else x - centre
        )
        if np.ptp(offsets) == 0:
            offsets = np.zeros(len(x))
        scale = np.ldexp(1.0, math.frexp(np.abs(offsets).max())[1])
        B = A.copy(order="F") if B is A else B
        _raise(B, places, offsets / scale)
        block = np.ix_(places, places)
        to_terms[block] = _powers(-centre / scale, 1 / scale, len(places))
        from_terms[block] = _powers(centre, scale, len(places))
        shifts.append((places, first, centre, scale))
    return Basis(B, to_terms, from_terms, shifts)


def _raise(B: Matrix, places: list[int], t: Vector) -> None:
    for before, place in pairwise(places):
        B[:, place] = B[:, before] * t


def _exact_offsets(values: Values, rows: Indices, centre: float) -> Vector:
    """Subtract before rounding: a float cannot hold every digit of a timestamp in nanoseconds."""
    if values.decimals is not None:
        cells, middle = take(values.decimals, rows).to_pylist(), Decimal(centre)
        return np.fromiter((Decimal(cell) - middle for cell in cells), float, len(rows))
    origin = Fraction(centre)
    batches = (values.exact(rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH))
    return np.fromiter((value - origin for batch in batches for value in batch), float, len(rows))


def _powers(constant: float, slope: float, count: int) -> Matrix:
    """Column j holds the coefficients of (constant + slope·x)ʲ."""
    matrix = np.zeros((count, count))
    matrix[0, 0] = 1
    for j in range(1, count):
        matrix[: j + 1, j] = np.convolve(matrix[:j, j - 1], [constant, slope])
    return matrix
