"""What a first visit to the static site costs, beside the app's cold load and a bare Pyodide."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, BrowserType, Page

from scripts.harness import Server, Site, drag, handle, launched, settle
from spanfit.core.course.pages import PAGES, route_of
from spanfit.ui.site.contents import npm_files
from spanfit.ui.site.fetching import fetched
from spanfit.ui.site.pins import PYODIDE, WHEELS

from .report import RUNS, VIEWPORT, Row, built_site, row
from .waiting import UNTIL_PRESENT, first_sight, releases

_BARE_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (document.documentElement.id = "imported");
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("%s", location).href] });
pyodide.runPython("import numpy");
postMessage(null);"""
_FINISHED_BY = """time => performance.getEntries()
  .filter((entry) => entry.responseEnd && entry.responseEnd <= time && entry.name.startsWith("http"))
  .reduce((sum, entry) => sum + entry.decodedBodySize, 0)"""


@contextmanager
def _bare_pyodide() -> Iterator[Site]:
    """The makers' own files, of the versions that the site has."""
    numpy = next(pin for pin in WHEELS if pin.name == "numpy")
    files = {
        **npm_files(fetched(PYODIDE, print)),
        numpy.file: fetched(numpy, print),
        "index.html": _BARE_PAGE.encode(),
        "worker.js": (_BARE_WORKER % numpy.file).encode(),
    }
    with TemporaryDirectory() as folder, Site(Path(folder)) as site:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        yield site


def _first_visit(browser: Browser, site: Site) -> tuple[float, float, float, float]:
    """Milliseconds and bytes until a point drags, milliseconds until Python answers, and bytes in all."""
    site.served.clear()
    with browser.new_context(viewport=VIEWPORT) as context:
        page = context.new_page()
        page.goto(f"{site.url}/", wait_until="commit")
        shown = page.evaluate(UNTIL_PRESENT, handle("point-0"))
        drag(page, handle("point-0"), 8, 0, steps=1)
        page.wait_for_selector("html[data-sf-waiting]", state="attached")
        answered = page.evaluate(UNTIL_PRESENT, "html:not([data-sf-waiting])")
        page.wait_for_selector("html[data-sf-offline=site]", state="attached")
        return shown, page.evaluate(_FINISHED_BY, shown), answered, sum(size for _, size in site.served)


def _private_memory(browser: Browser) -> float:
    """Of the processes that run pages and their workers, in MB."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return sum(int(renderer.memory_full_info().uss) for renderer in renderers) / 1e6


def _open_examples(page: Page) -> Iterator[None]:
    menu, items = page.get_by_role("button", name="Examples"), page.get_by_role("menuitem")
    if not menu.count():
        return
    menu.click()
    count = items.count()
    page.keyboard.press("Escape")
    for i in range(count):
        menu.click()
        items.nth(i).click()
        settle(page)
        yield


def _most_memory(kind: BrowserType, site: Site) -> float:
    """One tab goes from page to page with no reload, so it has one Python throughout."""
    follow = "href => { history.pushState(history.state, '', href); dispatchEvent(new Event('popstate')); }"
    readings = []
    with launched(kind) as browser:
        page = browser.new_page(viewport=VIEWPORT)
        page.goto(f"{site.url}/")
        settle(page)
        for route in map(route_of, PAGES.values()):
            page.evaluate(follow, f"{site.url}/{route}/" if route else f"{site.url}/")
            settle(page)
            readings += [_private_memory(browser) for _ in _open_examples(page)]
    return max(readings)


def _bare_memory(kind: BrowserType, bare: Site) -> float:
    with launched(kind) as browser:
        page = browser.new_page(viewport=VIEWPORT)
        page.goto(f"{bare.url}/")
        page.evaluate(UNTIL_PRESENT, "#imported")
        return _private_memory(browser)


def measure(browser: Browser, server: Server) -> list[Row]:
    with built_site() as folder, Site(folder) as site, _bare_pyodide() as bare:
        runs = [
            (
                *_first_visit(browser, site),
                first_sight(browser, server.url, handle("point-0")),
                first_sight(browser, f"{bare.url}/", "#imported"),
            )
            for _ in range(RUNS)
        ]
        release, app_release = (median(releases(browser, url)) for url in (f"{site.url}/", server.url))
        # Each in a browser of its own, which holds nothing from the visits above.
        memory = _most_memory(browser.browser_type, site)
        bare_memory = _bare_memory(browser.browser_type, bare)
    shown, first_bytes, answered, all_bytes, app, imported = map(median, zip(*runs, strict=True))
    first_kb, all_mb = first_bytes / 1e3, all_bytes / 1e6
    return [
        row("site: first visit, until a point drags", "ms", shown, app, "≤ 0.5×", shown <= app / 2),
        row("site: fetched by then", "kB", first_kb, None, "700", first_kb <= 700),
        row("site: all that a first visit fetches", "MB", all_mb, None, "12", all_mb <= 12),
        row("site: until Python answers", "ms", answered, imported, "≤ 1.25×", answered <= 1.25 * imported),
        row("site: release until the exact working shows", "ms", release, app_release, "100", release <= 100),
        row("site: memory on opening every example", "MB", memory, bare_memory, "250", memory <= 250),
    ]
