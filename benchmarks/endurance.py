"""Memory and listeners after 500 drags and 100 page changes, against their level after a warm-up."""

import psutil
from playwright.sync_api import Browser, Page

from scripts.harness import Server, drag, handle, settle
from scripts.reaching import open_page, title_of

from .report import VIEWPORT, Row, row

_TOUR = ("line", "plane", "classify", "distance", "fit")
_SLACK = 1.15


def _use(page: Page, tours: int) -> None:
    """Each tour is 5 page changes and 25 drags."""
    for _ in range(tours):
        for name in _TOUR:
            open_page(page, name)
            page.get_by_role("heading", name=title_of(name)).wait_for()
            settle(page)
        for turn in range(25):
            drag(page, handle("point-1"), 0, 24 if turn % 5 == 4 else -6, steps=1)
            settle(page)


def _levels(page: Page, server: Server) -> list[float]:
    page.wait_for_timeout(2000)
    tools = page.context.new_cdp_session(page)
    for _ in range(2):
        tools.send("HeapProfiler.collectGarbage")
    counters = tools.send("Memory.getDOMCounters")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    return [
        heap,
        counters["nodes"],
        counters["jsEventListeners"],
        psutil.Process(server.process.pid).memory_info().rss / 1e6,
    ]


def measure(browser: Browser, server: Server) -> list[Row]:
    with browser.new_page(viewport=VIEWPORT) as page:
        page.goto(server.url)
        _use(page, 4)
        before = _levels(page, server)
        _use(page, 20)
        after = _levels(page, server)
    names = [("browser heap", "MB"), ("DOM nodes", "count"), ("listeners", "count"), ("server memory", "MB")]
    return [
        row(
            f"{name} after 500 drags and 100 page changes",
            unit,
            end,
            start,
            f"≤ {_SLACK}×",
            end <= _SLACK * start,
        )
        for (name, unit), start, end in zip(names, before, after, strict=True)
    ]
