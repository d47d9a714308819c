"""The edits of the list of lessons. None of them replaces a lesson."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from ..text.words import Message
from .edits import Change, Handler
from .json_values import read
from .lesson_edits import new_key, with_slides
from .lesson_work import MAX_TITLE, Lesson, LessonWork
from .library import entry_of, erase, on_kept_lesson, on_latest_lesson, on_new_lesson, put_first
from .work import View


def in_editor(work: LessonWork, *notes: Message) -> Change[LessonWork]:
    return Change(replace(work, view=View(switches={"shelf": "slides"})), replaces_view=True, notes=notes)


def added(work: LessonWork, lesson: Lesson) -> Change[LessonWork]:
    return in_editor(with_slides(on_new_lesson(work, lesson), lesson.slides))


def _title(value: object) -> str:
    return read(value, str)[:MAX_TITLE]


def _edit(work: LessonWork, value: object) -> Change[LessonWork]:
    entry = entry_of(read(value, str))
    put_first(entry)
    return in_editor(on_kept_lesson(work, entry.id))


def _set_state(state: Literal["kept", "deleted"]) -> Callable[[LessonWork, object], LessonWork]:
    def edit(work: LessonWork, value: object) -> LessonWork:
        put_first(replace(entry_of(read(value, str)), state=state))
        return work

    return edit


def _erase(work: LessonWork, value: object) -> Change[LessonWork]:
    erase(entry_of(read(value, str)).id)
    return in_editor(on_latest_lesson(work))


LIBRARY_EDITS: dict[str, Handler[LessonWork]] = {
    "new_lesson": lambda work, value: added(work, Lesson(_title(value))),
    "duplicate_lesson": lambda work, value: added(
        work, replace(work.lesson, title=_title(value), key=new_key())
    ),
    "edit_lesson": _edit,
    "delete_lesson": _set_state("deleted"),
    "restore_lesson": _set_state("kept"),
    "erase_lesson": _erase,
}
