"""Terms: small expression trees, each of which makes one column of A from a table's columns.

A tree is sent to the browser as it is, where ui/web/maths/terms.js evaluates it for the preview.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct
from numpy.typing import NDArray

from ..text.notation import superscript

Columns = Sequence[NDArray[Any]]
"""Arrays of floats, or of Fractions. A term's values are of the same kind."""


class _Node(Struct, frozen=True, tag_field="kind", tag=str.lower): ...


class Constant(_Node, frozen=True):
    def name(self, names: Sequence[str]) -> str:
        return "1"

    def values(self, columns: Columns) -> Any:
        return Fraction(1)


class Variable(_Node, frozen=True):
    column: int

    def name(self, names: Sequence[str]) -> str:
        return names[self.column]

    def values(self, columns: Columns) -> Any:
        return columns[self.column]


class Power(_Node, frozen=True):
    base: "Term"
    exponent: int

    def name(self, names: Sequence[str]) -> str:
        base = self.base.name(names)
        return (base if base.isidentifier() else f"({base})") + superscript(self.exponent)

    def values(self, columns: Columns) -> Any:
        return self.base.values(columns) ** self.exponent


Term = Constant | Variable | Power


def polynomial_terms(columns: Iterable[int], degree: int = 1, intercept: bool = True) -> tuple[Term, ...]:
    """The constant, then the rising powers of each column in turn.

    >>> [term.name("uv") for term in polynomial_terms([0, 1], degree=2)]
    ['1', 'u', 'u²', 'v', 'v²']
    """
    powers = tuple(
        Power(Variable(column), exponent) if exponent > 1 else Variable(column)
        for column in columns
        for exponent in range(1, degree + 1)
    )
    return (Constant(), *powers) if intercept else powers
