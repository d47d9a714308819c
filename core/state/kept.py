"""What the browser keeps beyond the tab, as one request sees it. ui/tab/keeping.js is the other side.

A text that was not sent counts as absent. The reply lists what was read, and the tab asks again unless all of
that is as it stands in the browser. Only then does it make the writes, so no tab overwrites another.
"""

from contextvars import ContextVar
from dataclasses import dataclass, field

import msgspec

from .work import Record


class Offer(Record, frozen=True):
    texts: dict[str, str] = msgspec.field(default_factory=dict)
    news: tuple[str, ...] = ()
    """The keys whose texts this tab has not read or written itself."""
    now: str = ""
    """By the browser's clock, as 2026-03-01 14:05."""
    tab: str = ""
    """Names the tab for as long as it lasts."""


@dataclass
class Kept:
    offer: Offer = field(default_factory=Offer)
    unique: str = ""
    """No other request has this name."""
    reads: set[str] = field(default_factory=set)
    writes: dict[str, str | None] = field(default_factory=dict)
    """In the order in which they must be made. None removes a text."""

    def read(self, key: str) -> str | None:
        self.reads.add(key)
        return self.writes.get(key, self.offer.texts.get(key))

    def write(self, key: str, text: str | None) -> None:
        if self.read(key) != text:
            self.writes.pop(key, None)
            self.writes[key] = text

    def is_news(self, key: str) -> bool:
        return key in self.offer.news


KEPT: ContextVar[Kept | None] = ContextVar("kept", default=None)


def kept() -> Kept:
    """Outside a request there is no browser, and so nothing is kept."""
    return KEPT.get() or Kept()
