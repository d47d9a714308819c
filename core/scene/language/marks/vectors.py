"""Marks of the picture of vectors. Each heading names the file of ui/web that draws them."""

from collections.abc import Sequence
from typing import Literal

from ....text.roles import Role
from ..conditions import ALWAYS, NEVER, Condition
from ..names import Numbered, Point, VectorName
from . import Grip, Mark, VectorLetters

# Marks between named points (marks/vectors.js).


class Arrow(Mark, frozen=True):
    start: Point
    end: Point
    role: Role
    label: str = ""
    stands_for: VectorName | None = None
    """Pointing at the arrow lights this vector everywhere, and the other way round."""
    entries_when: Condition = NEVER
    """When the entries of that vector follow the label."""
    dashed: bool = False
    faint: bool = False
    label_side: Literal["right", "above", "below"] = "right"
    """For a solid arrow that does not start at the origin."""
    glides_from: tuple[Point, Point] | None = None
    """Where its start and its end come from as its step arrives."""


class Segment(Mark, frozen=True):
    through: Sequence[Point]
    role: Role
    label: str = ""
    dashed: bool = False
    faint: bool = False


class Polygon(Mark, frozen=True):
    corners: Sequence[Point]
    role: Role
    faint: bool = False


class Spot(Mark, frozen=True):
    at: Point
    role: Role
    label: str


class RightAngle(Mark, frozen=True):
    start: Point
    corner: Point
    end: Point
    role: Role


class Angle(Mark, frozen=True):
    start: Point
    corner: Point
    end: Point
    role: Role
    label: str
    """The stage fills in {value}, in degrees."""


class Tip(Mark, frozen=True):
    """The handle by which b or a column is dragged."""

    vector: Literal["b"] | Numbered
    role: Role
    grip: Grip


class TipShadow(Mark, frozen=True):
    """A tip's drop to the ground of the true axes, while its handle has the pointer or the focus."""

    at: Point
    role: Role
    handle: str


class GuessPoint(Mark, frozen=True):
    role: Role
    label: str
    grip: Grip | None = None


# The column space itself (marks/span.js).


class Span(Mark, frozen=True):
    """A ruled plane, a line, or only the origin."""

    role: Role
    label: str = ""


class FirstLine(Mark, frozen=True):
    """The line through a point, in the direction of the first column."""

    through: Point
    role: Role
    label: str = ""


class Complement(Mark, frozen=True):
    """As much of N(Aᵀ) as lies in the picture."""

    role: Role
    label: str


# The right triangle that e makes (marks/triangle.js).


class Wall(Mark, frozen=True):
    """The triangle, tinted so that it stands up from the floor."""

    role: Role


class Footing(Mark, frozen=True):
    """The right angle between e and the span."""


class Lean(Mark, frozen=True):
    """An upright at the foot of an error that is not the shortest, and the angle between the two."""

    foot: Point
    tip: Point
    role: Role
    label: str


class Directions(Mark, frozen=True):
    """In a close-up the columns are out of sight, so their directions are drawn through the mean."""

    column_names: Sequence[str]
    role: Role
    label: str
    """With a place for {name}."""
    all_when: Condition = ALWAYS
    """At other times only the column that is lit has its direction drawn."""


class Mean(Mark, frozen=True):
    """The mean, and the triangle's sides from it. Only a picture that has this mark goes into close-up."""

    role: Role
    label: str


# Small pictures within column space (marks/insets.js).


class Overview(Mark, frozen=True):
    """A map of the whole, when only a part is in sight."""

    title: str
    b_name: str


class Magnifier(Mark, frozen=True):
    """An enlarged e, when it is too short to see."""

    title: str
    """With places for {name} and {times}."""
    letters: VectorLetters
