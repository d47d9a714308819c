"""Edits: plain records, each applied by a pure function from work and a value to new work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from ..text.words import Message
from .saved import read
from .work import Degree, Record, Rows, Work


class Edit(Record, frozen=True):
    name: str
    value: Any = None
    view: Any = None
    """The stage's view when it made the edit."""


@dataclass(frozen=True)
class Change:
    """New work, where there is more to say about it than the work itself."""

    work: Work
    replaces_view: bool = False
    """Whether it brings a view of its own, as an example does. Undoing it brings the old view back."""
    notes: tuple[Message, ...] = ()


Handler = Callable[[Work, object], Work | Change]


class _Cells(Record, frozen=True):
    rows: Rows
    names: tuple[str, ...]


def set_cells(work: Work, value: object) -> Work:
    cells = read(value, _Cells)
    return replace(work, rows=cells.rows, names=cells.names)


def set_option(name: str) -> Callable[[Work, object], Work]:
    kind: Any = Degree if name == "degree" else bool
    return lambda work, value: replace(work, options=replace(work.options, **{name: read(value, kind)}))
