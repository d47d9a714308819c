"""Edits: plain records, each applied by a pure function from work and a value to new work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

from msgspec import to_builtins
from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .saved import read
from .work import Options, Record, View, Work


class Edit(Record, frozen=True):
    name: str
    value: Any = None
    view: Any = None
    """What the stage has changed of the view since its last edit."""


@dataclass(frozen=True)
class Change:
    """New work, where there is more to say about it than the work itself."""

    work: Work
    replaces_view: bool = False
    """Whether it brings a view of its own, as an example does. Undoing it brings the old view back."""
    notes: tuple[Message, ...] = ()


Handler = Callable[[Work, object], Work | Change]


def with_view(work: Work, changes: object) -> Work:
    """A camera that cannot be kept must not cost the edit that it came with."""
    try:
        old, new = to_builtins(work.view), read(changes or {}, dict[str, Any])
        merged = {
            name: old[name] | read(new.get(name, {}), dict[str, Any]) for name in ("cameras", "switches")
        }
        return replace(work, view=read(old | new | merged, View))
    except InputError:
        return work


@cache
def set_option(name: str) -> Callable[[Work, object], Work]:
    kind: Any = get_type_hints(Options, include_extras=True)[name]
    return lambda work, value: replace(work, options=replace(work.options, **{name: read(value, kind)}))
