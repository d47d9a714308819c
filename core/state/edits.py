"""Edits: plain records, each applied by a pure function from work and a value to new work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar, get_type_hints

from msgspec import to_builtins
from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .json_values import read
from .work import Options, Record, View, W, Work


class Edit(Record, frozen=True):
    name: str
    value: Any = None
    view: Any = None
    """What the stage has changed of the view since its last edit."""


New = TypeVar("New", bound=Work, covariant=True)


@dataclass(frozen=True)
class Change(Generic[New]):
    """New work, where there is more to say about it than the work itself."""

    work: New
    replaces_view: bool = False
    """Whether it brings a view of its own, as an example does. Undoing it brings the old view back."""
    notes: tuple[Message, ...] = ()


Handler = Callable[[W, object], Work | Change[Work]]
"""From one kind of work and a value to new work, which may be another page's."""


def with_view(work: W, changes: object) -> W:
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
def set_option(name: str) -> Callable[[W, object], W]:
    kind: Any = get_type_hints(Options, include_extras=True)[name]

    def change(work: W, value: object) -> W:
        return with_options(work, **{name: read(value, kind)})

    return change


def with_options(work: W, **changes: object) -> W:
    return replace(work, options=replace(work.options, **changes))
