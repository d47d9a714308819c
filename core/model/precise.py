"""Terms that have no fractions, worked to some 75 digits.

A float gets sin(2πt/86400) of a timestamp wrong in its eleventh digit, and cannot tell a small result from a
0 that rounding has spoilt. With this many digits the two are far apart.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any, Self

from ..algebra.exact import fraction_of
from .terms import OPERATORS, RELATIONS, Level, Number, Power, Term, Variable, parts_of

_BITS = 256
_ROUNDING = 2.0**-220
_SMALLEST = 1e-320
"""Below this a float is 0, and a fraction could be of any length."""


class Irrational(float):
    """A number with no fraction. It serves as a float, and `precise` holds more of its digits."""

    precise: Fraction

    @classmethod
    def of(cls, term: Term) -> Self:
        """For a term with no column in it."""
        precise = precise_value(term, ())
        number = cls(precise)
        number.precise = precise
        return number


def precise_value(term: Term, row: Sequence[Fraction]) -> Fraction:
    """Raises ArithmeticError where the term has no real value.

    >>> from .terms import CONSTANTS, Call
    >>> precise_value(Call("sin", (Call("*", (CONSTANTS["π"], Variable(0))),)), [Fraction(10**9)])
    Fraction(0, 1)
    """
    value = _value(term, row)
    if abs(value) < _SMALLEST:
        return Fraction(0)
    return fraction_of(value)


@cache
def _mp() -> Any:
    import mpmath  # Only a fit with no fractions pays for the import.

    context = mpmath.mp.clone()
    context.prec = _BITS
    return context


def _from_fraction(value: Fraction) -> Any:
    return _mp().mpf(value.numerator) / value.denominator


def _value(term: Term, row: Sequence[Fraction]) -> Any:
    mp = _mp()
    match term:
        case Number("π"):
            return +mp.pi
        case Number("e"):
            return +mp.e
        case Number(digits):
            return _from_fraction(Fraction(digits))
        case Variable(column):
            return _from_fraction(row[column])
        case Level(column, group):
            return mp.mpf(1 if row[column] == group else 0)
    parts = [_value(part, row) for part in parts_of(term)]
    value = parts[0] ** term.exponent if isinstance(term, Power) else _called(term.name, *parts)
    if not isinstance(value, mp.mpf) or not mp.isfinite(value):
        raise ArithmeticError
    return value


def _called(name: str, u: Any, v: Any = None) -> Any:
    mp = _mp()
    if name in RELATIONS:
        return mp.mpf(int(RELATIONS[name](_settled(u - v, v), 0)))
    match name:
        case "+" | "-":
            return _settled(OPERATORS[name](u, v), u)
        case "*":
            return u * v
        case "/":
            return u / v
        case "^":
            return u**v
        case "minus":
            return -u
        case "abs":
            return abs(u)
        case "max":
            return max(u, v)
        case "min":
            return min(u, v)
        case "sin" | "cos":
            return _settled(getattr(mp, name)(u), u)
        case "tan":
            return _called("sin", u) / _called("cos", u)
        case "log" | "log10" | "log2":
            base = {"log": mp.e, "log10": 10, "log2": 2}[name]
            return _settled(mp.log(u, base), 1)
        case "floor" | "ceil":
            whole = mp.nint(u)
            return getattr(mp, name)(u) if _settled(u - whole, whole) else whole
    return getattr(mp, name)(u)


def _settled(value: Any, operand: Any) -> Any:
    """What is no more than the operand's rounding is the 0 that it stands for."""
    return _mp().zero if abs(value) <= _ROUNDING * abs(operand) else value
