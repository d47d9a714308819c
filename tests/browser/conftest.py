import json
from importlib.resources import files

import pytest

from scripts.harness import ROOT, Server, Site, chromium
from tests.browser.app import App
from tests.browser.worker import write_worker_folder
from tests.cases import ask

WINDOW = {"width": 1280, "height": 720}
PLOTLY = files("plotly") / "package_data/plotly.min.js"
LAPTOP = "laptop.test"
"""A name for the test server that the browser does not take for a secure one."""
# Most of a load is spent parsing scripts. The benchmarks time loads, so they go without these.
QUICK_LOADS = (
    # A window's tabs share a process, and so the scripts that it has compiled.
    "--process-per-site",
    # Or V8 parses plotly.js again for each stack trace, before it looks in its cache, and after a pause.
    "--js-flags=--no-enable-lazy-source-positions,--no-script-streaming,--no-flush-bytecode",
)
KEEP = """source => {
  const blob = new Blob([source], { type: "text/javascript" });
  return { origin, size: blob.size, address: URL.createObjectURL(blob) };
}"""
# V8 knows a compiled script by its address, and the loader makes a new one for plotly.js on each load.
REUSE = """kept => {
  if (origin !== kept.origin) return;
  const { createObjectURL: create, revokeObjectURL: revoke } = URL;
  URL.createObjectURL = blob => (blob.size === kept.size ? kept.address : create(blob));
  URL.revokeObjectURL = address => void (address === kept.address || revoke(address));
}"""
SHOW = """async scene => {
  const { Stage } = await import("/web/stage.js");
  window.stage?.dispose();
  window.stage = new Stage(document.body, JSON.parse(scene), () => {}, Plotly);
  scrollTo(0, 0);
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
}"""


@pytest.fixture(scope="session")
def browser():
    with chromium(*QUICK_LOADS, f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1") as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with Server() as started:
        yield started


@pytest.fixture(scope="session")
def site(site_folder):
    """For `visit(…, on=site)`. A test that changes its host's behaviour makes a `Site` of its own."""
    with Site(site_folder) as started:
        yield started


@pytest.fixture(scope="session")
def usual(browser, server):
    """One window for every test that needs no special settings. A tab left open keeps its scripts compiled.

    Tests with their own settings or their own server load plotly.js as a user does.
    """
    context = browser.new_context(viewport=WINDOW)
    keeper = context.new_page()
    keeper.goto(f"{server.url}/_stcore/health")
    kept = keeper.evaluate(KEEP, PLOTLY.read_bytes().decode())
    context.add_init_script(f"({REUSE})({json.dumps(kept)})")
    return context


@pytest.fixture(scope="session")
def run(browser, server):
    """Maps a function, which has one of the stage's modules as `m`, over cases."""
    page = browser.new_page()
    page.route(
        "**/web/**", lambda route: route.fulfill(path=ROOT / "ui/web" / route.request.url.split("/web/")[1])
    )
    page.goto(f"{server.url}/_stcore/health")
    yield lambda module, body, cases: page.evaluate(
        f"async cases => {{ const m = await import('{module}'); return Promise.all(cases.map({body})); }}",
        cases,
    )
    page.close()


@pytest.fixture(scope="session")
def bare_page(browser, server):
    page = browser.new_page(viewport=WINDOW)
    page.route(
        "**/web/**", lambda route: route.fulfill(path=ROOT / "ui/web" / route.request.url.split("/web/")[1])
    )
    page.route(
        "**/bare",
        lambda route: route.fulfill(
            body="<!doctype html><body style='margin:0 24px'>", content_type="text/html"
        ),
    )
    page.goto(f"{server.url}/bare")
    page.add_script_tag(path=PLOTLY)
    for path in sorted((ROOT / "ui/web/styles").iterdir()):
        page.add_style_tag(path=path)
    app = App(page, server.url)
    yield app
    assert not app.faults()
    page.close()


@pytest.fixture
def bare(bare_page):
    """Shows any work on a stage with no app around it, which takes a tenth of the time."""
    page = bare_page.page

    def show(work, **request):
        page.mouse.move(0, 0)
        page.evaluate(SHOW, json.dumps(ask(work, **request)["scene"]))
        return bare_page

    yield show
    # The next test has the same page.
    page.emulate_media(media="null", color_scheme="light", reduced_motion="no-preference")


@pytest.fixture
def home(request):
    """Where `visit` goes: to the app, and in a test marked `also_on_site` to the site as well."""
    return request.getfixturevalue(getattr(request, "param", "server"))


@pytest.fixture
def visit(browser, usual, home):
    """Opens a route or a Work. Any script error, traceback or request to another host fails the test."""
    apps = []

    def open_app(where="/", on=home, prepare=None, **settings):
        context = browser.new_context(**{"viewport": WINDOW, **settings}) if settings else usual
        apps.append(App(context.new_page(), on.url))
        if prepare:
            prepare(apps[-1].page)
        return apps[-1].go(where)

    yield open_app
    faults = [fault for app in apps for fault in app.faults()]
    for app in apps:
        if app.page.context is usual and not app.page.is_closed():
            # The next test starts with no lessons, answers or places.
            wanted = {"origin": app.url, "storageTypes": "local_storage"}
            usual.new_cdp_session(app.page).send("Storage.clearDataForOrigin", wanted)
        (app.page if app.page.context is usual else app.page.context).close()
    assert not faults


@pytest.fixture(scope="session")
def worker_folder(tmp_path_factory):
    """A folder from which Python starts in a worker, and the record of its files."""
    folder = tmp_path_factory.mktemp("worker")
    return folder, write_worker_folder(folder)
