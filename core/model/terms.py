"""Terms: small expression trees, each of which makes one column of A from a table's columns.

A tree is sent to the browser as it is, where ui/web/maths/terms.js evaluates it for the preview.
"""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

Columns = Sequence[NDArray[Any]]
"""Arrays of floats, or of Fractions. A term's values are of the same kind."""

_ROUNDING = 1e-15


class _Node(Struct, frozen=True, tag_field="kind", tag=str.lower): ...


class Number(_Node, frozen=True):
    digits: str
    """A plain decimal, "π" or "e"."""
    value: float


class Variable(_Node, frozen=True):
    column: int


class Level(_Node, frozen=True):
    """1 in the rows of one group and 0 in the rest. Its column holds each row's group as a number."""

    column: int
    group: int
    label: str


class Power(_Node, frozen=True):
    base: "Term"
    exponent: int


class Call(_Node, frozen=True):
    """`name` is one of OPERATORS, RELATIONS or FUNCTIONS."""

    name: str
    arguments: tuple["Term", ...]


Term = Number | Variable | Level | Power | Call
ONE = Number("1", 1.0)
CONSTANTS = {"π": Number("π", math.pi), "e": Number("e", math.e)}


def _settled(value: Any, size: Any) -> Any:
    """Scaled to length 1, a column of rounding noise such as sin(πt) would pass for a direction."""
    return np.where(np.abs(value) < _ROUNDING * np.abs(size), 0.0, value)


def _sine(angle: Any) -> Any:
    return _settled(np.sin(angle), angle)


def _cosine(angle: Any) -> Any:
    return _settled(np.cos(angle), angle)


RELATIONS: dict[str, Callable[..., Any]] = {
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
    "=": operator.eq,
    "≠": operator.ne,
}
OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": np.power,
    "minus": operator.neg,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sin": _sine,
    "cos": _cosine,
    "tan": lambda angle: _sine(angle) / _cosine(angle),
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "exp": np.exp,
    "log": np.log,
    "log10": np.log10,
    "log2": np.log2,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "floor": np.floor,
    "ceil": np.ceil,
    "max": np.maximum,
    "min": np.minimum,
}
_WAVES = ("sin", "cos", "tan")
STEPS = {*RELATIONS, "floor", "ceil"}
_RATIONAL = {*STEPS, *OPERATORS.keys() - {"^"}, "abs", "max", "min"}
_CALLS = RELATIONS | OPERATORS | FUNCTIONS
_as_fractions = np.frompyfunc(lambda value: Fraction(int(value)), 1, 1)


def float_values(term: Term, columns: Columns) -> Any:
    """NaN or infinite where it has no value. A term with no column in it gives one number."""
    if isinstance(term, Number):
        return np.float64(term.value)
    if isinstance(term, Variable):
        return columns[term.column]
    if isinstance(term, Level):
        return (columns[term.column] == term.group).astype(float)
    parts = [float_values(part, columns) for part in parts_of(term)]
    with np.errstate(all="ignore"):
        if isinstance(term, Call) and term.name in STEPS:
            # 100·0.29 falls just short of 29 in floats, and must not land on the other side of a step.
            edge = parts[1] if term.name in RELATIONS else np.rint(parts[0])
            parts[0] = np.where(_settled(parts[0] - edge, edge / 2), parts[0], edge)
        value = parts[0] ** term.exponent if isinstance(term, Power) else _CALLS[term.name](*parts)
        if isinstance(term, Call) and term.name in ("+", "-"):
            value = _settled(value, parts[0])
    # 1/(1/0) and log(-1) > 0 would otherwise hide that a part has no value.
    for part in parts:
        if not (is_finite := np.isfinite(part)).all():
            value = np.where(is_finite, value, np.nan)
    return np.asarray(value, float)


def plain_values(term: Term, columns: Columns) -> Any:
    """As the formula comes out in NumPy or MATLAB, with nothing done about rounding."""
    if not isinstance(term, Call | Power):
        return float_values(term, columns)
    parts = [plain_values(part, columns) for part in parts_of(term)]
    with np.errstate(all="ignore"):
        if isinstance(term, Power):
            return parts[0] ** term.exponent
        call = getattr(np, term.name) if term.name in _WAVES else _CALLS[term.name]
        return np.asarray(call(*parts), float)


def wave_error(term: Term, columns: Columns) -> float:
    """How wrong floats get its sines and cosines, beside their size. A large angle loses its last digits."""
    worst = 0.0
    for node in nodes(term):
        if isinstance(node, Call) and node.name in _WAVES and not isinstance(node.arguments[0], Variable):
            angle, value = (np.abs(float_values(each, columns)).max() for each in (node.arguments[0], node))
            if value:
                worst = max(worst, float(_ROUNDING * angle / value))
    return worst


def exact_values(term: Term, columns: Columns) -> Any:
    """For a rational term."""
    if isinstance(term, Number):
        return Fraction(term.digits)
    if isinstance(term, Variable):
        return columns[term.column]
    if isinstance(term, Level):
        return _as_fractions(columns[term.column] == term.group)
    parts = [exact_values(part, columns) for part in parts_of(term)]
    if isinstance(term, Power):
        return parts[0] ** term.exponent
    value = _CALLS[term.name](*parts)
    return _as_fractions(value) if term.name in STEPS else value


def parts_of(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Call):
        return term.arguments
    return (term.base,) if isinstance(term, Power) else ()


def nodes(term: Term) -> Iterator[Term]:
    yield term
    for part in parts_of(term):
        yield from nodes(part)


def is_rational(term: Term) -> bool:
    """Whether it makes fractions of fractions."""
    return all(
        node.name in _RATIONAL if isinstance(node, Call) else node not in CONSTANTS.values()
        for node in nodes(term)
    )


def columns_in(*terms: Term) -> tuple[int, ...]:
    """In the order in which they first appear."""
    leaves = (node for term in terms for node in nodes(term) if isinstance(node, Variable | Level))
    return tuple(dict.fromkeys(leaf.column for leaf in leaves))


def rebuilt(term: Term, leaf: Callable[[Variable | Level], Term]) -> Term:
    """With each column's place taken by what `leaf` makes of it."""
    if isinstance(term, Power):
        return replace(term, base=rebuilt(term.base, leaf))
    if isinstance(term, Call):
        return replace(term, arguments=tuple(rebuilt(part, leaf) for part in term.arguments))
    return term if isinstance(term, Number) else leaf(term)


def polynomial_terms(columns: Iterable[int], degree: int = 1, intercept: bool = True) -> tuple[Term, ...]:
    """The constant, then the rising powers of each column in turn."""
    powers = tuple(
        Power(Variable(column), exponent) if exponent > 1 else Variable(column)
        for column in columns
        for exponent in range(1, degree + 1)
    )
    return (ONE, *powers) if intercept else powers
