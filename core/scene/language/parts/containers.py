"""Parts that lay out others."""

from collections.abc import Sequence
from typing import Literal

from . import Container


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
