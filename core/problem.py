"""A table, the terms that make A from it, and the column that is b."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from .exact import ExactMatrix, ExactProjection, ExactVector, project_exact

MAX_DEGREE = 10


class Term(NamedTuple):
    """A table column raised to a power. Power 0 is the constant 1."""

    column: int
    power: int


CONSTANT = Term(0, 0)


def polynomial_terms(columns: list[int], degree: int = 1, intercept: bool = True) -> tuple[Term, ...]:
    """The constant, then the rising powers of each column in turn."""
    powers = tuple(Term(column, power) for column in columns for power in range(1, degree + 1))
    return (CONSTANT, *powers) if intercept else powers


@dataclass(frozen=True)
class Problem:
    rows: ExactMatrix
    terms: tuple[Term, ...]
    target: int

    @cached_property
    def A(self) -> ExactMatrix:
        return tuple(tuple(_power(row[column], power) for column, power in self.terms) for row in self.rows)

    @cached_property
    def b(self) -> ExactVector:
        return tuple(row[self.target] for row in self.rows)

    @cached_property
    def fit(self) -> ExactProjection | None:
        """None when the table is empty."""
        return project_exact(self.A, self.b) if self.rows else None


def _power(value: Fraction, power: int) -> Fraction:
    return value if power == 1 else value**power
