"""Marks of the four subspaces and the SVD. Each heading names the file of ui/web that draws them."""

from collections.abc import Sequence
from typing import Literal

from ....text.roles import Role
from ..conditions import Condition
from . import Grip, Mark

# The four subspaces (marks/subspaces.js).


class Subspace(Mark, frozen=True):
    """As much of it as the picture holds. The stage fills in the {dimension} of its name."""

    half: Literal["range", "null"]
    """The row space or the column space, or else the null space at right angles to it."""
    role: Role
    label: str
    zero_label: str
    """Its name when it is only 0."""
    whole_label: str
    """Its name when it is the whole space."""


class SubspaceCorner(Mark, frozen=True):
    """The right angle between a picture's two subspaces."""

    role: Role


class Solutions(Mark, frozen=True):
    """The parallel to N(A) through x⁺."""

    role: Role
    label: str


class NearestSolution(Mark, frozen=True):
    """The right angle at x⁺, and in ℝ² the circle about 0 that touches the solutions there."""

    role: Role


class Parallel(Mark, frozen=True):
    """The parallel to N(A) through the user's x, along which Ax stands still."""

    role: Role


class InputTip(Mark, frozen=True):
    """The handle by which x is dragged in ℝᵏ."""

    role: Role
    grip: Grip


# The circle and the ellipse (marks/ellipse.js). With `is_image`, a mark shows in ℝⁿ what A makes of it.


class UnitCircle(Mark, frozen=True):
    """In the plane of v₁ and v₂."""

    role: Role
    is_image: bool


class PerpendicularPair(Mark, frozen=True):
    """Two unit vectors on that circle, which the switch `turn` turns."""

    roles: Sequence[Role]
    is_image: bool
    names: Sequence[str]
    """Shown once their images are perpendicular: along v₁, along v₂, and for an image that is 0."""
    settled_when: Condition
    """While this holds they are v₁ and v₂, however they were turned."""
    grip: Grip | None = None


# What a small σ does (marks/doubt.js). Truncating drops the term of the smallest σ.


class DoubtRing(Mark, frozen=True):
    """A small circle around p in the column space, or the x's that land on it."""

    role: Role
    is_image: bool
    truncated_when: Condition
    drawn_when: Condition
    """Until then it only keeps its room, so that the camera need not move for it."""


class TermChain(Mark, frozen=True):
    """The terms (uᵢᵀb/σᵢ)vᵢ of x⁺, head to tail."""

    roles: Sequence[Role]
    """The last is for all further terms."""
    label: str
    """The stage fills in {i}."""
    earlier_label: str
    """Of the first {i} terms, which are one arrow where the view cannot hold them all."""
    truncated_when: Condition


class Truncation(Mark, frozen=True):
    """The truncated x, or its image with the error that it leaves."""

    role: Role
    is_image: bool
    label: str
