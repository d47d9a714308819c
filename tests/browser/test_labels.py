"""Each name stands beside what it names."""

import re

import numpy as np
import pytest
from msgspec.structs import replace

from spanfit.core.course.topics import TOPICS
from spanfit.core.state.work import View
from tests.browser.conftest import WINDOW


@pytest.fixture
def phone(bare):
    page = bare(TOPICS["fit"].opening).page
    page.set_viewport_size({"width": 418, "height": 760})  # 390, and the bare stage's wider margins
    yield lambda name: bare(TOPICS[name].opening)
    page.set_viewport_size(WINDOW)


def label_box(app, picture, text):
    name = app.page.get_by_text(text, exact=True)
    return app.page.locator(f"[data-picture={picture}] .sf-labels div").filter(has=name).bounding_box()


def gap(box, point):
    corner = np.array([box["x"], box["y"]])
    return np.linalg.norm(np.clip(point, corner, corner + np.array([box["width"], box["height"]])) - point)


def test_on_a_phone_vectors_are_named_at_their_tips_and_no_axis_is_named_on_one(phone):
    app = phone("plane")
    axes = [label_box(app, "columns", text) for text in app.labels() if text.lower().startswith("row")]
    assert axes
    for handle, name in {"a1": "a₁", "a2": "a₂", "b": "b"}.items():
        assert gap(label_box(app, "columns", name), app.place(handle)) < 20
        assert min(gap(box, app.place(handle)) for box in axes) > 13


def test_the_upright_axis_is_named_beside_its_line(bare):
    app = bare(TOPICS["compare"].opening)
    on_the_axis, _ = app.place("point-0")
    assert app.value("point-0")[0] == 0
    assert 0 < label_box(app, "points", "y")["x"] - on_the_axis < 12


@pytest.mark.parametrize(("dx", "dy"), [(40, -60), (115, -20), (-60, 50)])
def test_a_name_keeps_off_the_handle_that_was_dragged(bare, dx, dy):
    app = bare(TOPICS["fit"].opening)
    app.drag("b", dx, dy, release=False)
    try:
        assert gap(label_box(app, "columns", "b"), app.place("b")) > 13
    finally:
        app.page.mouse.up()


def test_the_numbers_of_an_axis_stand_above_the_caption(bare):
    app = bare(replace(TOPICS["svd"].opening, view=View(switches={"topic": "ellipse"})))
    for picture in ("coefficients", "columns"):
        panel = app.page.locator(f"[data-picture={picture}]")
        numbers = panel.locator(".sf-labels div").filter(has_text=re.compile(r"^−?[\d.]+$")).all()
        feet = [box["y"] + box["height"] for box in (number.bounding_box() for number in numbers)]
        assert feet.count(max(feet)) > 1
        assert max(feet) <= panel.locator(".sf-caption").bounding_box()["y"] + 1
