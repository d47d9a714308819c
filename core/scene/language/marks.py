"""Marks: the things that a picture draws. They hold names and not numbers, so that they follow a drag.

To add one:

1. Write its struct here, as a subclass of Mark with only the fields that it needs. Every mark has `when`.
2. Run `python -m scripts.scene_types`, or `python -m scripts.check` says that the browser's types are stale.
3. Export a function of the same name, starting in lower case, from a file in ui/web/marks, and type it
   as `Draw<"thatName">`. Until then tsc says that the name is missing in ui/web/marks/index.js.
4. Put it in a picture's `marks`, with a `when` from conditions.py if it comes and goes.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...text.roles import Role
from .conditions import ALWAYS, NEVER, Condition, Measure
from .names import Numbered, Point, ProblemName, VectorName
from .tagged import Tagged

Coordinates = Sequence[Sequence[float]]
"""Points, each with two or three coordinates."""
DotShape = Literal["circle", "square", "diamond", "circle-open", "square-open", "diamond-open"]


class Mark(Tagged, frozen=True, kw_only=True):
    when: Condition = ALWAYS


def only_when(condition: Condition, marks: Iterable[Mark]) -> list[Mark]:
    """The same marks, each with this condition added to its own."""
    return [replace(mark, when=condition & mark.when) for mark in marks]


class Grip(Struct, frozen=True):
    """What makes a mark draggable."""

    id: str
    """Its handle's `data-handle`. Where a mark has several handles, "-0", "-1" and so on are added."""
    spoken: str
    """What a screen reader calls it. The stage fills in places such as {value}."""


class VectorLetters(Struct, frozen=True):
    """What a page calls b, p and e."""

    b: str
    p: str
    e: str


# The circle and the ellipse (marks/ellipse.js). With `is_image`, a mark shows in ℝⁿ what A makes of it.


class UnitCircle(Mark, frozen=True):
    """In the plane of v₁ and v₂."""

    role: Role
    is_image: bool


class PerpendicularPair(Mark, frozen=True):
    """Two unit vectors on that circle, which the switch `turn` turns."""

    roles: Sequence[Role]
    is_image: bool
    names: Sequence[str]
    """Shown once their images are perpendicular: along v₁, along v₂, and for an image that is 0."""
    settled_when: Condition
    """While this holds they are v₁ and v₂, however they were turned."""
    grip: Grip | None = None


# What a small σ does (marks/doubt.js). Truncating drops the term of the smallest σ.


class DoubtRing(Mark, frozen=True):
    """A small circle around p in the column space, or the x's that land on it."""

    role: Role
    is_image: bool
    truncated_when: Condition
    drawn_when: Condition
    """Until then it only keeps its room, so that the camera need not move for it."""


class TermChain(Mark, frozen=True):
    """The terms (uᵢᵀb/σᵢ)vᵢ of x⁺, head to tail."""

    roles: Sequence[Role]
    """The last is for all further terms."""
    label: str
    """The stage fills in {i}."""
    earlier_label: str
    """Of the first {i} terms, which are one arrow where the view cannot hold them all."""
    truncated_when: Condition


class Truncation(Mark, frozen=True):
    """The truncated x, or its image with the error that it leaves."""

    role: Role
    is_image: bool
    label: str


# Axes (marks/axes.js).


class Axes(Mark, frozen=True):
    """Ruled paper, numbered along its edges."""

    across: str = ""
    up: str = ""
    across_ticks: Sequence[tuple[float, str]] = ()
    """Places and their texts, in place of evenly spaced numbers."""
    up_ticks: Sequence[tuple[float, str]] = ()


class NumberLine(Mark, frozen=True):
    """The one axis of ℝ¹, numbered."""


class Tripod(Mark, frozen=True):
    """The three axes of ℝ³, through the origin."""

    axis_names: Sequence[str]


class Cage(Mark, frozen=True):
    """The ground and one upright of a box around everything, numbered."""

    axis_names: Sequence[str]
    ground: float | None = None
    """The height of the ground, if it is not the bottom of the box."""


