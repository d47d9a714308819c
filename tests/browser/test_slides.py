"""How a slide looks: read, presented, on a phone and on paper."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from spanfit.core.course.deck import lesson_deck
from spanfit.core.course.page import columns
from spanfit.core.course.topics import TABLE_PAGES, TOPICS
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import View
from spanfit.ui.export import as_html

FIT = TOPICS["fit"].opening
POINTS = TableWork("fit", columns("0 1 2", "6 0 0"))
GUESSING = {"guess": True, "hidden": True, "loss": False, "squares": True, "entries": False}
GUESS = Slide(replace(POINTS, view=View(switches=GUESSING)), "Find the line.", "It misses least.")
STEPS = Slide(replace(TABLE_PAGES["line"].example("plain"), view=View(step=5)), "A formula.", until=8)
PICTURES = ".sf-stage .sf-picture:visible"


@pytest.fixture
def read(visit, tmp_path):
    def read(*slides, language="en", use="file", **window):
        deck = lesson_deck(
            Lesson("A lesson with a title too long for a phone", slides), language, use, tmp_path.name
        )
        (file := tmp_path / "lesson.html").write_bytes(as_html(deck))
        return visit(file.as_uri(), **window).page

    return read


def test_a_long_text_shrinks_to_the_screen_and_next_stays_put(read):
    page = read(Slide(FIT), Slide(caption="## Theorem\n\n" + "- a line\n" * 16))
    onward = page.locator("[data-action=next]")
    before = onward.bounding_box()
    onward.click()
    expect(page.locator(PICTURES)).to_have_count(0)
    assert onward.bounding_box() == before
    page.keyboard.press("p")
    for block in (page.get_by_role("heading", name="Theorem"), page.locator(".sf-slide li").last):
        expect(block).to_be_in_viewport(ratio=1)


def test_a_slide_shows_only_what_it_names_even_from_behind_a_switch(read):
    page = read(
        Slide(FIT, panels=("coefficients",), readouts=("fitAngle",)),
        replace(GUESS, panels=("points", "coefficients")),
    )
    expect(page.locator(PICTURES)).to_have_attribute("data-picture", "coefficients")
    assert page.locator(PICTURES).bounding_box()["width"] == page.locator(".sf-stage").bounding_box()["width"]
    expect(page.locator(".sf-readout:visible")).to_have_text("φ = 60°")
    page.locator("[data-action=next]").click()
    expect(page.locator(PICTURES), "the contours would give the answer away").to_have_count(1)
    page.locator("[data-action=next]").click()
    expect(page.locator(PICTURES)).to_have_count(2)


def test_a_presented_slide_keeps_its_controls_for_the_pointer(read):
    page = read(Slide(FIT, panels=("points",)), use="live")
    page.keyboard.press("p")
    view = page.locator("[data-picture=points] .sf-dropdown")
    expect(view).to_have_css("opacity", "0")
    page.locator(".sf-stage").get_by_role("button", name="Options").click()
    expect(view).to_have_css("opacity", "1")
    expect(page.get_by_role("textbox", name="Terms")).to_be_in_viewport()


def test_paper_has_formulas_and_titles_and_hides_a_revealed_guess(read):
    page = read(GUESS, STEPS)
    for _ in range(2):
        page.locator("[data-action=next]").click()
    expect(page.locator(".sf-stage .sf-step-formula math")).to_be_visible()
    page.emulate_media(media="print")
    guess, steps = (page.locator(".sf-handout > section").nth(i) for i in range(2))
    expect(guess.locator(".sf-title")).to_have_text(
        ["Points: one for each row", "Equations", "Vectors in ℝ³"]
    )
    assert "5 − 3t" not in guess.inner_text()
    assert "ŷ = 5 − 3t" in page.locator(".sf-handout > .sf-numbered").first.inner_text()
    expect(steps.locator(".sf-step-formula math")).to_have_count(4)


def test_a_phone_has_one_row_of_controls(read):
    page = read(Slide(FIT), language="zh", use="live", viewport={"width": 360, "height": 740})
    boxes = [
        each.bounding_box() for each in page.locator(".sf-toolbar > :visible:not([data-control=turn])").all()
    ]
    assert max(box["y"] for box in boxes) < min(box["y"] + box["height"] for box in boxes)
    assert max(box["x"] + box["width"] for box in boxes) <= 360
