"""What either solver hands back."""

from dataclasses import dataclass

from ..algebra.exact import ExactProjection
from ..algebra.projection import Projection, Vector
from .basis import Basis


@dataclass(frozen=True, eq=False)
class Factored:
    """`fit` projects b less `level`, which the constant term takes up, onto the basis."""

    basis: Basis
    fit: Projection
    level: float


@dataclass(frozen=True, eq=False)
class Solution:
    projection: Projection
    sse: float
    r_squared: float | None
    standard_errors: Vector | None
    """None when columns are dependent or no rows are left over to estimate the noise."""
    condition_number: float
    """Of A as it stands, unscaled. Infinite when columns are dependent."""
    on_own_side: int
    """How many rows have a fitted value with the sign of their target."""
    exact: ExactProjection | None = None
    """None when it was solved in floats."""
    factored: Factored | None = None
    """Only if the problem asked to keep it."""
