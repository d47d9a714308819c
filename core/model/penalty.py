"""A price on large coefficients: λ‖x‖² for ridge and λ‖x‖₁ for the lasso."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..text.errors import InputError, excerpt
from .cells import read_cell
from .problem import Problem

PenaltyKind = Literal["ridge", "lasso"]

_WIDEST_EXPONENT = 100
"""Past this, λ times a coefficient may be no float."""


@dataclass(frozen=True)
class Penalty:
    kind: PenaltyKind
    strength: Fraction
    """λ."""
    on_constant: bool = False

    def penalised(self, problem: Problem) -> tuple[bool, ...]:
        """For each term, whether its coefficient is paid for."""
        return tuple(self.on_constant or j != problem.constant for j in range(len(problem.terms)))

    def strengths(self, problem: Problem) -> tuple[Fraction, ...]:
        """For each term, λ or 0."""
        return tuple(self.strength if is_paid else Fraction(0) for is_paid in self.penalised(problem))


def read_strength(text: str) -> Fraction:
    """λ as typed. Anything else raises `InputError`.

    >>> read_strength("1/3"), read_strength("10^-2")
    (Fraction(1, 3), Fraction(1, 100))
    """
    try:
        strength = read_cell(text)
    except InputError:
        raise InputError("penalty.unreadable", text=excerpt(text)) from None
    if not isinstance(strength, Fraction):
        raise InputError("penalty.unreadable", text=excerpt(text))
    if strength < 0:
        raise InputError("penalty.negative", text=excerpt(text))
    if strength and max(strength, 1 / strength) > 10**_WIDEST_EXPONENT:
        raise InputError("penalty.out_of_range", text=excerpt(text), limit=_WIDEST_EXPONENT)
    return strength
