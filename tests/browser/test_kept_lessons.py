"""Lessons that outlive their tab, and slides that can do all that their page can."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.walk.links import link_to, scene_of_points
from tests.browser.app import also_on_site
from tests.browser.test_lessons import add, slide_of, to_lessons

POINTS = [["0", "1"], ["1", "0"], ["2", "4"], ["3", "8"]]
LESSON = {
    "format": "spanfit-lesson",
    "version": 2,
    "title": "Week 3",
    "slides": [
        {"caption": "Bend it.", "answer": "A parabola.", "scene": scene_of_points(POINTS)},
        {"caption": "# The end"},
    ],
}


def test_two_tabs_write_one_lesson_which_outlives_them(visit):
    one = visit()
    add(one, "first")
    to_lessons(one)
    other = visit("/plane")
    add(other, "second")
    texts = one.page.locator("[data-control=caption] textarea")
    expect(texts).to_have_count(2)
    one.page.bring_to_front()
    one.click("Add a text slide")
    texts.nth(2).press_sequentially(r"**So** $\|b\|$ and $\nosuch$ ")
    card = one.page.locator("[data-look=card]").nth(2)
    expect(card.locator(".sf-prose strong").last).to_have_text("So")
    expect(card.get_by_role("alert")).to_contain_text(r"$\nosuch$")
    one.page.keyboard.type("too")
    expect(card.locator(".sf-prose").last).to_contain_text(" too")
    card.get_by_role("button", name="Earlier").press("Enter")
    expect(texts.nth(2)).to_have_value("second")
    expect(one.page.locator("[data-look=card]").nth(1).get_by_role("button", name="Earlier")).to_be_focused()
    for _ in range(2):
        one.click("Undo")
    expect(texts.nth(2)).to_have_value("")

    first = one.page.locator("[data-look=card]").first
    first.get_by_role("button", name="What it shows").click()
    expect(first.get_by_label("Choices, one to a line")).to_be_in_viewport(ratio=1)
    first.get_by_role("checkbox", name="Vectors").uncheck()
    expect(first.locator(".sf-thumbnail .sf-still")).to_have_count(1)
    one.page.keyboard.press("Escape")

    one.page.get_by_role("button", name="Remove").first.hover()
    for _ in range(2):
        one.page.mouse.down()
        one.page.mouse.up()
        one.settle()
    expect(texts).to_have_count(2)
    one.click("Bring it back")
    expect(texts).to_have_count(3)
    one.settle()
    other.page.goto(f"{other.url}/_stcore/health")
    other.page.evaluate("sessionStorage.clear()")
    other.page.goto(f"{other.url}/lesson")
    later = other.page.locator("[data-control=caption] textarea")
    expect(later).to_have_count(3)
    assert later.evaluate_all("all => all.map(box => box.value)") == ["first", "second", ""]


@also_on_site
def test_a_link_opens_for_reading_and_its_slides_take_typed_terms(visit):
    app = visit(link_to("/lesson", LESSON))
    page, (t, y) = app.page, np.array(POINTS, float).T
    assert (slide_of(app), page.get_by_text("A parabola.").count()) == (0, 0)
    app.open_menu("Options")
    terms = page.get_by_label("Terms").filter(visible=True)
    terms.fill("1, t, nothing")
    terms.press("Enter")
    expect(page.get_by_text("“nothing” is no column")).to_be_visible()
    terms.fill("1, t, t^2")
    terms.press("Enter")
    app.settle()
    page.keyboard.press("Escape")
    assert app.coefficients() == pytest.approx(np.polyfit(t, y, 2)[::-1])
    app.drag("point-1", 0, -40)
    app.settle()
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy(2))
    app.click("Undo")
    assert app.coefficients() == pytest.approx(np.polyfit(t, y, 2)[::-1])
    app.click("Next ›")
    expect(page.get_by_text("A parabola.")).to_be_visible()

    app.click("Present")
    expect(page.get_by_text("A parabola.")).to_have_count(0)
    assert app.coefficients() == pytest.approx(np.polyfit(t, y, 1)[::-1])
    for key in ("PageDown", "PageDown", "Escape"):
        page.keyboard.press(key)
    app.click("中文")
    expect(page.get_by_role("button", name="下一步")).to_be_visible()
    assert slide_of(app) == 1
    app.click("复制到我的课件")
    expect(page.locator("[data-look=card]")).to_have_count(2)


def test_storage_that_refuses_says_so_at_once_and_offers_the_file(visit, tmp_path):
    full = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('forbidden'); } })"
    app = visit(prepare=lambda page: page.add_init_script(full))
    for caption in ("one", "two"):
        add(app, caption)
    expect(app.page.get_by_text("lost when the tab closes")).to_be_visible()
    saved = json.loads(app.download("Save it as a file", tmp_path).read_bytes())
    assert [slide["caption"] for slide in saved["slides"]] == ["one", "two"]
