"""A SCORM 1.2 platform keeps 4,096 characters for a student."""

import random
import string

import pytest

from spanfit.core.practice.exercises import KINDS
from spanfit.core.state.attempt import Attempt
from spanfit.core.state.hand_in import from_code, to_code
from spanfit.core.state.homework import MAX_NAME, Answers, Homework, exercise_work
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.set_exercise import MAX_EXERCISES, MAX_ID, SetExercise


@pytest.mark.parametrize("kind", KINDS)
def test_the_longest_lesson_fits(kind):
    chance = random.Random(1)
    slides = (Slide(exercise=SetExercise(kind, 3, number=i + 1)) for i in range(MAX_EXERCISES))
    lesson = Lesson("Longest", tuple(slides), "key")
    student = "".join(chance.choices(string.ascii_letters + string.digits, k=MAX_ID))
    name = "".join(chr(chance.randrange(0x4E00, 0x9FA5)) for _ in range(MAX_NAME))
    answers = {}
    for exercise in lesson.exercises:
        work = exercise_work(lesson, exercise, Homework(student))
        entries = {
            step.name: tuple(f"{chance.uniform(-10, 10):.5f}" for _ in range(step.height * step.width))
            for step in Attempt(work.exercise, work).task.steps
        }
        answers[exercise.tag] = Answers(
            entries, worked=tuple(step for step in entries if chance.random() < 0.5)
        )
    code = to_code(lesson, Homework(student, name, "2026-03-01 14:05", answers))
    print("LEN", kind, len(code))
    assert len(code) <= 4096
    assert from_code(lesson, code).answers[exercise.tag].entries == entries
