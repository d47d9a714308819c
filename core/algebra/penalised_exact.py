"""Ridge and lasso in rationals, so that a coefficient which the lasso drops is truly 0.

`strengths` holds λ for each coefficient that is penalised, and 0 for each that is not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from .exact import (
    ExactMatrix,
    ExactProjection,
    ExactVector,
    dot,
    gram_inverse,
    identity,
    is_affordable,
    less,
    product,
    project_exact,
    transpose,
    weighted,
)
from .nonnegative import TooCostly, least_nonnegative

_Signed = tuple[int, int]
"""A column's place, and 1 or −1 for the way in which it is taken."""


@dataclass(frozen=True)
class ExactPenalised:
    """b = p + e with p = A·coefficients, where e leans toward the penalised columns."""

    coefficients: ExactVector
    p: ExactVector
    e: ExactVector
    is_unique: bool
    effective_count: Fraction

    def in_place_of(self, plain: ExactProjection) -> ExactProjection:
        """The plain fit's A, b and weights, with this x̂, p and e."""
        return replace(plain, coefficients=self.coefficients, p=self.p, e=self.e)


def stacked(plain: ExactProjection, strengths: ExactVector) -> tuple[ExactMatrix, ExactVector, ExactVector]:
    """Ridge's taller A, b and weights. A row of I with weight λ acts as a row of √λ·I, with no root."""
    zeros = (Fraction(0),) * len(strengths)
    weights = plain.weights or (Fraction(1),) * len(plain.b)
    return plain.A + identity(len(strengths)), plain.b + zeros, weights + strengths


def ridge_exact(plain: ExactProjection, strengths: ExactVector) -> ExactPenalised:
    """The unpenalised columns must be independent. May raise `TooCostly`.

    >>> plain = project_exact([[1, 0], [1, 1], [1, 2]], [6, 0, 0])
    >>> ridge_exact(plain, (Fraction(0), Fraction(1))).coefficients
    (Fraction(4, 1), Fraction(-2, 1))
    """
    A, b, weights = stacked(plain, strengths)
    if not is_affordable([*transpose(A), b], weights):
        raise TooCostly
    taller = project_exact(A, b, weights)
    diagonal = [row[j] for j, row in enumerate(gram_inverse(taller))]
    trace = len(strengths) - dot(strengths, diagonal)
    n = len(plain.b)
    return ExactPenalised(taller.coefficients, taller.p[:n], taller.e[:n], True, trace)


def lasso_exact(plain: ExactProjection, strengths: ExactVector) -> ExactPenalised:
    """Where several x̂ are best, it gives one whose columns in use are independent. May raise `TooCostly`.

    >>> plain = project_exact([[1, 0], [1, 1], [1, 2]], [6, 0, 0])
    >>> lasso_exact(plain, (Fraction(8), Fraction(8))).coefficients
    (Fraction(2, 3), Fraction(0, 1))
    """
    heavy = tuple(weighted(column, plain.weights) for column in transpose(plain.A))
    gram = product(heavy, plain.A)
    right = [dot(column, plain.b) for column in heavy]
    # With each column taken both ways no amount need be negative, and |x| is just the amount.
    both_ways = [(j, sign) for j in range(len(strengths)) for sign in (1, -1)]
    gains = [sign * right[j] - strengths[j] / 2 for j, sign in both_ways]
    unpenalised = [place for place, (j, _) in enumerate(both_ways) if not strengths[j]]
    amounts = least_nonnegative(_signed(gram, both_ways), gains, unpenalised)
    x = less(amounts[::2], amounts[1::2])
    p = tuple(dot(row, x) for row in plain.A)
    e = less(plain.b, p)
    leaning = [entry - dot(row, x) for entry, row in zip(right, gram, strict=True)]
    free = [j for j, entry in enumerate(x) if entry or not strengths[j]]
    tied = [(j, sign) for j, sign in both_ways if j not in free and sign * leaning[j] == strengths[j] / 2]
    rank = len(free) if plain.is_unique else _rank(plain, free)
    is_unique = plain.is_unique or (rank == len(free) and not _can_take_over(gram, free, tied))
    return ExactPenalised(x, p, e, is_unique, Fraction(rank))


def _signed(gram: ExactMatrix, columns: Sequence[_Signed]) -> ExactMatrix:
    return tuple(tuple(one * other * gram[i][j] for j, other in columns) for i, one in columns)


def _rank(plain: ExactProjection, places: Sequence[int]) -> int:
    if not places:
        return 0
    return project_exact([[row[j] for j in places] for row in plain.A], plain.b, plain.weights).rank


def _can_take_over(gram: ExactMatrix, free: Sequence[int], tied: Sequence[_Signed]) -> bool:
    """Whether some mean of the tied columns lies in the span of the free ones, and so can do their work.

    It does if amounts of the columns can add up to 0 while those of the tied ones add up to 1.
    """
    columns = [*tied, *((j, sign) for j in free for sign in (1, -1))]
    counted = [Fraction(column in tied) for column in columns]
    with_total = tuple(
        tuple(entry + one * other for entry, other in zip(row, counted, strict=True))
        for row, one in zip(_signed(gram, columns), counted, strict=True)
    )
    return dot(counted, least_nonnegative(with_total, counted)) == 1
