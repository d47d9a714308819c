import csv

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.reaching import reach
from tests.browser.app import also_on_site
from tests.cases import EVERY

HEADERS = ["![图](x.png) **密度**", "<img src=y.png><b>含糖率</b> $\\frac{1}{2}$"]


def upload(app, name, content):
    app.open_menu("Open a table")
    app.page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


@also_on_site
def test_a_gbk_file_with_markup_in_its_header_stays_text_everywhere(visit, tmp_path):
    app = visit("/data")
    page = app.page
    upload(
        app, "西瓜.csv", f"{','.join(HEADERS)},=备注\n0,6,好瓜\n1,0,坏瓜\n5,NA,好瓜\n2,0,坏瓜\n".encode("gbk")
    )
    expect(page.get_by_text("Row 4 was skipped")).to_be_attached()
    page.keyboard.press("Escape")
    app.settle()
    assert app.coefficients() == [5, -3]
    for header in HEADERS:
        expect(page.get_by_role("columnheader", name=header, exact=True)).to_be_attached()
        assert any(label.startswith(header[:20]) for label in app.labels())
    expect(page.get_by_role("cell", name=HEADERS[0])).to_be_attached()
    rows = list(
        csv.reader(
            app.download("Download coefficients", tmp_path).read_text(encoding="utf-8-sig").splitlines()
        )
    )
    assert rows[2][:2] == [HEADERS[0], "-3"]
    page.get_by_role("checkbox", name="=备注").click()
    expect(page.get_by_role("cell", name="=备注[好瓜]")).to_be_attached()
    assert not page.locator("[data-testid=stMain] :is(img, b, strong, math)").count()
    assert not [url for url in app.sent if isinstance(url, str) and url.endswith(("x.png", "y.png"))]


def test_an_ambiguous_table_can_be_corrected_kept_and_dragged(visit):
    app = visit("/data")
    page = app.page
    upload(app, "t.csv", b"x;y\n1;1,000\n2;3,000\n3;2,000\n")
    expect(page.get_by_role("alert").filter(has_text="1,000")).to_be_visible()
    page.keyboard.press("Escape")
    assert "--" not in page.get_by_role("alert").filter(has_text="1,000").text_content()
    page.get_by_role("combobox", name="Decimal mark").select_option("Comma: 1,5")
    expect(app.equation).to_have_attribute("data-value", "[1,0.5]")
    app.settle()
    assert app.go(page.url).coefficients() == [1, 0.5]
    app.click("Drag these points")
    page.wait_for_selector("[data-handle=point-2]")
    assert app.points().tolist() == [[1, 1], [2, 3], [3, 2]]


@also_on_site
def test_a_large_table_is_sampled_for_drawing_only(visit):
    table = np.random.default_rng(0).normal(size=(40_000, 3)).round(4)
    app = visit("/data")
    content = ("u,v,w\n" + "\n".join(",".join(map(str, row)) for row in table)).encode()
    upload(app, "large.csv", content)
    expect(app.note).to_contain_text("1,500 of 40,000 rows")
    assert app.coefficients() == pytest.approx(
        np.linalg.lstsq(np.c_[np.ones(len(table)), table[:, :2]], table[:, 2])[0]
    )
    expect(app.page.get_by_text("you will need to open it again")).to_be_attached()
    app.page.get_by_role("checkbox", name="v", exact=True).uncheck()
    app.settle()
    app.page.reload()
    expect(app.page.get_by_role("alert").filter(has_text="Open it again")).to_be_visible()
    upload(app, "large.csv", content)
    assert len(app.drawn().coefficients()) == 2


def test_taking_labels_keeps_every_feature_and_can_be_taken_back(visit):
    app = visit("/data")
    upload(app, "t.csv", b"u,v,side\n1,1,a\n1.7,2,a\n2,1.6,b\n2.5,1,b\n")
    expect(app.page.get_by_role("columnheader", name="side")).to_be_attached()
    app.page.keyboard.press("Escape")
    app.settle()
    app.page.get_by_role("combobox", name="Target").select_option("side")
    app.settle()
    railway = pytest.approx(np.array([4090, -3260, 1270]) / 2123)
    assert app.coefficients() == railway
    app.page.get_by_label("Treat the target as labels").uncheck()
    expect(app.page.get_by_role("alert").filter(has_text="“a” is not a number")).to_be_visible()
    app.page.get_by_label("Treat the target as labels").check()
    app.settle()
    assert app.coefficients() == railway


