"""The model of Undo and Redo."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

State = TypeVar("State")
DEPTH = 100


@dataclass
class History(Generic[State]):
    now: State
    past: list[State] = field(default_factory=list)
    future: list[State] = field(default_factory=list)

    def change(self, new: State) -> None:
        if new != self.now:
            self.now, self.past, self.future = new, [*self.past, self.now][-DEPTH:], []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()
