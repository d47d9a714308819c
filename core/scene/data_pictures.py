"""A file's rows as points, with the fit through them or the boundary between them, and their residuals."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np

from ..algebra.projection import Matrix, Vector
from ..model.inverse import inverse_of
from ..model.spelling import spelt
from ..model.terms import columns_in, float_values
from ..text.words import Words
from .cloud import Cloud, shortened
from .controls import toggle
from .language.conditions import On
from .language.marks import Mark, only_when
from .language.marks.axes import Axes, Cage
from .language.marks.given import Coordinates, Patch, Polyline, ZeroCurve
from .language.names import B, E, P, numbered
from .language.notes import note
from .language.pictures import Picture

Surface = Callable[[Matrix], Vector]
"""From rows of the inputs to a height."""
_CURVE_POINTS = 400
_MOST_TERMS_DRAWN = 8
_ROUNDING = 1e-9
"""On a level stretch, a step under this share of the height is rounding error and not a jump."""


def fit_pictures(words: Words, cloud: Cloud) -> list[Picture]:
    problem = cloud.problem
    fit, target = cloud.regression.solution.projection, shortened(spelt(problem.target, problem.names))
    b, p, e = (vector[cloud.sample] for vector in (fit.b, fit.p, fit.e))
    count, names, x = len(cloud.inputs), cloud.names, cloud.places
    is_implicit = not set(columns_in(problem.target)).isdisjoint(cloud.inputs)
    is_surface = count == 2 and not cloud.regression.groups
    across, second = numbered("input", 2)
    picture = Picture(
        id="fit",
        kind="points",
        title=words("data.fit"),
        space="given",
        marks=[],
        captions=[note(cloud.key(words))],
    )
    # Leverage is that of the plain fit.
    leverage = [] if cloud.regression.penalty else [toggle("leverage", words)]
    views = [*leverage]
    marks: list[Mark]
    original: list[Mark] = []
    if count <= 1 and not is_implicit:
        axes = Axes(names[0], target, across_ticks=cloud.ticks)
        marks = [axes, *_curves(cloud, cloud.fitted), *cloud.marks(words, [across, B], x, b)]
        if count and not cloud.regression.groups and 1 < len(problem.terms) <= _MOST_TERMS_DRAWN:
            marks += _term_curves(cloud)
            views.insert(0, toggle("terms", words))
        if count and (original := _in_original_scale(words, cloud)):
            views.insert(0, toggle("original", words))
    elif is_surface and (is_implicit or cloud.has_labels):
        if is_implicit:
            curve = _zero_curve(
                lambda places: cloud.fitted(places) - cloud.value_of(problem.target, places), x
            )
        else:
            curve = _zero_curve(cloud.fitted, x, words("data.boundary"))
        marks = [Axes(names[0], names[1]), *cloud.marks(words, [across, second], x), curve]
        picture["hasOneScale"] = is_implicit
    elif is_surface:
        marks = [
            Cage([*names, target]),
            *_mesh(cloud.fitted, x),
            *cloud.marks(words, [across, second, B], x, b),
        ]
        picture["id"] = "cloud"
    else:
        diagonal = Polyline([(float(end), float(end)) for end in (p.min(), p.max())], "fit")
        marks = [Axes(words("data.fitted"), target), diagonal, *cloud.marks(words, [P, B], p, b)]
        picture["title"] = words("data.against")
    residuals = [
        Axes(words("data.fitted"), "e"),
        Polyline([(float(p.min()), 0), (float(p.max()), 0)], "fit"),
        *cloud.marks(words, [P, E], p, e, role="error"),
    ]
    picture |= {"controls": [toggle("residuals", words)], "views": views}
    pictures = [picture | {"marks": marks, "when": ~On("residuals")}]
    if original:
        pictures[0]["when"] &= ~On("original")
        pictures.append(
            picture | {"id": "original", "marks": original, "when": ~On("residuals") & On("original")}
        )
    picture |= {
        "id": "residuals",
        "title": words("data.residuals"),
        "hasOneScale": False,
        "views": leverage,
    }
    return [*pictures, picture | {"marks": residuals, "when": On("residuals")}]


def _in_original_scale(words: Words, cloud: Cloud) -> list[Mark]:
    problem, undo = cloud.problem, inverse_of(cloud.problem)
    others = set(columns_in(problem.target)) - set(cloud.inputs)
    if not undo or len(others) > 1:
        return []
    (column,) = others

    def height(places: Matrix) -> Vector:
        rows = cloud.rows_at(places)
        rows[:, column] = cloud.fitted(places)
        return np.asarray(float_values(undo, list(rows.T)))

    y = problem.floats(column)[cloud.sample]
    axes = Axes(cloud.names[0], shortened(problem.names[column]))
    return [axes, *_curves(cloud, height), *cloud.marks(words, [], cloud.places, y)]


def _along(x: Vector) -> Vector:
    return np.linspace(x.min(), x.max(), _CURVE_POINTS)


def _curves(cloud: Cloud, height: Surface) -> list[Mark]:
    """One for each group, over its own rows' range."""
    marks: list[Mark] = []
    for group in cloud.groups:
        x = cloud.places[group.rows, 0]
        line = _along(x) if cloud.inputs else np.array([x.min() - 0.3, x.max() + 0.3])
        places = np.tile(group.numbers, (len(line), 1))
        if cloud.inputs:
            places = np.column_stack([line, places])
        marks += [Polyline(piece, group.role or "fit") for piece in _pieces(line, height(places))]
    return marks


