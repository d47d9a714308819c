"""Fractions that stand in for a problem that has none, so that one exact solver and one working serve both.

A column of fractions stays as it is, and any other is rounded to 38 digits. A result that should be 0 then
comes out near 10⁻³⁸ of its operands. To tell it from a result that is merely small, the problem is solved
again from 29 digits: a true result keeps its leading digits, and rounding noise does not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..algebra.exact import (
    ExactMatrix,
    ExactProjection,
    ExactVector,
    combination,
    dot,
    free_columns,
    is_affordable,
    project_exact,
    transpose,
    weighted,
)

_BITS = 128
_COARSE_BITS = 96
_COARSE_FLOAT_BITS = 47
"""Six fewer than a float has, so that what its own rounding caused changes too."""


class Entries(NamedTuple):
    """One column of A, or b, or the weights."""

    values: ExactVector
    tolerance: float = 0
    """0 if the values are exact. Otherwise, how near other columns must come to count as making this one."""
    are_floats: bool = False
    """Whether only a float's digits of them are known."""


@dataclass(frozen=True)
class StandIn:
    fit: ExactProjection
    coarse: ExactProjection

    @cached_property
    def cleaned(self) -> ExactProjection:
        """The fit with its zeros."""
        fit = self.fit
        coarse = self.coarse
        x, p, e = without_noise((fit.coefficients, fit.p, fit.e), (coarse.coefficients, coarse.p, coarse.e))
        return replace(
            fit, coefficients=x, p=p, e=e, null_space=without_noise(fit.null_space, coarse.null_space)
        )

    @property
    def r_squared(self) -> Fraction | None:
        if self.fit.r_squared is None or self.coarse.r_squared is None:
            return None
        return _unless_noise(self.fit.r_squared, self.coarse.r_squared)


def stand_in(columns: Sequence[Entries], b: Entries, weights: Entries | None) -> StandIn | None:
    """None if it would take over about a second, or if rounding decides the rank."""
    fit = _solved(columns, b, weights, _BITS)
    if fit is None:
        return None
    coarse = _solved(columns, b, weights, _COARSE_BITS)
    if coarse is None or free_columns(fit) != free_columns(coarse):
        return None
    return StandIn(fit, coarse)


def without_noise(rows: ExactMatrix, coarse: ExactMatrix) -> ExactMatrix:
    """A result of the stand-in, given the same result from fewer digits."""
    return tuple(tuple(map(_unless_noise, *pair)) for pair in zip(rows, coarse, strict=True))


def _unless_noise(entry: Fraction, coarse: Fraction) -> Fraction:
    # Cross-multiplied, since reducing such long fractions is slow.
    fine_top = entry.numerator * coarse.denominator
    coarse_top = coarse.numerator * entry.denominator
    return entry if 100 * abs(fine_top - coarse_top) < abs(fine_top) else Fraction(0)


def _solved(
    columns: Sequence[Entries], b: Entries, weights: Entries | None, bits: int
) -> ExactProjection | None:
    *rounded, target = (_rounded(each, bits) for each in (*columns, b))
    w = None if weights is None else _rounded(weights, bits)
    if not is_affordable([*rounded, target], w):
        return None
    # Exact columns come first, so that they are never changed.
    settled = [column for column, given in zip(rounded, columns, strict=True) if not given.tolerance]
    for j, given in enumerate(columns):
        if not given.tolerance:
            continue
        if made := _made_from(settled, rounded[j], w, given.tolerance, bits):
            rounded[j] = made
        else:
            settled.append(rounded[j])
    return project_exact(transpose(rounded), target, w)


def _made_from(
    others: Sequence[ExactVector], column: ExactVector, w: ExactVector | None, tolerance: float, bits: int
) -> ExactVector | None:
    """The column as an exact combination of the others, if it is one to within the tolerance.

    Rounded, 1, sin²t and cos²t would be independent. Rows of weight 0 have no say, and keep their entries.
    """
    square = dot(column, weighted(column, w))
    if not others or not square:
        return None
    shares, missed = combination(others, column, w)
    if missed > square * Fraction(tolerance) ** 2:
        return None
    if not missed:
        return column
    # A share is cut short of its noisy digits, so that a column with no part in this one gets exactly 0.
    short = []
    for share, other in zip(shares, others, strict=True):
        ratio = square / (dot(other, weighted(other, w)) or 1)
        short.append(_nearest_multiple(share, _magnitude(ratio) // 2 - 2 * bits // 3))
    return tuple(
        dot(short, row) if w is None or w[i] else column[i] for i, row in enumerate(transpose(others))
    )


def _rounded(entries: Entries, bits: int) -> ExactVector:
    if not entries.tolerance:
        return entries.values
    if entries.are_floats and bits == _COARSE_BITS:
        bits = _COARSE_FLOAT_BITS
    return tuple(_nearest_multiple(value, _magnitude(value) - bits) for value in entries.values)


def _magnitude(value: Fraction) -> int:
    """About its logarithm to base 2."""
    return value.numerator.bit_length() - value.denominator.bit_length()


def _nearest_multiple(value: Fraction, power_of_2: int) -> Fraction:
    step = Fraction(2) ** power_of_2
    return round(value / step) * step
