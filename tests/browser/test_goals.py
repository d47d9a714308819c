"""Pauses, predictions and goals, by hand on an exported file."""

from playwright.sync_api import expect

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


def test_a_reader_passes_pauses_picks_and_earns_the_answer(visit, tmp_path):
    deck = lesson_deck(Lesson("Tasks", (STORY, TASK, TASK)), "en", "file", tmp_path.name)
    (file := tmp_path / "lesson.html").write_bytes(as_html(deck))
    app = visit(file.as_uri(), viewport={"width": 390, "height": 700})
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
    page.mouse.up()
    expect(answer).to_have_text("Only if they line up.")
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
