"""Your data: the fit, its residuals and its column space. Nothing here is dragged, so Python draws it all."""

import math
from itertools import product

import numpy as np
from msgspec import to_builtins

from ..algebra.frame import true_frame
from ..algebra.projection import Matrix, Projection, Vector, length
from ..model.regression import Regression
from ..model.terms import polynomial_terms
from ..text.numerals import readable
from ..text.words import Words
from .columns import column_picture
from .parts import (
    Mark,
    Note,
    Picture,
    Readout,
    Scene,
    note,
)

MOST_DRAWN = 1500


def data_scene(words: Words, regression: Regression) -> Scene:
    fit, problem = regression.solution.projection, regression.problem
    n, k = fit.A.shape
    sample = np.sort(np.random.default_rng(0).choice(n, min(n, MOST_DRAWN), replace=False))
    names = [_shortened(regression.table.names[column]) for column in regression.selection.columns]
    x = np.column_stack([problem.floats(j)[sample] for j in range(len(names))])[:, :-1]
    b, p = fit.b[sample], fit.p[sample]
    residuals = [
        Mark(kind="grid", labels=[words("data.fitted"), "e"]),
        Mark(kind="polyline", role="fit", points=[(float(p.min()), 0), (float(p.max()), 0)]),
        Mark(kind="scatter", role="error", points=_points(p, fit.e[sample]), faint=True),
    ]
    rows, geometry = _in_three_rows(fit)
    return {
        "rows": rows,
        "problems": {"main": geometry},
        "pictures": [
            _fit_picture(regression, x, b, p, names, words),
            Picture(id="residuals", title=words("data.residuals"), space="given", marks=residuals),
            column_picture(words, n, k, has_constant=problem.has_constant),
        ],
        "readouts": _readouts(regression, words),
        "hints": [note(words("data.hint"))],
        "notes": _notes(regression, len(sample), words),
    }


def _notes(regression: Regression, drawn: int, words: Words) -> list[Note]:
    if drawn < len(regression.problem.rows):
        return [note(words("data.sampled", shown=f"{drawn:,}", count=f"{len(regression.problem.rows):,}"))]
    if regression.solution.r_squared is None:
        return [note(words("regression.no_variation"))]
    if not regression.problem.has_constant:
        return [note(words("data.try_uncentred"))]
    return [note(words("fit.centred"), "camera:columns=centre"), note(words("data.try"))]


def _shortened(name: str) -> str:
    return name if len(name) <= 28 else name[:27] + "…"


def _points(*coordinates: Vector | Matrix) -> list[list[float]]:
    points: list[list[float]] = np.column_stack(coordinates).tolist()
    return points


def _fit_picture(
    regression: Regression, x: Matrix, b: Vector, p: Vector, names: list[str], words: Words
) -> Picture:
    count = x.shape[1]
    cloud = Mark(kind="scatter", role="data", faint=True)
    if count == 1:
        line = np.linspace(x.min(), x.max(), 120)[:, None]
        curve = Mark(kind="polyline", role="fit", points=_points(line, regression.problem.predict(line)))
        marks = [Mark(kind="grid", labels=names), curve, cloud | {"points": _points(x, b)}]
    elif count == 2:
        marks = [Mark(kind="cage", labels=names), *_mesh(regression, x), cloud | {"points": _points(x, b)}]
    else:
        diagonal = Mark(kind="polyline", role="fit", points=[[float(end)] * 2 for end in (p.min(), p.max())])
        marks = [
            Mark(kind="grid", labels=[words("data.fitted"), names[-1]]),
            diagonal,
            cloud | {"points": _points(p, b)},
        ]
    title = words("data.fit" if count <= 2 else "data.against")
    return Picture(id="cloud" if count == 2 else "fit", title=title, space="given", marks=marks)


def _mesh(regression: Regression, x: Matrix) -> list[Mark]:
    steps = np.linspace(x.min(axis=0), x.max(axis=0), 19)
    grid = np.array(list(product(*steps.T)))
    nodes = np.column_stack([grid, regression.problem.predict(grid)]).reshape(19, 19, 3)
    rim = np.concatenate([nodes[0], nodes[:, -1], nodes[-1, ::-1], nodes[::-1, 0]])
    lines = [*nodes[::3], *nodes.transpose(1, 0, 2)[::3]]
    wires = [Mark(kind="polyline", role="fit", points=line.tolist(), faint=True) for line in lines]
    return [Mark(kind="sheet", role="fit", points=rim.tolist()), *wires]


def _in_three_rows(fit: Projection) -> tuple[list[list[str]], dict[str, object]]:
    """The same geometry as a problem in ℝ³, on one scale for every vector."""
    frame = true_frame(fit)
    scale = length(fit.b) or 1.0
    columns = frame.coordinates(fit.A) / scale
    # Only the first two columns are drawn, but if they are parallel the plane needs another.
    kept = list(
        dict.fromkeys([0, min(1, fit.A.shape[1] - 1), *(int(np.abs(row).argmax()) for row in columns[:2])])
    )
    p, e = frame.coordinates(fit.p) / scale, frame.coordinates(fit.e) / scale
    if length(e) < 1e-14:
        e[:] = 0
    rows = [[repr(entry) for entry in row] for row in _points(columns[:, kept], p + e)]
    answer = {"x": [0] * len(kept), "p": p.tolist(), "e": e.tolist(), "rank": fit.rank, "nullSpace": []}
    return rows, {
        "terms": to_builtins(polynomial_terms(range(len(kept)), intercept=False)),
        "target": len(kept),
        "answer": answer,
    }


def _readouts(regression: Regression, words: Words) -> list[Readout]:
    fit, r_squared = regression.solution.projection, regression.solution.r_squared
    undefined = words("stage.undefined")

    def degrees(radians: float | None) -> str:
        return undefined if radians is None else f"{readable(math.degrees(radians))}°"

    def size(value: float) -> str:
        return readable(value) if math.isfinite(value) else "∞"

    name = words("fit.r_squared" if regression.problem.has_constant else "fit.r_squared_uncentred")
    centred = None if r_squared is None else math.acos(math.sqrt(min(1, max(0, r_squared))))
    texts = [
        words("data.rank", rank=fit.rank, count=len(regression.term_names)),
        words("stability.condition", number=size(regression.solution.condition_number)),
        *(
            []
            if regression.correct is None
            else [words("data.correct", count=regression.correct, rows=len(regression.problem.rows))]
        ),
    ]
    first = f"{name} = {undefined if r_squared is None else readable(r_squared)}"
    return [
        Readout(kind="text", role="fit", id="coefficients", label=first, values=fit.coefficients.tolist()),
        Readout(kind="text", role="error", label=f"‖e‖² = {size(regression.solution.sse)}"),
        Readout(
            kind="text",
            role="ink",
            label=words("data.angle", angle=degrees(fit.angle)),
            when=["!camera:columns=centre"],
        ),
        Readout(
            kind="text",
            role="ink",
            label=f"{words('fit.centred_angle')} = {degrees(centred)}",
            when=["camera:columns=centre"],
        ),
        *(Readout(kind="text", role="ink", label=text) for text in texts),
    ]
