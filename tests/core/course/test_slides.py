"""What a slide shows of its page."""

import pytest

from spanfit.core.course.pages import apply
from spanfit.core.course.slide import slide_choices, slide_scene
from spanfit.core.course.topics import TOPICS
from spanfit.core.scene.language.parts import Container
from spanfit.core.scene.language.parts.editors import Button, Editor
from spanfit.core.state.edits import Edit
from spanfit.core.state.lesson_work import Slide
from spanfit.core.text.words import Words


def editors(parts):
    for part in parts:
        if isinstance(part, Container):
            yield from editors(part.parts)
        elif isinstance(part, Editor) and part.name not in ("undo", "redo", "restore"):
            yield part


def controls(page, use):
    scene = slide_scene(Slide(TOPICS[page].opening), "en", use)
    return list(editors(scene["toolbar"] + scene["controls"] + scene["below"]))


@pytest.mark.parametrize(
    ("page", "wanted"),
    [("fit", {"terms", "target_formula", "degree", "weighted"}), ("data", {"terms", "target", "predictor"})],
)
def test_only_an_exported_slide_goes_without_its_pages_controls(page, wanted):
    assert wanted <= {part.name for part in controls(page, "live")}
    assert not controls(page, "file")


@pytest.mark.parametrize("page", TOPICS)
def test_no_button_of_a_slide_leads_to_another_page(page):
    for button in controls(page, "live"):
        if isinstance(button, Button):
            assert apply(TOPICS[page].opening, Edit(button.name, button.value)).work.page == page


def shown(offers):
    return {offer.name: offer.is_shown for offer in offers}


def test_the_editor_is_told_what_a_slide_shows_and_could_show():
    fit = TOPICS["fit"].opening
    panels, readouts, _ = slide_choices(Slide(fit), Words("en"))
    assert shown(panels) == {"points": True, "equations": True, "vectors": True, "coefficients": False}
    assert shown(readouts) == {"equation": True, "sse": True, "rSquared": True, "fitAngle": False}
    panels, readouts, _ = slide_choices(Slide(fit, panels=("coefficients",), readouts=()), Words("zh"))
    assert [offer.label for offer in panels if offer.is_shown] == ["系数"]
    assert not any(shown(readouts).values())
    assert slide_choices(Slide(caption="Text"), Words("en")) == ([], [], [])
