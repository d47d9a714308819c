"""Better columns with the same span as A's.

The powers of a year or a timestamp are so nearly parallel that rounding them loses the fit. Newton's products
1, (x − x₀), (x − x₀)(x − x₁), … are not, if each node is the row where the product before it is largest: then
even one far point does not drown the rest. With no intercept they start from x, and span x, x², x³, ….
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..algebra.projection import Matrix, Vector
from ..tables.arrays import Indices, each_cell
from ..tables.column import Values
from .terms import ONE, Power, Term, Variable

_FAR_FOR_A_LINE = 1e5
_FAR_FOR_A_CURVE = 10
"""How many times its spread a column may lie from 0 before its last written digits matter."""
_BATCH = 50_000


class _Products(NamedTuple):
    """How the powers of one column x are replaced."""

    places: list[int]
    """Of the polynomial's terms, from the lowest power up."""
    place_of_x: int
    centre: float
    scale: float
    nodes: list[float]
    """Centred and scaled, as x is."""


@dataclass(frozen=True, eq=False)
class Basis:
    """B = A·to_terms and A = B·from_terms."""

    B: Matrix
    to_terms: Matrix
    from_terms: Matrix
    polynomials: list[_Products]

    def applied_to(self, A: Matrix) -> Matrix:
        """B for other rows."""
        B = A.copy()
        for places, place_of_x, centre, scale, nodes in self.polynomials:
            for (before, place), node in zip(pairwise(places), nodes, strict=True):
                B[:, place] = B[:, before] * ((A[:, place_of_x] - centre) / scale - node)
        return B


def centred_basis(A: Matrix, terms: Sequence[Term], columns: Sequence[Values], rows: Indices) -> Basis:
    B = A
    to_terms = np.eye(len(terms))
    from_terms = np.eye(len(terms))
    polynomials = []
    place_of = {term: j for j, term in enumerate(terms)}
    for first, term in enumerate(terms):
        places = [place_of[ONE], first] if ONE in place_of else [first]
        degree = 1
        while Power(term, degree + 1) in place_of:
            degree += 1
            places.append(place_of[Power(term, degree)])
        if not isinstance(term, Variable) or len(places) < 2 or place_of[term] != first:
            continue
        x = A[:, first]
        if degree == 1 and not is_far(x):
            continue  # `project` centres well enough, and B need not be a copy.
        some = np.sort(x[:: max(1, len(x) // 1000)])
        centre = some[len(some) // 2]
        offsets = (
            offsets_from(centre, x, columns[term.column], rows) if is_far(x, _FAR_FOR_A_CURVE) else x - centre
        )
        if np.ptp(offsets) == 0:
            offsets = np.zeros(len(x))
        scale = np.ldexp(1.0, math.frexp(np.abs(offsets).max())[1])
        B = A.copy(order="F") if B is A else B
        t = offsets / scale
        nodes = list[float]()
        for before, place in pairwise(places):
            nodes.append(float(t[np.abs(B[:, before]).argmax()]) if nodes or before == first else 0.0)
            B[:, place] = B[:, before] * (t - nodes[-1])
        block = np.ix_(places, places)
        to_terms[block], from_terms[block] = _changes_of_basis(
            [centre + scale * node for node in nodes], scale
        )
        polynomials.append(_Products(places, first, centre, scale, nodes))
    return Basis(B, to_terms, from_terms, polynomials)


def is_far(values: Vector, times: float = _FAR_FOR_A_LINE) -> bool:
    return bool(abs(values[0]) > times * np.ptp(values))


def offsets_from(centre: float, floats: Vector, values: Values, rows: Indices) -> Vector:
    spread = np.ptp(floats)
    is_whole = abs(centre) + spread < 2**53 and spread > 0 and (floats == np.rint(floats)).all()
    return floats - centre if is_whole else _exact_offsets(values, rows, centre)


def _exact_offsets(values: Values, rows: Indices, centre: float) -> Vector:
    """Subtract before rounding: a float cannot hold every digit of a timestamp in nanoseconds."""
    if values.decimals is not None:
        cells = each_cell(values.decimals[rows])
        middle = Decimal(centre)
        return np.fromiter((Decimal(cell) - middle for cell in cells), float, len(rows))
    origin = Fraction(centre)
    batches = (values.exact(rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH))
    return np.fromiter((value - origin for batch in batches for value in batch), float, len(rows))


def _changes_of_basis(nodes: Sequence[float], scale: float) -> tuple[Matrix, Matrix]:
    """Column j holds the jth product in powers of x, and xʲ in the products."""
    products = np.eye(len(nodes) + 1)
    powers = np.eye(len(nodes) + 1)
    for j, node in enumerate(nodes, 1):
        products[: j + 1, j] = np.convolve(products[:j, j - 1], [-node / scale, 1 / scale])
        # x times a product is its node times that product, plus `scale` times the next.
        powers[: j + 1, j] = np.append(powers[:j, j - 1] * nodes[:j], 0) + np.append(
            0, scale * powers[:j, j - 1]
        )
    return products, powers
