"""Controls that change the view, which the stage does at once."""

from collections.abc import Sequence
from typing import Literal

from msgspec import field

from ....state.switches import ChoiceName, ScaleName, Switches, ToggleName
from . import Container, Option, Part

ViewPreset = Literal["whole", "edge", "above", "e", "centre"]
ActionName = Literal["present", "present_slides", "print", "reveal", "descend", "once"]


class Toggle(Part, frozen=True):
    name: ToggleName
    label: str
    also: Switches = field(default_factory=lambda: Switches())
    """Set when it goes on, and turned off when it goes off."""


class Choice(Part, frozen=True):
    name: ChoiceName
    label: str
    options: Sequence[Option]


class SwitchSlider(Part, frozen=True):
    name: ScaleName
    label: str
    options: Sequence[Option]


class StrengthSlider(Container, frozen=True):
    """Moves the penalty's λ, as a drag does. Its part is the field in which λ is typed, if there is one."""

    label: str


class LiftSlider(Part, frozen=True):
    """Takes three heights to one point and back, by hand or with a button."""

    label: str
    play: str
    rewind: str


class LineSliders(Part, frozen=True):
    """Set the line whose heights sweep out the plane. The fields are their labels."""

    intercept: str
    slope: str


class Stepper(Part, frozen=True):
    """Goes through the scene's steps without presenting."""

    label: str


class Action(Part, frozen=True):
    """Runs in the stage. A camera's preset belongs among the controls of a picture."""

    name: ActionName | ViewPreset
    label: str
    look: Literal["plain", "primary"] = "plain"


class CellTable(Part, frozen=True):
    """The scene's rows, as cells to type in."""
