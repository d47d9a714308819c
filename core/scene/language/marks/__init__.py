"""Marks: the things that a picture draws. They hold names and not numbers, so that they follow a drag.

This file has what all marks share, and the others have the kinds, by subject. docs/architecture.md says
how to add one.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from ..conditions import ALWAYS, Condition
from ..tagged import Tagged


class Mark(Tagged, frozen=True, kw_only=True):
    when: Condition = ALWAYS


def only_when(condition: Condition, marks: Iterable[Mark]) -> list[Mark]:
    """The same marks, each with this condition added to its own."""
    return [replace(mark, when=condition & mark.when) for mark in marks]


class Grip(Struct, frozen=True):
    """What makes a mark draggable."""

    id: str
    """Its handle's `data-handle`. Where a mark has several handles, "-0", "-1" and so on are added."""
    spoken: str
    """What a screen reader calls it. The stage fills in places such as {value}."""


class VectorLetters(Struct, frozen=True):
    """What a page calls b, p and e."""

    b: str
    p: str
    e: str
