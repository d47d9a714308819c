import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import drag, handle
from tests.browser.app import also_on_site
from tests.cases import EVERY, fit


def screenshot(app):
    return np.array(
        Image.open(io.BytesIO(app.page.locator(".sf-pictures").screenshot())).convert("L"), dtype=int
    )


@pytest.mark.parametrize("example", ["fit-plain", "fit-many"])
@also_on_site
def test_a_point_and_b_move_each_other_with_no_traffic_until_release(visit, example):
    app = visit(EVERY[example])
    for name in ("point-1", "b"):
        app.settle()
        before, start, traffic = app.points(), app.place(name), len(app.sent)
        app.drag(name, 24, -30, release=False)
        held = app.points()
        assert not np.allclose(held, before)
        assert app.place(name) - start == pytest.approx([24, -30], abs=2.5)
        assert app.value("b") == list(held[:, 1])
        assert app.coefficients() == pytest.approx(app.fitted_by_numpy(), rel=1e-9)
        residuals = held[:, 1] - np.polynomial.polynomial.polyval(held[:, 0], app.fitted_by_numpy())
        shown = float(re.search(r"‖e‖² = ([\d.]+)", app.readouts.text_content())[1])
        assert shown == pytest.approx(residuals @ residuals, rel=1e-3)
        assert len(app.sent) == traffic
        app.page.mouse.up()
        app.settle()
        assert (app.points() == held).all()
        assert app.coefficients() == pytest.approx(app.fitted_by_numpy(), rel=1e-9)
    assert (held[:, 0] == before[:, 0]).all()


def test_nothing_jumps_on_release(visit):
    app = visit()
    page = app.page
    drag(page, "[data-picture=columns] .sf-surface", 40, 15)
    page.mouse.wheel(0, 100)
    page.wait_for_timeout(300)
    app.settle()
    page.locator("[data-testid=stMain]").evaluate("node => node.scrollTop = 40")
    app.drag("point-0", 30, -60, release=False)
    held, place = screenshot(app), app.place("b")
    page.mouse.up()
    app.settle()
    page.wait_for_function("document.querySelector('[data-picture=columns] path.point[transform]')")
    assert (np.abs(screenshot(app) - held) > 90).sum() < 40
    assert app.place("b") == pytest.approx(place, abs=0.11)
    expect(page.locator(handle("point-0"))).to_be_focused()
    assert page.locator("[data-testid=stMain]").evaluate("node => node.scrollTop") == 40


def test_b_passes_through_the_plane_without_a_flip(visit):
    app = visit()
    x, y = app.place("point-1")
    app.page.mouse.move(x, y)
    app.page.mouse.down()
    places = []
    for step in range(0, 250, 10):
        app.page.mouse.move(x, y + step)
        places.append(app.place("b"))
    assert app.value("point-1")[1] < 1
    assert (np.diff(places, axis=0)[:, 1] > 0).all()


def test_b_can_be_dropped_exactly_onto_the_plane(visit):
    app = visit()
    x, y = app.place("b")
    app.page.mouse.move(x, y)
    app.page.mouse.down()
    for step in range(150, 260, 4):
        app.page.mouse.move(x, y + step)
        if "e = 0" in app.note.text_content():
            break
    app.page.mouse.up()
    app.settle()
    expect(app.note).to_contain_text("passes through every point")
    assert app.coefficients() == pytest.approx([2, 1], abs=0.011)


