"""The working of a penalised fit, while a hand moves λ."""

import pytest
from playwright.sync_api import expect

SLOTS = """places => places.map(place => [
    place.dataset.slot,
    [...(place.querySelector("mtd") ? place.querySelectorAll("mtd") : [place])].map(cell => cell.textContent),
])"""


def numbers_shown(page):
    found = page.locator("[data-slot]").evaluate_all(SLOTS)
    return [(name, [float(cell.replace("−", "-")) for cell in cells]) for name, cells in found]


@pytest.mark.parametrize("kind", [pytest.param("Ridge", marks=pytest.mark.long), "Lasso"])
def test_every_number_during_a_drag_is_the_one_that_python_then_gives(visit, kind):
    app = visit("/ridge")
    page = app.page
    page.get_by_role("radio", name=kind).check()
    app.click("Derivation", "tab")
    page.get_by_label("Decimals instead of fractions").check()
    expect(page.locator("[data-slot] mfrac")).to_have_count(0)
    app.settle()
    before = numbers_shown(page)
    slider = page.locator(".sf-strength [type=range]")
    box = slider.bounding_box()
    slider.hover(position={"x": 0.3 * box["width"], "y": box["height"] / 2})
    page.mouse.down()
    page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + box["height"] / 2, steps=2)
    expect(page.locator("[data-slot=strength]")).not_to_have_text("1")
    during = numbers_shown(page)
    page.mouse.up()
    expect(page.locator(".sf-root[data-stale]")).to_have_count(0)
    after = numbers_shown(page)
    assert dict(during)["x"] != dict(before)["x"]
    assert during == [(name, pytest.approx(cells, rel=1e-3)) for name, cells in after]
