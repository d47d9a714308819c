"""A file's rows as points, with the fit through them or the boundary between them, and their residuals."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from ..algebra.projection import Matrix, Vector
from ..model.inverse import inverse_of
from ..model.spelling import spelt
from ..model.terms import columns_in, float_values
from ..text.words import Words
from .cloud import Cloud, shortened
from .controls import toggle
from .language.conditions import ALWAYS, On
from .parts import Mark, Picture, note

Surface = Callable[[Matrix], Vector]
"""From rows of the inputs to a height."""
_CURVE_POINTS = 400
_MOST_TERMS_DRAWN = 8


def fit_pictures(words: Words, cloud: Cloud) -> list[Picture]:
    problem = cloud.problem
    fit, target = problem.solve().projection, shortened(spelt(problem.target, problem.names))
    b, p, e = (vector[cloud.sample] for vector in (fit.b, fit.p, fit.e))
    count, names, x = len(cloud.inputs), cloud.names, cloud.places
    is_implicit = not set(columns_in(problem.target)).isdisjoint(cloud.inputs)
    is_surface = count == 2 and not cloud.regression.groups
    fitted, original = cloud.fitted, []
    picture = Picture(
        id="fit", title=words("data.fit"), space="given", marks=[], captions=[note(cloud.key(words))]
    )
    views = [toggle("leverage", words)]
    if count <= 1 and not is_implicit:
        axes = Mark(kind="grid", labels=[*names, target]) | cloud.ticks
        marks = [axes, *_curves(cloud, fitted), *cloud.marks(words, ["input", "b"], x, b)]
        if count and not cloud.regression.groups and 1 < len(problem.terms) <= _MOST_TERMS_DRAWN:
            marks += _term_curves(cloud)
            views.insert(0, toggle("terms", words))
        if count and (original := _in_original_scale(words, cloud)):
            views.insert(0, toggle("original", words))
    elif is_surface and (is_implicit or cloud.has_labels):
        level = (
            (lambda places: fitted(places) - cloud.value_of(problem.target, places))
            if is_implicit
            else fitted
        )
        line = Mark(
            kind="segments",
            role="fit",
            points=_boundary(level, x),
            label=words("data.boundary") * (not is_implicit),
        )
        marks = [Mark(kind="grid", labels=names), *cloud.marks(words, ["input", "input1"], x), line]
        picture["equal"] = is_implicit
    elif is_surface:
        dots = cloud.marks(words, ["input", "input1", "b"], x, b)
        marks = [Mark(kind="cage", labels=[*names, target]), *_mesh(fitted, x), *dots]
        picture["id"] = "cloud"
    else:
        diagonal = Mark(kind="polyline", role="fit", points=[[float(end)] * 2 for end in (p.min(), p.max())])
        marks = [
            Mark(kind="grid", labels=[words("data.fitted"), target]),
            diagonal,
            *cloud.marks(words, ["p", "b"], p, b),
        ]
        picture["title"] = words("data.against")
    residuals = [
        Mark(kind="grid", labels=[words("data.fitted"), "e"]),
        Mark(kind="polyline", role="fit", points=[(float(p.min()), 0), (float(p.max()), 0)]),
        *cloud.marks(words, ["p", "e"], p, e, role="error"),
    ]
    picture |= {"controls": [toggle("residuals", words)], "views": views}
    return [
        picture | {"marks": marks, "when": ~On("residuals") & (~On("original") if original else ALWAYS)},
        *[picture | {"id": "original", "marks": original, "when": ~On("residuals") & On("original")}]
        * bool(original),
        picture
        | {
            "id": "residuals",
            "title": words("data.residuals"),
            "marks": residuals,
            "when": On("residuals"),
            "equal": False,
            "views": views[-1:],
        },
    ]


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
    grid = Mark(kind="grid", labels=[*cloud.names, shortened(problem.names[column])])
    return [grid, *_curves(cloud, height), *cloud.marks(words, [], cloud.places, y)]


def _along(x: Vector) -> Vector:
    return np.linspace(x.min(), x.max(), _CURVE_POINTS)


def _curves(cloud: Cloud, height: Surface) -> list[Mark]:
    """One for each group, over its own rows' range."""
    marks = []
    for group in cloud.groups:
        x = cloud.places[group.rows, 0]
        line = _along(x) if cloud.inputs else np.array([x.min() - 0.3, x.max() + 0.3])
        heights = height(
            np.column_stack([line, np.tile(group.numbers, (len(line), 1))])[:, (not cloud.inputs) :]
        )
        marks += _graph(
            line,
            heights,
            Mark(kind="polyline", role=group.role or "fit"),
        )
    return marks


