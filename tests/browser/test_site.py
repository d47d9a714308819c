"""The static site before Python arrives, when it fails, and where it can never run."""

import json
import re
from itertools import takewhile
from threading import Event

import pytest
from playwright.sync_api import expect

from scripts.harness import Site, route_of
from scripts.reaching import open_page, title_of
from spanfit.core.course.deck import deck_of
from spanfit.core.course.pages import PAGES
from spanfit.core.text.words import Words
from spanfit.ui.export import as_html
from tests.browser.app import PAGE_CALLED, App
from tests.browser.conftest import WINDOW
from tests.conftest import SITE_LESSON

PYTHON = re.compile(r"/assets/(pyodide-wasm|stdlib|libraries)-")
OUTLIER = PAGES["fit"].example("outlier")
TITLE = json.loads(SITE_LESSON.read_bytes())["title"]
INLINE = "default-src 'self' 'unsafe-inline'"
# While `mishap` is set, an edit of that name never reaches the worker, which seems to hang or to crash.
UNRELIABLE_WORKER = """{
  const post = Worker.prototype.postMessage;
  window.caught = 0;
  Worker.prototype.postMessage = function (message) {
    if (!window.mishap || JSON.parse(message.request ?? "{}").edit?.name !== mishap.edit) return post.call(this, message);
    caught += 1;
    if (mishap.crashes) this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
  };
}"""


@pytest.fixture
def host(site_folder):
    with Site(site_folder) as started:
        yield started


@pytest.fixture
def python_may_come(host):
    """The host holds Python's large files back until this is set."""
    gate = Event()
    host.mishap = lambda request: bool(PYTHON.search(request.path)) and not gate.wait()
    yield gate
    gate.set()


@pytest.fixture
def arrive(browser, host):
    """Opens an address as a new visitor, and waits for nothing."""
    apps = []

    def open_site(where="/", script=None, **settings):
        context = browser.new_context(viewport=WINDOW, service_workers="block", **settings)
        if script:
            context.add_init_script(script)
        apps.append(App(context.new_page(), host.url))
        apps[-1].page.goto(where if "://" in where else host.url + where)
        return apps[-1]

    yield open_site
    faults = [fault for app in apps for fault in app.faults()]
    for app in apps:
        app.page.context.close()
    assert not faults


def notice(app):
    return app.page.locator(".sf-messages [role=status]").first


def before_python(served):
    return takewhile(lambda file: not re.match("/assets/(worker|pyodide|spanfit)-", file[0]), served)


def go_to(app, title):
    open_page(app.page, PAGE_CALLED[title])
    expect(app.page).to_have_title(f"{title} · Spanfit")


def expect_points(app, points):
    for i, point in enumerate(points):
        handle = app.page.locator(f'[data-handle="point-{i}"]')
        expect(handle).to_have_attribute("data-value", f"[{point[0]:.15g},{point[1]:.15g}]")


def test_every_route_opens_in_each_language_without_python(arrive, host, python_may_come):
    app = arrive()
    for number, name in enumerate(PAGES):
        app.page.goto("about:blank")
        host.served.clear()
        language = ["en", "zh"][number % 2]
        ending = ["/", "", "/index.html"][number % 3]
        app.page.goto(f"{host.url}/{name}{ending}?lang={language}")
        app.settle()
        expect(app.page.locator(".sf-root").first).to_have_attribute("lang", language)
        # With no lesson of one's own, /lesson opens the course, on a slide of text.
        is_course = name == "lesson"
        shown = "[data-slide] .sf-prose h2" if is_course else "[data-quantity], [data-handle], .sf-picture"
        expect(app.page.locator(shown).first).to_be_attached()
        assert app.page.title() == f"{Words(language)(f'shell.{name}')} · Spanfit"
        heading = Words(language)("shell.course") if is_course else title_of(name, language)
        assert app.page.locator("h1").inner_text() == heading
        assert sum(size for _, size in before_python(host.served)) < 700_000


