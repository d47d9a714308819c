"""The working of the SVD, while a hand moves a column."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_ridge_working import numbers_shown

UP_TO_SIGN = {"right_vector", "left_vector", "U", "V", "term_weight"}


def comparable(page):
    """A basis of N(Aᵀ) may have any length, and the eigenvalues wait for Python."""
    return [
        (name, list(map(abs, cells)) if name in UP_TO_SIGN else cells)
        for name, cells in numbers_shown(page)
        if name not in ("left_null", "eigenvalue", "singular_value")
    ]


def test_the_numbers_during_a_drag_are_those_that_python_then_gives(visit):
    app = visit("/svd")
    page = app.page
    app.example("Tall: independent columns")
    page.get_by_text("Circle and ellipse", exact=True).click()
    app.click("Derivation", "tab")
    page.get_by_label("Decimals instead of fractions").check()
    expect(page.locator("[data-slot] mfrac")).to_have_count(0)
    app.settle()
    before = comparable(page)
    page.locator("[data-handle=a2]").scroll_into_view_if_needed()
    app.drag("a2", 25, -20, release=False)
    expect(page.locator("[data-slot=eigenvalue]:visible")).to_have_count(0)
    during = comparable(page)
    page.mouse.up()
    expect(page.locator("[data-slot=eigenvalue]:visible")).to_have_count(2)
    assert dict(during)["Sigma"] != dict(before)["Sigma"]
    assert during == [(name, pytest.approx(cells, rel=1e-3)) for name, cells in comparable(page)]
