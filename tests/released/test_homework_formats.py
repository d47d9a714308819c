"""A lesson of version 2, a student's numbers and code, and what their browser kept."""

import json
from pathlib import Path

from spanfit.core.course.shelves import checked_file
from spanfit.core.state.hand_in import from_code
from spanfit.core.state.homework import marks, score
from spanfit.core.state.saved import lesson_file
from tests.core.course.tabs import Tab
from tests.core.course.test_homework import student
from tests.released.test_second_release import is_within

FIXTURES = Path(__file__).parent / "fixtures"
FILE = (FIXTURES / "lessons/version-2.json").read_bytes()


def test_the_lesson_opens_whole():
    assert is_within(json.loads(FILE), json.loads(lesson_file(checked_file(FILE))))


def test_a_student_keeps_their_numbers_and_their_code_its_score():
    assert (
        "(−1, −3), (2, −5), (3, 3)"
        in student("s0012", json.loads(FILE)).scene["deck"]["scenes"][2]["hints"][0]["text"]
    )
    lesson = checked_file(FILE)
    homework = from_code(lesson, (FIXTURES / "lessons/version-2-hand-in.txt").read_text())
    assert (homework.student, homework.name, score(marks(lesson, homework))) == ("S 0012", "张三", (5, 15))


def test_what_the_browser_kept_opens():
    storage = json.loads((FIXTURES / "local-storage.txt").read_bytes())
    assert len(Tab(storage).do().work.lesson.slides) == 5
    assert "5 of 15 points" in student("s0012", json.loads(FILE), storage).text
    assert Tab(storage, "practice").do().work.exercise.answers == {"x": ("1", "2")}
