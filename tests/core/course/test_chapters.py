"""The course, read a chapter at a time."""

import pytest

from spanfit.core.course.built_in import CHAPTERS, chapter
from spanfit.core.course.course_deck import whole_course_deck
from spanfit.core.course.deck import lesson_deck
from spanfit.core.state.attempt import HINTS
from spanfit.core.state.homework import Homework, marks_of
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.set_exercise import SetExercise
from tests.cases import parts_of
from tests.core.course.tabs import Tab


def listed(tab):
    parts = parts_of(tab.scene["deck"]["navigation"])
    return [part["label"] for part in parts if part.get("look") == "chapter"]


@pytest.mark.parametrize("given", [{}, {"read": ""}])
def test_it_opens_on_the_first_chapter_and_then_on_the_one_last_read(given):
    storage = {}
    assert Tab(storage).ask("start", given)["address"] == {"chapter": CHAPTERS[0]}
    Tab(storage).do("start", {"chapter": CHAPTERS[2]})
    assert Tab(storage).do("start", given).scene["deck"]["title"] == chapter(CHAPTERS[2], "en").title
    assert "no chapter named “nine”" in Tab(storage).ask("start", {"chapter": "nine"})["refusal"]


def test_each_chapter_leads_to_the_next_and_none_speaks_of_marks():
    tab, names = Tab().do(), []
    while True:
        deck = tab.scene["deck"]
        names.append(deck["name"])
        parts = parts_of([part for scene in deck["scenes"] for part in scene["below"]])
        assert not [
            part for part in parts if part.get("name") == "sign_in" or "earns a point" in part.get("text", "")
        ]
        if "sequel" not in deck:
            break
        tab.do("start", deck["sequel"])
    assert len(set(names)) == len(CHAPTERS) == len(listed(tab))


def test_a_chapter_is_done_once_every_step_is_answered():
    name, lesson = next(
        (name, lesson)
        for name in CHAPTERS
        if (lesson := chapter(name, "en")).exercises and all(each.kind != "drag" for each in lesson.exercises)
    )
    tab = Tab().do("start", {"chapter": name})
    for exercise in lesson.exercises:
        for mark in marks_of(lesson, exercise, Homework()):
            assert not any("done" in label for label in listed(tab))
            for count in range(1, HINTS + 1):
                tab.do("in_exercise", [exercise.tag, {"name": "hint", "value": [mark.step, count]}])
    elsewhere = Tab(tab.storage).do("start", {"chapter": CHAPTERS[0]})
    assert [label for label in listed(elsewhere) if "done" in label] == [f"{lesson.title} ✓ done"]


@pytest.mark.parametrize("use", ["live", "file"])
def test_a_dragged_exercise_shows_what_its_slide_names_and_keeps_its_question(use):
    slide = Slide(exercise=SetExercise("drag", seed=1), panels=(), quiet=True)
    (scene,) = lesson_deck(Lesson("", (slide,)), "en", use, homework=Homework())["scenes"]
    assert scene["hints"]
    assert not scene["pictures"]


def test_the_exported_course_has_no_source_and_no_two_exercises_alike():
    deck = whole_course_deck("en")
    tags = [scene["slide"]["exercise"] for scene in deck["scenes"] if "exercise" in scene["slide"]]
    assert len(set(tags)) == sum(len(chapter(name, "en").exercises) for name in CHAPTERS)
    assert "source" not in deck
