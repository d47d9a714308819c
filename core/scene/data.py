"""Your data: the fit, its residuals and its column space. Nothing here is dragged, so Python draws it all."""

import math
from itertools import product

import numpy as np

from ..frame import true_frame
from ..numerals import readable
from ..projection import Matrix, Projection, Vector, length
from ..regression import Regression
from ..tables import Table
from ..words import Words
from ..work import Work
from .columns import column_picture
from .parts import Mark, Note, Picture, Readout, Scene, blank_scene, note

MOST_DRAWN = 1500


def data_scene(work: Work, words: Words, table: Table, regression: Regression) -> Scene:
    fit, model = regression.projection, regression.model
    n, k = fit.A.shape
    sample = np.sort(np.random.default_rng(0).choice(n, min(n, MOST_DRAWN), replace=False))
    names = [_shortened(table.names[column]) for column in (*model.predictors, model.target)]
    x, b, p = regression.predictor_values[sample], fit.b[sample], fit.p[sample]
    residuals = [
        Mark(kind="grid", labels=[words("data.fitted"), "e"]),
        Mark(kind="polyline", role="fit", points=[(float(p.min()), 0), (float(p.max()), 0)]),
        Mark(kind="scatter", role="error", points=_points(p, fit.e[sample]), faint=True),
    ]
    rows, geometry = _in_three_rows(fit)
    return blank_scene(work, words) | {
        "rows": rows,
        "models": {"main": geometry},
        "pictures": [
            _fit_picture(regression, x, b, p, names, words),
            Picture(id="residuals", title=words("data.residuals"), space="given", marks=residuals),
            column_picture(words, n, k, has_constant=model.intercept),
        ],
        "readouts": _readouts(regression, words),
        "hints": [note(words("data.hint"))],
        "notes": _notes(regression, len(sample), words),
    }


def _notes(regression: Regression, drawn: int, words: Words) -> list[Note]:
    if drawn < regression.rows_used:
        return [note(words("data.sampled", shown=f"{drawn:,}", count=f"{regression.rows_used:,}"))]
    if regression.r_squared is None:
        return [note(words("regression.no_variation"))]
    if not regression.model.intercept:
        return [note(words("data.try_uncentred"))]
    return [note(words("fit.centred"), "columns=centre"), note(words("data.try"))]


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
        curve = Mark(kind="polyline", role="fit", points=_points(line, _surface(regression, x, p, line)))
        marks = [Mark(kind="grid", labels=names), curve, cloud | {"points": _points(x, b)}]
    elif count == 2:
        marks = [Mark(kind="cage", labels=names), *_mesh(regression, x, p), cloud | {"points": _points(x, b)}]
    else:
        diagonal = Mark(kind="polyline", role="fit", points=[[float(end)] * 2 for end in (p.min(), p.max())])
        marks = [
            Mark(kind="grid", labels=[words("data.fitted"), names[-1]]),
            diagonal,
            cloud | {"points": _points(p, b)},
        ]
    title = words("data.fit" if count <= 2 else "data.against")
    return Picture(id="cloud" if count == 2 else "fit", title=title, space="given", marks=marks)


def _mesh(regression: Regression, x: Matrix, p: Vector) -> list[Mark]:
    steps = np.linspace(x.min(axis=0), x.max(axis=0), 19)
    grid = np.array(list(product(*steps.T)))
    nodes = np.column_stack([grid, _surface(regression, x, p, grid)]).reshape(19, 19, 3)
    rim = np.concatenate([nodes[0], nodes[:, -1], nodes[-1, ::-1], nodes[::-1, 0]])
    lines = [*nodes[::3], *nodes.transpose(1, 0, 2)[::3]]
    wires = [Mark(kind="polyline", role="fit", points=line.tolist(), faint=True) for line in lines]
    return [Mark(kind="sheet", role="fit", points=rim.tolist()), *wires]


def _surface(regression: Regression, x: Matrix, p: Vector, at: Matrix) -> Vector:
    """The fit at other places. Powers of years cancel, so a unique fit is rebuilt from its values."""
    model = regression.model
    if regression.projection.is_unique and model.degree > 1:
        low, high = x.min(axis=0), x.max(axis=0)

        def basis(points: Matrix) -> Matrix:
            unit = (2 * points - low - high) / np.where(high > low, high - low, 1)
            shapes = np.polynomial.chebyshev.chebvander(unit, model.degree - (not model.intercept))
            return (
                shapes if model.intercept else shapes * (points / np.abs(x).max(axis=0))[..., None]
            ).reshape(len(points), -1)

        return np.asarray(basis(at) @ np.linalg.lstsq(basis(x), p)[0])
    place = {column: j for j, column in enumerate(model.predictors)}
    terms = [at[:, place.get(column, 0)] ** power for column, power in regression.terms]
    return np.asarray(np.column_stack(terms) @ regression.coefficients)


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
    return rows, {"terms": [(j, 1) for j in range(len(kept))], "target": len(kept), "answer": answer}


def _readouts(regression: Regression, words: Words) -> list[Readout]:
    fit, r_squared = regression.projection, regression.r_squared
    undefined = words("stage.undefined")

    def degrees(radians: float | None) -> str:
        return undefined if radians is None else f"{readable(math.degrees(radians))}°"

    def size(value: float) -> str:
        return readable(value) if math.isfinite(value) else "∞"

    name = words("fit.r_squared" if regression.model.intercept else "fit.r_squared_uncentred")
    centred = None if r_squared is None else math.acos(math.sqrt(min(1, max(0, r_squared))))
    texts = [
        words("data.rank", rank=regression.rank, count=len(regression.terms)),
        words("stability.condition", number=size(regression.condition_number)),
        *(
            []
            if regression.correct is None
            else [words("data.correct", count=regression.correct, rows=regression.rows_used)]
        ),
    ]
    first = f"{name} = {undefined if r_squared is None else readable(r_squared)}"
    return [
        Readout(
            kind="text", role="fit", id="coefficients", label=first, values=regression.coefficients.tolist()
        ),
        Readout(kind="text", role="error", label=f"‖e‖² = {size(regression.sse)}"),
        Readout(
            kind="text",
            role="ink",
            label=words("data.angle", angle=degrees(fit.angle)),
            when=["!columns=centre"],
        ),
        Readout(
            kind="text",
            role="ink",
            label=f"{words('fit.centred_angle')} = {degrees(centred)}",
            when=["columns=centre"],
        ),
        *(Readout(kind="text", role="ink", label=text) for text in texts),
    ]
