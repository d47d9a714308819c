"""Pauses, predictions and goals, by hand on an exported file."""

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import value_of
from spanfit.core.course.built_in import course
from spanfit.core.course.deck import lesson_deck
from spanfit.core.course.page import columns
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.table_work import TableWork
from spanfit.ui.export import as_html

POINTS = TableWork("fit", columns("0 1 2", "1 5 3"))
STORY = Slide(POINTS, "First\n---\n" + "more\n\n" * 30 + "---\nLast")
TASK = Slide(
    POINTS,
    "Can a line pass through all three?",
    "Only if they line up.",
    panels=("points",),
    quiet=True,
    goal="exact",
    choices=("Always", "If $e = 0$"),
    right=2,
)


def opened(visit, folder, slides, **context):
    deck = lesson_deck(Lesson("Tasks", tuple(slides)), "en", "file", folder.name)
    (file := folder / "lesson.html").write_bytes(as_html(deck))
    return visit(file.as_uri(), viewport={"width": 390, "height": 700}, **context)


def test_a_reader_passes_pauses_picks_and_earns_the_answer(visit, tmp_path):
    app = opened(visit, tmp_path, [STORY, TASK, TASK])
    page = app.page
    onward, answer, tick = map(page.locator, ("[data-action=next]", ".sf-slide-answer", ".sf-earned"))
    last = page.locator(".sf-slide").get_by_text("Last")
    onward.click()
    expect(last).to_be_hidden()
    onward.click()
    box = last.bounding_box()
    assert 0 < box["y"] < onward.bounding_box()["y"] - box["height"]
    page.keyboard.press("ArrowLeft")
    expect(last).to_be_hidden()
    for _ in range(3):
        onward.click()
    expect(page.locator(".sf-pick-prompt")).to_contain_text("Pick one")
    wrong = page.get_by_role("button", name="Always")
    wrong.click()
    app.drag("point-1", 0, 15)
    expect(answer).to_be_empty()

    first, middle, third = (app.place(f"point-{i}")[1] for i in range(3))
    app.drag("point-1", 0, (first + third) / 2 - middle + 2, release=False)
    app.settle()
    expect(answer).to_be_empty()
    held_at = app.place("point-1")
    page.mouse.up()
    expect(answer).to_have_text("Only if they line up.")
    assert app.place("point-1") == pytest.approx(held_at, abs=1)
    expect(tick).to_be_visible()
    expect(wrong).to_have_attribute("data-verdict", "wrong")

    onward.click()
    wrong.click()
    onward.click()
    expect(answer).to_have_text("Only if they line up.")
    expect(tick).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".sf-printed-choices li")).to_have_count(4)
    expect(page.locator(".sf-handout").get_by_text("Last")).to_be_visible()


def test_only_what_a_slide_names_can_be_changed(visit, tmp_path):
    app = opened(visit, tmp_path, [Slide(POINTS, "Lift it", drags=("point-1",), upright=True, quiet=True)])
    page = app.page
    handles = page.locator("[data-handle]")
    expect(handles).to_have_count(1)
    expect(handles).to_have_attribute("tabindex", "0")
    app.drag("point-1", 60, 30)
    t, y = value_of(page, "[data-handle=point-1]")
    assert t == 1
    assert y < 5
    page.keyboard.press("Delete")
    page.keyboard.press("Space")
    left, top = app.place("point-1")
    page.mouse.click(left + 70, top)
    app.settle()
    assert value_of(page, "[data-quantity=b]") == [1, y, 3]
    assert value_of(page, "[data-readout=coefficients]") == pytest.approx(
        np.polyfit([0, 1, 2], [1, y, 3], 1)[::-1]
    )
    expect(page.locator(".sf-equations input")).to_have_count(0)


