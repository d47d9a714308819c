"""The built-in course: a lesson like any other, for a student alone."""

from msgspec.structs import replace

from ..state.lesson_work import Lesson, Slide, SlideWork
from ..state.table_work import TableWork
from ..state.work import View
from ..text.words import Words, catalogue
from .page import columns
from .topics import TABLE_PAGES, TOPICS

_POINTS = TableWork("fit", columns("0 1 2", "6 0 0"))
_HIDDEN = {"guess": True, "hidden": True, "loss": False}


def _example(page: str, name: str = "plain") -> SlideWork:
    return TABLE_PAGES[page].example(name)


def _slide(work: SlideWork, steps: tuple[int, int] | None = None, **switches: bool | str) -> Slide:
    first, last = steps or (None, None)
    return Slide(replace(work, view=View(switches=switches, step=first)), until=last)


_SLIDES = {
    "points": _slide(_POINTS, (0, 0)),
    "guess": _slide(_POINTS, None, squares=True, entries=False, **_HIDDEN),
    "rows": _slide(_POINTS, (1, 1)),
    "columns": _slide(_POINTS, (2, 2)),
    "nearest": _slide(_example("line"), None, **_HIDDEN),
    "formula": _slide(_example("line"), (5, 8)),
    "span": _slide(_example("plane"), (3, 4)),
    "plane": _slide(_example("plane"), None, path=False, entries=False, **_HIDDEN),
    "normal": _slide(_example("plane"), None, slide="normal"),
    "equation": _slide(_example("plane", "textbook"), (6, 8)),
    "basis": _slide(_example("plane"), None, slide="plane"),
    "complement": _slide(_example("plane"), None, complement=True, slide="plane", path=False, entries=False),
    "same": _slide(_POINTS, None, slide="normal"),
    "many": _slide(_example("fit", "anscombe1")),
    "leverage": _slide(_example("fit", "outlier"), None, leverage=True),
    "railway": _slide(_example("classify")),
    "fourth": _slide(_example("classify", "four"), None, second="columns"),
    "distance": _slide(_example("distance", "outlier")),
    "mean": _slide(_example("fit", "mean")),
    "wave": _slide(_example("fit", "wave"), None, terms=True),
    "growth": _slide(_example("fit", "growth")),
    "weights": _slide(_example("fit", "doubtful")),
    "compare": _slide(_example("compare")),
    "gram_schmidt": _slide(_example("qr"), (0, 4)),
    "why": _slide(_example("qr"), (17, 18)),
    "floats": _slide(_example("stability")),
}


def course(language: str) -> Lesson:
    def captioned(name: str, slide: Slide) -> Slide:
        assert slide.scene
        words = Words(language, TOPICS[slide.scene.page].notation(slide.scene))
        answer = words(key) if (key := f"course.{name}_answer") in catalogue(language) else ""
        return replace(slide, caption=words(f"course.{name}"), answer=answer)

    return Lesson(
        Words(language)("course.title"), tuple(captioned(name, slide) for name, slide in _SLIDES.items())
    )
