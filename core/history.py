"""Undo and redo over a page's work."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from .work import Work

DEPTH = 100


class _Entry(NamedTuple):
    work: Work
    is_whole: bool
    """Whether the step replaced the view too, as loading an example does."""


@dataclass(frozen=True)
class History:
    work: Work
    epoch: int = 0
    """Counts the times that the view was replaced, so that the browser knows to give up its own."""
    past: tuple[_Entry, ...] = ()
    future: tuple[_Entry, ...] = ()

    def edited(self, work: Work) -> "History":
        """A change of view alone is not a step."""
        if replace(work, view=self.work.view) == self.work:
            return replace(self, work=work)
        return History(work, self.epoch, (*self.past, _Entry(self.work, False))[-DEPTH:])

    def loaded(self, work: Work) -> "History":
        # Each large file that is kept for undo stays in memory, so only the last one is.
        past = () if self.work.has_large_source else self.past
        return History(work, self.epoch + 1, (*past, _Entry(self.work, True))[-DEPTH:])

    def undone(self) -> "History":
        if not self.past:
            return self
        work, is_whole = self.past[-1]
        restored = work if is_whole else replace(work, view=self.work.view)
        return History(
            restored, self.epoch + is_whole, self.past[:-1], (*self.future, _Entry(self.work, is_whole))
        )

    def redone(self) -> "History":
        return self._mirrored().undone()._mirrored()

    def _mirrored(self) -> "History":
        return replace(self, past=self.future, future=self.past)
