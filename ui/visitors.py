"""What the server holds for each visitor, and their fair share of its memory and time."""

import gc
import logging
import math
import time
from collections.abc import Callable
from threading import Lock
from typing import Any

from spanfit.core.course.respond import Host, Reply, Request, failure, respond
from spanfit.core.state.cache import Cache
from spanfit.core.state.json_values import read

UPLOAD_BUDGET = 500 * 2**20
"""Bytes, over all visitors. A table takes several times its file's size while it is held."""
SWEEP_SECONDS = 15
_CHEAP_SECONDS = 0.1
_LONGEST_REST = 3
_ACTIVE_SECONDS = 2


class _Visitor:
    def __init__(self) -> None:
        self.lock, self.cache, self.reply = Lock(), Cache(), Reply()
        self.asked_at = self.rested_at = -math.inf

    def owe_rest(self, cost: float) -> None:
        self.rested_at = time.monotonic() + min(2 * (cost - _CHEAP_SECONDS), _LONGEST_REST)


class Visitors:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._visitors: dict[str, _Visitor] = {}

    def answer(self, session: str, asked: dict[str, Any]) -> Reply:
        """A resent request waits for the first, and gets the same reply."""
        visitor = self._visitors.setdefault(session, _Visitor())
        with visitor.lock:
            if visitor.reply.get("id") != asked["id"]:
                others = [other for other in [*self._visitors.values()] if other is not visitor]
                visitor.cache.room = UPLOAD_BUDGET - sum(other.cache.reserved for other in others)
                visitor.asked_at = now = time.monotonic()
                # Python runs one thread at a time, so after costly work a visitor lets the class catch up.
                if any(now - other.asked_at < _ACTIVE_SECONDS for other in others):
                    time.sleep(max(0, visitor.rested_at - now))
                start = time.thread_time()
                try:
                    visitor.reply = respond(read(asked, Request), self._host, visitor.cache)
                except Exception:
                    logging.getLogger("spanfit").exception("A request failed")
                    visitor.reply = failure(asked)
                visitor.owe_rest(time.thread_time() - start)
            return visitor.reply

    def sweep(self, is_present: Callable[[str], bool]) -> None:
        """Forget those who have left. One who returns still has everything in their tab."""
        gone = [session for session in [*self._visitors] if not is_present(session)]
        if sum(self._visitors.pop(session).cache.reserved for session in gone):
            gc.collect()

    def keep_sweeping(self, is_present: Callable[[str], bool]) -> None:
        while True:
            time.sleep(SWEEP_SECONDS)
            self.sweep(is_present)