def test_keyboard_alone(visit):
    app = visit()
    page = app.page
    page.locator("[data-picture=points] .sf-surface").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Point 1: t −1, y 0")).to_be_focused()
    for key in ("PageDown", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    assert app.value("point-1") == [1, 6.2]
    expect(page.get_by_role("status").filter(has_text="‖e‖²")).to_contain_text("ŷ = 2.0571 + 1.0143t")
    page.locator(handle("b")).focus()
    before, place = app.value("b"), app.place("b")
    page.keyboard.press("Shift+PageUp")
    assert app.value("b") != before
    assert app.place("b") == pytest.approx(place, abs=2)
    page.locator(handle("point-1")).focus()
    page.keyboard.press("Delete")
    app.settle()
    assert list(app.points()[:, 0]) == [-1, 2]
    expect(page.locator(handle("point-1"))).to_be_focused()


@also_on_site
def test_touch_on_a_phone(visit):
    app = visit(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    touch = app.page.context.new_cdp_session(app.page)
    x, y = app.place("point-1")
    for kind, dy in [("touchStart", 0), ("touchMove", 20), ("touchMove", 50)]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x + 10, "y": y + dy}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    app.settle()
    assert app.place("point-1") == pytest.approx([x, y + 50], abs=2)
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy())
    assert app.quantity("b") == pytest.approx([y for _, y in app.points()])
    for moved in (handle("point-1"), handle("b"), "[data-readout=coefficients]"):
        expect(app.page.locator(moved)).to_be_in_viewport(ratio=1)


@also_on_site
def test_add_remove_undo_and_redo(visit):
    app = visit()
    app.page.mouse.click(*(app.place("point-0") + app.place("point-1")) / 2)
    assert app.points()[3] == pytest.approx([0, 3], abs=0.06)
    app.settle()
    app.page.mouse.click(*app.place("point-0"))
    app.click("Remove point")
    app.settle()
    assert app.points()[0].tolist() == [1, 6]
    app.page.keyboard.press("ControlOrMeta+z")
    expect(app.page.locator(handle("point-3"))).to_be_attached()
    app.page.get_by_role("button", name="Redo").click()
    expect(app.page.locator(handle("point-3"))).not_to_be_attached()


def test_the_table_keeps_quick_edits_and_names_a_bad_cell(visit):
    app = visit()
    page = app.page
    page.get_by_label("Row 1, t").click()
    for text in ("1/3", "1.7", "2", "0", "4", "−1", "5", "2", "6", "3"):
        page.keyboard.insert_text(text)
        page.keyboard.press("Tab")
    app.settle()
    typed = [[1 / 3, 1.7], [2, 0], [4, -1], [5, 2], [6, 3]]
    assert app.points().tolist() == typed
    for text in ("1/", "abc"):
        page.get_by_label("Row 2, y").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".sf-table [role=alert]")).to_contain_text(
            f"Row 2, column y = b: “{text}” is not a number"
        )
        assert app.points().tolist() == typed
    page.get_by_label("Row 1, t").hover()
    assert "b₁ = 1.7" in app.labels()
    page.locator(".sf-stage").scroll_into_view_if_needed()
    app.drag("point-0", 0, 30)
    app.settle()
    expect(page.get_by_label("Row 1, t")).to_have_value("1/3")
    expect(page.get_by_label("Row 1, y")).to_have_value(f"{app.value('point-0')[1]:g}")
    expect(page.get_by_label("Row 2, y")).to_have_value("abc")
    expect(page.locator("tr[data-pointed] th")).to_have_text("1")
    app.paste("Row 1, t", "x\ty\n0\t6\n1\t0\n2\t0\n")
    expect(app.equation).to_have_text("ŷ = 5 − 3t")
    assert app.go(page.url).coefficients() == [5, -3]


@pytest.mark.parametrize(
    ("name", "readouts", "note"),
    [
        ("fit-equal", "ŷ = 1.5 + 1.5t‖e‖² = 14", "shrinks to a line"),
        ("one point", "ŷ = 0.6 + 1.2t", "single point"),
        ("coincident", "R² = undefined", "All t are equal"),
        ("constant y", "ŷ = 2‖e‖² = 0R² = undefined", "no variation"),
        ("no points", "R² = undefined", "add one"),
        ("small slope", "ŷ = 0.001t‖e‖² = 0R² = 1", "e = 0"),
        ("years", "ŷ = −1153.789 + 0.5728571t", "marked angle"),
    ],
)
def test_awkward_tables_say_the_right_thing(bare, name, readouts, note):
    app = bare(EVERY[name])
    assert readouts in "".join(app.page.locator(".sf-readout:visible").all_text_contents())
    expect(app.note).to_contain_text(re.compile(note))


