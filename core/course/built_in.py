"""The built-in course: short lessons like any other, for a student alone. Their texts are in course.toml."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from ..state.edits import with_options
from ..state.lesson_work import Lesson, Slide
from ..state.model_edits import typed_terms
from ..state.set_exercise import SetExercise
from ..state.table_work import TableWork
from ..state.work import View
from ..text.words import Words, catalogue
from .page import columns
from .topics import TABLE_PAGES

_FRIENDS = TableWork("fit", columns("0 1 2", "1 5 3"))
"""Hours of practice, and baskets scored."""
_FIVE_FRIENDS = TableWork("fit", columns("0 1 2 3 4", "1 5 3 6 4"))
_SLANTED = TableWork("qr", columns("4 4 0", "1 3 2", "4 0 3"))
_STRETCHING = TableWork("svd", columns("2 1", "1 2", "7 5"))
_NEARLY_FLAT = TableWork("svd", columns("1 0.8", "0.8 1", "2.2 1.9"))
_GUESSING = {"guess": True, "hidden": True, "loss": False}
_UNLABELLED = {"entries": False}


def _example(page: str, name: str = "plain", **options: object) -> TableWork:
    return with_options(TABLE_PAGES[page].example(name), **options)


def _shown(
    work: TableWork,
    panels: str,
    readouts: str = "",
    *,
    drags: str = "",
    switches: dict[str, Any] | None = None,
    guess: tuple[float, ...] | None = None,
    step: int | None = None,
    **task: Any,
) -> Slide:
    """`panels`, `readouts` and `drags` are names with spaces between. `task` has further fields."""
    scene = replace(work, view=View(switches=switches or {}, guess=guess, step=step))
    named: dict[str, Any] = {"panels": panels, "readouts": readouts, "drags": drags}
    fields = {field: tuple(names.split()) for field, names in named.items()}
    return Slide(scene, quiet=True, **{"until": step, **fields, **task})


def _with_heights(work: TableWork, panels: str, readouts: str = "", **shown: Any) -> Slide:
    """Its points move up and down, so that the columns stay as the text says."""
    return _shown(work, panels, readouts, **{"drags": "points", "upright": True, **shown})


def _exercise(kind: str, seed: int = 1, **shown: Any) -> Slide:
    return Slide(exercise=SetExercise(kind, seed=seed, number=1), **shown)


_TEXT = Slide()
_LEVEL = typed_terms(_FRIENDS, "1")
_BOTH_SPACES = "coefficients vectors"

# The steps are those of each page's presentation, which the files core/scene/*steps.py number.
_CHAPTERS = {
    "line": {
        "opening": _TEXT,
        "points": _with_heights(_FRIENDS, "points", switches=_UNLABELLED, step=0, goal="exact"),
        "misses": _shown(_LEVEL, "points", switches=_UNLABELLED, right=2),
        "worked": _TEXT,
        "least": _shown(
            _FRIENDS,
            "points",
            "guess loss",
            drags="guess",
            switches=_GUESSING | _UNLABELLED | {"squares": True},
            guess=(3, 0),
            goal="best_guess",
        ),
        "pull": _with_heights(
            _FRIENDS, "points", "equation", drags="point-1", switches=_UNLABELLED, goal="moved", right=1
        ),
        "exercise": _exercise("drag", 3, panels=("points",), readouts=("equation",), quiet=True),
        "summary": _TEXT,
    },
    "vectors": {
        "opening": _TEXT,
        "lift": _shown(_FRIENDS, "points vectors", switches={"lift": True}, goal="lifted"),
        "heights": _TEXT,
        "sweep": _shown(_FRIENDS, "points vectors", switches={"sweep": True}, goal="swept"),
        "matrix": _TEXT,
        "reach": _shown(_FRIENDS, "points vectors", step=4, right=2),
        "distance": _TEXT,
        "nearest": _shown(
            _FRIENDS, "points vectors", drags="guess", switches=_GUESSING, guess=(3, -1), goal="best_guess"
        ),
        "exercise": _exercise("drag", 1, panels=("vectors",), readouts=(), quiet=True),
        "summary": _TEXT,
    },
    "angle": {
        "opening": _TEXT,
        "predict": _shown(_FRIENDS, "vectors", step=5, until=6, right=1),
        "upright": _shown(
            _FRIENDS, "points vectors", drags="b", switches={"slide": "normal"}, goal="moved", right=2
        ),
        "dots": _TEXT,
        "transpose": _TEXT,
        "hat": _TEXT,
        "always": _with_heights(_FRIENDS, "points equations", goal="moved"),
        "two": _TEXT,
        "equation": _TEXT,
        "worked": _TEXT,
        "finished": _TEXT,
        "exercise": _exercise("fit"),
        "summary": _TEXT,
    },
    "models": {
        "opening": _TEXT,
        "mean": _with_heights(_LEVEL, "points vectors", "equation", goal="moved", right=2),
        "gain": _TEXT,
        "square": _TEXT,
        "through": _with_heights(typed_terms(_FRIENDS, "1, t, t^2"), "points", "sse", goal="moved", right=1),
        "parabola": _with_heights(
            typed_terms(_FIVE_FRIENDS, "1, t, t^2"), "points equations", goal="moved", right=2
        ),
        "wave": _with_heights(_example("fit", "wave"), "points", switches=_UNLABELLED, goal="moved"),
        "exercise": _exercise("plane"),
        "summary": _TEXT,
    },
    "railway": {
        "opening": _TEXT,
        "labels": _TEXT,
        "height": _TEXT,
        "track": _shown(_example("classify"), "points", drags="points", goal="moved"),
        "three": _shown(_example("classify"), "points", "sse", right=2),
        "fourth": _shown(_example("classify", "four"), "points", drags="point-3", goal="moved", right=1),
        "matrix": _TEXT,
        "worked": _TEXT,
        "exercise": _exercise("railway"),
        "summary": _TEXT,
    },
    "perpendicular": {
        "opening": _TEXT,
        "shadow": _TEXT,
        "skew": _shown(
            _SLANTED, "vectors", drags="a2", switches={"slide": "plane"}, step=17, goal="perpendicular"
        ),
        "unit": _shown(_SLANTED, "vectors", drags="a1", step=1, goal="moved"),
        "rest": _shown(_SLANTED, "vectors", step=2, until=3, right=1),
        "units": _shown(_SLANTED, "vectors", drags="a2", step=4, goal="moved", right=1),
        "sum": _shown(_SLANTED, "vectors", drags="b", step=18, goal="moved"),
        "worked": _TEXT,
        "exercise": _exercise("gram-schmidt"),
        "summary": _TEXT,
    },
    "svd": {
        "opening": _TEXT,
        "circle": _shown(_STRETCHING, _BOTH_SPACES, step=7),
        "ellipse": _shown(
            _STRETCHING, _BOTH_SPACES, drags="pair", switches={"turn": "20"}, step=8, goal="pair_found"
        ),
        "stretch": _TEXT,
        "undo": _TEXT,
        "letters": _TEXT,
        "doubt": _shown(_NEARLY_FLAT, _BOTH_SPACES, drags="b", step=10, until=11, right=1),
        "flat": _TEXT,
        "null": _shown(_example("svd"), _BOTH_SPACES, drags="x", step=2, goal="moved", right=2),
        "rows": _shown(_example("svd"), "coefficients", step=3, right=1),
        "shortest": _shown(
            _example("svd"), "coefficients", "guessLength", drags="x", step=5, until=6, goal="shortest"
        ),
        "worked": _TEXT,
        "exercise": _exercise("shortest"),
        "summary": _TEXT,
    },
    "ridge": {
        "opening": _TEXT,
        "wild": _shown(
            _example("ridge", "tamed", strength="0"), "points", switches=_UNLABELLED, goal="halved"
        ),
        "point": _TEXT,
        "disc": _shown(_example("ridge"), "coefficients", "equation", drags="rim", goal="moved", right=2),
        "lasso": _shown(
            _example("ridge", penalty="lasso", strength="0"),
            "coefficients",
            "equation",
            drags="rim",
            goal="zero_coefficient",
        ),
        "nearest": _shown(_example("ridge"), "vectors", goal="moved", right=2),
        "equation": _TEXT,
        "worked": _TEXT,
        "exercise": _exercise("ridge"),
        "summary": _TEXT,
    },
}
CHAPTERS = tuple(_CHAPTERS)


@cache
def chapter(name: str, language: str) -> Lesson:
    return Lesson(Words(language)(f"course.{name}"), tuple(_slides(name, language)), f"course-{name}")


def course(language: str) -> Lesson:
    """All the chapters, end to end."""
    slides = [slide for name in CHAPTERS for slide in chapter(name, language).slides]
    return Lesson(Words(language)("course.title"), tuple(slides), "course")


def _slides(name: str, language: str) -> Iterator[Slide]:
    # The texts are read as they stand, since LaTeX's braces would be taken for blanks.
    texts = catalogue(language)
    for key, slide in _CHAPTERS[name].items():
        caption, answer, choices = (
            texts.get(f"course.{name}_{key}{ending}", "") for ending in ("", "_answer", "_choices")
        )
        scene = slide.scene
        if isinstance(scene, TableWork) and scene.rows in (_FRIENDS.rows, _FIVE_FRIENDS.rows):
            scene = replace(scene, column_names=(texts["course.hours"], texts["course.baskets"]))
        yield replace(slide, scene=scene, caption=caption, answer=answer, choices=tuple(choices.splitlines()))