def _term_curves(cloud: Cloud) -> list[Mark]:
    problem, line = cloud.problem, _along(cloud.places[:, 0])
    x = problem.solve().projection.coefficients
    return [
        mark
        for j, term in enumerate(problem.terms)
        for mark in _graph(
            line,
            x[j] * np.broadcast_to(cloud.value_of(term, line[:, None]), line.shape),
            Mark(
                kind="polyline",
                role="column",
                dashed=True,
                label=shortened(problem.term_names[j]),
                when=On("terms"),
            ),
        )
    ]


def _graph(x: Vector, y: Vector, style: Mark) -> list[Mark]:
    """In pieces, broken where there is no value and where one step is far larger than both its neighbours."""
    with np.errstate(all="ignore"):
        steps = np.abs(np.diff(y))
        around = np.pad(steps, 1, constant_values=np.inf)
        is_break = ~np.isfinite(steps) | (
            steps > 5 * np.maximum(around[:-2], around[2:]) + 1e-9 * np.abs(y[1:])
        )
    pieces = [
        piece for piece in np.split(np.column_stack([x, y]), np.flatnonzero(is_break) + 1) if len(piece) > 1
    ]
    return [
        style | {"points": piece.tolist()} | ({} if piece is pieces[-1] else {"label": ""})
        for piece in pieces
    ]


def _nodes(height: Surface, x: Matrix, count: int, margin: float = 0) -> Matrix:
    """The height over a square grid: shape (count, count, 3)."""
    low, high = x.min(axis=0), x.max(axis=0)
    grid = np.array(
        list(product(*np.linspace(low - margin * (high - low), high + margin * (high - low), count).T))
    )
    return np.column_stack([grid, height(grid)]).reshape(count, count, 3)


def _defined(points: Matrix) -> Sequence[Sequence[float]]:
    listed: list[list[float]] = points[np.isfinite(points).all(axis=1)].tolist()
    return listed


def _mesh(height: Surface, x: Matrix) -> list[Mark]:
    nodes = _nodes(height, x, 19)
    rim = np.concatenate([nodes[0], nodes[:, -1], nodes[-1, ::-1], nodes[::-1, 0]])
    lines = [*nodes[::3], *nodes.transpose(1, 0, 2)[::3]]
    wires = [Mark(kind="polyline", role="fit", points=_defined(line), faint=True) for line in lines]
    return [Mark(kind="sheet", role="fit", points=_defined(rim)), *wires]


def _boundary(height: Surface, x: Matrix) -> Sequence[Sequence[float]]:
    """Where the height is 0, as the two ends of its piece in each square of a grid."""
    nodes = _nodes(height, x, 61, 0.1)
    corners = np.stack([nodes[:-1, :-1], nodes[1:, :-1], nodes[1:, 1:], nodes[:-1, 1:]], axis=2).reshape(
        -1, 4, 3
    )
    corners = corners[np.isfinite(corners).all(axis=(1, 2))]
    following = np.roll(corners, -1, axis=1)
    is_crossed = (corners[..., 2] > 0) != (following[..., 2] > 0)
    start, end = corners[is_crossed], following[is_crossed]
    return _defined((start + (end - start) * (start[:, 2:] / (start[:, 2:] - end[:, 2:])))[:, :2])
