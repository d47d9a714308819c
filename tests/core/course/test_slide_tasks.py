"""Quiet slides, pauses, goals and choices, as a lecturer sets them."""

import pytest

from spanfit.core.course.slide import slide_scene
from spanfit.core.course.topics import TOPICS
from spanfit.core.derivation.captions import as_pieces, from_plain
from spanfit.core.state.documents import to_document
from spanfit.core.state.lesson_work import Slide
from spanfit.core.state.saved import from_file, to_file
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
