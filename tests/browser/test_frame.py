"""The frame around every page: few controls in sight, and the rest one press away."""

import pytest
from playwright.sync_api import expect

from scripts.reaching import reach
from spanfit.core.course.navigation import SYLLABUS
from spanfit.core.course.topics import TOPICS

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True}
CONTROLS_IN_SIGHT = """() => [...document.querySelectorAll("a[href], button, input, select, textarea")]
  .filter(node => !node.matches(".sf-handle, .sf-table td input, .sf-equations input"))
  .filter(node => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
  .map(node => ({ name: node.ariaLabel ?? node.textContent, ...node.getBoundingClientRect().toJSON() }))
  .filter(box => box.width > 1 && box.bottom > 0 && box.top < innerHeight)"""


def test_no_topic_shows_more_than_24_controls(visit):
    app = visit()
    assert sorted(name for names in SYLLABUS.values() for name in names) == sorted(TOPICS)
    for name in TOPICS:
        app.open_page(name)
        names = [each["name"] for each in app.page.evaluate(CONTROLS_IN_SIGHT)]
        assert "Spanfit" in names
        assert len(names) <= 24, (name, names)


def test_a_phone_has_one_row_and_the_rest_folded_behind_it(visit):
    app = visit(**PHONE)
    pictures = app.page.locator(".sf-pictures").bounding_box()
    above = [each for each in app.page.evaluate(CONTROLS_IN_SIGHT) if each["bottom"] <= pictures["y"]]
    assert [each["name"] for each in above] == ["Pages", "Undo", "More"]
    assert len({round(each["top"]) for each in above}) == 1
    app.example("An outlier")
    assert (len(app.points()), app.page.locator(":popover-open").count()) == (7, 0)


def test_descent_is_a_choice_of_its_own(visit):
    app = visit()
    app.click("Loss contours and gradient descent")
    expect(app.page.locator("[data-handle=guess-coefficients]")).to_be_visible()
    start = app.value("guess")
    app.page.get_by_role("button", name="One step").click()
    assert app.value("guess") != start
    app.page.get_by_role("button", name="Your guess", exact=True).click()
    expect(app.page.locator("[data-handle=guess]")).not_to_be_attached()


def test_zooming_keeps_the_view_menu_open_and_a_choice_closes_it(bare):
    app = bare(TOPICS["fit"].opening)
    start, menus = app.place("point-1"), app.page.locator(":popover-open")
    reach(app.page, "button", "Zoom in").click()
    assert menus.count() == 1
    assert app.place("point-1") != pytest.approx(start, abs=2)
    app.click("Reset")
    assert menus.count() == 0
    assert app.place("point-1") == pytest.approx(start, abs=1)
