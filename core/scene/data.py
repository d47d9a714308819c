"""Your data: the fit, its equations and its column space. Nothing is dragged, so Python solves it all."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NotRequired, TypedDict

import numpy as np

from ..algebra.frame import true_frame
from ..algebra.projection import Projection, Vector, length, project_arrays, stretch, stretched
from ..model.comparison import is_nested
from ..model.problem import Problem
from ..model.regression import Regression
from ..model.spelling import spelt
from ..model.term_notes import about_model
from ..model.terms import Variable
from ..text.words import Words
from .cloud import Cloud
from .columns import MOST_COLUMNS_DRAWN, column_picture
from .data_penalty import leaning_dots, leaning_glosses, leaning_picture
from .data_pictures import fit_pictures
from .data_readouts import data_readouts
from .equations import equations_picture, meanings
from .language.conditions import NESTED, PRESENTING, CameraAt, CloseUp
from .language.notes import Note, note
from .language.pictures import Panel
from .language.problems import Answer, Given, SceneProblem, Seen
from .language.readouts import Readout
from .pair import triangle_picture
from .problems import model_of

_NOISE = 1e-14
"""A vector shorter than this share of b is only rounding error."""
_LOST_IN_SUMS = 1e-9
"""The share of its terms' size that a sum over a whole file may be wrong by."""


class FitShown(TypedDict):
    """The part of the scene that depends only on the fit, and so can be kept from one request to the next."""

    problems: Mapping[str, SceneProblem]
    isNested: NotRequired[bool]
    pictures: list[Panel]
    readouts: list[Readout]
    hints: list[Note]
    notes: list[Note]


def data_scene(words: Words, regression: Regression, shows_leverage: bool) -> FitShown:
    problem, other, cloud = regression.problem, regression.other, Cloud(regression, words, shows_leverage)
    fit, target = regression.solution.projection, spelt(problem.target, problem.names)
    n, k = fit.A.shape
    is_b = (
        words("data.is_b", column=target)
        if isinstance(problem.target, Variable)
        else words("fit.is_b_formula", target=target)
    )
    glossary = meanings(words, "data", b=is_b)
    if regression.penalty:
        seen = _pair_in_true_frame(fit, problem.solve().projection)
        vectors = leaning_picture(words)
        glossary |= leaning_glosses(words, regression.penalty)
    elif other:
        seen = _pair_in_true_frame(other.solve().projection, fit)
        vectors = triangle_picture(words, len(other.terms) == 1, is_dragged=False)
    else:
        seen = _in_true_frame(stretched(fit))
        vectors = column_picture(words, n, k, has_constant=fit.has_intercept)
    shown = FitShown(
        problems={"main": _given(problem, fit, cloud, seen)},
        pictures=[
            *fit_pictures(words, cloud),
            equations_picture(words, k, glossary),
            vectors,
        ],
        readouts=data_readouts(regression, words),
        hints=[note(words("data.hint"))],
        notes=_notes(regression, len(cloud.sample), words),
    )
    if other:
        shown["problems"] = {
            **shown["problems"],
            "first": _given(other, other.solve().projection, cloud, seen),
        }
        shown["isNested"] = is_nested(other, problem)
    return shown


def _notes(regression: Regression, drawn: int, words: Words) -> list[Note]:
    if drawn < len(regression.problem.rows):
        return [note(words("data.sampled", shown=f"{drawn:,}", count=f"{len(regression.problem.rows):,}"))]
    if regression.penalty:
        return [note(words("data_penalty.note"))]
    if regression.other:
        return [note(words("compare.not_nested"), ~NESTED), note(words("data.compared"))]
    if not regression.solution.projection.is_unique:
        return [note(words("plane.dependent"))]
    if regression.solution.r_squared is None:
        return [note(words("regression.no_variation"))]
    if told := " ".join(map(words.say, about_model(regression.problem))):
        return [note(told)]
    if not regression.solution.projection.has_intercept:
        return [note(words("data.try_uncentred"))]
    return [
        note(words("fit.centred"), CloseUp("columns") | CameraAt("columns", "centre")),
        note(words("data.try"), ~PRESENTING),
    ]


def _clean_e(fit: Projection) -> Vector:
    return fit.e if length(fit.e) > _NOISE * length(fit.b) else np.zeros_like(fit.e)


def _given(problem: Problem, fit: Projection, cloud: Cloud, seen: Seen) -> SceneProblem:
    """Some rows of each vector, with what only all the rows can tell."""
    sample = cloud.sample
    e, weights = _clean_e(fit), np.ones(len(fit.b)) if fit.weights is None else fit.weights
    dots = fit.A.T @ (weights * e)
    noise = (
        _LOST_IN_SUMS
        * np.sqrt(np.einsum("i,ij,ij->j", weights, fit.A, fit.A))
        * length(stretch(fit.b, fit.weights))
    )
    dots = np.where(np.abs(dots) > noise, dots, 0)
    if penalty := cloud.regression.penalty:
        dots = leaning_dots(problem, penalty, fit.coefficients, dots)
    description = model_of(problem)
    description["answer"] = Answer(
        x=fit.coefficients.tolist(),
        p=fit.p[sample].tolist(),
        e=e[sample].tolist(),
        rank=fit.rank,
        nullSpace=[],
    )
    description["given"] = Given(
        columns=fit.A[sample].T.tolist(),
        b=fit.b[sample].tolist(),
        w=None if fit.weights is None else fit.weights[sample].tolist(),
        inputs=cloud.places.T[:2].tolist(),
        count=len(fit.b),
        rowNumbers=cloud.row_numbers.tolist(),
        dots=dots.tolist(),
        seen=seen,
    )
    return description


def _in_true_frame(fit: Projection, baseline: Vector | None = None) -> Seen:
    """On a scale that makes b 1 long. A column that leaves the frame cannot be drawn."""
    frame, scale = true_frame(fit), length(fit.b) or 1.0

    def seen(vector: Vector) -> list[float] | None:
        place = frame.coordinates(vector)
        return (
            (place / scale).tolist()
            if length(vector - place @ frame.axes) <= _LOST_IN_SUMS * length(vector)
            else None
        )

    return {
        "p": (frame.coordinates(fit.p) / scale).tolist(),
        "e": [0, 0, length(_clean_e(fit)) / scale],
        "columns": [seen(column) for column in fit.A.T[:MOST_COLUMNS_DRAWN]],
        "baseline": None if baseline is None else (frame.coordinates(baseline) / scale).tolist(),
    }


def _pair_in_true_frame(small: Projection, large: Projection) -> Seen:
    """The floor holds p₂, and as much of p₁ as it can at right angles to e₂."""
    first, second = stretched(small), stretched(large)
    change, e = first.e - second.e, second.e / (length(second.e) or 1)
    flat = change - e * (e @ change)
    sides = [second.p - flat]
    if length(flat) > _NOISE * length(second.b):
        sides.append(flat)
    floor = np.column_stack([side for side in sides if length(side) > _NOISE * length(second.b)] or sides[:1])
    rank = project_arrays(floor, second.b).rank
    return _in_true_frame(replace(second, A=floor, rank=rank), first.p)
