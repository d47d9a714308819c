"""What a class found hardest, in words."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import mean

from ..scene.exercise import step_label
from ..state.class_marks import ClassMarks
from ..state.homework import DRAG_STEP, Homework, StepMark, exercise_work, score
from ..state.lesson_work import Lesson
from ..text.words import Words
from . import practice

_MOST_STEPS = 8


def overview(marked: ClassMarks, words: Words) -> str:
    if not marked.students:
        return words("marking.nobody")
    scores = [score(each.marks) for each in marked.students]
    average = f"{mean(points for points, _ in scores):.1f}"
    return words("marking.overview", count=len(scores), mean=average, most=scores[0][1])


def summary(lesson: Lesson, marked: ClassMarks, words: Words) -> dict[str, list[str]]:
    """Headings and their sentences, the most common first."""
    sections = {
        words("marking.steps"): _hardest_steps(lesson, marked, words),
        words("marking.mistakes"): _common_mistakes(lesson, marked, words),
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def _step_marks(marked: ClassMarks) -> Iterator[tuple[int, int, StepMark]]:
    """With the student's place, and the exercise's number."""
    for student in marked.students:
        for number, steps in enumerate(student.marks, 1):
            yield from ((student.place, number, mark) for mark in steps)


def _hardest_steps(lesson: Lesson, marked: ClassMarks, words: Words) -> list[str]:
    losses: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for _, number, mark in _step_marks(marked):
        if not mark.point:
            losses[number, mark.step]["worked" if mark.is_worked else mark.verdict] += 1
    # A step that was tried and failed says more than one that was never reached.
    hardest = sorted(losses.items(), key=lambda it: (-it[1]["wrong"] - it[1]["worked"], -it[1]["open"]))
    return [
        words(
            "marking.step",
            where=_where(lesson, number, step, words),
            kind=words(f"practice.kind_{lesson.exercises[number - 1].kind}"),
            **{why: counts[why] for why in ("wrong", "worked", "open")},
        )
        for (number, step), counts in hardest[:_MOST_STEPS]
    ]


def _common_mistakes(lesson: Lesson, marked: ClassMarks, words: Words) -> list[str]:
    students: dict[str, set[int]] = defaultdict(set)
    steps: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for student, number, mark in _step_marks(marked):
        for name in mark.mistakes:
            students[name].add(student)
            steps[name][number, mark.step] += 1
    return [
        words(
            "marking.mistake",
            count=len(students[name]),
            where=_where(lesson, *steps[name].most_common(1)[0][0], words),
            mistake=words(f"practice.mistake_{name}"),
        )
        for name in sorted(students, key=lambda name: -len(students[name]))
    ]


def _where(lesson: Lesson, number: int, step: str, words: Words) -> str:
    if step == DRAG_STEP:
        return words("marking.exercise", number=number)
    work = exercise_work(lesson, lesson.exercises[number - 1], Homework())
    as_students_saw = Words(words.language, practice.PAGE.notation(work))
    return words("marking.where", number=number, step=step_label(step, as_students_saw))