def test_edits_before_python_show_at_once_outlast_a_reload_and_are_applied_in_order(arrive, python_may_come):
    app = arrive().drawn()
    app.drag("point-0", 0, 40)
    once = app.points()
    app.drag("point-1", 0, -40)
    app.click("Undo")
    expect_points(app, once)
    expect(notice(app)).to_contain_text("Loading the rest")
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    go_to(app, "Onto a plane")
    app.drag("b", 20, -20)
    b = app.value("b")
    go_to(app, "Fit a line")
    app.click("中文")
    expect(app.page.locator("h1")).to_have_text("拟合直线")
    app.page.reload()
    expect_points(app, once)
    app.click("English")
    expect(app.page.locator("h1")).to_have_text("Fit a line")
    app.drag("point-2", 0, -30)
    twice, place = app.points(), app.place("point-2")

    python_may_come.set()
    app.settle()
    expect(notice(app)).to_be_hidden()
    assert (app.points() == twice).all()
    assert app.place("point-2") == pytest.approx(place, abs=0.5)
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy())
    app.click("Undo")
    expect_points(app, once)
    app.visit_page("Onto a plane")
    assert app.value("b") == b


def test_a_link_shows_progress_and_no_other_work_and_a_cut_download_is_tried_again(arrive, host):
    gate = Event()

    def cut(request):
        if "/assets/libraries-" not in request.path:
            return False
        request.send_response(200)
        request.send_header("Content-Length", "3000000")
        request.end_headers()
        request.wfile.write(b"\x1f\x8b")
        return gate.wait(60)

    host.mishap = cut
    app = arrive(route_of(OUTLIER))
    expect(app.page.locator("h1")).to_have_text("Fit a line")
    expect(app.page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^[1-9]\d$"))
    assert not app.page.locator("[data-handle], [data-quantity]").count()
    assert app.page.url == host.url + route_of(OUTLIER)
    gate.set()
    expect(notice(app)).to_contain_text("cut off")
    host.mishap = lambda request: False
    app.click("Try again")
    assert len(app.drawn().points()) == len(OUTLIER.rows)


def test_a_page_whose_own_code_is_cut_can_be_tried_again(arrive, host, python_may_come):
    held_back = host.mishap
    host.mishap = lambda request: "/assets/modules-" in request.path
    app = arrive("/plane/")
    expect(app.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.mishap = held_back
    app.click("Try again")
    app.drawn()


def test_a_named_lesson_is_listed_and_read_before_python_and_keeps_its_place(arrive, host, python_may_come):
    app = arrive("/lesson/").drawn()
    link = app.page.get_by_role("link", name=TITLE)
    address = f"{host.url}/lesson/?read={SITE_LESSON.stem}"
    expect(link).to_have_attribute("href", address)
    link.click()
    expect(app.page.locator(".sf-toolbar h2")).to_have_text(TITLE)
    expect(app.page).to_have_url(address)
    app.page.goto("about:blank")

    app = arrive(address)
    expect(app.page.locator(".sf-toolbar h2")).to_have_text(TITLE)
    app.click("Show the answer")
    app.click("Next ›")
    expect(app.page.locator("[data-slide]")).to_have_attribute("data-slide", "1")
    expect(notice(app)).to_be_hidden()
    python_may_come.set()
    app.settle()
    app.open_menu("Share")
    expect(app.page.get_by_text(address)).to_be_visible()
    expect(app.page.locator("[data-slide]")).to_have_attribute("data-slide", "1")
    app.page.goto(f"{host.url}/lesson/?read=week-9")
    expect(app.page.get_by_text("no lesson named “week-9”")).to_be_visible()


def test_a_reader_who_returns_to_the_course_waits_for_their_own_chapter(arrive, python_may_come):
    app = arrive("/lesson/?read=", script="localStorage.setItem('spanfit chapter', 'svd')")
    expect(notice(app)).to_contain_text("Loading the rest")
    expect(app.page.locator("[data-slide]")).to_have_count(0)
    assert "chapter=" not in app.page.url


def test_an_edit_that_hangs_or_crashes_python_is_dropped_and_the_work_is_intact(arrive):
    app = arrive(script=UNRELIABLE_WORKER).drawn()
    opening = app.points()
    app.drag("point-0", 0, 40)
    app.settle()
    dragged = app.points()
    for crashes, reason, tries in [(False, "Stopped", 1), (True, "could not finish", 2)]:
        app.page.evaluate("crashes => { caught = 0; window.mishap = {edit: 'example', crashes}; }", crashes)
        app.open_menu("Examples")
        app.page.get_by_role("menuitem").last.click()
        if not crashes:
            app.click("Stop")
        expect(app.refusal).to_contain_text(reason)
        app.settle()
        assert app.page.evaluate("caught") == tries
        assert (app.points() == dragged).all()
    app.click("Undo")
    expect_points(app, opening)


@pytest.mark.parametrize(
    ("script", "policy", "reason"),
    [
        ("delete window.WebAssembly", "", "cannot run Python"),
        (None, f"{INLINE} blob: data:", "security policy"),
    ],
)
def test_with_no_python_it_says_why_and_does_what_an_exported_file_does(arrive, host, script, policy, reason):
    host.headers = {"Content-Security-Policy": policy}
    app = arrive(script=script)
    expect(notice(app)).to_contain_text(reason)
    app.click("Close")
    opening = app.points()
    app.drag("point-0", 0, 40)
    dragged = app.points()
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy())
    expect(notice(app)).to_be_hidden()
    app.open_menu("Examples")
    app.page.get_by_role("menuitem").last.click()
    expect(app.refusal).to_contain_text("needs Python")
    expect(notice(app)).to_contain_text(reason)
    app.click("Undo")
    expect_points(app, opening)
    app.click("Redo")
    expect_points(app, dragged)
    app.click("Present")
    expect(app.page.locator("[data-presenting]")).to_be_visible()
    app.page.keyboard.press("Escape")
    app.click("Course", "link")
    app.click("Next ›")
    expect(app.page.locator("[data-slide]")).to_have_attribute("data-slide", "1")
    app.open_menu("Contents")
    app.click("The railway", "menuitem")
    expect(app.page.locator("h2").first).to_have_text("The railway")


@pytest.mark.parametrize("policy", [INLINE, "default-src 'self'"])
def test_a_policy_that_forbids_the_site_or_an_exported_file_is_named(arrive, host, tmp_path, policy):
    host.headers = {"Content-Security-Policy": policy}
    page = arrive("/plane/").page
    expect(page.get_by_role("alert")).to_contain_text("security policy")
    (tmp_path / "index.html").write_bytes(as_html(deck_of(OUTLIER, "en")))
    host.folder = tmp_path
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("security policy")
    assert "Chrome" not in page.locator("body").inner_text()


def test_opened_from_a_disk_it_says_what_to_do(arrive, site_folder):
    app = arrive((site_folder / "qr/index.html").as_uri(), locale="zh-CN")
    expect(app.page.get_by_role("alert")).to_contain_text(re.compile("上传.*python -m http.server"))


def test_it_works_in_a_frame_and_follows_the_dark_theme(arrive, host, python_may_come):
    page = arrive("/NOTICES.txt", color_scheme="dark").page
    page.set_content(f'<iframe src="{host.url}/plane/" width="1200" height="650"></iframe>')
    frame = page.frame_locator("iframe")
    expect(frame.locator(".sf-root")).to_have_attribute("data-sf-theme", "dark")
    frame.get_by_role("link", name="Onto a line").click()
    expect(frame.locator(".sf-toolbar [aria-current]")).to_have_text("Onto a line")


def test_the_app_opens_a_link_in_the_sites_form(visit):
    work = PAGES["plane"].example("textbook")
    app = visit(route_of(work).replace("?", "/?"))
    assert app.value("b") == [float(row[-1]) for row in work.rows]
