"""Short ways to write the parts that most pages have."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..state.switches import ChoiceName, ToggleName
from ..text.words import Words
from .language.conditions import ALWAYS, Condition
from .language.parts import Container, Option, Part
from .language.parts.containers import Group, Tab
from .language.parts.content import Text
from .language.parts.editors import Editor
from .language.parts.view import Action, Choice, Toggle, ViewPreset


def stack(*parts: Part, when: Condition = ALWAYS) -> Group:
    return Group(parts, "stack", when=when)


def in_a_row(*parts: Part) -> Group:
    return Group(parts, "row")


def side_by_side(*parts: Part) -> Group:
    return Group(parts, "columns")


def options_of(labels: Iterable[tuple[object, str]]) -> list[Option]:
    return [Option(value, label) for value, label in labels]


def toggle(name: ToggleName, words: Words, when: Condition = ALWAYS) -> Toggle:
    return Toggle(name, words(f"marks.{name}"), when=when)


def choice(name: ChoiceName, values: Sequence[str], words: Words, when: Condition = ALWAYS) -> Choice:
    options = options_of((value, words(f"marks.{name}_{value}")) for value in values)
    return Choice(name, words(f"marks.{name}"), options, when=when)


def view(preset: ViewPreset, words: Words, when: Condition = ALWAYS) -> Action:
    """Turns a picture's camera."""
    return Action(preset, words(f"marks.view_{preset}"), when=when)


def present(words: Words) -> Action:
    return Action("present", words("marks.present"))


def without_edits(parts: Sequence[Part]) -> list[Part]:
    """What still works where there is no Python."""
    return [
        replace(part, parts=without_edits(part.parts)) if isinstance(part, Container) else part
        for part in parts
        if not _needs_python(part)
    ]


def _needs_python(part: Part) -> bool:
    return isinstance(part, Editor) or (isinstance(part, Text | Tab) and part.needs_python)
