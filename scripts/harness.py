"""A real server and a real Chromium, for the browser tests, the benchmarks and the README's pictures."""

import json
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from spanfit.core.course import pages
from spanfit.core.state.saved import to_token
from spanfit.core.state.work import Work

from .chromium import find_chromium

ROOT = Path(__file__).resolve().parents[1]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
# Delays every message in both directions, in the page, so that the driver's own steps are not held up.
SLOW_NETWORK = """{
  const send = WebSocket.prototype.send, listen = WebSocket.prototype.addEventListener;
  WebSocket.prototype.send = function (data) { setTimeout(send.bind(this, data.slice()), 300); };
  WebSocket.prototype.addEventListener = function (kind, listener, options) {
    const late = (event) => setTimeout(listener, 300, event);
    listen.call(this, kind, kind === "message" ? late : listener, options);
  };
}"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Server:
    """`streamlit run` on loopback, or any other command that takes the port last."""

    def __init__(self, command: Sequence[str] = (), cwd: Path = ROOT, base: str = "") -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{base}"
        self._command, self._cwd = command or streamlit_run(ROOT / "app.py"), cwd

    def __enter__(self) -> "Server":
        self.process = subprocess.Popen(
            [*self._command, str(self.port)], cwd=self._cwd, stdout=subprocess.DEVNULL
        )
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError), opener.open(f"{self.url}/_stcore/health"):
                return self
            time.sleep(0.05)
        self.__exit__()
        raise RuntimeError("the server did not start")

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


def streamlit_run(script: Path, *options: str) -> list[str]:
    fixed = ["--server.headless=true", "--server.address=127.0.0.1", "--browser.gatherUsageStats=false"]
    return [sys.executable, "-m", "streamlit", "run", str(script), *fixed, *options, "--server.port"]


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*_QUIET, *flags])


def route_of(work: Work) -> str:
    return f"/{pages.route_of(pages.PAGES[work.page])}?scene={to_token(work)}"


def centre_of(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    if box is None:
        raise LookupError(f"{selector} is not on the screen")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def handle(name: str) -> str:
    return f'[data-handle="{name}"]'


def value_of(page: Page, selector: str) -> Any:
    return json.loads(page.locator(selector).get_attribute("data-value") or "null")


def drag(page: Page, selector: str, dx: float, dy: float, release: bool = True, steps: int = 3) -> None:
    x, y = centre_of(page, selector)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + dx, y + dy, steps=steps)
    if release:
        page.mouse.up()


def settle(page: Page) -> None:
    """Wait until Python has answered every edit."""
    # Not the element itself, which Playwright would keep alive with its whole page.
    page.wait_for_function("document.querySelector('html:not([data-sf-waiting]) .sf-root') !== null")
