"""What floats make of a projection as a₂ turns toward a₁.

The usual plane is tilted, because columns along the axes hide the loss. a₂ = a₁ + t·v, with t cut to 49
binary places: every entry is then a float exactly and lies in the plane exactly, so the exact answer is the
answer to the very problem that the methods are given, and p is the same at every angle. In another plane
the entries may be rounded, and the methods are then judged on the rounded ones.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ..algebra.exact import ExactMatrix, ExactProjection, ExactVector, dot, project_exact
from .five_methods import METHODS, Floats, Method

ANGLES = (1.0, 0.7, 0.5, 0.3, 0.2, *(10.0**-power for power in range(1, 13)), 0.0)
ALL_DIGITS = 16.0


@dataclass(frozen=True)
class Plane:
    first: ExactVector
    sideways: ExactVector
    """At right angles to the first, and as long to within rounding."""


TILTED = Plane(tuple(map(Fraction, (2, 1, 2))), tuple(map(Fraction, (-2, 2, 1))))


def plane_of(a1: ExactVector, a2: ExactVector) -> Plane | None:
    """None if the columns span no plane."""
    rest = project_exact([[entry] for entry in a1], a2).e
    if not any(a1) or not any(rest):
        return None
    stretch = Fraction(math.sqrt(dot(a1, a1) / dot(rest, rest)))
    return Plane(a1, tuple(stretch * entry for entry in rest))


@dataclass(frozen=True)
class Trial:
    angle: float
    exact: ExactProjection
    digits: dict[str, float]
    """Correct digits of x̂ as a vector, by method; 0 where it gives no answer."""
    condition: float
    """κ(A). κ(AᵀA) is its square."""


def _tangent(angle: float) -> Fraction:
    return Fraction(round(math.tan(angle) * 2**49), 2**49)


def columns_at(angle: float, plane: Plane = TILTED) -> ExactMatrix:
    t = _tangent(angle)
    return tuple((entry, entry + t * side) for entry, side in zip(plane.first, plane.sideways, strict=True))


@lru_cache(maxsize=32)
def trials(b: ExactVector, plane: Plane = TILTED) -> tuple[Trial, ...]:
    """One trial for each of ANGLES."""
    return tuple(_trial(angle, b, plane) for angle in ANGLES)


def _trial(angle: float, b: ExactVector, plane: Plane) -> Trial:
    exact_A = columns_at(angle, plane)
    a1, a2 = ([float(entry) for entry in column] for column in zip(*exact_A, strict=True))
    target = [float(entry) for entry in b]
    # Rounding A and b is no fault of a method, so they are judged on the floats that they were given.
    given = [tuple(map(Fraction, row)) for row in zip(a1, a2, strict=True)]
    truth = project_exact(given, map(Fraction, target)).coefficients
    digits = {name: _correct_digits(method, a1, a2, target, truth) for name, method in METHODS.items()}
    t = float(_tangent(angle))
    condition = (2 + t * t + math.sqrt(4 + t**4)) / (2 * t) if t else math.inf
    return Trial(angle, project_exact(exact_A, b), digits, condition)


def _correct_digits(method: Method, a1: Floats, a2: Floats, b: Floats, truth: ExactVector) -> float:
    try:
        error = [Fraction(found) - true for found, true in zip(method(a1, a2, b), truth, strict=True)]
    except (ZeroDivisionError, ValueError, OverflowError):
        return 0.0
    # When x̂ = 0 there is nothing to be relative to but the size that b could have made it.
    size = dot(truth, truth) or Fraction(math.hypot(*b) / math.hypot(*a1)) ** 2
    if not any(error):
        return ALL_DIGITS
    return min(ALL_DIGITS, max(0.0, -math.log10(dot(error, error) / size) / 2))
