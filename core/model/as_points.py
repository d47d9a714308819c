"""A typed A as terms in t: each column becomes a polynomial that passes through its entries."""

from fractions import Fraction
from typing import NamedTuple

from ..algebra.exact import ExactMatrix, ExactVector, project_exact
from ..text.numerals import cell_text

MOST_DEGREE = 3
"""Beyond it the terms could not be read, and the curve would swing far from the points."""


class AsPoints(NamedTuple):
    t: ExactVector
    terms: str


def as_points(columns: ExactMatrix) -> AsPoints | None:
    """t is the first of the columns, or else the rows' numbers, to give the lowest powers.

    >>> as_points(((1, 1, 1), (0, 2, 5), (1, 5, 11))).terms
    '1, t, 1 + 2*t'
    """
    numbers = tuple(map(Fraction, range(1, len(columns[0]) + 1)))
    for degree in range(1, MOST_DEGREE + 1):
        for t in (*columns, numbers):
            polynomials = _through(t, columns, degree)
            if polynomials:
                return AsPoints(t, ", ".join(map(_typed, polynomials)))
    return None


def _through(t: ExactVector, columns: ExactMatrix, degree: int) -> list[ExactVector] | None:
    if len(set(t)) <= degree:
        return None
    powers = [[entry**power for power in range(degree + 1)] for entry in t]
    polynomials = []
    for column in columns:
        fit = project_exact(powers, column)
        if any(fit.e):
            return None
        polynomials.append(fit.coefficients)
    return polynomials


def _typed(coefficients: ExactVector) -> str:
    parts = [_monomial(value, power) for power, value in enumerate(coefficients) if value]
    return " + ".join(parts).replace("+ -", "- ") or "0"


def _monomial(value: Fraction, power: int) -> str:
    if power == 0:
        return cell_text(value)
    letter = "t" if power == 1 else f"t^{power}"
    return letter if value == 1 else f"{cell_text(value)}*{letter}"
