"""Marks that bring their own coordinates, for what only Python can compute (ui/web/marks/given.js)."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ....text.roles import Role
from . import Mark

Coordinates = Sequence[Sequence[float]]
"""Points, each with two or three coordinates."""
DotShape = Literal["circle", "square", "diamond", "circle-open", "square-open", "diamond-open"]


class Scatter(Mark, frozen=True):
    points: Coordinates
    role: Role
    size: float
    shape: DotShape = "circle"
    faint: bool = False


class Polyline(Mark, frozen=True):
    points: Coordinates
    role: Role
    label: str = ""
    dashed: bool = False
    faint: bool = False


class Patch(Mark, frozen=True):
    """A tinted area with these corners."""

    points: Coordinates
    role: Role


class ZeroCurve(Mark, frozen=True):
    """Where a function of two coordinates is 0."""

    across: Sequence[float]
    up: Sequence[float]
    heights: Sequence[Sequence[float | None]]
    """heights[i][j] is the function's value at (across[i], up[j]), or None if it has none."""
    role: Role
    label: str = ""


class LegendLine(Struct, frozen=True):
    label: str
    role: Role
    shape: DotShape


class Legend(Mark, frozen=True):
    lines: Sequence[LegendLine]
    top: float = 34
    """Pixels from the top of the picture to the first line."""
    line_height: float = 20
    indent: float = 0
    """A share of the picture's width. It gives way if the longest line would not fit."""
    columns: int = 1
    """One, if this many would not fit."""
