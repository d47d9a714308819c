"""Seeded random walks through the app, each against a plain model of what the user should have.

A walk acts only through the page, and reads only the page and the JSON of its links and files.
"""

from playwright.sync_api import Browser

from scripts.harness import SLOW_NETWORK, Server

from ..report import VIEWPORT, Row, row
from .base import Walk
from .lessons import LessonWalk
from .pages import PageWalk
from .practice import PracticeWalk
from .rows import RowWalk

WALKS: dict[str, type[Walk]] = {
    "pages": PageWalk,
    "rows": RowWalk,
    "lessons": LessonWalk,
    "practice": PracticeWalk,
}
STEPS = {"pages": 1000, "rows": 400, "lessons": 300, "practice": 300}


def take_walk(browser: Browser, server: Server, name: str, seed: int, steps: int) -> None:
    """An odd seed has a slow network, so that the seed alone repeats a walk."""
    with browser.new_page(viewport=VIEWPORT) as tab:
        if seed % 2 == 1:
            tab.add_init_script(SLOW_NETWORK)
        WALKS[name](tab, server, seed).run(steps)


def measure(browser: Browser, server: Server) -> list[Row]:
    for name, steps in STEPS.items():
        for seed in (0, 1):
            take_walk(browser, server, name, seed, steps // 2)
    total = sum(STEPS.values())
    return [row("steps of a random walk with no disagreement", "count", total, None, f"{total:,}", True)]