def test_asking_for_the_answer_brings_the_picture_to_it(visit, tmp_path):
    goals = [
        "exact",
        "lifted",
        "swept",
        "perpendicular",
        "shortest",
        "pair_found",
        "halved",
        "zero_coefficient",
    ]
    by_goal = {slide.goal: slide for slide in course("en").slides}
    app = opened(visit, tmp_path, [by_goal[goal] for goal in goals], reduced_motion="reduce")
    page = app.page

    def ask():
        app.click("Show the answer")
        app.settle()

    def go_on_and_ask():
        app.click("Next ›")
        ask()

    def heights():
        return [value_of(page, f"[data-handle=point-{row}]")[1] for row in range(3)]

    ask()
    assert heights() == [1, 2, 3]
    page.keyboard.press("Control+z")
    assert heights() == [1, 5, 3]
    for label in ("= (1, 5, 3)", "a₂"):
        go_on_and_ask()
        expect(page.locator("[data-space=leap]").get_by_text(label)).to_be_visible()
    app.click("‹ Back")
    expect(page.locator("[data-space=leap]").get_by_text("= (1, 5, 3)")).to_be_visible()
    expect(page.get_by_role("button", name="Rewind")).to_be_visible()
    app.click("Next ›")
    go_on_and_ask()
    assert np.dot(value_of(page, "[data-handle=a2]"), [4, 4, 0]) == pytest.approx(0)
    go_on_and_ask()
    assert value_of(page, "[data-handle=x]") == pytest.approx([1, 2])
    go_on_and_ask()
    expect(page.get_by_text("90°")).to_be_visible()
    app.click("Next ›")
    wild = np.linalg.norm(value_of(page, "[data-readout=coefficients]"))
    ask()
    assert np.linalg.norm(value_of(page, "[data-readout=coefficients]")) < wild / 2
    go_on_and_ask()
    intercept, slope = value_of(page, "[data-readout=coefficients]")
    assert intercept > 0
    assert slope == 0


def test_a_finger_finds_the_pair_and_a_growing_equation_moves_no_picture(visit, tmp_path):
    by_goal = {slide.goal: slide for slide in reversed(course("en").slides)}
    app = opened(visit, tmp_path, [by_goal[goal] for goal in ("pair_found", "best_guess")])
    # About five pixels past the axis.
    app.drag("pair", -15, -20)
    expect(app.page.get_by_text("90°")).to_be_visible()
    expect(app.page.locator(".sf-earned")).to_be_visible()
    app.click("Next ›")
    before = app.readouts.bounding_box()
    app.drag("guess-line-0", 0, 23)
    assert app.readouts.bounding_box() == before


def test_a_prediction_keeps_its_last_step_and_its_room_for_the_answer(visit, tmp_path):
    (slide,) = (each for each in course("en").slides if "At a slant" in each.choices)
    app = opened(visit, tmp_path, [slide])
    picture = app.page.locator("[data-picture=columns]")
    error, before = picture.get_by_text("(−1, 2, −1)"), picture.bounding_box()
    app.click("Next ›")
    expect(app.page.locator(".sf-pick-prompt")).to_contain_text("Pick one")
    expect(error).to_be_hidden()
    app.click("At a slant")
    expect(error).to_be_visible()
    assert picture.bounding_box() == before


def test_no_line_starts_with_the_comma_after_a_formula(visit, tmp_path):
    words = [f"{'i' * length} ($x_1$)," for length in range(1, 60)]
    page = opened(visit, tmp_path, [Slide(caption=" ".join(words))]).page
    lefts = page.locator(".sf-slide-caption").evaluate("""text => {
        const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT), lefts = [];
        while (walker.nextNode()) {
            if (!walker.currentNode.data.startsWith(")")) continue;
            const range = new Range();
            range.setStart(walker.currentNode, 0);
            range.setEnd(walker.currentNode, 1);
            lefts.push(range.getBoundingClientRect().left - text.getBoundingClientRect().left);
        }
        return lefts;
    }""")
    assert len(lefts) == len(words)
    assert min(lefts) > 10
