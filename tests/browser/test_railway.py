import re

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import value_of
from tests.cases import EVERY, stations


def theta(app, labels):
    return np.linalg.lstsq(np.column_stack([np.ones(len(labels)), app.points()]), labels)[0]


def test_flipping_and_dragging_stations(visit):
    app = visit("/classify")
    page = app.page
    expect(app.equation).to_have_text("θ = 2.0345, −3.4483, 2.4138")
    app.click("Compare labels")
    assert value_of(page, "[data-readout=other]") == pytest.approx(np.array([69, 60, -100]) / 29)
    page.mouse.click(*app.place("point-1"))
    assert app.coefficients() == pytest.approx(theta(app, [1, -1, -1]))
    page.keyboard.press("Space")
    app.click("Add a fourth station")
    expect(page.locator("[data-handle=point-3]")).to_be_attached()
    assert app.coefficients() == pytest.approx(np.array([4090, -3260, 1270]) / 2123)
    app.drag("point-2", -40, 30, release=False)
    assert app.coefficients() == pytest.approx(theta(app, [1, 1, -1, -1]))
    page.mouse.up()
    page.get_by_title("Row 1, y", exact=True).click()
    page.get_by_label("Row 1, Name").fill("<b>北</b>")
    page.keyboard.press("Enter")
    app.settle()
    labels = np.array([-1, 1, -1, -1])
    assert app.coefficients() == pytest.approx(theta(app, labels))
    assert value_of(page, "[data-readout=misses]") == sum(
        labels * (np.c_[np.ones(4), app.points()] @ theta(app, labels)) <= 0
    )
    assert "<b>北</b> −1" in app.labels()


def test_each_compared_track_is_written_and_explained(bare):
    app = bare(stations("classify", "1 1 1 1; 2 2 1 1; 1 2 1 -1; 2 1 -1 -1"))
    app.click("Compare labels")
    assert app.page.locator(".sf-caption:visible").all_text_contents() == [
        "e ≠ 0, but every station is on its own side.",
        "No tilt lowers the error: no track.",
    ]
    app = bare(EVERY["classify-plain"])
    app.click("Compare labels")
    assert "2.3793 + 2.069x₁ − 3.4483x₂ = 0" in app.readouts.inner_text().replace("\n", "")


def test_the_nearest_lines_are_written_with_the_digits_that_reproduce_them(bare):
    app = bare(stations("distance", "2019 3.1; 2020 4.4; 2021 4.9; 2022 7.2; 2023 7.8"))
    equations = re.findall(r"y = (−[\d.]+) \+ ([\d.]+)x", app.readouts.text_content())
    assert (len(equations), equations[2]) == (3, ("−2369.225", "1.175"))
    for intercept, slope in equations[:2]:
        assert float(intercept.replace("−", "-")) + 2021 * float(slope) == pytest.approx(5.48, abs=0.003)


def test_a_vertical_track_is_drawn(bare):
    app = bare(stations("classify", "1 1 1 1; 1 2 1 1; 3 1 -1 1; 3 2 -1 1"))
    assert app.coefficients() == [2, -1, 0]
    ((start, end),) = app.painted("points", "line", width=3.5)
    assert start[0] == end[0]
    assert abs(start[1] - end[1]) > 300


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("alike", "labels are alike"),
        ("classify-row", "rank 2"),
        ("one place", "one place"),
        ("two stations", "Fewer than three"),
        ("classify-xor", "θ₁ = θ₂ = 0"),
        ("distance-triangle", "tie"),
    ],
)
def test_degenerate_stations_get_their_sentence(bare, name, sentence):
    expect(bare(EVERY[name]).note).to_contain_text(sentence)


def test_each_nearest_line_wins_its_own_column_during_a_drag(visit):
    app = visit("/distance")
    cells = app.page.locator(".sf-scores [data-value]")

    def scores():
        return np.reshape(
            cells.evaluate_all("cells => cells.map(cell => Number(cell.dataset.value))"), (3, 3)
        )

    assert scores().diagonal()[1:] == pytest.approx([0.123206, 0.475155], abs=5e-7)
    app.drag("total-point-2", 30, 40, release=False)
    held, points = scores(), app.points()
    assert list(held.argmin(axis=0)) == [0, 1, 2]
    assert held[1, 1] == pytest.approx(np.linalg.svd(points - points.mean(axis=0))[1][1] ** 2)
    app.page.mouse.up()
    app.settle()
    assert scores() == pytest.approx(held)
