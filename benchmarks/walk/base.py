"""What every walk does: make a move, wait for Python, and compare the page with the model."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Locator, Page

from scripts.harness import Server, settle
from scripts.reaching import reach
from spanfit.core.text.words import Words

from .history import History

Move = Callable[[], None]
Findings = dict[str, tuple[object, object]]
"""By name, what was found and what the model expects."""

# While `heldMessages` is a list, what the page sends waits in it.
_HOLDABLE_NETWORK = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (window.heldMessages) heldMessages.push(send.bind(this, data.slice()));
    else send.call(this, data);
  };
}"""
_HOLD = "() => { window.heldMessages = []; }"
_RELEASE = "() => { for (const send of window.heldMessages ?? []) send(); window.heldMessages = null; }"
_CELLS = """() => [...document.querySelectorAll('.sf-table tbody tr')].map(
    (tr) => [...tr.querySelectorAll('td input')].map((input) => input.value))"""


class Walk(ABC):
    def __init__(self, tab: Page, server: Server, seed: int) -> None:
        self.tab, self.server, self.seed = tab, server, seed
        self.chance = random.Random(seed)
        self.language = "en"
        self.expects_refusal = False
        self._errors: list[str] = []
        self._done: list[str] = []
        self._deck: list[Move] = []
        tab.on("pageerror", lambda error: self._errors.append(str(error)))
        tab.add_init_script(_HOLDABLE_NETWORK)

    @abstractmethod
    def start(self) -> None:
        """Open the first page, and set the model to match."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """Each acts on the page and on the model."""

    @abstractmethod
    def findings(self) -> Findings: ...

    def run(self, steps: int) -> None:
        """Raises AssertionError at the first disagreement. Any failure says where the walk had got to."""
        try:
            self._run(steps)
        except Exception as error:
            name, done = type(self).__name__, self._done
            error.add_note(f"{name} with seed {self.seed}, after {len(done)} steps ending {done[-6:]}")
            raise

    def _run(self, steps: int) -> None:
        self.start()
        self.check()
        for _ in range(steps):
            self._done.append(self.step())
            self.check()
            if self.expects_refusal:
                # The message would stay through any move that sends nothing.
                self.expects_refusal = False
                self.reload()
                self.check()

    def step(self) -> str:
        """Make a move and name it. Moves are dealt like cards, so that even a short walk makes them all."""
        if not self._deck:
            self._deck = self.moves()
            self.chance.shuffle(self._deck)
        move = self._deck.pop()
        move()
        return move.__name__

    def check(self) -> None:
        settle(self.tab)
        refusal = self.tab.locator(".sf-messages [role=alert]").text_content()
        found = {
            "errors": (self._errors, []),
            f"refusal {refusal!r}": (bool(refusal), self.expects_refusal),
            **self.findings(),
        }
        wrong = {name: pair for name, pair in found.items() if pair[0] != pair[1]}
        assert not wrong, f"as (found, expected): {wrong}"

    def reload(self) -> None:
        self.tab.reload()

    @contextmanager
    def before_any_reply(self) -> Iterator[None]:
        """Python hears nothing of what is done within, until all of it is done."""
        self.tab.evaluate(_HOLD)
        yield
        self.tab.evaluate(_RELEASE)

    def named(self, role: Any, key: str, within: Locator | None = None) -> Locator:
        return (within or self.tab).get_by_role(role, name=Words(self.language)(key), exact=True)

    def press(self, role: Any, key: str) -> None:
        """Through its menu, if it is in one."""
        reach(self.tab, role, Words(self.language)(key)).click()

    def cell(self, row: int, column: int) -> Locator:
        return self.tab.locator(".sf-table tbody tr").nth(row).locator("td input").nth(column)

    def shown_cells(self) -> list[list[str]]:
        cells: list[list[str]] = self.tab.evaluate(_CELLS)
        return cells

    def undo_buttons(self, history: History[Any]) -> Findings:
        are_enabled = [self.named("button", f"shell.{way}").is_enabled() for way in ("undo", "redo")]
        return {"undo and redo": (are_enabled, [bool(history.past), bool(history.future)])}

    def press_undo(self, history: History[Any]) -> None:
        if history.past:
            self.named("button", "shell.undo").click()
            history.undo()

    def press_redo(self, history: History[Any]) -> None:
        if history.future:
            self.named("button", "shell.redo").click()
            history.redo()
