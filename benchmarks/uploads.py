"""The server's memory while a visitor has a large table open, and after each of two has left."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from playwright.sync_api import Browser

from scripts.harness import Server, settle
from scripts.reaching import reach
from spanfit.core.text.words import Words
from spanfit.ui.visitors import SWEEP_SECONDS

from .report import VIEWPORT, Row, row

_SHAPE = (650_000, 11)
_SLACK = 1.15
_PATIENCE_MS = 180_000


def _megabytes(server: Server) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 1e6)


def _visit(browser: Browser, server: Server, table: Path) -> tuple[float, float]:
    """The memory with the table open, and once the server has forgotten its visitor."""
    with browser.new_page(viewport=VIEWPORT) as page:
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(f"{server.url}/data")
        settle(page)
        reach(page, "button", Words()("data.bring")).click()
        page.locator("input[type=file]").set_input_files(table)
        page.get_by_text(f"{_SHAPE[0]:,}").first.wait_for(state="attached")
        settle(page)
        held = _megabytes(server)
    time.sleep(SWEEP_SECONDS + 3)
    return held, _megabytes(server)


def measure(browser: Browser, server: Server) -> list[Row]:
    with TemporaryDirectory() as folder:
        table = Path(folder, "large.csv")
        np.savetxt(table, np.random.default_rng(0).normal(size=_SHAPE), fmt="%.6f", delimiter=",")
        size = table.stat().st_size / 1e6
        (held, first), (_, second) = (_visit(browser, server, table) for _ in range(2))
    return [
        row(
            f"server memory after a visitor with a {size:.0f} MB table leaves",
            "MB",
            first,
            held,
            "less",
            first < held,
        ),
        row("the same after a second one", "MB", second, first, f"≤ {_SLACK}×", second <= _SLACK * first),
    ]
