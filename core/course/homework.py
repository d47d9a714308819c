"""The edits of homework: saying who is working, answering an exercise, and taking up work from a code."""

from typing import Any

from msgspec.structs import replace

from ..scene.setting import Setting
from ..state.edits import Change, Edit
from ..state.hand_in import MAX_CODE, codes_in, from_code, to_code
from ..state.homework import (
    MAX_NAME,
    Homework,
    exercise_work,
    keep_homework,
    kept_homework,
    merged,
    with_work,
)
from ..state.json_values import read
from ..state.lesson_work import Lesson, LessonWork
from ..state.set_exercise import MAX_ID, plain_id
from ..text.errors import InputError
from ..text.words import Message
from . import practice
from .page import ShownHandler
from .shelves import shelf_of, shown_lesson

_IN_EXERCISE = ("check", "hint", "again", "cells")


def homework_in(work: LessonWork, lesson: Lesson) -> Homework | None:
    """None until the reader has said who they are. Nobody need do so in the course or the editor."""
    if not lesson.exercises:
        return None
    if shelf_of(work) in ("course", "slides"):
        return kept_homework(lesson, "")
    if is_inspecting(work):
        return from_code(lesson, work.inspected)
    return None if work.student is None else kept_homework(lesson, work.student)


def is_inspecting(work: LessonWork) -> bool:
    return bool(work.inspected) and shelf_of(work) == "read"


def as_student(work: LessonWork, typed: str) -> LessonWork:
    if not plain_id(typed) or len(typed) > MAX_ID:
        raise InputError("homework.bad_id", limit=MAX_ID)
    return replace(work, student=typed.strip(), inspected="")


def _sign_in(setting: Setting[LessonWork], value: object) -> LessonWork:
    typed, name = read(value, tuple[str, str])
    work, lesson = as_student(setting.work, typed), shown_lesson(setting)
    if name := " ".join(name.split())[:MAX_NAME]:
        keep_homework(lesson, replace(kept_homework(lesson, typed.strip()), name=name))
    return work


def _answer(setting: Setting[LessonWork], value: object) -> LessonWork:
    tag, edit = read(value, tuple[str, Edit])
    work, lesson = setting.work, shown_lesson(setting)
    homework = homework_in(work, lesson)
    exercise = next((each for each in lesson.exercises if each.tag == tag), None)
    if is_inspecting(work):
        raise InputError("homework.read_only")
    if homework is None or exercise is None or edit.name not in _IN_EXERCISE:
        raise InputError("lesson.gone")
    result: Any = practice.PAGE.edits[edit.name](exercise_work(lesson, exercise, homework), edit.value)
    answered = practice.PAGE.checked(result.work if isinstance(result, Change) else result)
    homework = with_work(homework, exercise, answered)
    if len(to_code(lesson, homework)) > MAX_CODE:
        raise InputError("homework.too_long")
    keep_homework(lesson, homework)
    return work


def _resume(setting: Setting[LessonWork], value: object) -> Change[LessonWork]:
    (text,) = read(value, tuple[str])
    lesson, codes = shown_lesson(setting), codes_in(text)
    if not codes:
        raise InputError("homework.no_code")
    brought = from_code(lesson, codes[0])
    if (enrolled := setting.home.enrolled) and plain_id(brought.student) != plain_id(enrolled):
        raise InputError("scorm.other_student")
    keep_homework(lesson, merged(brought, kept_homework(lesson, brought.student)))
    return Change(as_student(setting.work, brought.student), notes=(Message("homework.resumed"),))


def hand_in_file(setting: Setting[LessonWork]) -> bytes:
    lesson = shown_lesson(setting)
    homework = homework_in(setting.work, lesson)
    if homework is None or not homework.student:
        raise InputError("homework.bad_id", limit=MAX_ID)
    return f"{to_code(lesson, homework)}\n".encode()


HOMEWORK_EDITS: dict[str, ShownHandler[LessonWork]] = {
    "sign_in": _sign_in,
    "sign_out": lambda setting, value: replace(setting.work, student=None, inspected=""),
    "only_practise": lambda setting, value: replace(setting.work, student=""),
    "in_exercise": _answer,
    "resume": _resume,
}
