"""The lessons that the browser keeps: a list of them, and each one's file."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from ..text.errors import InputError
from .kept import kept
from .lesson_work import Lesson, LessonWork
from .saved import lesson_file, lesson_from_file
from .work import Record

_LIST = "spanfit lessons"


class Entry(Record, frozen=True):
    id: str
    title: str = ""
    slides: int = 0
    changed: str = ""
    saved: str = ""
    """When a file of it was last saved, if one was."""
    is_saved: bool = False
    """Whether that file has every change."""
    state: Literal["kept", "deleted", "erased"] = "kept"
    """A deleted lesson can come back. An erased one is listed only so that no open tab keeps it again."""


class Library(Record, frozen=True):
    version: Literal[1] = 1
    entries: tuple[Entry, ...] = ()
    """The one last opened or changed is first. Every tab adds its slides to that."""

    def entry(self, id: str | None) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id), None)

    def having(self, state: Literal["kept", "deleted"]) -> list[Entry]:
        return [entry for entry in self.entries if entry.state == state]


def library() -> Library:
    try:
        return msgspec.json.decode(kept().read(_LIST) or "{}", type=Library)
    except msgspec.DecodeError:
        raise InputError("library.unreadable") from None


def put_first(entry: Entry) -> None:
    others = [each for each in library().entries if each.id != entry.id]
    kept().write(_LIST, msgspec.json.encode(Library(entries=(entry, *others))).decode())


def _key(id: str) -> str:
    return f"spanfit lesson {id}"


def entry_of(id: str | None) -> Entry:
    entry = library().entry(id)
    if entry is None or entry.state == "erased":
        raise InputError("library.gone")
    return entry


def erase(id: str) -> None:
    kept().write(_key(id), None)
    put_first(Entry(id, state="erased"))


def holding(work: LessonWork, lesson: Lesson) -> LessonWork:
    """Without what was on screen about the lesson as it stood before."""
    return replace(work, lesson=lesson, removed_at=None, paper=None, inspected="")


def on_kept_lesson(work: LessonWork, id: str) -> LessonWork:
    text = kept().read(_key(id))
    lesson = Lesson() if text is None else lesson_from_file(text.encode())
    return holding(replace(work, lesson_id=id), lesson)


def on_new_lesson(work: LessonWork, lesson: Lesson) -> LessonWork:
    return holding(replace(work, lesson_id=kept().unique), lesson)


def on_latest_lesson(work: LessonWork) -> LessonWork:
    """If none is kept, the work's own lesson stays, unless that has been deleted."""
    known = library()
    if latest := known.having("kept"):
        return on_kept_lesson(work, latest[0].id)
    return on_new_lesson(work, Lesson()) if known.entry(work.lesson_id) else work


def recalled(work: LessonWork, is_opening: bool) -> LessonWork:
    """With what other tabs have done to its lesson."""
    if work.lesson_id is None:
        # A tab of an earlier release held its lesson alone.
        work = replace(work, lesson_id=kept().offer.tab)
        is_opening = work.lesson == Lesson() and not library().entry(work.lesson_id)
    id = str(work.lesson_id)
    entry = library().entry(id)
    if is_opening or (entry and entry.state == "erased"):
        return on_latest_lesson(work)
    text = kept().read(_key(id))
    if text is not None and kept().is_news(_key(id)) and text != _text_of(work.lesson):
        return on_kept_lesson(work, id)
    return work


def keep(work: LessonWork) -> None:
    id, lesson = str(work.lesson_id), work.lesson
    entry, text = library().entry(id), _text_of(lesson)
    if entry is None and lesson == Lesson():
        return
    if entry is None or kept().read(_key(id)) != text:
        kept().write(_key(id), text)
        changed = Entry(id, lesson.title, len(lesson.slides), kept().offer.now, entry.saved if entry else "")
        put_first(changed)


def mark_saved(work: LessonWork) -> None:
    if entry := library().entry(work.lesson_id):
        put_first(replace(entry, saved=kept().offer.now, is_saved=True))


def _text_of(lesson: Lesson) -> str:
    return lesson_file(lesson, has_ids=True).decode()
