"""When a mark, a part or a sentence is shown. Combine conditions with & (and), | (or) and ~ (not).

The stage works them out on every frame (ui/web/conditions.js), so that a sentence about dependent columns
appears in the middle of the drag that makes them so. What cannot change without Python needs no condition:
leave it out of the scene with an `if`.
"""

from typing import Literal

from ...state.switches import Switches, ToggleName
from ...state.work import Preset
from .names import ProblemName
from .tagged import Tagged

CaseName = Literal[
    "empty",
    "single",
    "few",
    "dependent",
    "slice",
    "fills",
    "exact",
    "orthogonal",
    "zero-target",
    "zero-column",
    "constant-target",
    "constant-first",
    "narrow",
    "weighted",
    "held-out",
    "pieces-add-up",
    "misses",
    "flat",
    "no-penalty",
    "some-dropped",
    "all-dropped",
    "uneven-scales",
    "round",
]
CountName = Literal["step", "rank", "rows", "columns", "added"]
FactName = Literal[
    "ahead",
    "presenting",
    "full-screen",
    "gliding",
    "finished",
    "can-undo",
    "can-redo",
    "guess-refused",
    "lifted",
    "swept",
    "pair-found",
    "x-solves",
]
Measure = Literal["vertical", "perpendicular", "total"]


class Condition(Tagged, frozen=True):
    def __and__(self, other: "Condition") -> "Condition":
        return all_of(self, other)

    def __or__(self, other: "Condition") -> "Condition":
        return any_of(self, other)

    def __invert__(self) -> "Condition":
        return self.of if isinstance(self, Not) else Not(self)

    def __bool__(self) -> bool:
        raise TypeError("only the stage knows whether a condition holds: use &, | and ~")


class AllOf(Condition, frozen=True):
    of: tuple[Condition, ...]


class AnyOf(Condition, frozen=True):
    of: tuple[Condition, ...]


class Not(Condition, frozen=True):
    of: Condition


class On(Condition, frozen=True):
    """A switch is on."""

    name: ToggleName


class Chosen(Condition, frozen=True):
    """Each of these switches has this value."""

    switches: Switches


class Case(Condition, frozen=True):
    """Something is so of the numbers on screen. ui/web/maths/cases.js defines each."""

    name: CaseName
    problem: ProblemName | None = None
    """None is the one that the scene is about."""


class Fact(Condition, frozen=True):
    """Something is so of the stage itself. ui/web/conditions.js defines each."""

    name: FactName


class AtLeast(Condition, frozen=True):
    name: CountName
    number: int


class Exactly(Condition, frozen=True):
    name: CountName
    number: int


class Nesting(Condition, frozen=True):
    """Of two models that are compared, one's span lies within the other's."""

    inner: Literal["first", "second"]


class Spanned(Condition, frozen=True):
    """The columns before this one can make it."""

    column: int


class Tied(Condition, frozen=True):
    """More than one line is nearest by this measure."""

    measure: Measure


class Descent(Condition, frozen=True):
    """How gradient descent stands."""

    state: Literal["descending", "diverged", "converged", "stopped"]


class CloseUp(Condition, frozen=True):
    """The picture with this id frames only the triangle of the mean, p and b."""

    picture: str


class CameraAt(Condition, frozen=True):
    picture: str
    preset: Preset


def all_of(*conditions: Condition) -> Condition:
    flat = tuple(part for each in conditions for part in (each.of if isinstance(each, AllOf) else [each]))
    return flat[0] if len(flat) == 1 else AllOf(flat)


def any_of(*conditions: Condition) -> Condition:
    flat = tuple(part for each in conditions for part in (each.of if isinstance(each, AnyOf) else [each]))
    return flat[0] if len(flat) == 1 else AnyOf(flat)


def requires(condition: Condition, part: Condition) -> bool:
    """Whether it was made with `& part`."""
    return part in condition.of if isinstance(condition, AllOf) else part == condition


def step_from(number: int) -> Condition:
    """It also holds while no step is being shown, since everything is then on screen."""
    return AtLeast("step", number)


def at_step(number: int) -> Condition:
    return Exactly("step", number)


ALWAYS = all_of()
NEVER = any_of()

GUESSING = On("guess")
HIDDEN = On("hidden")
"""The answer is kept from the class until they have guessed."""
PRESENTING = Fact("presenting")
"""The steps are being gone through. On a slide that is so whether or not it fills the screen."""
GLIDING = Fact("gliding")
AHEAD = Fact("ahead")
"""The table or λ has changed, and Python has not yet answered."""

EMPTY = Case("empty")
EXACT = Case("exact")
DEPENDENT = Case("dependent")
WEIGHTED = Case("weighted")
HELD_OUT = Case("held-out")
NESTED = Nesting("first")
