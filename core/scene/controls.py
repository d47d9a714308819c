"""Parts: the controls and text around the pictures. A control shows a value and holds none.

One with a `value` sends the edit of its name when it is used. One without sets the view's switch of that
name, and an action runs in the stage.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Required, TypedDict

from ..text.words import Words

Flags = Sequence[str]
Switches = Mapping[str, bool | str]


class Option(TypedDict):
    value: object
    label: str


class Part(TypedDict, total=False):
    kind: Required[str]
    """A function exported from ui/web/parts."""
    name: str
    label: str
    value: object
    options: Sequence[Option]
    also: Switches
    parts: Sequence["Part"]
    text: str
    rows: Sequence[Sequence[str]]
    marked: Sequence[int]
    """Of the rows."""
    placeholder: str
    look: str
    href: str
    about: int
    """Which of several things it stands for. An input sends this before its value."""
    to: str
    """The page whose edit it sends, together with this page's work."""
    when: Flags
    enabled: Flags


def options_of(labels: Iterable[tuple[object, str]]) -> list[Option]:
    return [Option(value=value, label=label) for value, label in labels]


def toggle(name: str, words: Words, *when: str) -> Part:
    return Part(kind="toggle", name=name, label=words(f"marks.{name}"), when=when)


def view(preset: str, words: Words, *when: str) -> Part:
    """Turns a picture's camera."""
    return Part(kind="action", name=preset, label=words(f"marks.view_{preset}"), when=when)


def present(words: Words) -> Part:
    return Part(kind="action", name="present", label=words("marks.present"))


def choice(name: str, values: Sequence[str], words: Words) -> Part:
    options = options_of((value, words(f"marks.{name}_{value}")) for value in values)
    return Part(kind="choice", name=name, label=words(f"marks.{name}"), options=options)


def button(name: str, label: str, value: object = None) -> Part:
    return Part(kind="button", name=name, label=label, value=value)


def checkbox(name: str, label: str, value: bool) -> Part:
    return Part(kind="checkbox", name=name, label=label, value=value)


def select(name: str, label: str, value: object, labels: Iterable[tuple[object, str]]) -> Part:
    return Part(kind="select", name=name, label=label, value=value, options=options_of(labels))


def text(
    sentence: str, look: Literal["plain", "title", "heading", "caption", "notice", "refusal"] = "plain"
) -> Part:
    return Part(kind="text", text=sentence, look=look)


def group(look: Literal["stack", "row", "columns"], *parts: Part) -> Part:
    return Part(kind="group", look=look, parts=parts)


def without_edits(parts: Sequence[Part]) -> list[Part]:
    """What still works where there is no Python."""
    return [
        part | {"parts": without_edits(part.get("parts", []))}
        for part in parts
        if "value" not in part
        and part["kind"] not in ("form", "field")
        and part.get("name") not in ("copies", "guide")
    ]


def panel(kind: Literal["menu", "tab"], name: str, label: str, *parts: Part) -> Part:
    """The stage says which panels are open, so that costly content can wait until it is wanted."""
    return Part(kind=kind, name=name, label=label, parts=parts)
