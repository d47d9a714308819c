"""One student's work on a lesson's exercises, and its marks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

from ..text.errors import InputError
from .attempt import Attempt, checked_exercise, dragged_rows, is_drag_met
from .exercise_work import Exercise, ExerciseWork
from .json_values import read
from .kept import kept
from .lesson_work import Lesson
from .set_exercise import MAX_ID, SetExercise, plain_id
from .table_work import Rows
from .work import Record

MAX_NAME = 60
DRAG_STEP = "drag"
"""The one step of an exercise that is answered by dragging."""


class Answers(Record, frozen=True):
    entries: dict[str, tuple[str, ...]] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)
    worked: tuple[str, ...] = ()
    """The steps whose working has ever been shown."""
    rows: Rows = ()
    """Where the answer is dragged, the table as it was left."""


class Homework(Record, frozen=True):
    student: Annotated[str, Meta(max_length=MAX_ID)] = ""
    """As typed. It is empty for someone who only practises."""
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    changed: Annotated[str, Meta(max_length=20)] = ""
    """By the student's clock."""
    answers: dict[str, Answers] = field(default_factory=dict)
    """By the tag of their exercise."""
    version: Literal[1] = 1

    def answers_to(self, exercise: SetExercise) -> Answers:
        return self.answers.get(exercise.tag, Answers())


@dataclass(frozen=True)
class StepMark:
    step: str
    verdict: Literal["right", "carried", "wrong", "open"]
    """An open step has not been answered, or not so that it could be judged."""
    is_worked: bool = False
    mistakes: tuple[str, ...] = ()

    @property
    def point(self) -> int:
        return int(self.verdict in ("right", "carried") and not self.is_worked)

    @property
    def is_done(self) -> bool:
        return self.verdict != "open" or self.is_worked


Marks = list[tuple[StepMark, ...]]
"""For each of a lesson's exercises, in the order of its slides."""


def exercise_work(lesson: Lesson, exercise: SetExercise, homework: Homework) -> ExerciseWork:
    """As /practice would hold it. Entries that do not fit the exercise raise InputError."""
    answers = homework.answers_to(exercise)
    chosen = replace(
        exercise.for_student(lesson.key, homework.student), answers=answers.entries, hints=answers.hints
    )
    rows = exercise.rows or (answers.rows if exercise.kind == "drag" else ())
    return checked_exercise(
        ExerciseWork("practice", rows, exercise=read(msgspec.to_builtins(chosen), Exercise))
    )


def with_work(homework: Homework, exercise: SetExercise, work: ExerciseWork) -> Homework:
    chosen = work.exercise
    shown = [step for step in chosen.hints if Attempt(chosen, work).is_given_up(step)]
    worked = tuple(sorted({*homework.answers_to(exercise).worked, *shown}))
    answers = Answers(chosen.answers, chosen.hints, worked, dragged_rows(work))
    return replace(homework, changed=kept().offer.now, answers={**homework.answers, exercise.tag: answers})


def marks(lesson: Lesson, homework: Homework) -> Marks:
    """Always from the entries."""
    return [marks_of(lesson, exercise, homework) for exercise in lesson.exercises]


def marks_of(lesson: Lesson, exercise: SetExercise, homework: Homework) -> tuple[StepMark, ...]:
    work = exercise_work(lesson, exercise, homework)
    return _marked(msgspec.json.encode(work), homework.answers_to(exercise).worked)


@lru_cache(maxsize=1024)
def _marked(encoded: bytes, worked: tuple[str, ...]) -> tuple[StepMark, ...]:
    work = msgspec.json.decode(encoded, type=ExerciseWork)
    attempt = Attempt(work.exercise, work)
    if work.exercise.kind == "drag":
        if not dragged_rows(work):
            return (StepMark(DRAG_STEP, "open"),)
        return (StepMark(DRAG_STEP, "right" if is_drag_met(attempt) else "wrong"),)
    return tuple(_step_mark(attempt, step.name, step.name in worked) for step in attempt.task.steps)


def _step_mark(attempt: Attempt, step: str, is_worked: bool) -> StepMark:
    verdict = attempt.verdicts.get(step)
    if verdict is None or verdict.kind == "asked" or verdict.kind == "blocked":
        return StepMark(step, "open", is_worked)
    return StepMark(step, verdict.kind, is_worked, verdict.mistakes)


def score(all_marks: Marks) -> tuple[int, int]:
    """The points, and how many there are to be had."""
    steps = [mark for exercise in all_marks for mark in exercise]
    return sum(mark.point for mark in steps), len(steps)


def merged(one: Homework, other: Homework) -> Homework:
    """Where both have answered a step, the later stands. Working that either has seen stays seen."""
    earlier, later = sorted((one, other), key=lambda each: each.changed)
    answers = {}
    for tag in earlier.answers | later.answers:
        old, new = (each.answers.get(tag, Answers()) for each in (earlier, later))
        worked = tuple(sorted({*old.worked, *new.worked}))
        answers[tag] = Answers(old.entries | new.entries, old.hints | new.hints, worked, new.rows or old.rows)
    return replace(later, name=later.name or earlier.name, answers=answers)


def _key(lesson: Lesson, student: str) -> str:
    return f"spanfit homework {lesson.key} {plain_id(student)}"


def kept_homework(lesson: Lesson, student: str) -> Homework:
    text = kept().read(_key(lesson, student))
    try:
        return Homework(student) if text is None else msgspec.json.decode(text, type=Homework)
    except msgspec.DecodeError:
        raise InputError("homework.unreadable") from None


def keep_homework(lesson: Lesson, homework: Homework) -> None:
    kept().write(_key(lesson, homework.student), msgspec.json.encode(homework).decode())
