"""A fit to labels of ±1 over two coordinates, which ui/web/marks/boundary.js draws."""

from typing import Literal

from ....text.roles import Role
from . import Mark


class Sides(Mark, frozen=True):
    """Tints where the fit is positive, and where it is negative."""


class LevelLine(Mark, frozen=True):
    """Where the fit has this value."""

    value: float
    role: Role
    label: str
    of: Literal["x", "guess"] = "x"
    dashed: bool = False


class Rings(Mark, frozen=True):
    """Rings the rows that are not on their own side."""

    role: Role


class Posts(Mark, frozen=True):
    """Each label as a height over the ground."""

    role: Role


class Ramp(Mark, frozen=True):
    """The fitted plane, and the line where it cuts the ground."""

    role: Role
    label: str


class Drops(Mark, frozen=True):
    """From each label to the fitted plane."""

    role: Role
