"""The work of /lesson: slides, each of which holds the work of another page."""

from typing import Annotated, Literal

from msgspec import Meta, field

from .data_work import DataWork
from .received import Received
from .set_exercise import MAX_ID, SetExercise
from .table_work import TableWork
from .work import Index, Record, StepNumber, Work

LESSON_PAGE = "lesson"
FIRST_LESSON = "first"
"""The id of the first lesson that a browser keeps, whichever tab begins it."""
MAX_SLIDES = 60
MAX_CAPTION = 4000
MAX_TITLE = 200
MAX_CHOICES = 5
MAX_CHOICE_LENGTH = 200
MAX_STUDENTS = 200
"""Whose sheets are made at once."""

SlideWork = TableWork | DataWork
"""The kinds of work that a slide can hold."""


PanelName = Literal["points", "equations", "vectors", "coefficients", "chart"]
GoalName = Literal[
    "moved",
    "exact",
    "best_guess",
    "falling",
    "dependent",
    "perpendicular",
    "lifted",
    "swept",
    "shortest",
    "pair_found",
    "halved",
    "zero_coefficient",
]
_Choice = Annotated[str, Meta(max_length=MAX_CHOICE_LENGTH)]
_Name = Annotated[str, Meta(max_length=40)]


class Slide(Record, frozen=True):
    scene: SlideWork | None = None
    caption: Annotated[str, Meta(max_length=MAX_CAPTION)] = ""
    answer: Annotated[str, Meta(max_length=MAX_CAPTION)] = ""
    """Hidden until it is revealed."""
    until: StepNumber | None = None
    """The step at which it ends, if not at its last."""
    panels: Annotated[tuple[PanelName, ...], Meta(max_length=5)] | None = None
    readouts: Annotated[tuple[_Name, ...], Meta(max_length=40)] | None = None
    """Those that it shows. With no list, the scene shows its own."""
    drags: Annotated[tuple[_Name, ...], Meta(max_length=40)] | None = None
    """The handles that the reader is given. With no list, all of them."""
    upright: bool = False
    """Whether points move only up and down, which changes b and leaves A as it is."""
    quiet: bool = False
    """Whether the page keeps its sentences and its table to itself, so that only the slide's text speaks."""
    goal: GoalName | None = None
    """What the reader is to bring about. That reveals the answer."""
    choices: Annotated[tuple[_Choice, ...], Meta(max_length=MAX_CHOICES)] = ()
    """A prediction, one of which is picked before the answer is shown."""
    right: Annotated[int, Meta(ge=1, le=MAX_CHOICES)] | None = None
    """Which of them is right, counted from 1."""
    exercise: SetExercise | None = None
    """In place of a scene."""
    id: int = 0
    """By which edits name it. Files and links leave it out."""


class Lesson(Record, frozen=True):
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    slides: tuple[Slide, ...] = ()
    key: Annotated[str, Meta(max_length=40)] = ""
    """Fixes its students' numbers, and names their work. It is set once there is an exercise."""

    @property
    def exercises(self) -> list[SetExercise]:
        return [slide.exercise for slide in self.slides if slide.exercise]


class Student(Record, frozen=True):
    id: str
    name: str = ""


PaperView = Literal["sheets", "keys"]


class LessonWork(Work, frozen=True):
    lesson: Lesson = Lesson()
    """The user's own that is in hand."""
    lesson_id: Annotated[str, Meta(max_length=40)] | None = None
    """Under which the browser keeps it. A tab of an earlier release has none."""
    removed_at: Index | None = None
    """The place of the slide that the last edit removed."""
    student: Annotated[str, Meta(max_length=MAX_ID)] | None = None
    """Who is working, once they have said. It is empty for someone who only practises."""
    inspected: str = ""
    """The code of the hand-in that is being looked at, in the user's own lesson."""
    class_list: Annotated[tuple[Student, ...], Meta(max_length=MAX_STUDENTS)] = ()
    """Those who each get a sheet. No file or link holds them."""
    paper: PaperView | None = None
    """What is shown in place of the editor."""
    received: dict[str, tuple[Received, ...]] = field(default_factory=dict)
    """The hand-ins that are being marked, by the id of their lesson."""
    given: Lesson = Lesson()
    """The one that last came in a link."""
    published: str = ""
    """The name of the site's lesson that was last opened."""
    chapter: Annotated[str, Meta(max_length=40)] = ""
    """The course's chapter that this tab last opened."""
