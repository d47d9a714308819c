"""Parts: the controls and text around the pictures. ui/web/parts builds each kind.

A control shows a value and holds none. It either changes the view, which the stage does at once, or sends
Python the edit of its `name`.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from ...derivation.captions import Piece
from ...state.switches import ChoiceName, ScaleName, Switches, ToggleName
from ...text.roles import Role
from .conditions import ALWAYS, Condition
from .tagged import Tagged

Cells = Sequence[Sequence[str]]
LinkLook = Literal["plain", "current", "name"]
ViewPreset = Literal["whole", "edge", "above", "e", "centre"]
ActionName = Literal["present", "present_slides", "print", "reveal", "descend", "once"]


class Option(Struct, frozen=True):
    value: object
    label: str


class Part(Tagged, frozen=True, kw_only=True):
    when: Condition = ALWAYS


# Parts that are only read.


class Text(Part, frozen=True):
    text: str
    look: Literal["plain", "title", "heading", "caption", "notice", "refusal"] = "plain"
    lead: str = ""
    """Stands before the text, in bold."""
    needs_python: bool = False
    """Whether it speaks of controls that an exported file does not have."""


class Prose(Part, frozen=True):
    """A user's Markdown and LaTeX, as core/derivation/captions.py reads them."""

    pieces: Sequence[Piece]


class MathLine(Part, frozen=True):
    mathml: str
    """Made from numbers that we have parsed, and never from a user's text."""


class Grid(Part, frozen=True):
    label: str
    header: Sequence[str]
    rows: Cells
    marked_rows: Sequence[int] = ()
    look: Literal["plain", "fitted"] = "plain"
    coefficient_column: int | None = None
    """The browser fills this column with x̂, rounded as in the equations."""


class Code(Part, frozen=True):
    """Text with a button that copies it."""

    label: str
    text: str
    hook: Literal["hand-in"] | None = None
    """Programs find the text by this data attribute."""


class CopyButton(Part, frozen=True):
    """Copies text that is not shown. It stands in the corner of its group."""

    label: str
    description: str
    text: str


class FigureSaver(Part, frozen=True):
    """Saves one of the panels in sight, or all of them, as SVG, PNG or TikZ."""

    label: str
    all_label: str
    tikz_advice: str
    """The comment at the top of a TikZ file, which the list of its packages follows."""


class Image(Part, frozen=True):
    label: str
    address: str
    enlarge_label: str


# Parts that hold others.


class Container(Part, frozen=True):
    parts: Sequence[Part]


class Group(Container, frozen=True):
    look: Literal[
        "stack", "row", "columns", "card", "gap", "standing", "steps", "sheet", "room", "switch"
    ] = "stack"
    name: str = ""
    """What it stands for. Half-typed text and the focus follow this name, wherever it moves."""


class Paper(Container, frozen=True):
    """While it is on the page, it alone is printed."""


class Menu(Container, frozen=True):
    name: str
    """The stage says which menus and tabs are open, so that costly content can wait until it is wanted."""
    label: str
    look: Literal["plain", "primary", "list", "actions", "cards", "drawer", "folded"] = "plain"
    """A "drawer" or a "folded" one is a menu only on a phone. Elsewhere its parts stand in a row."""
    hook: Literal["hand-in"] | None = None
    """Its button's `data-action`."""


class Tabs(Container, frozen=True):
    parts: Sequence["Tab"]


class Tab(Container, frozen=True):
    name: str
    label: str
    needs_python: bool = False


# Controls that change the view.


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


# Controls that send an edit.


class Editor(Part, frozen=True):
    name: str
    label: str


class Button(Editor, frozen=True):
    value: object = None
    look: Literal["plain", "primary", "back", "next", "undo", "redo", "chapter"] = "plain"
    enabled: Condition = ALWAYS
    repeats: bool = False
    """Whether it is meant to be pressed in quick succession. Otherwise a double click counts once."""
    clears_drafts: bool = False
    """Whether it first drops what has been typed below the pictures and not sent."""
    to: str | None = None
    """Another page, whose edit it sends together with this page's work, and which it then opens."""
    stays: bool = False
    """Whether this page stays in view all the same."""


class PageLink(Editor, frozen=True):
    """A button that can also be opened in another tab."""

    value: object
    address: str
    look: LinkLook = "plain"
    switches: Switches | None = None
    """Set on the page that it opens."""


class Stroke(Struct, frozen=True):
    role: Role
    path: str
    """As in SVG."""
    look: Literal["line", "dots", "area"]


class TopicCard(PageLink, frozen=True, kw_only=True):
    """A link with a small picture and one line."""

    summary: str
    emblem: Sequence[Stroke]


class Checkbox(Editor, frozen=True):
    checked: bool
    about: int | None = None
    """Which of several things it stands for. This is sent before its value."""


class Checklist(Editor, frozen=True):
    """Sends the option that changed, and whether it is now on."""

    options: Sequence[Option]
    chosen: Sequence[object]
    about: int | None = None


class Radios(Editor, frozen=True):
    options: Sequence[Option]
    chosen: object


class Select(Editor, frozen=True):
    options: Sequence[Option]
    chosen: object
    look: Literal["plain", "inline"] = "plain"
    about: int | None = None


class Slider(Editor, frozen=True):
    """Its options are consecutive whole numbers."""

    options: Sequence[Option]
    chosen: int


class Field(Editor, frozen=True):
    """Sends its text on Enter or, if it is "long", whenever the typing pauses; "lines", once left."""

    text: str
    look: Literal["line", "formula", "long", "lines"] = "line"
    placeholder: str = ""
    about: int | None = None


class FormField(Editor, frozen=True):
    """Sends nothing by itself. The tab keeps its draft under its name."""

    text: str = ""
    placeholder: str = ""
    look: Literal["long", "line"] = "long"
    """In a line, Enter sends the form."""


class Form(Editor, frozen=True):
    """Sends the texts of its fields, with a button that has its label."""

    parts: Sequence[FormField]
    sends_file: bool = False
    """Whether it sends the first text as a file with no name instead."""
    to: str | None = None


class FilePicker(Editor, frozen=True):
    takes_many: bool = False
    """Whether it sends all the chosen files, as `Attachments`."""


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
