"""Everything that a scene is made from."""

from dataclasses import dataclass

from ..model.problem import Problem
from ..state.rules import TableRules
from ..state.work import Work
from ..text.words import Words


@dataclass(frozen=True)
class Setting:
    work: Work
    rules: TableRules
    words: Words
    opened: tuple[str, ...] = ()
    """The menus and tabs that are open."""

    @property
    def problem(self) -> Problem:
        return self.rules.problem(self.work)
