"""The site with no network, and what a rebuild or a bad download does to the copy that the browser keeps."""

import json
import shutil
from collections import Counter
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from scripts.harness import Site
from spanfit.cli import main
from spanfit.core.course.pages import PAGES, route_of
from tests.browser.app import App
from tests.browser.conftest import LAPTOP, WINDOW
from tests.browser.test_data import upload
from tests.browser.test_practice import answer
from tests.conftest import SITE_LESSON

LESSON = f"/lesson/?read={SITE_LESSON.stem}"
COURSE = "/lesson/?read="
LONG_VISIT_MS = 60_000
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async name => [name, (await (await caches.open(name)).keys()).map(request => request.url)])))"""


@pytest.fixture
def new_tab(browser):
    """Tabs of one new browser profile. The service worker's requests are watched too."""
    context, apps, asked = browser.new_context(viewport=WINDOW), [], []
    context.on("request", lambda request: asked.append(request.url))

    def open_tab(site):
        apps.append(App(context.new_page(), site.url))
        return apps[-1]

    yield open_tab
    faults = [fault for app in apps if not app.page.is_closed() for fault in app.faults()]
    context.close()
    assert not faults
    assert not [url for url in asked if url.startswith("http") and not url.startswith("http://127.0.0.1:")]


@pytest.fixture(scope="module")
def rebuilt(site_folder, tmp_path_factory):
    """The same site, after its lesson was rewritten."""
    folder = tmp_path_factory.mktemp("rebuilt")
    lesson = json.loads(SITE_LESSON.read_bytes())
    lesson["slides"][0]["caption"] = "Rewritten."
    (folder / SITE_LESSON.name).write_text(json.dumps(lesson))
    shutil.copytree(site_folder, folder / "site")
    assert not main(["site", str(folder / SITE_LESSON.name), "--out", str(folder / "site")])
    return folder / "site"


def until_kept(app, extent="site"):
    expect(app.page.locator("html")).to_have_attribute("data-sf-offline", extent, timeout=60_000)
    return app


def type_terms(app, terms):
    field = app.page.get_by_role("textbox", name="Terms")
    field.fill(terms)
    field.press("Enter")
    app.settle()
    return app.coefficients()


def assets_of(folder):
    """Without the lessons' prepared scenes, which are kept only later."""
    return {f"/assets/{file.name}" for file in (folder / "assets").iterdir() if "read-" not in file.name}


def test_after_one_visit_everything_works_offline_and_nothing_was_fetched_twice(new_tab, site_folder):
    with Site(site_folder) as site:
        app = new_tab(site)
        app.page.clock.install()
        until_kept(app.go("/"))
        assert sum(size for _, size in site.served) <= 12e6
        assert not [path for path, _ in site.served if "calamine" in path]
        app.page.clock.fast_forward(LONG_VISIT_MS)
        until_kept(app, "everything")
        assert max(Counter(path for path, _ in site.served).values()) == 1
    # Or the browser's ordinary cache could answer in our place.
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    routes = [f"/{route_of(page)}?lang=zh" for page in PAGES.values()]
    for route in [*routes, "/index.html", LESSON, COURSE]:
        with new_tab(site).page as glance:
            # Python would take seconds to start on each page.
            glance.add_init_script("delete window.Worker")
            glance.goto(site.url + route)
            if route.startswith("/lesson") and route != LESSON:
                # The course opens on text alone.
                glance.locator("[data-action=next]").click()
            expect(glance.locator(".sf-picture:not([hidden]) svg").first).to_be_visible()
    assert answer(app.go("/practice/?kind=line&seed=1"), "AtA", [-1]) == "wrong"
    app.visit_page("Your data")
    upload(app, "t.csv", "密度,含糖率\n0,6\n1,0\n2,0\n".encode("gbk"))
    expect(app.equation).to_have_attribute("data-value", "[5,-3]")


