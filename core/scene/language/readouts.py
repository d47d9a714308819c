"""Readouts: the live numbers under the pictures. ui/web/panel/readouts.js builds each kind.

A label has a place, {value}, for the number.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ...text.roles import Role
from .conditions import ALWAYS, Condition, Measure
from .names import ProblemName, VectorName
from .tagged import Tagged

Quantity = Literal[
    "sse",
    "rSquared",
    "fitAngle",
    "fittedError",
    "heldOutError",
    "columnAngle",
    "columnCosine",
    "penalisedSize",
    "effectiveCount",
    "misses",
    "doubtOfB",
    "doubtOfX",
    "truncatedDoubt",
    "errorLength",
    "truncatedError",
    "loss",
    "shortfall",
    "skewMiss",
    "squareMiss",
    "gain",
    "share",
    "rank",
    "guessLength",
    "shortestLength",
    "largestSigma",
    "smallestSigma",
    "condition",
]
"""ui/web/maths/quantities.js defines each."""
Hook = Literal["coefficients", "misses", "other"]


class Readout(Tagged, frozen=True, kw_only=True):
    when: Condition = ALWAYS
    hook: Hook | None = None
    """Its `data-readout`. Programs can read such a readout even while it is not shown."""
    name: str = ""
    """What a saved slide calls it, where `name_of` cannot tell. Those of one name come and go together."""


class Amount(Readout, frozen=True):
    quantity: Quantity
    label: str
    role: Role
    unit: str = ""
    problem: ProblemName | None = None
    """None is the one that the scene is about."""
    excess: Quantity | None = None
    """Set on each number of a sum "whole = ‖e‖² + excess", so that they are rounded to add up."""


class Coefficients(Readout, frozen=True):
    """As a list."""

    label: str
    role: Role
    of: Literal["x", "guess"] = "x"
    problem: ProblemName | None = None


class VectorEntries(Readout, frozen=True):
    """A vector's entries as a list, written as the equations write them."""

    label: str
    role: Role
    of: VectorName


class FittedSum(Readout, frozen=True):
    """Each coefficient times its factor, as in 5 − 3t."""

    label: str
    factors: Sequence[str]
    role: Role
    of: Literal["x", "guess"] = "x"
    problem: ProblemName | None = None


class Fixed(Readout, frozen=True):
    """Text that Python has written, which does not follow a drag."""

    text: str
    role: Role
    values: Sequence[float] | None = None
    """What programs read from it."""


class LossPiece(Struct, frozen=True):
    quantity: Quantity
    role: Role


class LossBar(Readout, frozen=True):
    """The pieces end to end, on a scale that the data fix, so that the bar shrinks as a guess improves."""

    spoken: str
    pieces: Sequence[LossPiece]


class ScoredLine(Struct, frozen=True):
    measure: Measure
    name: str
    """Of the line that is nearest by this measure."""
    heading: str
    """Of the measure itself."""


class Scores(Readout, frozen=True):
    """A table of every nearest line, scored by every measure."""

    heading: str
    lines: Sequence[ScoredLine]


def name_of(readout: Readout) -> str:
    """Lessons are saved with these names, so they never change."""
    if readout.name:
        return readout.name
    match readout:
        case Amount(quantity=quantity):
            return quantity
        case Coefficients(of="guess") | FittedSum(of="guess"):
            return "guess"
        case Coefficients():
            return "coefficients"
        case FittedSum():
            return "equation"
        case VectorEntries(of=str(vector)):
            return vector
        case LossBar():
            return "loss"
        case Scores():
            return "scores"
    return "numbers"


def caption_of(readout: Readout) -> str:
    """How it reads in a list of readouts."""
    match readout:
        case Amount() | Coefficients() | VectorEntries() | FittedSum():
            return readout.label.replace("{value}", "…")
        case Fixed():
            return readout.text.rstrip(":：")
        case LossBar():
            return readout.spoken
        case Scores():
            return ", ".join(line.heading for line in readout.lines)
    return name_of(readout)


def equals(name: str) -> str:
    """The usual label of an amount."""
    return name + " = {value}"
