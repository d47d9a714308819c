"""A least-squares problem as the stage takes it: terms for its preview, and Python's answer."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from ...model.terms import Term
from .parts import Cells

Floats = Sequence[float]


class Line(TypedDict):
    through: Floats
    along: Floats


class Nearest(TypedDict):
    lines: Sequence[Line]
    tied: bool


class Answer(TypedDict):
    x: Floats
    p: Floats
    e: Floats
    rank: int
    nullSpace: Sequence[Floats]
    fractions: NotRequired[Mapping[str, Cells]]
    """Those blocks of the equations that read best as fractions."""
    nearest: NotRequired[Mapping[str, Nearest]]
    """By measure."""


class Seen(TypedDict):
    """Places in the three coordinates of the picture of column space."""

    p: Floats
    e: Floats
    columns: Sequence[Floats | None]
    """None for a column that lies outside the picture."""
    baseline: Floats | None
    """The triangle's third corner, beside p and b, where that is not the mean."""


class Given(TypedDict):
    """Some rows of a problem that has no table on the page, with what only all of its rows can tell."""

    b: Floats
    columns: Sequence[Floats]
    w: Floats | None
    inputs: Sequence[Floats]
    rowNumbers: Sequence[int]
    count: int
    """Of all the rows."""
    dots: Floats
    """AᵀWe."""
    seen: Seen


class ScenePenalty(TypedDict):
    kind: Literal["ridge", "lasso"]
    strength: float
    penalised: Sequence[bool]
    """For each term."""


class SceneProblem(TypedDict):
    terms: Sequence[Term]
    target: Term
    names: NotRequired[Sequence[str]]
    """Of the terms, then the target."""
    column: NotRequired[int]
    """The table's column that changes when b is dragged."""
    inverse: NotRequired[Term | None]
    """Gives that column's value, from a row that holds the target's value in its place."""
    weights: NotRequired[int | None]
    """The table's column that holds them, if the table is that wide."""
    constant: NotRequired[int | None]
    """Which term is one number."""
    noise: NotRequired[float]
    """The relative error of irrational entries."""
    penalty: NotRequired[ScenePenalty]
    answer: NotRequired[Answer]
    """With the penalty, if there is one."""
    given: NotRequired[Given]
