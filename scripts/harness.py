"""Real servers and a real Chromium, for the browser tests, the benchmarks and the README's pictures."""

import json
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserType, Page, sync_playwright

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


class Site:
    """A folder on loopback, below a path, served as by `python -m http.server`: with no compression.

    It can be left and entered again at the same address. Its attributes may be changed while it runs.
    """

    def __init__(self, folder: Path, base: str = "/maths/spanfit") -> None:
        self.folder, self.base, self.port = folder, base, free_port()
        self.url = f"http://127.0.0.1:{self.port}{base}"
        self.headers: dict[str, str] = {}
        # Sees each request first, and returns True if it has answered it.
        self.mishap: Callable[[SimpleHTTPRequestHandler], bool] = lambda _: False
        # The path below `base` and the size of each file that was sent.
        self.served: list[tuple[str, int]] = []

    def __enter__(self) -> "Site":
        self._server = _SiteServer(self)
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()


class _SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Site) -> None:
        super().__init__(("127.0.0.1", site.port), _SiteHandler)
        self.site = site


class _SiteHandler(SimpleHTTPRequestHandler):
    server: _SiteServer

    def do_GET(self) -> None:
        site = self.server.site
        self.directory = str(site.folder)
        # A browser hangs up when its page is closed.
        with suppress(ConnectionError):
            if not self.path.startswith(site.base):
                self.send_error(404)
            elif not site.mishap(self):
                super().do_GET()

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(self.server.site.base))

    def end_headers(self) -> None:
        for name, value in self.server.site.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        site, content = self.server.site, source.read()
        site.served.append((urlsplit(self.path).path.removeprefix(site.base), len(content)))
        outputfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


def streamlit_run(script: Path, *options: str) -> list[str]:
    fixed = ["--server.headless=true", "--server.address=127.0.0.1", "--browser.gatherUsageStats=false"]
    return [sys.executable, "-m", "streamlit", "run", str(script), *fixed, *options, "--server.port"]


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launched(playwright.chromium, *flags)


def launched(kind: BrowserType, *flags: str) -> Browser:
    return kind.launch(executable_path=find_chromium(), args=[*_QUIET, *flags])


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
