"""The page of lessons, and all its edits. lesson_screens.py has what it shows."""

from msgspec.structs import replace

from ..scene.language.conditions import Chosen
from ..state import library
from ..state.edits import Change, Handler
from ..state.json_values import read
from ..state.lesson_edits import LESSON_EDITS, on_slide
from ..state.lesson_work import LESSON_PAGE, LessonWork
from ..state.library_edits import LIBRARY_EDITS, added
from ..state.rules import refuse_a_model
from ..state.saved import lesson_from_file
from ..state.work import View
from ..text.errors import InputError
from ..text.languages import LANGUAGES
from ..text.notation import Notation
from .built_in import chapter
from .chapters import chapter_of
from .exercise_slide import HAND_IN_FILE
from .homework import HOMEWORK_EDITS, as_student, hand_in_file, is_inspecting
from .lesson_arrival import OPENING, from_file, from_link, link_to, start, with_student
from .lesson_screens import lesson_save_buttons, lesson_scene
from .marks_edits import MARKS_EDITS, MARKS_FILE, marks_file
from .on_paper import PAPER_EDITS
from .page import Keeper, Page
from .shelves import checked_lesson, shelf_of, shown_lesson
from .slide import with_tick


def _checked(work: LessonWork) -> LessonWork:
    refuse_a_model(work.options)
    if not is_inspecting(work):
        work = replace(work, inspected="")
    return replace(work, lesson=checked_lesson(work.lesson), given=checked_lesson(work.given))


def _copy_course(work: LessonWork, value: object) -> Change[LessonWork]:
    if (language := read(value, str)) not in LANGUAGES:
        raise InputError("saved.bad_field", name="language")
    return added(work, chapter(chapter_of(work), language))


def _see_as(work: LessonWork, value: object) -> Change[LessonWork]:
    (student,) = read(value, tuple[str])
    return Change(
        replace(as_student(work, student), view=View(switches={"shelf": "read"})), replaces_view=True
    )


def _tick(field: str) -> Handler[LessonWork]:
    return on_slide(lambda slide, value: [with_tick(field, slide, *read(value, tuple[str, bool]))])


def _mark_saved(work: LessonWork) -> None:
    if shelf_of(work) in ("slides", "read", "marks"):
        library.mark_saved(work)


PAGE = Page[LessonWork](
    name=LESSON_PAGE,
    opening=OPENING,
    checked=_checked,
    edits={
        **LESSON_EDITS,
        **LIBRARY_EDITS,
        **PAPER_EDITS,
        "show_panels": _tick("panels"),
        "show_readouts": _tick("readouts"),
        "show_drags": _tick("drags"),
        "copy_course": _copy_course,
        "copy_given": lambda work, value: added(work, work.given),
        "copy_file": lambda work, value: added(work, lesson_from_file(read(value, str).encode())),
        "start": start,
        "beside_link": with_student,
        "see_as": _see_as,
    },
    shown_edits=HOMEWORK_EDITS | MARKS_EDITS,
    keeper=Keeper(library.recalled, library.keep, from_link, from_file, _mark_saved),
    notation=lambda work: Notation(work.options.letters),
    scene=lesson_scene,
    # Slides that are being read have their own.
    undo_when=Chosen({"shelf": "slides"}) | Chosen({"shelf": "marks"}),
    parameters=("read", "chapter", "student"),
    link=link_to,
    saving=lesson_save_buttons,
    downloads={HAND_IN_FILE: hand_in_file, MARKS_FILE: marks_file},
    rescued_as=lambda work: HAND_IN_FILE if work.student and shelf_of(work) != "slides" else "json",
    as_shown=lambda setting: replace(setting.work, lesson=shown_lesson(setting)),
)