def test_a_pasted_table_with_a_typo_outlives_a_reload_and_keeps_its_choices_when_mended(visit):
    app, text = visit("/data"), "x;w;z\n0;6,0;1\n1;O;5\n2;0;2\n3;-4;2"
    page = app.page

    def paste(table):
        app.open_menu("Open a table")
        before = page.get_by_label("Or paste a table").input_value()
        page.get_by_label("Or paste a table").fill(table)
        app.click("Use this table")
        app.settle()
        return before

    paste(text)
    page.get_by_role("combobox", name="Decimal mark").select_option("Comma: 1,5")
    page.get_by_role("combobox", name="Target").select_option("z")
    app.settle()
    page.reload()
    expect(page.get_by_role("alert").filter(has_text="“O” is not a number")).to_be_visible()
    assert paste(text.replace("O", "0")) == text
    assert app.coefficients() == pytest.approx(
        np.linalg.lstsq([[1, 0, 6], [1, 1, 0], [1, 2, 0], [1, 3, -4]], [1, 5, 2, 2])[0]
    )
    expect(page.get_by_label("Decimal mark").locator("option:checked")).to_have_text("Comma: 1,5")


def test_the_axes_fit_the_data_as_predictors_are_removed(visit):
    app = visit("/data")
    reach(app.page.locator("[data-picture=points]"), "button", "Zoom in").click()
    app.page.keyboard.press("Escape")
    for box in app.page.get_by_role("group", name="Predictors").get_by_role("checkbox").all()[1:]:
        box.uncheck()
        app.settle()
    app.page.wait_for_timeout(700)
    assert len(app.painted("points", "dot")) == 100


def test_dependent_columns_are_named(visit):
    expect(visit(EVERY["data-twice"]).page.get_by_text("“°F” adds no new direction")).to_be_attached()


def test_the_stability_slider_closes_the_angle(visit):
    app = visit("/stability")
    slider, p = app.page.get_by_role("slider"), app.page.locator(".sf-readout:visible").nth(1)
    first = p.text_content()
    slider.press("End")
    expect(app.note).to_contain_text("jumps")
    slider.press("ArrowLeft")
    expect(app.note).to_contain_text("runs away")
    assert (p.text_content(), abs(app.coefficients()[0]) > 1e11) == (first, True)
    app.page.get_by_label("Your own b").fill("4 2 4")
    app.page.keyboard.press("Enter")
    expect(app.note).to_contain_text("neither it nor the exact x̂ moves")


def test_one_click_takes_a_code_for_missing_and_another_takes_it_back(visit):
    app = visit("/data")
    upload(app, "t.csv", b"x,y\n0,6\n7,-999\n1,0\n2,0\n9,-999\n")
    app.click("Treat -999 as missing")
    expect(app.equation).to_have_attribute("data-value", "[5,-3]")
    app.click("Stop treating -999 as missing")
    expect(app.page.get_by_text("lies far from the other values")).to_be_attached()


def test_one_click_skips_unreadable_rows_and_another_takes_it_back(visit):
    app = visit("/data")
    upload(app, "t.csv", b"x,y\n0,6\n5,9*\n1,0\n7,7,draft\n2,0\n")
    app.click("Skip unreadable rows")
    expect(app.equation).to_have_attribute("data-value", "[5,-3]")
    expect(app.page.get_by_text("Row 3 was skipped, because “9*”")).to_be_attached()
    expect(app.page.get_by_text("Row 5 was skipped")).to_be_attached()
    app.click("Stop skipping unreadable rows")
    expect(app.page.get_by_role("alert").filter(has_text="draft")).to_be_visible()


def test_columns_keep_their_names_when_dragged_and_can_be_renamed(visit):
    app = visit("/data")
    page = app.page
    upload(app, "cars.csv", b"speed (mph),distance (ft)\n1,7\n2,1\n3,1\n")
    expect(app.equation).to_have_attribute("data-value", "[9,-3]")
    page.keyboard.press("Escape")
    app.click("Drag these points")
    expect(app.equation).to_have_text("distance = 9 − 3 speed")
    app.open_menu("Options")
    page.get_by_label("Name and unit of y").fill("距离/米")
    page.keyboard.press("Enter")
    expect(app.equation).to_have_text("距离 = 9 − 3 speed")
    page.keyboard.press("Escape")
    app.click("Undo")
    expect(app.equation).to_have_text("distance = 9 − 3 speed")


def test_a_folder_in_place_of_a_file_is_refused_and_the_next_file_counts(visit):
    app = visit("/data")
    # A folder that is dropped arrives as a file, and fails when it is read.
    app.page.evaluate(
        "void (File.prototype.slice = () => ({ arrayBuffer: () => Promise.reject(new Error()) }))"
    )
    upload(app, "marks", b"")
    expect(app.refusal).to_contain_text("It may be a folder")
    app.settle()
    app.page.evaluate("delete File.prototype.slice")
    upload(app, "line.csv", b"x,y\n0,1\n1,3\n2,5\n")
    expect(app.equation).to_have_attribute("data-value", "[1,2]")
    expect(app.refusal).to_be_empty()