def test_a_rebuilt_site_replaces_the_old_while_an_old_tab_goes_on(new_tab, site_folder, rebuilt):
    gone, added = assets_of(site_folder) - assets_of(rebuilt), assets_of(rebuilt) - assets_of(site_folder)
    assert gone
    with Site(site_folder) as site:
        old = until_kept(new_tab(site).go("/"))
        assert type_terms(old, "t") == pytest.approx([5 / 3])
        site.folder = rebuilt
        site.served.clear()
        new = until_kept(new_tab(site).go(LESSON))
        expect(new.page.locator("[data-slide]")).to_contain_text("Rewritten.")
        assert {path for path, _ in site.served} & assets_of(rebuilt) == added
        new.page.close()

        still_served = "urls => Promise.all(urls.map(async url => (await fetch(url, {cache: 'reload'})).ok))"
        assert all(old.page.evaluate(still_served, [site.url + path for path in gone]))
        assert type_terms(old, "1") == pytest.approx([8 / 3])
        old.page.reload()
        assert until_kept(old.drawn()).coefficients() == pytest.approx([8 / 3])
        [kept] = old.page.evaluate(KEPT).values()
        assert not {site.url + path for path in gone} & set(kept)
    old.click("Undo")
    old.settle()
    assert old.coefficients() == pytest.approx([5 / 3])
    expect(old.go(LESSON).page.locator("[data-slide]")).to_contain_text("Rewritten.")


@pytest.mark.long
def test_a_rebuild_that_arrives_in_part_leaves_the_old_site_whole(new_tab, site_folder, rebuilt):
    def cut_a_page(request):
        if not request.path.endswith("/qr/"):
            return False
        send(request, 200, (rebuilt / "qr/index.html").read_bytes()[:-60])
        cut.append(request.path)
        return True

    cut = []
    with Site(site_folder) as site:
        app = until_kept(new_tab(site).go("/"))
        site.folder, site.mishap = rebuilt, cut_a_page
        until_kept(app.go("/"), "incomplete")
    assert cut
    app.go("/qr/").drag("a2", 20, 0)
    app.settle()
    assert app.quantity("Q") @ app.quantity("R") == pytest.approx(app.quantity("A"))


def send(request, status, content):
    """With no length, so that the browser cannot tell if it is cut off."""
    request.send_response(status)
    request.send_header("Content-Type", "text/html")
    request.end_headers()
    request.wfile.write(content)


@pytest.mark.parametrize("status", [200, 503], ids=["cut", "error"])
@pytest.mark.long
def test_a_bad_download_is_not_kept(new_tab, site_folder, status):
    [wasm] = (site_folder / "assets").glob("pyodide-wasm-*")

    def spoil(request):
        if not request.path.endswith(wasm.name):
            return False
        send(request, status, wasm.read_bytes()[:100_000])
        return True

    with Site(site_folder) as site:
        site.mishap = spoil
        app = new_tab(site)
        app.page.goto(f"{site.url}/")
        retry = app.page.get_by_role("button", name="Try again")
        retry.wait_for()
        assert not [url for urls in app.page.evaluate(KEPT).values() for url in urls if wasm.name in url]
        site.mishap = lambda _: False
        retry.click()
        until_kept(app)
    size = "async url => (await (await fetch(url, {cache: 'reload'})).blob()).size"
    assert app.page.evaluate(size, f"{site.url}/assets/{wasm.name}") == wasm.stat().st_size


@pytest.mark.long
def test_two_sites_on_one_origin_keep_their_own_files(new_tab, site_folder, rebuilt, tmp_path):
    shutil.copytree(site_folder, tmp_path / "outer")
    shutil.copytree(rebuilt, tmp_path / "outer/inner")
    with Site(tmp_path / "outer") as site:
        app = new_tab(site)
        for route in ("/", "/inner/"):
            until_kept(app.go(route))
    for base, is_rewritten in (("", False), ("/inner", True)):
        slide = app.go(base + LESSON).page.locator("[data-slide]")
        assert ("Rewritten." in slide.text_content()) == is_rewritten


def test_on_plain_http_the_site_works_online(visit, site):
    app = visit(on=SimpleNamespace(url=site.url.replace("127.0.0.1", LAPTOP)))
    assert not app.page.evaluate("'serviceWorker' in navigator")
    assert type_terms(app, "t") == pytest.approx([5 / 3])


def test_in_a_sandboxed_frame_the_site_works_online(new_tab, site_folder):
    with Site(site_folder) as site:
        # Such a frame has no origin, so every file comes to it from another.
        site.headers["Access-Control-Allow-Origin"] = "*"
        page = new_tab(site).page
        page.goto(f"{site.url}/NOTICES.txt")
        page.set_content(f'<iframe sandbox="allow-scripts" src="{site.url}/" width=1200 height=700></iframe>')
        frame = page.frame_locator("iframe")
        frame.get_by_role("textbox", name="Terms").fill("1")
        page.keyboard.press("Enter")
        expect(frame.locator("[data-readout=coefficients]")).to_have_text("ŷ = 2.6667", timeout=60_000)
