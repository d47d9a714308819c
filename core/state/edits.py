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
from .work import Options, Record, Rows, View, Work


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


class _Table(Record, frozen=True):
    rows: Rows
    names: tuple[str, ...]

    @property
    def lines(self) -> list[tuple[str, ...]]:
        """Each row with its name last, where it has one."""
        return [(*row, *self.names[i : i + 1]) for i, row in enumerate(self.rows)]


def set_cells(work: Work, value: object) -> Work:
    """The value is the table as the user saw it, and as they left it. An earlier edit that was still on its
    way may have changed it since, so only the difference is applied.
    """
    seen, left = read(value, tuple[_Table, _Table])
    now = _Table(work.rows, work.names)
    if seen == now:
        return replace(work, rows=left.rows, names=left.names)
    before, after, lines = seen.lines, left.lines, now.lines
    changed = [i for i, (old, new) in enumerate(zip(before, after, strict=False)) if old != new]
    is_as_wide = len({len(line) for line in (*before, *after, *lines)}) == 1
    if is_as_wide and len(after) > len(before):
        lines.append(after[-1])
    elif len(after) < len(before) and (gone := before[min(changed, default=-1)]) in lines:
        lines.remove(gone)
    elif (
        is_as_wide
        and len(after) == len(before)
        and (len(lines) == len(before) or (len(changed) == 1 and changed[0] < len(lines)))
    ):
        for i in changed:
            lines[i] = tuple(
                cell if old == new else new
                for cell, old, new in zip(lines[i], before[i], after[i], strict=True)
            )
    else:
        raise InputError("work.overtaken")
    if work.names or left.names:
        return replace(work, rows=tuple(line[:-1] for line in lines), names=tuple(line[-1] for line in lines))
    return replace(work, rows=tuple(lines))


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
