"""How /lesson opens on an address, a link or a file, and the address that leads back to it."""

from msgspec.structs import replace

from ..state import library
from ..state.edits import Change
from ..state.json_values import read
from ..state.lesson_work import FIRST_LESSON, LESSON_PAGE, LessonWork
from ..state.library_edits import added
from ..state.work import View, Work
from .chapters import chapter_of, in_chapter, last_chapter
from .homework import as_student
from .page import Link
from .shelves import shelf_of

OPENING = LessonWork(LESSON_PAGE, lesson_id=FIRST_LESSON)


def start(work: LessonWork, value: object) -> LessonWork | Change[LessonWork]:
    """No address clears the user's own slides. `read` names a site's lesson or, if empty, the course."""
    work, given = with_student(work, value), read(value or {}, dict[str, str])
    if "read" not in given and "chapter" not in given:
        return work
    name = given.get("read", "")
    if not name:
        work = in_chapter(work, given.get("chapter") or last_chapter())
    view = View(switches={"shelf": "published" if name else "course"})
    return Change(replace(work, published=name, view=view), replaces_view=True)


def with_student(work: LessonWork, value: object) -> LessonWork:
    student = read(value or {}, dict[str, str]).get("student")
    return as_student(work, student) if student else work


def link_to(work: LessonWork) -> Link:
    match shelf_of(work):
        case "published":
            return {"read": work.published}
        case "course":
            return {"chapter": chapter_of(work)}
        case "given":
            return replace(work, lesson=work.given)
    return work if work.lesson.slides else {}


def from_link(linked: LessonWork, held: Work) -> LessonWork:
    """It is opened for reading, beside the user's own lessons."""
    view = View(switches={"shelf": "given" if linked.lesson.slides else "slides"})
    return replace(library.on_latest_lesson(_afresh(held)), given=linked.lesson, view=view)


def from_file(opened: LessonWork, held: Work) -> LessonWork:
    return added(_afresh(held), opened.lesson).work


def _afresh(held: Work) -> LessonWork:
    """Hand-ins and the class list stay, since nothing but the tab holds them."""
    if not isinstance(held, LessonWork):
        return OPENING
    return replace(OPENING, received=held.received, class_list=held.class_list)
