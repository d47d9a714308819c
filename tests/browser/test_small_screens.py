"""What is in sight on a phone and in a small frame."""

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import handle, value_of
from spanfit.core.course.built_in import course
from spanfit.core.course.deck import deck_of, lesson_deck
from spanfit.core.course.topics import TOPICS
from spanfit.core.state.attempt import given_rows
from spanfit.core.state.exercise_work import Exercise, ExerciseWork
from spanfit.core.state.lesson_work import Lesson
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from spanfit.ui.export import as_html
from tests.browser.conftest import WINDOW
from tests.browser.test_practice import answer, step
from tests.cases import table

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
PANELS = ".sf-picture:visible"
OVERFLOWS = "all => all.filter(node => node.scrollWidth > node.clientWidth + 1).map(node => node.outerHTML)"


@pytest.fixture
def narrow(bare):
    """A bare stage in a window of the given width, with the margins of the app on a phone."""
    page = bare(TOPICS["fit"].opening).page
    margins = page.add_style_tag(content="body { margin-inline: 0.6rem !important }")

    def show(work, width=390, **request):
        page.set_viewport_size({"width": width, "height": 760})
        return bare(work, **request)

    yield show
    margins.evaluate("node => node.remove()")
    page.set_viewport_size(WINDOW)


def expect_in_sight(page, selector):
    assert page.locator(selector).count()
    for each in page.locator(selector).all():
        expect(each).to_be_in_viewport(ratio=0.999)


# Both in one frame, once the page has come to rest, since a scroll goes on after the finger has left.
CORNER_AND_HANDLE = """async (surface, name) => {
  for (let still = 0; still < 10; ) {
    const before = surface.getBoundingClientRect().y;
    await new Promise(requestAnimationFrame);
    still = surface.getBoundingClientRect().y === before ? still + 1 : 0;
  }
  const corner = surface.getBoundingClientRect();
  const handle = document.querySelector(`[data-handle=${name}]`).getBoundingClientRect();
  return [[corner.x, corner.y], [handle.x + handle.width / 2, handle.y + handle.height / 2]];
}"""


def swipe(app, *fingers):
    """Each finger is its list of places."""
    touch = app.page.context.new_cdp_session(app.page)
    for i, places in enumerate(zip(*fingers, strict=True)):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if i else "touchStart", "touchPoints": points}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    app.settle()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_topic_has_two_panels_and_its_readouts_in_sight(narrow, language):
    for topic in TOPICS.values():
        page = narrow(topic.opening, language=language).page
        expect(page.locator(PANELS)).to_have_count(2)
        expect_in_sight(page, f"{PANELS}, .sf-readouts:visible")
        assert not page.locator(".sf-stage :is(.sf-readouts, .sf-heading, .sf-button):visible").evaluate_all(
            OVERFLOWS
        )


@pytest.mark.parametrize("name", ["classify", "compare", "qr", "stability"])
def test_the_sentence_has_the_whole_width(narrow, name):
    assert narrow(TOPICS[name].opening).page.locator(".sf-hint").bounding_box()["width"] > 350


def test_the_switch_brings_the_equations_beside_a_drag(narrow):
    app = narrow(TOPICS["fit"].opening)
    app.click("Equations")
    app.drag("point-1", 0, 30, release=False)
    expect_in_sight(app.page, "[data-quantity=b]:visible")
    expect(app.page.locator(handle("b"))).to_be_hidden()
    assert app.quantity("b")[1] == app.value("point-1")[1] < 6
    app.page.mouse.up()
    app.click("Vectors")
    expect_in_sight(app.page, f"{handle('b')}:visible")


def test_a_scroll_slides_no_plot_and_two_fingers_do(visit):
    app = visit(**PHONE)

    def apart(name, picture):
        surface = app.page.locator(f"[data-picture={picture}] .sf-surface")
        corner, centre = np.array(surface.evaluate(CORNER_AND_HANDLE, name))
        return corner, centre - corner

    corner, before = apart("point-1", "points")
    steps = np.arange(5)[:, None]
    swipe(app, *(corner + [left, 40] + steps * [8, 5] for left in (40, 120)))
    assert apart("point-1", "points")[1] - before == pytest.approx([32, 20], abs=3)
    for name, picture in [("point-1", "points"), ("b", "columns")]:
        corner, before = apart(name, picture)
        swipe(app, corner + [40, 120] + steps * [9, -14])
        assert apart(name, picture)[1] == pytest.approx(before, abs=0.5)
    assert app.page.locator("h1").bounding_box()["y"] < 0, "the page has scrolled"


