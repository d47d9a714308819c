import pytest

from scripts.harness import ROOT, Server, chromium
from tests.browser.app import App

WINDOW = {"width": 1280, "height": 720}


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with Server() as started:
        yield started


@pytest.fixture(scope="session")
def usual(browser):
    """One window for every test that needs no special settings: its warm cache halves the time to load."""
    return browser.new_context(viewport=WINDOW)


@pytest.fixture(scope="session")
def run(browser, server):
    """Maps a function, which has one of the stage's modules as `m`, over cases."""
    page = browser.new_page()
    page.route(
        "**/web/**", lambda route: route.fulfill(path=ROOT / "ui/web" / route.request.url.split("/web/")[1])
    )
    page.goto(f"{server.url}/_stcore/health")
    yield lambda module, body, cases: page.evaluate(
        f"async cases => {{ const m = await import('{module}'); return cases.map({body}); }}", cases
    )
    page.close()


@pytest.fixture
def visit(browser, usual, server):
    """Opens a route or a Work. Any script error, traceback or request to another host fails the test."""
    apps = []

    def open_app(where="/", on=server, prepare=None, **settings):
        context = browser.new_context(**{"viewport": WINDOW, **settings}) if settings else usual
        apps.append(App(context.new_page(), on.url))
        if prepare:
            prepare(apps[-1].page)
        return apps[-1].go(where)

    yield open_app
    faults = [fault for app in apps for fault in app.faults()]
    for app in apps:
        (app.page if app.page.context is usual else app.page.context).close()
    assert not faults
