"""What /data shows differently under a penalty, where e is no longer at a right angle to the columns."""

import numpy as np

from ..algebra.projection import Vector
from ..model.penalty import Penalty
from ..model.problem import Problem
from ..state.penalty_rules import USUAL_STRENGTH
from ..state.work import Options
from ..text.words import Words
from .controls import options_of, view
from .language.conditions import WEIGHTED, AtLeast, CameraAt, CloseUp
from .language.marks.vectors import Arrow, Overview, Polygon, RightAngle, Segment, Span
from .language.names import ORIGIN, B, E, P
from .language.notes import note
from .language.parts import Part
from .language.parts.editors import Checkbox, Field, Radios
from .language.pictures import Picture


def penalty_options(words: Words, options: Options) -> list[Part]:
    kinds = options_of(
        (kind, words(f"data_penalty.choose_{kind or 'none'}")) for kind in (None, "ridge", "lasso")
    )
    parts: list[Part] = [Radios("penalty", words("data_penalty.choose"), kinds, options.penalty)]
    if options.penalty:
        parts.append(Field("strength", words("data_penalty.strength"), options.strength or USUAL_STRENGTH))
        parts.append(Checkbox("penalise_constant", words("data_penalty.constant"), options.penalise_constant))
    return parts


def leaning_glosses(words: Words, penalty: Penalty) -> dict[str, str]:
    return {"p": words("data_penalty.is_p"), "why": words(f"data_penalty.why_{penalty.kind}")}


def leaning_dots(problem: Problem, penalty: Penalty, x: Vector, summed: Vector) -> Vector:
    """AᵀWe. The penalty fixes most entries, to more digits than `summed` has from adding up the rows."""
    strengths = np.array(penalty.strengths(problem), float)
    if penalty.kind == "ridge":
        return np.asarray(strengths * x)
    return np.where(x, np.sign(x) * strengths / 2, summed)


def leaning_picture(words: Words) -> Picture:
    """Here the place P is the plain fit, and the triangle's third corner is the penalised one."""
    b, p = words.notation["b"].text, words.notation["p"].text
    is_slice = AtLeast("rank", 3)
    marks = [
        Span("column", words("data_penalty.span"), when=~is_slice),
        Span("column", words("marks.slice_label"), when=is_slice),
        Polygon(["mean", P, B], "data", faint=True),
        Arrow(ORIGIN, B, "data", b, stands_for=B),
        Arrow(ORIGIN, P, "muted", f"{p}₀", dashed=True),
        Segment([P, B], "muted", dashed=True),
        RightAngle(ORIGIN, P, B, "muted"),
        Arrow(ORIGIN, "mean", "fit", p, stands_for=P),
        Arrow("mean", B, "error", "e", stands_for=E),
        Overview(words("marks.overview"), b),
    ]
    whole = view("whole", words, CloseUp("leaning") | CameraAt("leaning", "whole"))
    return Picture(
        id="leaning",
        title=words("marks.column_space"),
        space="columns",
        marks=marks,
        views=[whole, view("edge", words), view("above", words)],
        captions=[
            note(words("marks.stretched"), WEIGHTED),
            note(words("data_penalty.picture")),
        ],
    )
