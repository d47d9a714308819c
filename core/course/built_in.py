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
_GUESSING = {"guess": True, "hidden": True, "loss": False}
_REACH, _NEAREST = 4, 5
"""Steps of a fit's presentation."""


def _example(page: str, name: str = "plain", **options: object) -> TableWork:
    return with_options(TABLE_PAGES[page].example(name), **options)


def _shown(
    work: TableWork,
    panels: str,
    readouts: str = "",
    switches: dict[str, Any] | None = None,
    step: int | None = None,
    guess: tuple[float, ...] | None = None,
    **task: Any,
) -> Slide:
    """`panels` and `readouts` are names with spaces between, and `task` holds further fields of the slide."""
    view = View(switches=switches or {}, guess=guess, step=step)
    named: dict[str, Any] = {"panels": tuple(panels.split()), "readouts": tuple(readouts.split())}
    return Slide(replace(work, view=view), until=step, quiet=True, **named, **task)


def _exercise(kind: str, seed: int = 1, **shown: Any) -> Slide:
    return Slide(exercise=SetExercise(kind, seed=seed, number=1), **shown)


_TEXT = Slide()
_UNLABELLED = {"entries": False}
_LASSO = _example("ridge", penalty="lasso", strength="0")

_CHAPTERS = {
    "line": {
        "opening": _TEXT,
        "points": _shown(_FRIENDS, "points", "", _UNLABELLED, step=0, goal="exact"),
        "misses": _shown(_FRIENDS, "points", "", _GUESSING | _UNLABELLED, guess=(1, 2), right=2),
        "worked": _TEXT,
        "least": _shown(
            _FRIENDS,
            "points",
            "guess loss",
            _GUESSING | _UNLABELLED | {"squares": True},
            guess=(0, 1),
            goal="best_guess",
        ),
        "pull": _shown(_FRIENDS, "points", "equation", _UNLABELLED, goal="moved", right=1),
        "exercise": _exercise("drag", 3, panels=("points",), readouts=("equation",), quiet=True),
        "summary": _TEXT,
    },
    "vectors": {
        "opening": _TEXT,
        "lift": _shown(_FRIENDS, "points vectors", "", {"lift": True}, goal="lifted"),
        "heights": _TEXT,
        "sweep": _shown(_FRIENDS, "points vectors", "", {"sweep": True}, goal="swept"),
        "matrix": _TEXT,
        "reach": _shown(_FRIENDS, "points vectors", step=_REACH, right=2),
        "distance": _TEXT,
        "nearest": _shown(_FRIENDS, "points vectors", "", _GUESSING, guess=(1, 0), goal="best_guess"),
        "exercise": _exercise("drag", 1, panels=("vectors",), readouts=(), quiet=True),
        "summary": _TEXT,
    },
    "angle": {
        "opening": _TEXT,
        "predict": _shown(_FRIENDS, "vectors", step=_NEAREST, right=1),
        "upright": _shown(_FRIENDS, "points vectors", "", {"slide": "normal"}, goal="moved", right=2),
        "dots": _TEXT,
        "transpose": _TEXT,
        "always": _shown(_FRIENDS, "points equations", goal="moved"),
        "equation": _TEXT,
        "worked": _TEXT,
        "finished": _TEXT,
        "exercise": _exercise("fit"),
        "summary": _TEXT,
    },
    "models": {
        "opening": _TEXT,
        "mean": _shown(typed_terms(_FRIENDS, "1"), "points vectors", "equation", goal="moved", right=2),
        "parabola": _shown(
            typed_terms(_FIVE_FRIENDS, "1, t, t^2"), "points equations", "equation", goal="moved", right=2
        ),
        "through": _shown(typed_terms(_FRIENDS, "1, t, t^2"), "points equations", "sse", right=1),
        "wave": _shown(_example("fit", "wave"), "points", "equation", _UNLABELLED, goal="moved"),
        "gain": _TEXT,
        "exercise": _exercise("plane"),
        "summary": _TEXT,
    },
    "railway": {
        "opening": _TEXT,
        "labels": _TEXT,
        "track": _shown(_example("classify"), "points", goal="moved"),
        "three": _shown(_example("classify"), "points", "sse", right=2),
        "fourth": _shown(_example("classify", "four"), "points", "sse", goal="moved", right=2),
        "exercise": _exercise("railway"),
        "summary": _TEXT,
    },
    "perpendicular": {
        "opening": _TEXT,
        "shadow": _TEXT,
        "skew": _shown(_example("qr"), "vectors", step=17, goal="perpendicular"),
        "rest": _shown(_example("qr"), "vectors", step=3, right=1),
        "units": _shown(_example("qr"), "vectors", step=4, goal="moved"),
        "worked": _TEXT,
        "exercise": _exercise("gram-schmidt"),
        "summary": _TEXT,
    },
    "svd": {
        "opening": _TEXT,
        "null": _shown(_example("svd"), "coefficients vectors", step=2, right=2),
        "rows": _shown(_example("svd"), "coefficients vectors", step=3),
        "shortest": _shown(_example("svd"), "coefficients vectors", "guessLength", step=6, goal="shortest"),
        "ellipse": _shown(_example("svd", "tall"), "coefficients vectors", step=8, goal="pair_found"),
        "doubt": _shown(
            _example("svd", "parallel"), "coefficients vectors", "smallestSigma", step=11, right=1
        ),
        "worked": _TEXT,
        "exercise": _exercise("shortest"),
        "summary": _TEXT,
    },
    "ridge": {
        "opening": _TEXT,
        "wild": _shown(_example("ridge", "tamed", strength="0"), "points", "", _UNLABELLED, goal="halved"),
        "disc": _shown(_example("ridge"), "points coefficients", "equation", goal="moved", right=2),
        "nearest": _shown(_example("ridge"), "vectors", right=2),
        "lasso": _shown(_LASSO, "points coefficients", "equation", goal="zero_coefficient"),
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