def _term_curves(cloud: Cloud) -> list[Mark]:
    problem, line = cloud.problem, _along(cloud.places[:, 0])
    x = cloud.regression.solution.projection.coefficients
    marks = []
    for j, term in enumerate(problem.terms):
        pieces = _pieces(line, x[j] * np.broadcast_to(cloud.value_of(term, line[:, None]), line.shape))
        for piece in pieces:
            label = shortened(problem.term_names[j]) if piece is pieces[-1] else ""
            marks.append(Polyline(piece, "column", label, dashed=True))
    return only_when(On("terms"), marks)


def _pieces(x: Vector, y: Vector) -> list[Coordinates]:
    """A graph, broken where there is no value and where one step is far larger than both its neighbours."""
    with np.errstate(all="ignore"):
        steps = np.abs(np.diff(y))
        around = np.pad(steps, 1, constant_values=np.inf)
        is_break = ~np.isfinite(steps) | (
            steps > 5 * np.maximum(around[:-2], around[2:]) + _ROUNDING * np.abs(y[1:])
        )
    pieces = np.split(np.column_stack([x, y]), np.flatnonzero(is_break) + 1)
    return [piece.tolist() for piece in pieces if len(piece) > 1]


def _nodes(height: Surface, x: Matrix, count: int, margin: float = 0) -> Matrix:
    """The height over a square grid: shape (count, count, 3)."""
    low, high = x.min(axis=0), x.max(axis=0)
    grid = np.array(
        list(product(*np.linspace(low - margin * (high - low), high + margin * (high - low), count).T))
    )
    return np.column_stack([grid, height(grid)]).reshape(count, count, 3)


def _defined(points: Matrix) -> Coordinates:
    listed: list[list[float]] = points[np.isfinite(points).all(axis=1)].tolist()
    return listed


def _mesh(height: Surface, x: Matrix) -> list[Mark]:
    nodes = _nodes(height, x, 19)
    rim = np.concatenate([nodes[0], nodes[:, -1], nodes[-1, ::-1], nodes[::-1, 0]])
    lines = [*nodes[::3], *nodes.transpose(1, 0, 2)[::3]]
    wires = [Polyline(_defined(line), "fit", faint=True) for line in lines]
    return [Patch(_defined(rim), "fit"), *wires]


def _zero_curve(height: Surface, x: Matrix, label: str = "") -> ZeroCurve:
    nodes = _nodes(height, x, 61, margin=0.1)
    # Seven digits place the curve well within a pixel, and halve what is sent.
    heights = [
        [float(f"{value:.7g}") if math.isfinite(value) else None for value in line]
        for line in nodes[..., 2].tolist()
    ]
    return ZeroCurve(nodes[:, 0, 0].tolist(), nodes[0, :, 1].tolist(), heights, "fit", label)
