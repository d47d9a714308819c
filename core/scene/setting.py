"""Everything that a scene is made from."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ..model.problem import Problem
from ..state.rules import TableRules
from ..state.site import Home
from ..state.table_work import TableWork
from ..state.work import Work
from ..text.words import Words

Shown = TypeVar("Shown", bound=Work, covariant=True)


@dataclass(frozen=True)
class Setting(Generic[Shown]):
    work: Shown
    words: Words
    opened: tuple[str, ...] = ()
    """The menus and tabs that are open."""
    home: Home = field(default_factory=Home)


@dataclass(frozen=True)
class TableSetting(Setting[TableWork]):
    rules: TableRules = field(kw_only=True)

    @property
    def problem(self) -> Problem:
        return self.rules.problem(self.work)
