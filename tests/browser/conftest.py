import pytest

from scripts.harness import Server, chromium
from tests.browser.app import App


@pytest.fixture(scope="session")
def browser():
    with chromium() as own:
        yield own


@pytest.fixture(scope="session")
def server():
    with Server() as own:
        yield own


@pytest.fixture
def visit(browser, server):
    """Opens a route or a Work. Any script error, traceback or request to another host fails the test."""
    apps = []

    def open_app(where="/", on=server, prepare=None, **settings):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **settings})
        apps.append(App(context.new_page(), on.url))
        if prepare:
            prepare(apps[-1].page)
        return apps[-1].go(where)

    yield open_app
    faults = [fault for app in apps for fault in app.faults()]
    for app in apps:
        app.page.context.close()
    assert not faults