def test_a_degenerate_case_is_named_in_the_middle_of_a_drag(visit):
    app = visit(fit("1 1; 1 2; 2 6"))
    app.drag("point-2", app.place("point-0")[0] - app.place("point-2")[0], 0, release=False)
    expect(app.note).to_contain_text("All t are equal")
    assert app.coefficients() == pytest.approx([1.5, 1.5])
    assert {"p", "e"} <= set(app.labels())


def test_squares_are_square_on_unequal_axes(bare):
    app = bare(EVERY["fit-plain"])
    app.click("Squares")
    sides = np.array([np.ptp(square, axis=0) for square in app.painted("points", "area")]).T
    assert sides[0] == pytest.approx(sides[1], abs=0.03)
    assert sides[0] / sides[0][0] == pytest.approx([1, 3, 2], abs=0.01)


def test_the_curve_and_the_centred_angle_follow_a_drag(visit):
    app = visit(EVERY["fit-anscombe2"])
    app.open_menu("Options")
    app.page.get_by_role("slider", name="Polynomial degree").press("ArrowRight")
    expect(app.equation).to_contain_text("t²")
    app.page.keyboard.press("Escape")
    app.click("Centre data")
    app.drag("point-3", 10, 50, release=False)
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy(2), rel=1e-8)
    r_squared, angle = map(
        float, re.search(r"R² = ([\d.]+).*φ = ([\d.]+)", app.readouts.text_content()).groups()
    )
    assert np.cos(np.radians(angle)) ** 2 == pytest.approx(r_squared, abs=1e-3)


def test_language_follows_the_browser_and_switching_keeps_the_work(visit):
    app = visit(locale="zh-CN")
    expect(app.page.locator("h1")).to_have_text("拟合直线")
    app.drag("point-0", 20, -20)
    points = app.points()
    app.click("English")
    expect(app.page.locator(".sf-hint")).to_contain_text("Drag a point")
    assert (app.points() == points).all()
    expect(app.go(app.page.url).page.locator("h1")).to_have_text("Fit a line")


def test_undo_keys_wait_for_the_drags_before_them_even_while_presenting(visit):
    app = visit()
    app.page.keyboard.press("p")
    for name in ("point-0", "point-1"):
        app.settle()
        app.drag(name, 20, -20)
    for _ in range(2):
        app.page.keyboard.press("ControlOrMeta+z")
    expect(app.equation).to_have_attribute("data-value", "[2,1]")
    app.page.keyboard.press("ControlOrMeta+Shift+z")
    expect(app.equation).not_to_have_attribute("data-value", "[2,1]")
    assert app.value("point-1") == [1, 6]


def test_centring_ends_when_the_intercept_goes(visit):
    app = visit()
    app.click("Centre data")
    expect(app.note).to_contain_text("marked angle")
    app.open_menu("Options")
    app.page.get_by_label("Intercept (a column of ones)").click()
    expect(app.readouts).to_contain_text("R² (uncentred) = 0.4167")
    expect(app.note).not_to_contain_text("marked angle")
    expect(app.page.locator("[data-picture=columns] .sf-caption")).not_to_contain_text("mean")


@also_on_site
def test_work_and_letters_survive_reload_and_back(visit):
    app = visit()
    app.drag("point-0", 20, -20)
    app.open_menu("Options")
    app.page.get_by_text("Regression letters").click()
    expect(app.page.locator(".sf-hint")).to_contain_text("drag y")
    points = app.points()
    app.page.reload()
    app.drawn().visit_page("Onto a line")
    expect(app.equation).to_contain_text("θ")
    app.page.reload()
    app.drawn().page.go_back()
    app.page.wait_for_selector(handle("point-0"))
    assert (app.points() == points).all()
