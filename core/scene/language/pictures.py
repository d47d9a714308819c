"""Pictures: the panels that stand side by side on the stage."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from msgspec import Struct

from ...state.lesson_work import PanelName
from .conditions import ALWAYS, Condition
from .equations import EquationMark
from .marks import Mark
from .marks.given import Coordinates
from .names import ProblemName, VectorName
from .notes import Note
from .parts import Part

SpaceName = Literal[
    "rows",
    "heights",
    "columns",
    "vectors",
    "coefficients",
    "bowl",
    "given",
    "pair",
    "rests",
    "shrinking",
    "allowed",
    "paths",
    "errors",
    "domain",
    "codomain",
    "bars",
    "leap",
]
"""What a picture's coordinates are. ui/web/picture/spaces.js defines each.

rows          a point for each row of the table
heights       the same, with the target as a third coordinate
columns       column space, seen so that b, p and e are true to scale
vectors       any named vectors, chosen by the picture's `sights`
coefficients  x, with the loss as the second axis if x is one number
bowl          x, with the loss as the third axis
given         whatever coordinates the marks bring
pair, rests   for two models: their triangle in column space, and e₁ against the added column
shrinking     with a penalty: the one or two coefficients that it acts on
allowed       with a penalty: column space, where p is Ax̂
paths, errors with a penalty: the coefficients, and the errors, against λ
domain        ℝᵏ, with the row space and N(A)
codomain      ℝⁿ, with the column space and N(Aᵀ)
bars, leap    three points over the t axis, and ℝ³ with an axis for each of their heights
"""


class Sight(Struct, frozen=True):
    """The vectors that must be in view, most important first. The first two that differ make the floor."""

    vectors: Sequence[VectorName]
    when: Condition = ALWAYS


class _Panel(TypedDict):
    id: str
    """Saved views keep a camera under it."""
    title: str
    kind: NotRequired[PanelName]
    """What a slide calls it, where its space does not say."""
    when: NotRequired[Condition]
    invisibleWhen: NotRequired[Condition]
    """While this holds it keeps its place, so that the others do not move when it appears."""
    standsUnder: NotRequired[bool]
    """Whether it shares a column with the panel before it."""


class Picture(_Panel):
    space: SpaceName
    marks: list[Mark]
    """In the order in which they are drawn."""
    problem: NotRequired[ProblemName]
    controls: NotRequired[Sequence[Part]]
    """First in its View menu."""
    views: NotRequired[Sequence[Part]]
    """Next in that menu, before the zoom."""
    captions: NotRequired[Sequence[Note]]
    hasOneScale: NotRequired[bool]
    """In "rows" and "given": whether a unit is as long across as it is up."""
    addsPoints: NotRequired[bool]
    """Whether points can be added in it, and removed and held out."""
    """In "rows": whether a click adds one."""
    showsOriginal: NotRequired[bool]
    """In "rows": whether heights are y itself, where the target is a formula such as log(y)."""
    hasTrueAxes: NotRequired[bool]
    """In "columns": whether the axes are those of ℝ² or ℝ³ itself. With it, a tip is dragged freely."""
    sights: NotRequired[Sequence[Sight]]
    """In "vectors": the first whose condition holds is used."""
    room: NotRequired[Coordinates]
    """In "given": further points that the camera must take in."""


class Equations(_Panel):
    space: Literal["equations"]
    marks: list[EquationMark]


Panel = Picture | Equations

_KINDS: dict[str, PanelName] = {
    "rows": "points",
    "equations": "equations",
    "columns": "vectors",
    "vectors": "vectors",
    "pair": "vectors",
    "coefficients": "coefficients",
    "bowl": "coefficients",
}


def kind_of(panel: Panel) -> PanelName:
    return panel.get("kind") or _KINDS.get(panel["space"], "chart")
