"""Other models under the hand: typed terms, weights, leverage and two fits at once."""

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import handle
from tests.browser.app import also_on_site
from tests.cases import EVERY, fit

AMBER, GREEN = "150,100,0", "8,122,75"


def lstsq(columns, b, weights=1):
    roots = np.sqrt(weights) * np.ones(len(b))
    return np.linalg.lstsq(np.column_stack(columns) * roots[:, None], b * roots)[0]


def on_screen(app, t, y):
    """Where a point of the data picture is drawn, from the places of the first two handles."""
    corner = app.page.locator("[data-picture=points] .sf-surface").bounding_box()
    (one, other), (start, end) = app.points()[:2], (app.place(f"point-{i}") for i in (0, 1))
    return (
        start + (np.column_stack([t, y]) - one) * (end - start) / (other - one) - [corner["x"], corner["y"]]
    )


@also_on_site
def test_terms_and_cells_are_typed_refused_mended_and_undone(visit):
    app = visit(fit("0 3; 1 2; 2 0; 3 1"))
    page, terms = app.page, app.page.get_by_role("textbox", name="Terms")
    terms.fill("1, log(x)")
    terms.press("Enter")
    expect(app.refusal).to_contain_text("row 1, where t = 0")
    expect(terms).to_have_attribute("aria-invalid", "true")
    assert (terms.input_value(), app.coefficients()) == ("1, log(x)", [2.7, -0.8])
    terms.fill("1，cos x，sin（x）")
    terms.press("Enter")
    for row, text in ((2, "pi/2"), (3, "π"), (4, "sqrt(-1)"), (4, "3pi/2")):
        page.get_by_label(f"Row {row}, t", exact=True).fill(text)
        page.keyboard.press("Enter")
        app.settle()
        assert ("no value" in app.refusal.text_content()) == ("-1" in text)
    expect(app.readouts).to_contain_text("1.5 + 1.5 cos(t) + 0.5 sin(t)")
    expect(app.readouts).to_contain_text("‖e‖² = 0")
    page.get_by_label("New row, t").fill("2*pi")
    page.get_by_label("New row, y = b").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_label("New row, t")).to_have_value("")
    app.settle()
    t, y = app.points().T
    assert (t[-1], app.coefficients()) == (2 * np.pi, pytest.approx(lstsq([t**0, np.cos(t), np.sin(t)], y)))
    for _ in range(5):
        app.click("Undo")
    expect(terms).to_have_value("1, t")


def test_a_drag_is_held_back_where_a_term_has_no_value(bare):
    app = bare(fit("0.5 1; 2 3; 4 3.5", terms="1, log(t)"))
    app.drag("point-0", -70, 0, release=False)
    expect(app.note).to_contain_text("Held back: log(t)")
    app.page.mouse.up()
    t, y = app.points().T
    assert t[0] > 0
    assert app.coefficients() == pytest.approx(lstsq([t**0, np.log(t)], y))


def test_a_logarithm_is_dragged_on_either_scale_and_through_b(bare):
    app = bare(EVERY["fit-growth"])
    for name in ("point-2", "b", "swap", "point-4"):
        if name == "swap":
            app.click("Scale of y")
            continue
        start = app.place(name)
        app.drag(name, 0, -25, release=False)
        assert app.place(name) == pytest.approx(start - [0, 25], abs=3)
        app.page.mouse.up()
        t, y = app.points().T
        assert app.quantity("b") == pytest.approx(np.log(y))
        assert app.coefficients() == pytest.approx(lstsq([t**0, t], np.log(y)))


def test_a_click_holds_a_point_out_and_gives_back_its_weight(bare):
    app = bare(EVERY["weighted"])
    assert app.quantity("e").tolist() == [2, -1, 2]
    app.page.locator(handle("point-1")).click()
    assert [*app.coefficients(), *app.quantity("e")] == pytest.approx([6, -3, 0, -3, 0])
    expect(app.readouts).to_contain_text("held out = 3")
    app.click("Put back")
    assert app.quantity("w").tolist() == [1, 4, 1]
    app.drag("b", 10, -20)
    t, y = app.points().T
    assert app.coefficients() == pytest.approx(lstsq([t**0, t], y, np.array([1, 4, 1])))
    expect(app.page.locator("[data-kind=check]")).to_have_text("AᵀWe = (0, 0)")


def test_leverage_and_the_line_without_a_point(bare):
    app = bare(fit("0 6; 1 0; 2 0"))
    app.click("Leverage")
    app.page.locator(handle("point-0")).click()
    assert [label for label in app.labels() if label.startswith("h =")] == [
        "h = 0.83",
        "h = 0.33",
        "h = 0.83",
    ]
    (line,) = app.strokes("points", AMBER, 2)
    assert line[:, 1] == pytest.approx(on_screen(app, [0], [0])[0, 1], abs=1)
    app.page.keyboard.press("Space")
    assert app.quantity("e") == pytest.approx([6, 0, 0])


def test_a_step_is_not_joined_up_and_a_circle_is_round(bare):
    app = bare(fit("1 1; 2 2; 4 5; 5 6", terms="1, t > 3"))
    assert [np.ptp(run[:, 1]) for run in app.strokes("points", GREEN, 3)] == [0, 0]
    app = bare(EVERY["fit-circle"])
    points = np.vstack(app.strokes("points", GREEN, 3))
    radii = np.linalg.norm(points - (points.min(axis=0) + points.max(axis=0)) / 2, axis=1)
    assert np.ptp(radii) < 1.5 < 40 < radii.min()


@pytest.mark.parametrize("name", ["plain", "bend", "wave", "overfitting"])
def test_pythagoras_holds_for_two_models_under_the_hand(bare, name):
    app = bare(EVERY[f"compare-{name}"])
    for moved in ("point-2", "b"):
        before = app.quantity("b")
        app.drag(moved, 12, -20, release=False)
        shown = app.page.locator(".sf-readout:visible").evaluate_all(
            "all => all.map(one => JSON.parse(one.dataset.value))"
        )
        w = np.array([float(row[2]) if row[2:] else 1 for row in EVERY[f"compare-{name}"].rows])
        first, gain, second = (w @ app.quantity(vector) ** 2 for vector in ("e1", "gain", "e"))
        app.page.mouse.up()
        assert shown[3:7] == pytest.approx([first, gain, second, gain / first])
        assert first == pytest.approx(gain + second)
        assert (app.quantity("b") != before).any()


def test_presenting_two_models_ends_with_what_is_left_of_the_column(bare):
    app = bare(EVERY["compare-bend"])
    app.page.keyboard.press("p")
    assert not {"p₂", "e₂"} & set(app.labels())
    app.page.keyboard.press("End")
    expect(app.page.locator("[data-picture=rest]")).to_be_visible()
    slope = next(label for label in app.labels() if label.startswith("slope"))
    assert float(slope.split()[-1].replace("−", "-")) == pytest.approx(app.coefficients()[2], rel=1e-4)
    app.page.keyboard.press("Escape")
    expect(bare(EVERY["compare-apart"]).note).to_contain_text("not nested")
