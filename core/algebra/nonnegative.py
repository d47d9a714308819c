"""The least of a quadratic over amounts that may not be negative, with no rounding.

This is Lawson and Hanson's active set. Each round lowers the quadratic and ends at the least for the
amounts in use, so no set comes twice, whatever the ties.
"""

from collections.abc import Container, Sequence
from fractions import Fraction

from .exact import MAX_COST, ExactMatrix, ExactVector, dot

_COST_OF_A_FRACTION = 400
"""Of an operation on short Fractions, in operations on machine words."""


class TooCostly(ArithmeticError):
    """The fractions have grown too long to go on with."""


def least_nonnegative(
    gram: ExactMatrix, gains: Sequence[Fraction], preferred: Container[int] = ()
) -> ExactVector:
    """The x ≥ 0 that makes xᵀ·gram·x − 2·gainsᵀx least. It must have a least, but `gram` may be singular.

    Amounts that are `preferred` are raised before any others.
    """
    table = _Table(gram, gains)
    while True:
        waiting = [j for j in range(len(gains)) if j not in table.used and table.slopes[j] > 0]
        if not waiting:
            return tuple(table.x)
        table.bring_in(max(waiting, key=lambda j: (j in preferred, table.slopes[j] ** 2 / gram[j][j])))


class _Table:
    """The amounts so far, with the inverse of the Gram matrix of those in use."""

    def __init__(self, gram: ExactMatrix, gains: Sequence[Fraction]) -> None:
        self._gram = gram
        self._gains = gains
        self._inverse: list[list[Fraction]] = []
        self._cost = 0.0
        self.used: list[int] = []
        self.x = [Fraction(0)] * len(gains)
        self.slopes = list(gains)

    def bring_in(self, j: int) -> None:
        """Raises amount j while those in use stay at their best. Any that reaches 0 on the way drops out."""
        while True:
            overlaps = [self._gram[i][j] for i in self.used]
            shares = [dot(row, overlaps) for row in self._inverse]
            # The squared length of what column j has beside the others: 0 if it depends on them.
            rest = self._gram[j][j] - dot(overlaps, shares)
            self._count_cost(rest)
            stops = {
                place: self.x[self.used[place]] / share for place, share in enumerate(shares) if share > 0
            }
            best = [(self._gains[j] - dot(self._gram[j], self.x)) / rest] if rest else []
            step = min([*best, *stops.values()])
            self.x[j] += step
            for i, share in zip(self.used, shares, strict=True):
                self.x[i] -= step * share
            if step in best:
                break
            self._drop(min(stops, key=stops.__getitem__))
        self._add(j, shares, rest)
        self.slopes = [gain - dot(row, self.x) for gain, row in zip(self._gains, self._gram, strict=True)]

    def _add(self, j: int, shares: Sequence[Fraction], rest: Fraction) -> None:
        edge = [-share / rest for share in shares]
        self._inverse = [
            [*(entry - share * other for entry, other in zip(row, edge, strict=True)), last]
            for row, share, last in zip(self._inverse, shares, edge, strict=True)
        ]
        self._inverse.append([*edge, 1 / rest])
        self.used.append(j)

    def _drop(self, place: int) -> None:
        del self.used[place]
        edge = self._inverse.pop(place)
        corner = edge.pop(place)
        for row in self._inverse:
            share = row.pop(place) / corner
            row[:] = [entry - share * other for entry, other in zip(row, edge, strict=True)]

    def _count_cost(self, typical: Fraction) -> None:
        words = (typical.numerator.bit_length() + typical.denominator.bit_length()) / 60
        self._cost += 4 * (len(self.used) + 2) ** 2 * (_COST_OF_A_FRACTION + 4 * words**2)
        if self._cost > 4 * MAX_COST:
            raise TooCostly
