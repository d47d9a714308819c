"""Axes, which ui/web/marks/axes.js draws."""

from collections.abc import Sequence

from . import Mark


class Axes(Mark, frozen=True):
    """Ruled paper, numbered along its edges."""

    across: str = ""
    up: str = ""
    across_ticks: Sequence[tuple[float, str]] = ()
    """Places and their texts, in place of evenly spaced numbers."""
    up_ticks: Sequence[tuple[float, str]] = ()


class NumberLine(Mark, frozen=True):
    """The one axis of ℝ¹, numbered."""


class Tripod(Mark, frozen=True):
    """The three axes of ℝ³, through the origin."""

    axis_names: Sequence[str]


class Cage(Mark, frozen=True):
    """The ground and one upright of a box around everything, numbered."""

    axis_names: Sequence[str]
    ground: float | None = None
    """The height of the ground, if it is not the bottom of the box."""