# Marks between named points (marks/vectors.js).


class Arrow(Mark, frozen=True):
    start: Point
    end: Point
    role: Role
    label: str = ""
    stands_for: VectorName | None = None
    """Pointing at the arrow lights this vector everywhere, and the other way round."""
    entries_when: Condition = NEVER
    """When the entries of that vector follow the label."""
    dashed: bool = False
    faint: bool = False
    label_side: Literal["right", "above", "below"] = "right"
    """For a solid arrow that does not start at the origin."""
    glides_from: tuple[Point, Point] | None = None
    """Where its start and its end come from as its step arrives."""


class Segment(Mark, frozen=True):
    through: Sequence[Point]
    role: Role
    label: str = ""
    dashed: bool = False
    faint: bool = False


class Polygon(Mark, frozen=True):
    corners: Sequence[Point]
    role: Role
    faint: bool = False


class Spot(Mark, frozen=True):
    at: Point
    role: Role
    label: str


class RightAngle(Mark, frozen=True):
    start: Point
    corner: Point
    end: Point
    role: Role


class Angle(Mark, frozen=True):
    start: Point
    corner: Point
    end: Point
    role: Role
    label: str


class Tip(Mark, frozen=True):
    """The handle by which b or a column is dragged."""

    vector: Literal["b"] | Numbered
    role: Role
    grip: Grip


class TipShadow(Mark, frozen=True):
    """A tip's drop to the ground of the true axes, while its handle has the pointer or the focus."""

    at: Point
    role: Role
    handle: str


class GuessPoint(Mark, frozen=True):
    role: Role
    label: str
    grip: Grip | None = None


# The column space itself (marks/span.js).


class Span(Mark, frozen=True):
    """A ruled plane, a line, or only the origin."""

    role: Role
    label: str = ""


class FirstLine(Mark, frozen=True):
    """The line through a point, in the direction of the first column."""

    through: Point
    role: Role
    label: str = ""


class Complement(Mark, frozen=True):
    """As much of N(Aᵀ) as lies in the picture."""

    role: Role
    label: str


# The four subspaces (marks/subspaces.js).


class Subspace(Mark, frozen=True):
    """As much of it as the picture holds. The stage fills in the {dimension} of its name."""

    half: Literal["range", "null"]
    """The row space or the column space, or else the null space at right angles to it."""
    role: Role
    label: str
    zero_label: str
    """Its name when it is only 0."""
    whole_label: str
    """Its name when it is the whole space."""


class SubspaceCorner(Mark, frozen=True):
    """The right angle between a picture's two subspaces."""

    role: Role


class Solutions(Mark, frozen=True):
    """The parallel to N(A) through x⁺."""

    role: Role
    label: str


class NearestSolution(Mark, frozen=True):
    """The right angle at x⁺, and in ℝ² the circle about 0 that touches the solutions there."""

    role: Role


class Parallel(Mark, frozen=True):
    """The parallel to N(A) through the user's x, along which Ax stands still."""

    role: Role


class InputTip(Mark, frozen=True):
    """The handle by which x is dragged in ℝᵏ."""

    role: Role
    grip: Grip


# The right triangle that e makes (marks/triangle.js).


class Wall(Mark, frozen=True):
    """The triangle, tinted so that it stands up from the floor."""

    role: Role


class Footing(Mark, frozen=True):
    """The right angle between e and the span."""


class Lean(Mark, frozen=True):
    """An upright at the foot of an error that is not the shortest, and the angle between the two."""

    foot: Point
    tip: Point
    role: Role
    label: str


class Directions(Mark, frozen=True):
    """In a close-up the columns are out of sight, so their directions are drawn through the mean."""

    column_names: Sequence[str]
    role: Role
    label: str
    """With a place for {name}."""
    all_when: Condition = ALWAYS
    """At other times only the column that is lit has its direction drawn."""


class Mean(Mark, frozen=True):
    """The mean, and the triangle's sides from it. Only a picture that has this mark goes into close-up."""

    role: Role
    label: str


