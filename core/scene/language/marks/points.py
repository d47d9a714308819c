"""Marks of the picture of points. Each heading names the file of ui/web that draws them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ....text.roles import Role
from ..conditions import Measure
from ..names import ProblemName, VectorName
from . import Grip, Mark, VectorLetters

# Each row as a point (marks/rows.js).


class Points(Mark, frozen=True):
    role: Role
    grip: Grip
    has_signs: bool = False
    """Whether the target is a label of ±1, which sets each point's shape."""


class Gaps(Mark, frozen=True):
    """At each point, an upright line to that row's entry of a vector."""

    end: VectorName
    role: Role
    start: VectorName | None = None
    """None starts from the point itself."""
    shift: float = 0
    """Pixels to the right, so that two sets of gaps do not cover each other."""


class Squares(Mark, frozen=True):
    """A square on the gap from each point to that row's entry of a vector."""

    end: VectorName
    role: Role


class Feet(Mark, frozen=True):
    """The entries of p, on the fit."""

    role: Role


class Entries(Mark, frozen=True):
    """Names the entries of b, p and e at the row that is pointed at."""

    letters: VectorLetters


class Levers(Mark, frozen=True):
    """Handles on the guessed line. Each lifts its own end while the other stays."""

    role: Role
    grip: Grip


# What a vector means among the points (marks/meaning.js).


class Bars(Struct, frozen=True):
    """How one vector is shown: at each point, as a bar between two heights."""

    vector: VectorName
    start: VectorName | None
    """None starts from 0."""
    end: VectorName
    role: Role
    letter: str = ""


class Meaning(Mark, frozen=True):
    """Shows the vector that is lit. While none is, a few points name their entries of b by its letter."""

    axes: Sequence[VectorName]
    """The vector that runs along each axis of the picture."""
    bars: Sequence[Bars]


class Attempts(Mark, frozen=True):
    """Lines through pairs of the points, each of which misses another."""

    role: Role


# The fit among the points (marks/curves.js).


class Curve(Mark, frozen=True):
    role: Role
    label: str = ""
    of: Literal["x", "guess", "plain"] = "x"
    """The "plain" fit is the one without the penalty."""
    problem: ProblemName | None = None
    """None is the picture's own."""
    dashed: bool = False
    label_along: float = 0.92
    """Where the label stands, from 0 at the left to 1 at the right."""


class EqualFits(Mark, frozen=True):
    """Other curves that fit just as well, when the columns are dependent."""

    role: Role


class TermCurves(Mark, frozen=True):
    """Each term times its coefficient, and at one point their values stacked up to the fit."""

    factors: Sequence[str]
    role: Role


class Locus(Mark, frozen=True):
    """Where the fit equals the target, for a model such as a circle that is no graph."""

    role: Role


class Leverage(Mark, frozen=True):
    """A ring around each point, whose area grows with its leverage."""

    role: Role


class FitWithout(Mark, frozen=True):
    """The fit as it would be without one point."""

    role: Role
    label: str
    """With a place for {row}."""


class OtherScale(Mark, frozen=True):
    """A small picture of the same fit: on y's own scale if this one is on the target's, and the reverse."""

    title: str


# Other meanings of "nearest" (marks/nearest.js).


class NearestLine(Mark, frozen=True):
    """The nearest line by one measure. Unless it is faint, also its gaps and any lines that tie with it."""

    measure: Measure
    role: Role
    faint: bool = False


# Two models (marks/pair.js).


class Rests(Mark, frozen=True):
    """e₁ against what is left of the added column, with the line through 0 that fits them."""

    label: str
    """With a place for {value}, the slope."""