def test_next_stays_under_the_thumb(visit, tmp_path):
    # At a prediction, Next would wait for a pick.
    lesson = Lesson(slides=tuple(slide for slide in course("en").slides if not slide.choices))
    (file := tmp_path / "course.html").write_bytes(as_html(lesson_deck(lesson, "en", "file")))
    page = visit(file.as_uri(), **PHONE).page
    for _ in range(8):
        page.touchscreen.tap(300, 735)
        page.evaluate("scrollBy(0, 200)")
    assert int(page.locator("[data-slide]").get_attribute("data-slide")) >= 3
    expect_in_sight(page, "[data-look=next]")


@pytest.mark.parametrize("name", ["fit", "classify", "distance"])
def test_an_exported_scene_fits_a_frame(visit, tmp_path, name):
    (file := tmp_path / "scene.html").write_bytes(as_html(deck_of(TOPICS[name].opening, "en")))
    app = visit(file.as_uri(), viewport={"width": 720, "height": 640})
    expect_in_sight(app.page, f"{PANELS}, .sf-readouts, .sf-note")
    assert app.page.evaluate("document.documentElement.scrollHeight") == 640
    app.click("Table and working")
    expect(app.page.locator(".sf-table")).to_be_in_viewport()


def test_the_verdict_and_solved_appear_in_the_step_just_checked(visit):
    app = visit("/practice?kind=line&seed=2", **PHONE)
    A, b = (np.array(value_of(app.page, f"[data-given={name}]")) for name in "Ab")
    x = np.linalg.lstsq(A, b)[0]
    step(app, "x").locator("input").tap()
    card, keys = step(app, "x").bounding_box(), step(app, "x").locator(".sf-signs").bounding_box()
    assert card["y"] < keys["y"] < card["y"] + card["height"] - keys["height"]
    step(app, "x").get_by_role("button", name=".").tap()
    expect(step(app, "x").locator("input")).to_have_value(".")
    assert [answer(app, "AtA", A.T @ A), answer(app, "Atb", A.T @ b)] == ["right", "right"]
    for name, values in [("x", x + 1), ("p", b), ("e", b - A @ x), ("p", A @ x), ("x", x)]:
        answer(app, name, values)
        expect_in_sight(app.page, f"[data-step={name}] .sf-verdict")
    expect(step(app, "x").get_by_text("Solved, every step.")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("width", [390, 1024])
def test_a_3_by_3_answer_fits_its_boxes_and_its_card(narrow, width):
    exercise = Exercise("dependent", 2, 7)
    app = narrow(ExerciseWork("practice", given_rows(exercise), exercise=exercise), width)
    entries = step(app, "AtA").locator("input")
    assert entries.count() == 9
    for entry in entries.all():
        entry.fill("-125/12")
    assert not app.page.locator(".sf-step, .sf-step .sf-matrix, .sf-step input").evaluate_all(OVERFLOWS)


@pytest.mark.parametrize("width", [390, 1024])
def test_the_table_of_coefficients_is_readable(narrow, width):
    grid = narrow(TOPICS["data"].opening, width).page.locator(".sf-grid[data-look=fitted]")
    assert grid.locator("td").first.bounding_box()["width"] > 75
    assert not grid.evaluate_all(OVERFLOWS) + grid.locator("td").evaluate_all(OVERFLOWS)


def test_a_comparison_gives_both_shares(narrow):
    options = Options(terms="1, t, t^2", other_terms="1, t")
    app = narrow(TableWork("compare", table("0 1; 1 3; 2 2; 3 7; 5 20"), options=options))
    t, y = app.points().T
    for degree, name in [(1, "R₁²"), (2, "R₂²")]:
        share = 1 - np.var(y - np.polyval(np.polyfit(t, y, degree), t)) / np.var(y)
        expect(app.readouts).to_contain_text(f"{name} = {share:.4f}")