# Small pictures within column space (marks/insets.js).


class Overview(Mark, frozen=True):
    """A map of the whole, when only a part is in sight."""

    title: str
    b_name: str


class Magnifier(Mark, frozen=True):
    """An enlarged e, when it is too short to see."""

    title: str
    """With places for {name} and {times}."""
    letters: VectorLetters


# Each row as a point (marks/rows.js).


class Points(Mark, frozen=True):
    role: Role
    grip: Grip
    has_signs: bool = False
    """Whether the target is a label of ±1, which sets each point's shape."""


class Gaps(Mark, frozen=True):
    """At each point, an upright line to that row's entry of a vector."""

    end: VectorName
    role: Role
    start: VectorName | None = None
    """None starts from the point itself."""
    shift: float = 0
    """Pixels to the right, so that two sets of gaps do not cover each other."""


class Squares(Mark, frozen=True):
    """A square on the gap from each point to that row's entry of a vector."""

    end: VectorName
    role: Role


class Feet(Mark, frozen=True):
    """The entries of p, on the fit."""

    role: Role


class Entries(Mark, frozen=True):
    """Names the entries of b, p and e at the row that is pointed at."""

    letters: VectorLetters


class Levers(Mark, frozen=True):
    """Handles on the guessed line. Each lifts its own end while the other stays."""

    role: Role
    grip: Grip


# What a vector means among the points (marks/meaning.js).


class Bars(Struct, frozen=True):
    """How one vector is shown: at each point, as a bar between two heights."""

    vector: VectorName
    start: VectorName | None
    """None starts from 0."""
    end: VectorName
    role: Role
    letter: str = ""


class Meaning(Mark, frozen=True):
    """Shows the vector that is lit. While none is, a few points name their entries of b by its letter."""

    axes: Sequence[VectorName]
    """The vector that runs along each axis of the picture."""
    bars: Sequence[Bars]


class Attempts(Mark, frozen=True):
    """Lines through pairs of the points, each of which misses another."""

    role: Role


# The fit among the points (marks/curves.js).


class Curve(Mark, frozen=True):
    role: Role
    label: str = ""
    of: Literal["x", "guess", "plain"] = "x"
    """The "plain" fit is the one without the penalty."""
    problem: ProblemName | None = None
    """None is the picture's own."""
    dashed: bool = False
    label_along: float = 0.92
    """Where the label stands, from 0 at the left to 1 at the right."""


class EqualFits(Mark, frozen=True):
    """Other curves that fit just as well, when the columns are dependent."""

    role: Role


class TermCurves(Mark, frozen=True):
    """Each term times its coefficient, and at one point their values stacked up to the fit."""

    factors: Sequence[str]
    role: Role


class Locus(Mark, frozen=True):
    """Where the fit equals the target, for a model such as a circle that is no graph."""

    role: Role


class Leverage(Mark, frozen=True):
    """A ring around each point, whose area grows with its leverage."""

    role: Role


class FitWithout(Mark, frozen=True):
    """The fit as it would be without one point."""

    role: Role
    label: str
    """With a place for {row}."""


class OtherScale(Mark, frozen=True):
    """A small picture of the same fit: on y's own scale if this one is on the target's, and the reverse."""

    title: str


# A fit to labels of ±1 over two coordinates (marks/boundary.js).


class Sides(Mark, frozen=True):
    """Tints where the fit is positive, and where it is negative."""


class LevelLine(Mark, frozen=True):
    """Where the fit has this value."""

    value: float
    role: Role
    label: str
    of: Literal["x", "guess"] = "x"
    dashed: bool = False


class Rings(Mark, frozen=True):
    """Rings the rows that are not on their own side."""

    role: Role


class Posts(Mark, frozen=True):
    """Each label as a height over the ground."""

    role: Role


class Ramp(Mark, frozen=True):
    """The fitted plane, and the line where it cuts the ground."""

    role: Role
    label: str


class Drops(Mark, frozen=True):
    """From each label to the fitted plane."""

    role: Role


# Other meanings of "nearest" (marks/nearest.js).


