"""A lesson as a worksheet, with a sheet for each student of a pasted list."""

from msgspec.structs import replace

from ..scene.controls import in_a_row
from ..scene.language.parts import Part
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, Form, FormField
from ..scene.language.parts.view import Action
from ..scene.worksheet import Entry, Sheet, on_paper
from ..state.attempt import Attempt
from ..state.class_list import as_class_list, read_class_list
from ..state.edits import Change, Handler
from ..state.homework import Homework, exercise_work
from ..state.json_values import read
from ..state.lesson_work import MAX_STUDENTS, Lesson, LessonWork, PaperView, Slide, Student
from ..text.errors import InputError, excerpt
from ..text.words import Message, Words

MAX_PRINTED = 1200
"""Exercises on all the sheets together."""


def class_list_form(work: LessonWork, words: Words) -> Part:
    label = words("paper.class_list", limit=MAX_STUDENTS)
    return Form(
        "make_sheets", words("paper.make"), [FormField("class_list", label, as_class_list(work.class_list))]
    )


def paper_parts(work: LessonWork, words: Words) -> list[Part]:
    is_key = work.paper == "keys"
    other: PaperView = "sheets" if is_key else "keys"
    controls = in_a_row(
        Button("paper", words(f"paper.to_{other}"), other),
        Action("print", words("practice.print")),
        Button("paper", words("paper.leave"), None),
    )
    sheets = [_sheet(work.lesson, student, words, is_key) for student in work.class_list or [Student("")]]
    summary = words("paper.count", count=len(sheets)) if work.class_list else words("paper.one_for_all")
    paper, latex = on_paper(sheets, words, is_key)
    # The sheets may be hundreds of pages long, so they come last.
    return [controls, Text(summary, "caption"), latex, paper]


def _sheet(lesson: Lesson, student: Student, words: Words, is_key: bool) -> Sheet:
    title = lesson.title or words("lesson.untitled")
    blank = "_" * 16
    who = words("paper.who", id=student.id or blank, name=student.name or blank)
    entries = [_entry(lesson, slide, student, words) for slide in lesson.slides]
    return Sheet(words("paper.key_of", title=title) if is_key else title, who, entries)


def _entry(lesson: Lesson, slide: Slide, student: Student, words: Words) -> Entry:
    if slide.exercise is None:
        remark = words("paper.picture") if slide.scene else ""
        return Entry(None, slide.caption, slide.answer, remark, slide.choices, slide.right)
    work = exercise_work(lesson, slide.exercise, Homework(student.id))
    return Entry(Attempt(work.exercise, work), slide.caption, slide.answer)


def _make_sheets(work: LessonWork, value: object) -> Change[LessonWork]:
    (text,) = read(value, tuple[str])
    students, repeats = read_class_list(text)
    exercises = len(work.lesson.exercises)
    if len(students) * exercises > MAX_PRINTED:
        raise InputError("paper.too_long", exercises=exercises, limit=MAX_PRINTED // exercises)
    notes = (Message("paper.repeats", {"ids": ", ".join(map(excerpt, repeats))}),) if repeats else ()
    return Change(replace(work, class_list=tuple(students), paper="sheets"), notes=notes)


PAPER_EDITS: dict[str, Handler[LessonWork]] = {
    "make_sheets": _make_sheets,
    "paper": lambda work, value: replace(work, paper=None if value is None else _view(value)),
}


def _view(value: object) -> PaperView:
    return "keys" if read(value, str) == "keys" else "sheets"
