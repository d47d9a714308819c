"""The main thread's processor time for each pointer move, in turn with an earlier release."""

import base64
import json
import subprocess
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from scripts.harness import ROOT, Server, centre_of, handle, settle, streamlit_run
from spanfit.core.course.pages import LANDING

from .dragging import MOST_ROWS, MOVES, circles_from
from .report import RUNS, VIEWPORT, Row, row

BASELINE_COMMIT = "931e8d8"
# It imports this, and today's Spanfit does not.
BASELINE_LIBRARIES = ["chardet>=7.2"]
TARGET = 0.65
# The newest format that the baseline opens.
_MOST = {"format": "spanfit", "version": 3, "page": LANDING.name, "rows": MOST_ROWS}
_MOST_TOKEN = base64.urlsafe_b64encode(zlib.compress(json.dumps(_MOST).encode())).decode().rstrip("=")
CASES = [
    ("a move of b on /, 3 points", "/", handle("b")),
    ("a move of a point on /, 500 points", f"/?scene={_MOST_TOKEN}", handle("point-250")),
]


@contextmanager
def _baseline_server() -> Iterator[Server]:
    with TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", "--detach", BASELINE_COMMIT], cwd=folder, check=True)
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        subprocess.run([*install, "--target", folder, *BASELINE_LIBRARIES], check=True)
        with Server(streamlit_run(Path(folder, "app.py")), cwd=Path(folder)) as server:
            yield server


class Hand:
    """Drags a handle on one page, and reads how long that page's main thread has worked."""

    def __init__(self, page: Page, selector: str) -> None:
        self.page = page
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        start = centre_of(page, selector)
        self._places = iter(circles_from(*start))
        page.mouse.move(*start)
        page.mouse.down()

    def move(self) -> None:
        # Playwright's own moves each run scripts in the page, which would be counted.
        x, y = next(self._places)
        event = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
        self._session.send("Input.dispatchMouseEvent", event)

    def busy_ms(self) -> float:
        self.page.evaluate("new Promise(requestAnimationFrame)")
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

    def release(self) -> None:
        self._session.detach()
        self.page.mouse.up()
        settle(self.page)


def ms_per_move(pages: list[Page], selector: str) -> list[float]:
    """The pages take turns, move by move, so that other work on the machine slows them alike."""
    hands = [Hand(page, selector) for page in pages]
    before = [hand.busy_ms() for hand in hands]
    for _ in range(MOVES):
        for hand in hands:
            hand.move()
    times = [(hand.busy_ms() - start) / MOVES for hand, start in zip(hands, before, strict=True)]
    for hand in hands:
        hand.release()
    return times


def _medians(browser: Browser, urls: list[str], selector: str) -> list[float]:
    pages = [browser.new_page(viewport=VIEWPORT) for _ in urls]
    for page, url in zip(pages, urls, strict=True):
        page.goto(url)
        page.wait_for_selector(".sf-plot svg")
        settle(page)
    runs = [ms_per_move(pages, selector) for _ in range(RUNS)]
    for page in pages:
        page.close()
    return [median(times) for times in zip(*runs, strict=True)]


def measure(browser: Browser, server: Server) -> list[Row]:
    rows = []
    with _baseline_server() as earlier:
        for what, route, selector in CASES:
            ours, baseline = _medians(browser, [server.url + route, earlier.url + route], selector)
            rows.append(row(what, "ms", ours, baseline, f"≤ {TARGET}×", ours <= TARGET * baseline))
    return rows
