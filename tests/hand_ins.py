"""A lesson whose answers can be worked by hand, and hand-ins for it."""

import io
import zipfile

from spanfit.core.course.shelves import checked_lesson
from spanfit.core.state.hand_in import to_code
from spanfit.core.state.homework import Answers, Homework
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.set_exercise import SetExercise

# b = (1, 3) onto the line through a = (1, 1).
_SLIDES = (
    Slide(exercise=SetExercise("line", rows=(("1", "1"), ("1", "3")))),
    Slide(exercise=SetExercise("drag", seed=0)),
)
LESSON = checked_lesson(Lesson("Week 5", _SLIDES))
RIGHT = {"AtA": ("2",), "Atb": ("4",), "x": ("2",), "p": ("2", "2"), "e": ("-1", "1")}
BACKWARDS = RIGHT | {"e": ("1", "-1")}


def code(student="s1", entries=RIGHT, name="", changed="2026-03-01 14:05", worked=(), lesson=LESSON):
    answers = {lesson.exercises[0].tag: Answers(entries, worked=worked)}
    return to_code(lesson, Homework(student, name, changed, answers))


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
