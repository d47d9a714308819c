"""The list of the user's lessons, and what can be done with the one in hand as a whole."""

from ..scene.controls import in_a_row
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Menu
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, Field, FilePicker
from ..state.lesson_work import LessonWork
from ..state.library import Entry, library
from ..text.words import Words


def lessons_menu(words: Words) -> Part:
    known = library()
    parts: list[Part] = [_link(words, entry) for entry in known.having("kept")]
    parts += [
        Button("new_lesson", words("library.new"), words("library.numbered", number=len(known.entries) + 1)),
        FilePicker("open", words("library.open")),
    ]
    if deleted := known.having("deleted"):
        parts += [Text(words("library.deleted"), "caption"), *(_link(words, entry) for entry in deleted)]
    return Menu(parts, "lessons", words("library.menu"), "actions")


def _link(words: Words, entry: Entry) -> Part:
    title = entry.title or words("lesson.untitled")
    label = words("library.entry", title=title, count=entry.slides, when=entry.changed)
    return Button("edit_lesson", label, entry.id)


def deleted_lesson(words: Words, entry: Entry) -> list[Part]:
    return [
        Text(words("library.is_deleted", title=entry.title or words("lesson.untitled")), "notice"),
        in_a_row(
            Button("restore_lesson", words("library.restore"), entry.id, "primary"),
            Button("erase_lesson", words("library.erase"), entry.id),
        ),
    ]


def lesson_heading(work: LessonWork, words: Words, entry: Entry | None) -> list[Part]:
    title = Field("title", words("lesson.title"), work.lesson.title, placeholder=words("lesson.untitled"))
    if entry is None:
        return [in_a_row(title, FilePicker("open", words("library.open")))]
    copy_title = words("library.copy_of", title=entry.title or words("lesson.untitled"))
    buttons = [
        Button("download", words("library.save"), "json"),
        Button("duplicate_lesson", words("library.duplicate"), copy_title),
        Button("delete_lesson", words("library.delete"), entry.id),
    ]
    saved = "library.saved" if entry.is_saved else "library.changed" if entry.saved else "library.never_saved"
    return [in_a_row(title, *buttons), Text(words(saved, when=entry.saved), "caption")]
