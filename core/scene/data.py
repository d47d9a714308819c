"""Your data: the fit, its equations and its column space. Nothing is dragged, so Python solves it all."""

import math

import numpy as np
from msgspec import to_builtins

from ..algebra.frame import true_frame
from ..algebra.projection import Projection, Vector, length
from ..model.regression import Regression
from ..tables.arrays import Indices
from ..text.numerals import readable
from ..text.words import Words
from .columns import MOST_COLUMNS_DRAWN, column_picture
from .data_pictures import fit_pictures
from .equations import equations_picture, meanings
from .parts import Note, Readout, Scene, note

MOST_DRAWN = 1500
_MOST_ENTRIES_SENT = 100_000
_NOISE = 1e-14


def data_scene(words: Words, regression: Regression) -> Scene:
    fit = regression.solution.projection
    n, k = fit.A.shape
    sample = np.sort(
        np.random.default_rng(0).choice(
            n, min(n, MOST_DRAWN, max(500, _MOST_ENTRIES_SENT // k)), replace=False
        )
    )
    target = regression.table.names[regression.selection.target]
    glossary = meanings(words, "data", b=words("data.is_b", column=target))
    return {
        "problems": {"main": _given(regression, sample)},
        "pictures": [
            *fit_pictures(words, regression, sample),
            equations_picture(words, k, glossary),
            column_picture(words, n, k, has_constant=fit.has_intercept),
        ],
        "readouts": _readouts(regression, words),
        "hints": [note(words("data.hint"))],
        "notes": _notes(regression, len(sample), words),
    }


def _notes(regression: Regression, drawn: int, words: Words) -> list[Note]:
    if drawn < len(regression.problem.rows):
        return [note(words("data.sampled", shown=f"{drawn:,}", count=f"{len(regression.problem.rows):,}"))]
    if not regression.solution.projection.is_unique:
        return [note(words("plane.dependent"))]
    if regression.solution.r_squared is None:
        return [note(words("regression.no_variation"))]
    if not regression.solution.projection.has_intercept:
        return [note(words("data.try_uncentred"))]
    return [note(words("fit.centred"), "close:columns|camera:columns=centre"), note(words("data.try"))]


def _given(regression: Regression, sample: Indices) -> dict[str, object]:
    """Some rows of each vector, with what only all the rows can tell."""
    fit, problem = regression.solution.projection, regression.problem
    e = fit.e * (length(fit.e) > _NOISE * length(fit.b))
    dots = fit.A.T @ e
    noise = 1e-9 * np.linalg.norm(fit.A, axis=0) * length(fit.b)
    return {
        "terms": to_builtins(problem.terms),
        "target": problem.target,
        "answer": {
            "x": fit.coefficients.tolist(),
            "p": fit.p[sample].tolist(),
            "e": e[sample].tolist(),
            "rank": fit.rank,
            "nullSpace": [],
        },
        "given": {
            "columns": fit.A[sample].T.tolist(),
            "b": fit.b[sample].tolist(),
            "count": len(fit.b),
            "rowNumbers": regression.table.row_numbers[problem.rows[sample]].tolist(),
            "dots": np.where(np.abs(dots) > noise, dots, 0).tolist(),
            "seen": _in_true_frame(fit, e),
        },
    }


def _in_true_frame(fit: Projection, e: Vector) -> dict[str, object]:
    """On a scale that makes b 1 long. A column that leaves the frame cannot be drawn."""
    frame, scale = true_frame(fit), length(fit.b) or 1.0

    def seen(vector: Vector) -> list[float] | None:
        place = frame.coordinates(vector)
        return (
            (place / scale).tolist() if length(vector - place @ frame.axes) <= 1e-9 * length(vector) else None
        )

    p = frame.coordinates(fit.p) / scale
    return {
        "p": p.tolist(),
        "e": [0, 0, length(e) / scale],
        "columns": [seen(column) for column in fit.A.T[:MOST_COLUMNS_DRAWN]],
    }


def _readouts(regression: Regression, words: Words) -> list[Readout]:
    solution = regression.solution
    fit, r_squared = solution.projection, solution.r_squared

    def size(value: float | None, digits: int = 4) -> str:
        return (
            words("stage.undefined")
            if value is None
            else readable(value, digits)
            if math.isfinite(value)
            else "∞"
        )

    name = words("fit.r_squared" if fit.has_intercept else "fit.r_squared_uncentred")
    # R² is written as 1 only if it is.
    digits = 4 if r_squared is None or r_squared >= 1 else max(4, 1 - math.floor(math.log10(1 - r_squared)))
    texts = [
        words("data.rank", rank=fit.rank, count=len(regression.term_names)),
        words("stability.condition", number=size(solution.condition_number)),
    ]
    if regression.correct is not None:
        texts.append(words("data.correct", count=regression.correct, rows=len(fit.b)))
    return [
        Readout(
            kind="text",
            role="fit",
            id="coefficients",
            label=f"{name} = {size(r_squared, digits)}",
            values=fit.coefficients.tolist(),
        ),
        Readout(kind="text", role="error", label=f"‖e‖² = {size(solution.sse)}"),
        *(Readout(kind="text", role="ink", label=text) for text in texts),
    ]
