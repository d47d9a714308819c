"""Parts of lessons and of exercises."""

from collections.abc import Sequence
from typing import Literal

from . import Cells, Container, Option, Part

# Lessons.


class Slides(Part, frozen=True):
    """The scene's deck, on a stage of its own."""

    look: Literal["open", "waiting"]
    """One that is waiting is seen only while it is presented."""


class Thumbnail(Part, frozen=True):
    """A small picture of a slide. A click presents from there."""

    label: str
    place: int


# Exercises.


class GivenMatrix(Part, frozen=True):
    name: Literal["A", "b"]
    label: str
    cells: Cells
    value: Sequence[float] | Sequence[Sequence[float]]


class StepCard(Container, frozen=True):
    """One step of an exercise. Its parts are its hints."""

    name: str
    label: str
    entries: Cells
    """As last checked."""
    verdict: Literal["right", "wrong", "carried"] | None
    feedback: str
    exercise: str
    """Names the exercise, for what is typed but not yet checked."""
    is_drawn: bool
    """Whether the picture shows these entries."""


class Tally(Part, frozen=True):
    """The count of exercises solved in this browser, and the outcome of the one in hand."""

    label: str
    clear_label: str
    kinds: Sequence[Option]
    exercise: str
    """Names the one in hand, and starts with its kind."""
    is_solved: bool
    is_worked: bool
    """Whether the working of a step has been shown."""
    has_steps: bool
