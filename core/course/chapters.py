"""A reader's way through the course: which chapter they are in, and which they have done."""

from msgspec.structs import replace

from ..state.homework import DRAG_STEP, StepMark, kept_homework, marks
from ..state.kept import kept
from ..state.lesson_work import Lesson, LessonWork
from ..text.errors import InputError, excerpt
from .built_in import CHAPTERS

_LAST_CHAPTER = "spanfit chapter"


def chapter_of(work: LessonWork) -> str:
    return work.chapter if work.chapter in CHAPTERS else last_chapter()


def last_chapter() -> str:
    """The one last opened in any tab, or the first."""
    name = kept().read(_LAST_CHAPTER) or ""
    return name if name in CHAPTERS else CHAPTERS[0]


def in_chapter(work: LessonWork, name: str) -> LessonWork:
    if name not in CHAPTERS:
        raise InputError("lesson.no_chapter", name=excerpt(name))
    # The first needs no keeping, so a site's prepared scenes hold for a reader who has gone no further.
    kept().write(_LAST_CHAPTER, None if name == CHAPTERS[0] else name)
    return replace(work, chapter=name)


def is_done(lesson: Lesson) -> bool:
    """Whether every step of its exercises has been answered."""
    try:
        homework = kept_homework(lesson, "")
        return bool(homework.answers) and all(
            _is_answered(mark) for steps in marks(lesson, homework) for mark in steps
        )
    except InputError:
        # Answers that cannot be read must not close the other chapters.
        return False


def _is_answered(mark: StepMark) -> bool:
    """A drag that its slide answers with "Not yet" is only a try."""
    return mark.verdict == "right" if mark.step == DRAG_STEP else mark.is_done
