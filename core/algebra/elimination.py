"""Gaussian elimination of the normal equation, pivot by pivot, as it is done by hand."""

from fractions import Fraction
from typing import NamedTuple

from .exact import ExactMatrix


class Clearing(NamedTuple):
    """The row operations that leave zeros below one pivot, and the matrix after them."""

    pivot: int
    multiples: dict[int, Fraction]
    """For each row below the pivot, how much of the pivot's row was added to it."""
    matrix: ExactMatrix


def eliminate(augmented: ExactMatrix) -> tuple[list[Clearing], ExactMatrix]:
    """The clearing below each pivot of [AᵀA | Aᵀb], and its reduced form.

    In a Gram matrix a zero on the diagonal means a row of zeros, so no exchange is needed.

    >>> [list(map(str, row)) for row in eliminate(((Fraction(3), 3, 6), (Fraction(3), 5, 0)))[1]]
    [['1', '0', '5'], ['0', '1', '-3']]
    """
    rows = list(augmented)
    clearings = []

    def clear(j: int, others: range) -> dict[int, Fraction]:
        multiples = {i: -rows[i][j] / rows[j][j] for i in others}
        for i, multiple in multiples.items():
            rows[i] = tuple(entry + multiple * other for entry, other in zip(rows[i], rows[j], strict=True))
        return multiples

    for j in range(len(rows) - 1):
        if rows[j][j]:
            clearings.append(Clearing(j, clear(j, range(j + 1, len(rows))), tuple(rows)))
    for j in reversed(range(len(rows))):
        if pivot := rows[j][j]:
            rows[j] = tuple(entry / pivot for entry in rows[j])
            clear(j, range(j))
    return clearings, tuple(sorted(rows, key=lambda row: not any(row)))
