"""Quiet slides, pauses, goals and choices, as a lecturer sets them."""

import pytest
from msgspec.structs import replace

from spanfit.core.course.built_in import course
from spanfit.core.course.slide import slide_choices, slide_scene
from spanfit.core.course.topics import TABLE_PAGES, TOPICS
from spanfit.core.prose.captions import as_pieces, from_plain
from spanfit.core.state.documents import to_document
from spanfit.core.state.lesson_work import Slide
from spanfit.core.state.saved import from_file, to_file
from spanfit.core.state.work import View
from spanfit.core.text.words import Words
from tests.core.course.tabs import Tab

FIT = TOPICS["fit"].opening


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("a\n---\nb", ["p", "hr", "p"]),
        ("- a\n---\n- b", ["ul", "hr", "ul"]),
        ("a\n***\n----\nb", ["p"]),
        ("```\n---\n```", ["pre"]),
        (from_plain("a\n---\nb"), ["p"]),
    ],
)
def test_only_a_line_of_three_dashes_pauses_and_never_in_version_1(text, tags):
    assert [piece[0] for piece in as_pieces(text)] == tags


def test_a_quiet_slide_of_points_speaks_of_squares_and_of_nothing_else():
    scene = slide_scene(Slide(FIT, panels=("points",), quiet=True), "en", "live")
    assert not any(scene[name] for name in ("hints", "notes", "below"))
    assert not any(step["captions"] or step["formulas"] for step in scene["steps"])
    assert "total of the squares" in str(scene["readouts"])
    assert "‖" not in str(scene["readouts"])
    assert "Options" not in str(scene["toolbar"])


@pytest.mark.parametrize("quiet", [False, True])
def test_a_quiet_slide_lets_lambda_change_but_not_the_penalty(quiet):
    controls = str(slide_scene(Slide(TOPICS["ridge"].opening, quiet=quiet), "en", "live")["controls"])
    assert "λ" in controls
    assert ("Lasso" in controls, "Penalise the constant" in controls) == (not quiet, not quiet)


def test_a_slide_suggests_no_drag_that_it_forbids():
    plane = TOPICS["plane"].opening
    free, limited = (slide_scene(Slide(plane, drags=drags), "en", "live") for drags in (None, ("a2",)))
    assert "Drag a₁" in str(free["hints"])
    assert "Try this" in str(free["notes"])
    assert not limited["hints"]
    assert "Try this" not in str(limited["notes"])


def test_what_the_editor_sets_is_saved():
    tab = Tab().do("add_slide", [["Which?"], to_document(FIT)])
    id = tab.work.lesson.slides[0].id
    tab.do("quiet", [id, True]).do("goal", [id, "falling"]).do("choices", [id, "*Up*\n\n*Down\n"])
    assert tab.ask("choices", [id, "* a\n* b"])["refusal"]
    assert tab.ask("goal", [id, "win"])["refusal"]
    (slide,) = from_file(to_file(tab.work)).lesson.slides
    assert (slide.quiet, slide.goal, slide.choices, slide.right) == (True, "falling", ("*Up*", "Down"), 2)
    assert tab.parts("choices")[0]["text"] == "*Up*\n* Down"
    assert "halved" not in [option["value"] for option in tab.parts("goal")[0]["options"]]


def test_the_editor_offers_the_handles_in_sight_and_saves_those_left_ticked():
    tab = Tab().do("add_slide", [["Which?"], to_document(FIT)])
    id = tab.work.lesson.slides[0].id

    def offered():
        return [option["label"] for option in tab.parts("show_drags")[0]["options"]]

    assert offered() == ["point 1", "point 2", "point 3", "b"]
    tab.do("show_panels", [id, ["vectors", False]])
    assert offered() == ["point 1", "point 2", "point 3"]
    tab.do("show_drags", [id, ["point-0", False]]).do("upright", [id, True])
    (slide,) = from_file(to_file(tab.work)).lesson.slides
    assert (slide.drags, slide.upright) == (("point-1", "point-2"), True)


@pytest.mark.parametrize("page", TABLE_PAGES)
def test_every_handle_has_a_label_in_the_editor(page):
    work = TOPICS[page].opening
    guessing = replace(work, view=View(switches={"guess": True, "topic": "ellipse", "errors": True}))
    for scene in (work, guessing):
        assert all(offer.label for offer in slide_choices(Slide(scene), Words("zh")).drags)


def test_the_course_names_only_handles_that_its_slides_have():
    for slide in course("en").slides:
        offered = {offer.name for offer in slide_choices(slide, Words()).drags} if slide.drags else set()
        assert set(slide.drags or ()) - {"points"} <= offered, slide.caption
