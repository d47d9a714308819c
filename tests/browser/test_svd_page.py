"""The page of the SVD, as a hand uses it."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from spanfit.core.course.pages import PAGES

HOOKS = ("A", "b", "p", "x", "U", "sigma", "V")


def hooks(app):
    nodes = {name: app.page.locator(f'[data-quantity="{name}"]') for name in HOOKS}
    return {name: np.array(json.loads(node.get_attribute("data-value"))) for name, node in nodes.items()}


@pytest.mark.parametrize(
    ("example", "topic", "handle"),
    [("plain", "Four subspaces", "b"), ("tall", "Circle and ellipse", "a2"), ("parallel", "A small σ", "b")],
)
def test_the_hooks_follow_a_drag_in_every_topic(bare, example, topic, handle):
    app = bare(PAGES["svd"].example(example))
    app.page.get_by_text(topic, exact=True).click()
    before = hooks(app)
    app.drag(handle, 30, -20)
    now = hooks(app)
    assert (now["A"] != before["A"]).any() or (now["b"] != before["b"]).any()
    assert len(now["sigma"]) == np.linalg.matrix_rank(now["A"])
    assert now["U"] * now["sigma"] @ now["V"].T == pytest.approx(now["A"])
    assert now["x"] == pytest.approx(np.linalg.pinv(now["A"]) @ now["b"])
    assert now["p"] == pytest.approx(now["A"] @ now["x"])


def test_the_factors_wait_until_they_are_asked_for(bare):
    app = bare(PAGES["svd"].example("tall"))
    app.page.get_by_text("Circle and ellipse", exact=True).click()
    U = app.page.locator('[data-quantity="U"]')
    expect(U).to_be_hidden()
    app.page.get_by_text("Show the answer").click()
    expect(U).to_be_visible()
