"""Which lesson /lesson shows: the user's own, the built-in course, a site's, or one that came in a link."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from ..scene.setting import Setting
from ..state.homework import Homework, exercise_work
from ..state.lesson_edits import identified
from ..state.lesson_work import Lesson, LessonWork, Slide
from ..state.saved import in_slide, lesson_file, lesson_from_file
from ..state.set_exercise import MAX_EXERCISES
from ..state.switches import Shelf
from ..text.errors import InputError
from .built_in import chapter
from .chapters import chapter_of
from .topics import TOPICS


def shelf_of(work: LessonWork) -> Shelf:
    chosen = work.view.switches.get("shelf")
    if chosen == "published":
        return "published"
    if chosen == "given" and work.given.slides:
        return "given"
    if not work.lesson.slides:
        return "slides" if chosen in ("slides", "read", "marks") else "course"
    if chosen == "marks" and work.lesson.exercises:
        return "marks"
    if chosen == "read":
        return "read"
    return "course" if chosen == "course" else "slides"


def shown_lesson(setting: Setting[LessonWork]) -> Lesson:
    match shelf_of(setting.work):
        case "course":
            return chapter(chapter_of(setting.work), setting.words.language)
        case "published":
            return _published_lesson(setting)
        case "given":
            return setting.work.given
    return setting.work.lesson


def name_of_shown(work: LessonWork) -> str:
    """The same in every language. The reader's place is kept under it."""
    match shelf_of(work):
        case "course":
            return f"course {chapter_of(work)}"
        case "published":
            return f"published {work.published}"
        case "given":
            return f"given {zlib.crc32(lesson_file(work.given)):x}"
    return f"own {work.lesson_id}"


def _published_lesson(setting: Setting[LessonWork]) -> Lesson:
    """One with no slides, if the site has none of that name."""
    for each in setting.home.lessons:
        if each.name == setting.work.published:
            return checked_file(each.file.encode())
    return Lesson()


def checked_file(file: bytes) -> Lesson:
    lesson = lesson_from_file(file)
    if not lesson.slides:
        raise InputError("lesson.no_slides")
    return checked_lesson(lesson)


def checked_lesson(lesson: Lesson) -> Lesson:
    slides = []
    for number, slide in enumerate(lesson.slides, 1):
        with in_slide(number):
            slides.append(checked_slide(slide))
    if not lesson.exercises:
        return replace(lesson, slides=identified(slides))
    if len(lesson.exercises) > MAX_EXERCISES:
        raise InputError("homework.too_many", limit=MAX_EXERCISES)
    # A file that was written by hand has no key. Once it is saved again, its title may change.
    key = lesson.key or f"{zlib.crc32(lesson.title.encode()):08x}"
    return replace(lesson, slides=identified(numbered(slides)), key=key)


def numbered(slides: Sequence[Slide]) -> Iterator[Slide]:
    """An exercise with no number, or with that of an earlier one like it, gets the lowest that is free."""
    named = {slide.exercise.tag for slide in slides if slide.exercise}
    used: set[str] = set()
    for slide in slides:
        exercise = slide.exercise
        if exercise and (not exercise.number or exercise.tag in used):
            candidates = (replace(exercise, number=number) for number in count(1))
            exercise = next(each for each in candidates if each.tag not in named | used)
        if exercise:
            used.add(exercise.tag)
        yield replace(slide, exercise=exercise)


def checked_slide(slide: Slide) -> Slide:
    if slide.exercise and slide.scene:
        raise InputError("saved.bad_field", name="exercise")
    if slide.right and slide.right > len(slide.choices):
        raise InputError("saved.bad_field", name="right")
    if slide.exercise and slide.exercise.rows:
        exercise_work(Lesson(), slide.exercise, Homework())
    if slide.scene is None:
        return slide
    if slide.scene.page not in TOPICS:
        raise InputError("saved.bad_field", name="page")
    return replace(slide, scene=TOPICS[slide.scene.page].checked(slide.scene))
