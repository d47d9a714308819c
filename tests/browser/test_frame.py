"""The frame around every page: few controls in sight, and the rest one press away."""

import pytest
from playwright.sync_api import expect

from scripts.reaching import reach
from spanfit.core.course.navigation import SYLLABUS
from spanfit.core.course.topics import TOPICS
from tests.cases import EVERY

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


def test_a_crowded_toolbar_breaks_no_word_of_the_title(visit):
    page = visit("/compare").page
    pieces_of_last_word = """title => {
        const range = new Range(), text = title.firstChild;
        range.setStart(text, text.data.lastIndexOf(" ") + 1);
        range.setEnd(text, text.length);
        return range.getClientRects().length;
    }"""
    for width in range(1280, 1040, -40):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.locator("h1").evaluate(pieces_of_last_word) == 1, width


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


@pytest.mark.parametrize(("label", "text"), [("Terms", "1, sin("), ("Row 1, y", "0")])
def test_a_refusal_stands_beside_its_field(visit, label, text):
    app = visit(EVERY["fit-growth"])
    field = app.page.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")
    expect(app.refusal).not_to_be_empty()
    at, said = field.bounding_box(), app.refusal.bounding_box()
    gap = max(said["y"] - at["y"] - at["height"], at["y"] - said["y"] - said["height"])
    assert 0 <= gap < 20
    assert said["x"] <= at["x"] + 1 < said["x"] + said["width"]
    app.click("Close")
    expect(app.refusal).to_be_empty()


@pytest.mark.parametrize("window", [{}, PHONE], ids=["desk", "phone"])
def test_an_unknown_route_lands_on_the_topics(visit, window):
    app = visit("/nowhere", **window)
    topics = app.page.locator("[data-control=topics]")
    expect(topics.get_by_text("There is no page at that address")).to_be_in_viewport(ratio=1)
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    app.page.get_by_role("link", name="Conditioning").click()
    expect(app.page.locator("h1")).to_have_text("Conditioning")
    assert app.page.url.startswith(f"{app.url}/stability")
    app.page.reload()
    assert not app.drawn().page.locator(":popover-open").count()


def test_the_name_is_on_screen_before_the_pictures_have_arrived(usual, server):
    with usual.new_page() as page:
        held = []
        page.route("**/*.gz", lambda route: held.append(route))
        page.goto(server.url)
        greeting = page.get_by_text("The pictures are on their way")
        expect(greeting).to_contain_text("Spanfit")
        page.unroute("**/*.gz")
        expect(page.locator("h1")).to_have_text("Fit a line")
        expect(greeting).to_have_count(0)


def test_the_first_entry_of_an_exercise_is_a_few_tabs_in(visit):
    app = visit("/practice?kind=fit&seed=5")
    first, reached = app.page.locator("[data-step] input").first, []
    for _ in range(3):
        app.page.keyboard.press("Tab")
        reached.append(first.evaluate("node => node === document.activeElement"))
    assert any(reached)


def test_course_and_lessons_open_their_own_shelves(visit):
    app = visit()
    for link, is_course in (("Lessons", False), ("Course", True), ("Lessons", False)):
        app.click(link, "link")
        expect(app.page.locator("nav [aria-current]")).to_have_text(link)
        expect(app.page.locator("[data-slide]:visible")).to_have_count(int(is_course))
