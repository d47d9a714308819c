"""Controls that send Python the edit of their `name`."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ....state.switches import Switches
from ....text.roles import Role
from ..conditions import ALWAYS, Condition
from . import Option, Part

LinkLook = Literal["plain", "current", "name"]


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
