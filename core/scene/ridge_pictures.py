"""The pictures of a penalised fit: its coefficients, its vectors, and its errors against λ."""

from collections.abc import Sequence

from ..model.problem import Problem
from ..text.words import Words
from .columns import MOST_COLUMNS_DRAWN, tips
from .controls import view
from .language.conditions import DEPENDENT, EMPTY, HELD_OUT, WEIGHTED, AtLeast, CameraAt, CloseUp
from .language.marks import Grip, Mark, only_when
from .language.marks.axes import Axes
from .language.marks.loss import (
    AllowedCoefficients,
    AllowedVectors,
    CoefficientPaths,
    ErrorCurves,
    ShrinkingPath,
    StrengthAxes,
    StrengthMark,
    TouchingContour,
)
from .language.marks.vectors import Arrow, Mean, Overview, RightAngle, Segment, Span, Spot
from .language.names import ORIGIN, B, P, column
from .language.notes import note
from .language.pictures import Picture
from .language.problems import ScenePenalty

MOST_PENALISED_IN_A_PLANE = 2
_IS_SLICE = AtLeast("rank", 3)


def coefficient_picture(words: Words, problem: Problem, penalty: ScenePenalty) -> Picture:
    """The disc among the contours or, with more than two penalised terms, the paths against λ."""
    names = problem.term_names
    penalised = [j for j, is_penalised in enumerate(penalty["penalised"]) if is_penalised]
    if len(penalised) > MOST_PENALISED_IN_A_PLANE:
        return _paths_picture(words, names)
    letters = words.notation
    drawn = range(len(names)) if len(names) <= 2 else penalised
    axis_names = [
        words("penalised.axis", letter=letters.numbered("guess", j).text, term=names[j]) for j in drawn
    ]
    across, up, *_ = [*axis_names, words("guess.loss"), ""]
    marks = [
        TouchingContour("error", "muted"),
        Spot("plain", "muted", words("penalised.plain_coefficients")),
        AllowedCoefficients("teal", Grip("rim", words("penalised.rim_name"))),
        ShrinkingPath("fit"),
        Spot("x", "fit", letters["xhat"].text),
    ]
    return Picture(
        id="shrinking",
        kind="coefficients",
        title=words("penalised.coefficients"),
        space="shrinking",
        marks=[Axes(across, up), *only_when(~EMPTY, marks)],
        captions=[note(words("penalised.constant_at_best"))] if len(drawn) < len(names) else [],
    )


def vector_picture(words: Words, problem: Problem, penalty: ScenePenalty) -> Picture:
    """Column space, with what the penalty allows lying in the plane."""
    letters, camera, k = words.notation, "allowed", len(problem.terms)
    # In the equations p is Ax̂, so the fit at λ = 0 needs a name of its own.
    b, p, fit = letters["b"].text, letters["p"].text + "₀", letters["A"].text + letters["xhat"].text
    names = [letters.column(j).text for j in range(min(k, MOST_COLUMNS_DRAWN))]
    marks: list[Mark] = [
        Span("column", f"span({', '.join(names if k <= 3 else [names[0], '…'])})", when=~_IS_SLICE),
        Span("column", words("marks.slice_label"), when=_IS_SLICE),
        Arrow(ORIGIN, B, "data", b, stands_for=B),
        AllowedVectors("teal"),
        Arrow(ORIGIN, P, "fit", fit, stands_for=P),
        Arrow(P, B, "error", "e", stands_for="e"),
        Segment([B, "plain"], "muted", dashed=True, faint=True),
        RightAngle(ORIGIN, "plain", B, "muted"),
        Spot("plain", "muted", p),
        *(Arrow(ORIGIN, column(j), "column", name, stands_for=column(j)) for j, name in enumerate(names)),
        *tips(words, ["b"]),
    ]
    # Only then does Ax̂ stay between p and the mean, where a close-up can follow it.
    if k == 2 and sum(penalty["penalised"]) == 1:
        marks += [Mean("ink", "ȳ·1"), Overview(words("marks.overview"), b)]
    captions = [
        note(words("penalised.slice", fit=fit, p=p), _IS_SLICE),
        note(words("penalised.stretched"), WEIGHTED),
        note(words("marks.far_off"), CloseUp(camera)),
    ]
    if any(penalty["penalised"]):
        captions.append(note(words("penalised.nearest", fit=fit, b=b), ~EMPTY))
    if penalty["kind"] == "lasso":
        captions.insert(0, note(words("penalised.bare_slice", fit=fit, p=p), _IS_SLICE & DEPENDENT))
    return Picture(
        id=camera,
        kind="vectors",
        title=words("marks.column_space"),
        space="allowed",
        marks=only_when(~EMPTY, marks),
        views=[
            view("whole", words, CloseUp(camera) | CameraAt(camera, "whole")),
            view("edge", words),
            view("above", words),
        ],
        captions=captions,
    )


def error_picture(words: Words, penalty: ScenePenalty) -> Picture:
    curves = ErrorCurves(
        fitted=words("penalised.fitted"),
        held_out=words("penalised.held_out"),
        left_out=words("penalised.left_out"),
        best=words("penalised.best"),
        best_endless=words("penalised.best_endless"),
    )
    marks = [StrengthAxes("λ", words("penalised.rms")), curves, _strength_mark(words, "strength-errors")]
    return Picture(
        id="errors",
        title=words("penalised.errors"),
        space="errors",
        marks=only_when(~EMPTY, marks),
        captions=[note(words("penalised.hold_out"), ~HELD_OUT)] if penalty["kind"] == "lasso" else [],
    )


def _paths_picture(words: Words, term_names: Sequence[str]) -> Picture:
    marks = [StrengthAxes("λ"), CoefficientPaths(term_names), _strength_mark(words, "strength-paths")]
    return Picture(
        id="paths",
        kind="coefficients",
        title=words("penalised.coefficients"),
        space="paths",
        marks=only_when(~EMPTY, marks),
    )


def _strength_mark(words: Words, handle: str) -> StrengthMark:
    return StrengthMark("teal", "λ = {value}", Grip(handle, words("penalised.mark_name")))
