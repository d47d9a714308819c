"""Gram–Schmidt in fractions, and the orthogonal complement. Square roots come in last.

A q keeps its column's number: a dependent a₂ leaves q₁ and q₃, so that no label changes under a drag.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .exact import ExactMatrix, ExactVector, dot, less, project_exact, transpose

_LARGEST_TRIED = 2000


@dataclass(frozen=True)
class Orthogonal:
    rests: ExactMatrix
    """For each column, what is left of it beside the earlier ones. A dependent column leaves 0."""

    @property
    def kept(self) -> list[int]:
        """The columns that give a q."""
        return [j for j, rest in enumerate(self.rests) if any(rest)]

    def share(self, i: int, vector: ExactVector) -> Fraction:
        """How much of rest i lies in the vector's shadow."""
        return share_of(self.rests[i], vector)


def share_of(direction: ExactVector, vector: ExactVector) -> Fraction:
    return dot(direction, vector) / (dot(direction, direction) or 1)


def gram_schmidt(A: ExactMatrix) -> Orthogonal:
    """
    >>> A = project_exact([[1, 0], [1, 1], [1, 2]], [0, 0, 0]).A
    >>> [list(map(str, rest)) for rest in gram_schmidt(A).rests]
    [['1', '1', '1'], ['-1', '0', '1']]
    """
    rests: list[ExactVector] = []
    for column in transpose(A):
        rest = column
        for earlier in rests:
            rest = less(rest, earlier, share_of(earlier, column))
        rests.append(rest)
    return Orthogonal(tuple(rests))


def complement(A: ExactMatrix) -> ExactMatrix:
    """A basis of N(Aᵀ), each vector ending with a 1 and then zeros."""
    return project_exact(transpose(A), [0] * len(A[0])).null_space


def in_whole_numbers(vector: ExactVector) -> ExactVector:
    """The shortest vector of whole numbers in the same direction."""
    times = Fraction(
        math.lcm(*(entry.denominator for entry in vector)),
        math.gcd(*(entry.numerator for entry in vector)) or 1,
    )
    return tuple(entry * times for entry in vector)


def whole_if_short(basis: ExactMatrix) -> ExactMatrix:
    """The basis in whole numbers, unless they would be long."""
    whole = tuple(map(in_whole_numbers, basis))
    return whole if all(abs(entry) < 1000 for vector in whole for entry in vector) else basis


def rest_projector(P: ExactMatrix) -> ExactMatrix:
    """I − P."""
    return tuple(
        tuple(1 - entry if i == j else -entry for j, entry in enumerate(row)) for i, row in enumerate(P)
    )


class Surd(NamedTuple):
    """factor·√root, or factor/√root where `is_below`."""

    factor: Fraction
    root: int
    is_below: bool


def over_root(top: Fraction, square: Fraction) -> Surd:
    """top/√square, as a student would simplify it.

    >>> over_root(Fraction(3), Fraction(3)), over_root(Fraction(2), Fraction(8))
    (Surd(factor=Fraction(1, 1), root=3, is_below=False), Surd(factor=Fraction(1, 1), root=2, is_below=True))
    """
    root = square.numerator * square.denominator
    factor = top * square.denominator
    for trial in range(2, _LARGEST_TRIED):
        if trial * trial > root:
            break
        while not root % (trial * trial):
            root = root // (trial * trial)
            factor = factor / trial
    if math.isqrt(root) ** 2 == root or not factor:
        return Surd(factor / math.isqrt(root), 1, False)
    # 2/√6 stays beside its neighbour 1/√6, but 14/√42 is √42/3.
    is_below = factor.numerator % root and (math.gcd(factor.numerator, root) == 1 or factor**2 < root)
    return Surd(factor, root, True) if is_below else Surd(factor / root, root, False)