class NearestLine(Mark, frozen=True):
    """The nearest line by one measure. Unless it is faint, also its gaps and any lines that tie with it."""

    measure: Measure
    role: Role
    faint: bool = False


# The loss ‖b − Ax‖² over the coefficients (marks/loss.js).


class Contours(Mark, frozen=True):
    """With one coefficient, the parabola."""

    role: Role


class Bowl(Mark, frozen=True):
    role: Role


class Trail(Mark, frozen=True):
    """The steps that gradient descent has taken."""

    role: Role


# What a penalty allows (marks/allowed.js).


class TouchingContour(Mark, frozen=True):
    """The loss's contour through x̂, among faint others. With one coefficient, the parabola."""

    role: Role
    others_role: Role


class ShrinkingPath(Mark, frozen=True):
    """Where x̂ goes as λ grows."""

    role: Role


class AllowedCoefficients(Mark, frozen=True):
    """The disc, diamond or strip whose rim passes through x̂. Dragging the rim sets λ."""

    role: Role
    grip: Grip


class AllowedVectors(Mark, frozen=True):
    """Every Ax that the penalty allows, as far as it lies in the drawn plane."""

    role: Role


# From three heights to one point (marks/leap.js).


class HeightBars(Mark, frozen=True):
    """Each point's height, as a bar from the t axis."""

    names: Sequence[str]


class HeightAxes(Mark, frozen=True):
    """The numbered axes of ℝ³. They fade in as the bars start to move."""

    names: Sequence[str]


class LiftedBars(Mark, frozen=True):
    """The same bars on their way from side by side to head to tail, and b where they arrive."""

    name: str


class SetLine(Mark, frozen=True):
    """The line that the two sliders set, with its height at each point."""


class SweptPlane(Mark, frozen=True):
    """That line's heights as one point, with its trail, the plane that the trail lies in, and b."""

    name: str


# Charts against λ (marks/sweep.js).


class StrengthAxes(Mark, frozen=True):
    across: str
    up: str = ""


class StrengthMark(Mark, frozen=True):
    """An upright line at the present λ. Dragging it sets λ."""

    role: Role
    label: str
    """With a place for {value}."""
    grip: Grip


class CoefficientPaths(Mark, frozen=True):
    """A named curve for each penalised term."""

    term_names: Sequence[str]


class ErrorCurves(Mark, frozen=True):
    """The error of the fitted rows, and of those held out or left out in turn. The fields are labels."""

    fitted: str
    held_out: str
    left_out: str
    best: str
    """With a place for {value}."""
    best_endless: str
    """For an error that is still falling at the largest λ."""


# Two models (marks/pair.js).


class Rests(Mark, frozen=True):
    """e₁ against what is left of the added column, with the line through 0 that fits them."""

    label: str
    """With a place for {value}, the slope."""


# Marks that bring their own coordinates, for what only Python can compute (marks/given.js).


class Scatter(Mark, frozen=True):
    points: Coordinates
    role: Role
    size: float
    shape: DotShape = "circle"
    faint: bool = False


class Polyline(Mark, frozen=True):
    points: Coordinates
    role: Role
    label: str = ""
    dashed: bool = False
    faint: bool = False


class Patch(Mark, frozen=True):
    """A tinted area with these corners."""

    points: Coordinates
    role: Role


class ZeroCurve(Mark, frozen=True):
    """Where a function of two coordinates is 0."""

    across: Sequence[float]
    up: Sequence[float]
    heights: Sequence[Sequence[float | None]]
    """heights[i][j] is the function's value at (across[i], up[j]), or None if it has none."""
    role: Role
    label: str = ""


class LegendLine(Struct, frozen=True):
    label: str
    role: Role
    shape: DotShape


class Legend(Mark, frozen=True):
    lines: Sequence[LegendLine]
    top: float = 34
    """Pixels from the top of the picture to the first line."""
    line_height: float = 20
    indent: float = 0
    """A share of the picture's width. It gives way if the longest line would not fit."""
    columns: int = 1
    """One, if this many would not fit."""
