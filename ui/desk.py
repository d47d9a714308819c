"""A visitor's work on each page. Every change to it goes through here."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import streamlit as st

from spanfit.core import InputError
from spanfit.core.edits import edited
from spanfit.core.examples import first_example
from spanfit.core.fields import read_view
from spanfit.core.history import History
from spanfit.core.saved import from_token
from spanfit.core.words import Message
from spanfit.core.work import Page, Work, checked


@dataclass
class Desk:
    history: History
    heard: str = ""
    """The id of the browser's last edit."""
    problem: Message | None = None
    """Why the last change was refused."""
    notes: tuple[Message, ...] = ()
    """How the last paste was read."""
    is_linked: bool = False
    """Whether the address brought the work."""
    is_touched: bool = False
    """Whether this server has changed the work. If not, a browser that outlived a restart knows better."""

    @property
    def work(self) -> Work:
        return self.history.work

    @property
    def is_new(self) -> bool:
        return not (self.is_linked or self.is_touched or self.heard)

    @property
    def stage_key(self) -> str:
        return f"stage-{self.work.page}"

    def change(self, make: Callable[[Work], Work]) -> None:
        self._act(lambda history: history.edited(checked(make(history.work))))

    def load(self, make: Callable[[Work], Work]) -> None:
        """Replace the work and its view."""
        self._act(lambda history: history.loaded(checked(make(history.work))))

    def set_options(self, **options: int | bool) -> None:
        self.change(lambda work: replace(work, options=replace(work.options, **options)))  # type: ignore[arg-type]

    def undo(self) -> None:
        self._act(History.undone)

    def redo(self) -> None:
        self._act(History.redone)

    def listen(self) -> None:
        """Apply the browser's last edit, once."""
        edit = (st.session_state.get(self.stage_key) or {}).get("edit")
        if not isinstance(edit, Mapping) or str(edit.get("id")) == self.heard:
            return
        self.heard = str(edit.get("id"))
        if not self._is_current(edit):
            return
        work = self.work
        with suppress(InputError):  # A camera that cannot be kept must not cost the edit.
            work = replace(work, view=read_view(edit["view"]) if "view" in edit else work.view)
        try:
            notes: list[Message] = []
            work = edited(work, edit, notes.append)
            if edit.keys() & {"rows", "names", "paste"}:
                self.problem, self.notes = None, tuple(notes)
        except InputError as error:
            self.problem = error.message
        self.history = self.history.edited(work)
        if travel := {"undo": History.undone, "redo": History.redone}.get(str(edit.get("travel"))):
            self.history, self.problem, self.notes = travel(self.history), None, ()

    def _is_current(self, edit: Mapping[str, object]) -> bool:
        epoch = edit.get("epoch")
        if edit.get("session") == session_id() or not isinstance(epoch, int):
            return epoch == self.history.epoch
        if self.is_touched:
            self.history = replace(self.history, epoch=epoch + 1)
            return False
        with suppress(InputError):
            restored = from_token(str(edit.get("saved")))
            self.history = History(restored if restored.page == self.work.page else self.work, epoch)
        return True

    def _act(self, step: Callable[[History], History]) -> None:
        # A drag that ended just before this must come first.
        self.listen()
        try:
            self.history, self.problem, self.is_touched = step(self.history), None, True
            self.notes = ()
        except InputError as error:
            self.problem = error.message


def session_id() -> str:
    return str(st.session_state.setdefault("session-id", secrets.token_hex(8)))


def desk_of(page: Page) -> Desk:
    desks: dict[Page, Desk] = st.session_state.setdefault("desks", {})
    if page not in desks:
        desks[page] = Desk(History(first_example(page)))
    return desks[page]
