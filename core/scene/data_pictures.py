"""A file's rows as points, with the fit through them or the boundary between them, and their residuals."""

from itertools import product

import numpy as np

from ..algebra.projection import Matrix, Vector
from ..model.problem import Problem
from ..model.regression import Regression
from ..tables.arrays import Indices
from ..text.roles import Role
from ..text.words import Words
from .controls import toggle
from .parts import Mark, Picture

_CLASSES: tuple[tuple[int, Role, str], ...] = ((1, "data", "circle"), (-1, "ink", "square"))


def fit_pictures(words: Words, regression: Regression, sample: Indices) -> list[Picture]:
    problem, chosen, fit = regression.problem, regression.selection, regression.solution.projection
    names = [_shortened(regression.table.names[column]) for column in chosen.columns]
    x = np.column_stack([problem.floats(j)[sample] for j in range(len(names))])[:, :-1]
    b, p, count = fit.b[sample], fit.p[sample], x.shape[1]
    predictors = [f"column{chosen.intercept + j * chosen.degree}" for j in range(count)]
    has_labels = chosen.positive is not None
    key = [
        words("data.class_positive", label=_shortened(chosen.positive or "")),
        words("data.class_negative"),
    ]

    def cloud(vectors: list[str], *coordinates: Vector | Matrix) -> list[Mark]:
        points = np.column_stack(coordinates)
        dots = [Mark(kind="scatter", role="data", faint=True, points=points.tolist())]
        if has_labels:
            dots = [
                Mark(kind="scatter", role=role, shape=shape, faint=True, points=points[b == sign].tolist())
                for sign, role, shape in _CLASSES
            ]
        return [
            *dots,
            Mark(kind="meaning", through=vectors, labels=[words.notation[name].text for name in "bpe"]),
        ]

    if count == 1:
        line = np.linspace(x.min(), x.max(), 120)[:, None]
        curve = Mark(kind="polyline", role="fit", points=_points(line, problem.predict(line)))
        marks = [Mark(kind="grid", labels=names), curve, *cloud([*predictors, "b"], x, b)]
    elif count == 2 and has_labels:
        boundary = Mark(
            kind="segments", role="fit", points=_boundary(problem, x), label=words("data.boundary")
        )
        marks = [Mark(kind="grid", labels=names), *cloud(predictors, x), boundary]
    elif count == 2:
        marks = [Mark(kind="cage", labels=names), *_mesh(problem, x), *cloud([*predictors, "b"], x, b)]
    else:
        diagonal = Mark(kind="polyline", role="fit", points=[[float(end)] * 2 for end in (p.min(), p.max())])
        marks = [
            Mark(kind="grid", labels=[words("data.fitted"), names[-1]]),
            diagonal,
            *cloud(["p", "b"], p, b),
        ]
    residuals = [
        Mark(kind="grid", labels=[words("data.fitted"), "e"]),
        Mark(kind="polyline", role="fit", points=[(float(p.min()), 0), (float(p.max()), 0)]),
        Mark(kind="scatter", role="error", points=_points(p, fit.e[sample]), faint=True),
        Mark(kind="meaning", through=["p", "e"], labels=[words.notation[name].text for name in "bpe"]),
    ]
    shared = Picture(
        id="fit",
        title=words("data.fit" if count <= 2 else "data.against"),
        space="given",
        marks=marks,
        controls=[toggle("residuals", words)],
    )
    return [
        shared
        | {
            "id": "cloud" if count == 2 and not has_labels else "fit",
            "captions": [{"text": "\u2003".join(key), "when": []}] * has_labels,
            "when": ["!residuals"],
        },
        shared
        | {"id": "residuals", "title": words("data.residuals"), "marks": residuals, "when": ["residuals"]},
    ]


def _shortened(name: str) -> str:
    return name if len(name) <= 28 else name[:27] + "…"


def _points(*coordinates: Vector | Matrix) -> list[list[float]]:
    points: list[list[float]] = np.column_stack(coordinates).tolist()
    return points


def _nodes(problem: Problem, x: Matrix, count: int) -> Matrix:
    """The fit over a square grid: shape (count, count, 3)."""
    grid = np.array(list(product(*np.linspace(x.min(axis=0), x.max(axis=0), count).T)))
    return np.column_stack([grid, problem.predict(grid)]).reshape(count, count, 3)


def _mesh(problem: Problem, x: Matrix) -> list[Mark]:
    nodes = _nodes(problem, x, 19)
    rim = np.concatenate([nodes[0], nodes[:, -1], nodes[-1, ::-1], nodes[::-1, 0]])
    lines = [*nodes[::3], *nodes.transpose(1, 0, 2)[::3]]
    wires = [Mark(kind="polyline", role="fit", points=line.tolist(), faint=True) for line in lines]
    return [Mark(kind="sheet", role="fit", points=rim.tolist()), *wires]


def _boundary(problem: Problem, x: Matrix) -> list[list[float]]:
    """Where the fit is 0, as the two ends of its piece in each square of a grid."""
    nodes = _nodes(problem, x, 41)
    corners = np.stack([nodes[:-1, :-1], nodes[1:, :-1], nodes[1:, 1:], nodes[:-1, 1:]], axis=2).reshape(
        -1, 4, 3
    )
    following = np.roll(corners, -1, axis=1)
    is_crossed = (corners[..., 2] > 0) != (following[..., 2] > 0)
    start, end = corners[is_crossed], following[is_crossed]
    return _points((start + (end - start) * (start[:, 2:] / (start[:, 2:] - end[:, 2:])))[:, :2])
