"""A scene: everything that the stage shows for one piece of work. Its keys are spelt as in the browser."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from ...prose.captions import Piece
from ...state.lesson_work import GoalName
from ...state.switches import ScaleName, Switches
from ...state.work import Camera
from ...text.roles import Role
from .conditions import Condition
from .names import DrawnName
from .notes import Note
from .parts import Cells, Part
from .parts.content import Text
from .parts.teaching import GivenMatrix
from .pictures import Panel
from .problems import SceneProblem
from .readouts import Readout


class View(TypedDict):
    """A saved view (core/state/work.py), once its switches have been checked."""

    cameras: Mapping[str, Camera]
    switches: Switches
    guess: Sequence[float] | None
    step: int | None


class Heading(TypedDict):
    """Of a column of the table that is typed in."""

    name: str
    role: Role
    meaning: NotRequired[str]
    """What the user calls the column. It stands above the name."""
    kind: NotRequired[Literal["sign", "weight"]]
    """Absent for plain numbers."""
    when: NotRequired[Condition]


class Result(TypedDict):
    """A column of the table that is worked out."""

    of: Literal["p", "e"]
    label: str
    role: Role
    when: Condition


class TableLayout(TypedDict):
    headings: Sequence[Heading]
    results: Sequence[Result]
    named: bool
    """Whether rows have names."""
    least: int
    most: int
    """How many rows there may be."""


class Idea(TypedDict):
    """One step of a presentation."""

    number: int
    """Links, lessons and conditions know it by this. Numbers rise through a page's steps, and may skip."""
    captions: list[Note]
    formulas: list[Note]
    """As MathML."""


class SlideFrame(TypedDict):
    key: str
    caption: Sequence[Piece]
    answer: Sequence[Piece]
    until: int | None
    """The last step that the slide goes through, if it has steps."""
    drags: NotRequired[Sequence[str]]
    """The names of the only handles that the reader is given."""
    upright: NotRequired[bool]
    """Whether points move only up and down."""
    goal: NotRequired[GoalName]
    choices: NotRequired[Sequence[Sequence[Piece]]]
    right: NotRequired[int]
    """Which of the choices is right, counted from 1."""
    exercise: NotRequired[str]
    """The tag of its exercise. The page holds the answers, and takes this slide's edits."""
    question: NotRequired[list[Text | GivenMatrix]]
    """Of its exercise, for a handout."""
    source: NotRequired[object]
    """The slide itself, which goes to Python with each edit that is made on it."""


class Report(TypedDict):
    """How a student's homework stands."""

    student: str
    code: str
    points: int
    most: int
    done: int
    """How many of the exercises have every step answered."""
    exercises: int


class Deck(TypedDict):
    title: str
    name: str
    """The reader's place is kept under it."""
    key: str
    """Changes when the slides do."""
    navigation: list[Part]
    scenes: list["Scene"]
    reader: NotRequired[str]
    """Each student has a place of their own."""
    pageEdits: NotRequired[Sequence[str]]
    """The edits that go to the page, and not to the slide in view."""
    sequel: NotRequired[Mapping[str, str]]
    """The parameters of the address to which Next leads from the last slide."""
    report: NotRequired[Report]
    source: NotRequired[str]
    """The lesson as in a link. An exported page carries it, so that it can be edited again."""


class Scene(TypedDict):
    rows: Cells
    ids: Sequence[str]
    """Of the rows, by which an edit names them."""
    names: Sequence[str]
    constants: Mapping[str, float]
    """The value of each cell that holds a formula."""
    table: TableLayout

    view: View
    switches: Switches
    """Defaults, for those that the view does not set."""
    locked: Switches
    """Those that the user cannot change in this scene."""

    problems: Mapping[str, SceneProblem]
    problemSwitch: NotRequired[ScaleName]
    """The switch whose value names the problem that the scene is about, if that is not "main"."""
    isNested: NotRequired[bool]
    """Whether the span of the problem "first" lies in the main one's. Absent, the stage works it out."""
    guess: NotRequired[Sequence[float]]
    """Coefficients that are drawn as the guess, whatever the view says."""
    drawn: NotRequired[Mapping[DrawnName, Sequence[float]]]

    pictures: list[Panel]
    readouts: list[Readout]
    hints: list[Note]
    """Above the pictures."""
    notes: list[Note]
    """Below them."""
    steps: list[Idea]

    navigation: list[Part]
    toolbar: list[Part]
    teaching: list[Part]
    """What a page offers for the Teach menu, until core/course/teaching.py has moved it there."""
    tools: list[Part]
    controls: list[Part]
    below: list[Part]

    words: Mapping[str, str]
    """The stage's own sentences."""
    language: str
    plurals: Mapping[str, str]
    """The language's rules; see core/text/plurals.py."""
    deck: NotRequired[Deck]
    slide: NotRequired[SlideFrame]
    """Present where the scene is a slide of a lesson."""
