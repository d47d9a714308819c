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


def ms_per_move(page: Page, selector: str) -> float:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

    start = centre_of(page, selector)
    page.mouse.move(*start)
    page.mouse.down()
    before = busy_seconds()
    # Playwright's own moves each run scripts in the page, which would be counted.
    for x, y in circles_from(*start):
        move = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
        session.send("Input.dispatchMouseEvent", move)
    page.evaluate("new Promise(requestAnimationFrame)")
    seconds = busy_seconds() - before
    page.mouse.up()
    session.detach()
    settle(page)
    return 1000 * seconds / MOVES


def in_turn(browser: Browser, urls: list[str], selector: str) -> list[float]:
    """The median for each address."""
    times: dict[Page, list[float]] = {browser.new_page(viewport=VIEWPORT): [] for _ in urls}
    for page, url in zip(times, urls, strict=True):
        page.goto(url)
        page.wait_for_selector(".sf-plot svg")
        settle(page)
    for _ in range(RUNS):
        for page, runs in times.items():
            runs.append(ms_per_move(page, selector))
    for page in times:
        page.close()
    return [median(runs) for runs in times.values()]


def measure(browser: Browser, server: Server) -> list[Row]:
    rows = []
    with _baseline_server() as earlier:
        for what, route, selector in CASES:
            ours, baseline = in_turn(browser, [server.url + route, earlier.url + route], selector)
            rows.append(row(what, "ms", ours, baseline, f"≤ {TARGET}×", ours <= TARGET * baseline))
    return rows
