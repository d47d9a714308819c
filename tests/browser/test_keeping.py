"""Nothing that the user prepared is lost, or changed behind their back."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT, SLOW_NETWORK, Server, route_of, streamlit_run
from spanfit.core.state.saved import to_file
from tests.cases import EVERY, fit

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def slow(page):
    page.add_init_script(SLOW_NETWORK)


def set_degree(app, degree):
    app.open_menu("Options")
    app.page.get_by_role("slider", name="Polynomial degree").fill(str(degree))
    app.page.keyboard.press("Escape")
    app.settle()


def type_in(app, label, text):
    app.page.get_by_label(label).fill(text)
    app.page.keyboard.press("Enter")
    app.settle()


def test_an_option_in_a_closed_menu_does_not_return(visit):
    app = visit()
    set_degree(app, 2)
    app.example("An outlier")
    app.click("Present")
    app.settle()
    assert len(app.coefficients()) == 2


def test_an_option_is_one_step_and_undo_outlives_a_reload_and_the_server(visit):
    server = Server()
    with server:
        app = visit("/?lang=zh", on=server)
        app.click("English")
        set_degree(app, 3)
    with server:
        app.page.reload()
        app.drawn().click("Undo")
        app.settle()
        assert app.coefficients() == [2, 1]
        expect(app.page.get_by_role("button", name="Undo")).to_be_disabled()
        app.click("Squares")
        app.click("Redo")
        app.settle()
        assert len(app.coefficients()) == 4


def test_a_file_opens_as_saved_after_options_were_shown(visit):
    app = visit()
    app.open_menu("Options")
    app.open_menu("Share")
    app.click("Files", "tab")
    saved = to_file(fit("0 1; 1 2; 2 5; 3 10", degree=2, letters="regression"))
    app.page.locator("input[type=file]").set_input_files(
        {"name": "s.json", "mimeType": "application/json", "buffer": saved}
    )
    expect(app.equation).to_have_attribute("data-value", "[1,0,1]")
    app.click("Squares")
    app.settle()
    assert (app.coefficients(), "y" in app.labels(), "b" in app.labels()) == ([1, 0, 1], True, False)


def test_an_old_address_in_the_history_never_overwrites_newer_work(visit):
    app = visit("/line")
    type_in(app, "Row 1, b", "7")
    app.click("Next: Onto a plane →", "link")
    expect(app.page.get_by_role("link", name="Onto a plane", exact=True)).to_have_attribute(
        "aria-current", "page"
    )
    app.visit_page("Onto a line")
    type_in(app, "Row 1, b", "8")
    app.page.go_back()
    app.page.reload()
    app.drawn().page.go_back()
    expect(app.page.get_by_label("Row 1, b")).to_have_value("8")
    expect(app.page.locator(".sf-toolbar [aria-current]")).to_have_text("Onto a line")


@pytest.mark.parametrize("leaves_by", ["Next", "reload"])
def test_a_cell_left_in_a_hurry_is_kept(visit, leaves_by):
    app = visit("/line", prepare=slow)
    app.page.get_by_label("Row 1, b").click()
    app.page.keyboard.type("7")
    if leaves_by == "Next":
        app.page.get_by_role("link", name="Next").click()
    app.page.reload()
    app.drawn().visit_page("Onto a line")
    assert app.value("b") == [7, 3]


def test_edits_made_before_the_last_was_answered_all_count(visit):
    app = visit(prepare=slow)
    app.paste("Row 1, t", "0\t6\n1\t0\n2\t0\n3\t1")
    type_in(app, "Row 2, y", "9")
    assert app.value("b") == [6, 9, 0, 1]
    app.open_menu("Examples")
    app.click("An outlier", "menuitem")
    app.page.keyboard.press("p")
    app.settle()
    assert (len(app.points()), app.page.locator("[data-presenting]").count()) == (7, 1)


def test_text_in_a_form_outlives_a_reload(visit):
    app = visit("/plane")
    app.page.get_by_label("A", exact=True).click()
    app.page.keyboard.type("[1 2; 3")
    app.page.reload()
    expect(app.page.get_by_label("A", exact=True)).to_have_value("[1 2; 3")


def test_a_drag_starts_from_the_cell_just_typed(visit):
    app = visit()
    app.page.get_by_label("Row 1, y").fill("1")
    app.page.locator("h1").scroll_into_view_if_needed()
    app.drag("point-1", 0, 20)
    app.settle()
    assert app.value("point-0") == [-1, 1]


def test_work_that_another_page_replaced_comes_back_by_undo(visit):
    app = visit("/distance")
    type_in(app, "Row 1, x", "9")
    app.visit_page("Classification")
    app.page.reload()
    app.drawn().click("See the nearest lines for these stations")
    expect(app.page.locator("h1")).to_have_text("Total least squares")
    assert app.drawn().value("point-0") == [1, 1]
    app.click("Undo")
    expect(app.page.get_by_label("Row 1, x")).to_have_value("9")


def test_the_third_row_returns_even_after_a_reload(visit):
    app = visit(EVERY["line-space"])
    for entries in ([2, 1], [2, 1, 3]):
        app.open_menu("Options")
        app.page.get_by_label("In three dimensions").click()
        app.page.reload()
        assert app.drawn().value("b") == entries


def test_a_reload_that_comes_back_with_an_earlier_address_keeps_the_last_edit(visit):
    app = visit(EVERY["line-space"])
    earlier = app.page.url
    app.open_menu("Options")
    app.page.get_by_label("In three dimensions").click()
    app.settle()
    app.page.evaluate("url => history.replaceState(null, '', url)", earlier)
    app.page.reload()
    assert app.drawn().value("b") == [2, 1]


def test_after_a_restart_a_download_and_an_option_work_in_the_same_language(visit, tmp_path):
    server = Server()
    with server:
        app = visit(on=server)
        app.click("中文")
        app.settle()
    with server:
        app.open_menu("选项")
        app.page.get_by_role("checkbox", name="截距").click()
        app.open_menu("分享")
        app.click("文件", "tab")
        saved = json.loads(app.download("保存场景（JSON）", tmp_path).read_bytes())
        assert (saved["options"]["intercept"], len(app.coefficients())) == (False, 1)
        expect(app.page.locator("h1")).to_have_text("拟合直线")


@pytest.mark.parametrize(
    ("menu", "settings"), [("Examples", {}), ("View", {}), ("Pages", PHONE), ("More", PHONE)]
)
def test_a_click_that_closes_a_menu_adds_no_point(visit, menu, settings):
    app = visit(**settings)
    app.open_menu(menu)
    box = app.page.locator("[data-picture=points] .sf-surface").bounding_box()
    (app.page.touchscreen.tap if settings else app.page.mouse.click)(
        box["x"] + box["width"] / 2, box["y"] + box["height"] - 8
    )
    expect(app.page.locator(":popover-open, [aria-expanded=true]")).to_have_count(0)
    app.settle()
    assert len(app.points()) == 3


def test_the_drawer_closes_when_a_page_is_chosen(visit):
    app = visit(**PHONE)
    for title in ("Fit a line", "Classification"):
        app.open_menu("Pages")
        app.visit_page(title)
        assert not app.page.locator(":popover-open").count()


def test_a_double_click_removes_one_row(visit):
    app = visit(EVERY["fit-outlier"])
    app.page.get_by_label("Remove row 2").dblclick()
    app.settle()
    assert app.points()[:, 0].tolist() == [1, 3, 4, 5, 6, 7]


def test_undo_in_a_cell_takes_back_the_cell_and_the_pictures(visit):
    app = visit()
    app.page.get_by_label("Row 1, y").click()
    app.page.keyboard.type("5\n")
    app.page.keyboard.press("ControlOrMeta+z")
    app.settle()
    assert (app.page.get_by_label("Row 1, y").input_value(), app.value("b")) == ("0", [0, 6, 2])


def test_the_derivation_stays_open_in_the_other_language(visit):
    app = visit()
    app.click("Derivation", "tab")
    app.click("中文")
    expect(app.page.get_by_role("tab", name="推导")).to_have_attribute("aria-selected", "true")
    expect(app.page.get_by_role("tabpanel", name="推导")).to_contain_text("正规方程")


def test_a_link_over_the_tabs_work_is_a_step_and_a_cut_one_changes_nothing(visit):
    app = visit()
    type_in(app, "Row 1, y", "5")
    link = route_of(EVERY["fit-exact"])
    assert app.go(link[:-9]).value("b") == [5, 6, 2]
    expect(app.refusal).to_have_text(
        "The link could not be opened. It was cut off or altered. Copy the whole link again."
    )
    assert app.go(link).value("b") == [2, 4, 6]
    app.click("Undo")
    expect(app.page.get_by_label("Row 1, y")).to_have_value("5")


def test_each_frame_of_a_course_page_keeps_its_work_and_its_embedding(visit, server):
    sources = [f"{server.url}{route_of(EVERY[name])}&embed=true" for name in ["fit-exact"] * 2]

    class Course(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(
                "".join(f'<iframe src="{src}" width=1200 height=900></iframe>' for src in sources).encode()
            )

        def log_message(self, *_): ...

    page = visit().page
    with ThreadingHTTPServer(("127.0.0.1", 0), Course) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        cells = [page.frame_locator("iframe").nth(i).get_by_label("Row 1, y") for i in (0, 1)]
        cells[0].fill("9")
        cells[0].press("Enter")
        page.reload()
        expect(cells[0]).to_have_value("9")
        expect(cells[1]).to_have_value("2")
        site.shutdown()
    assert ["embed=true" in frame.url for frame in page.frames[1:]] == [True, True]


@pytest.mark.parametrize("base", ["/bigdata", "/maths/fit"])
def test_the_address_and_the_link_are_whole_under_a_path_that_ends_like_a_page(visit, base):
    with Server(streamlit_run(ROOT / "app.py", f"--server.baseUrlPath={base[1:]}"), base=base) as server:
        for route in ("/data", "/"):
            app = visit(route, on=server)
            app.open_menu("Share")
            assert app.page.locator(".sf-code pre").text_content() == app.page.url
            assert app.page.url.startswith(f"{server.url}{route}?scene=")


def test_fit_is_the_first_page(visit):
    app = visit("/fit")
    assert app.coefficients() == [2, 1]
    assert app.page.url.startswith(f"{app.url}/?scene=")
    assert not app.page.get_by_role("dialog").count()


def test_a_page_with_no_work_takes_the_letters_and_a_prepared_one_keeps_its_own(visit):
    app = visit("/plane")
    type_in(app, "Row 1, b", "7")
    app.visit_page("Fit a line")
    app.open_menu("Options")
    app.page.get_by_label("Regression letters").click()
    app.visit_page("Onto a line")
    expect(app.equation).to_contain_text("θ")
    app.visit_page("Onto a plane")
    expect(app.equation).to_contain_text("x̂")


def test_with_storage_forbidden_the_address_still_keeps_the_page(visit):
    forbid = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('forbidden'); }})"
    app = visit(prepare=lambda page: page.add_init_script(forbid))
    app.drag("point-1", 10, 20)
    app.settle()
    points = app.points()
    app.page.reload()
    assert np.array_equal(app.drawn().points(), points)
