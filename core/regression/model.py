"""What to fit, and what either solver hands back."""

from dataclasses import dataclass

from ..problem import Term, polynomial_terms
from ..projection import Projection, Vector


@dataclass(frozen=True)
class Model:
    """Columns are counted from 0."""

    predictors: tuple[int, ...]
    target: int
    degree: int = 1
    intercept: bool = True
    positive: str | None = None
    """The label that stands for +1; all others stand for −1. None when the target holds numbers."""

    @property
    def terms(self) -> tuple[Term, ...]:
        return polynomial_terms(list(self.predictors), self.degree, self.intercept)


@dataclass(frozen=True, eq=False)
class Solution:
    projection: Projection
    sse: float
    r_squared: float | None
    standard_errors: Vector | None
    condition_number: float
    on_own_side: int
    """How many rows have a fitted value with the sign of their target."""
