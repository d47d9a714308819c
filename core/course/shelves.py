"""Which lesson /lesson shows: the user's own, the built-in course, a site's, or one that came in a link."""

import zlib

from msgspec.structs import replace

from ..scene.setting import Setting
from ..state.lesson_edits import identified
from ..state.lesson_work import Lesson, LessonWork, Slide
from ..state.saved import from_file, in_slide, lesson_file
from ..state.switches import Shelf
from ..text.errors import InputError
from .built_in import course
from .topics import TOPICS


def shelf_of(work: LessonWork) -> Shelf:
    chosen = work.view.switches.get("shelf")
    if chosen == "published":
        return "published"
    if chosen == "given" and work.given.slides:
        return "given"
    if not work.lesson.slides:
        return "slides" if chosen in ("slides", "read") else "course"
    if chosen == "read":
        return "read"
    return "course" if chosen == "course" else "slides"


def shown_lesson(setting: Setting[LessonWork]) -> Lesson:
    match shelf_of(setting.work):
        case "course":
            return course(setting.words.language)
        case "published":
            return _published_lesson(setting)
        case "given":
            return setting.work.given
    return setting.work.lesson


def name_of_shown(work: LessonWork) -> str:
    """The same in every language. The reader's place is kept under it."""
    match shelf_of(work):
        case "course":
            return "course"
        case "published":
            return f"published {work.published}"
        case "given":
            return f"given {zlib.crc32(lesson_file(work.given)):x}"
    return f"own {work.lesson_id}"


def _published_lesson(setting: Setting[LessonWork]) -> Lesson:
    """One with no slides, if the site has none of that name."""
    for each in setting.home.lessons:
        if each.name == setting.work.published:
            return checked_file(each.file.encode()).lesson
    return Lesson()


def checked_file(file: bytes) -> LessonWork:
    work = from_file(file)
    if not isinstance(work, LessonWork):
        raise InputError("lesson.is_scene")
    if not work.lesson.slides:
        raise InputError("lesson.no_slides")
    return replace(work, lesson=checked_lesson(work.lesson))


def checked_lesson(lesson: Lesson) -> Lesson:
    slides = []
    for number, slide in enumerate(lesson.slides, 1):
        with in_slide(number):
            slides.append(checked_slide(slide))
    return replace(lesson, slides=identified(slides))


def checked_slide(slide: Slide) -> Slide:
    if slide.scene is None:
        return slide
    if slide.scene.page not in TOPICS:
        raise InputError("saved.bad_field", name="page")
    return replace(slide, scene=TOPICS[slide.scene.page].checked(slide.scene))
