"""The pictures of ridge and lasso, read from what they paint."""

import numpy as np
import pytest

from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from tests.cases import ask

ROWS = (("-1", "4"), ("0.5", "1"), ("2", "-3"))
TEAL, FIT, ERROR, DATA = "0,116,127", "8,122,75", "201,60,8", "11,99,197"


def ridge(rows=ROWS, **options):
    return TableWork("ridge", rows, options=Options(**options))


def sides_of(app, picture, colour):
    """The straight pieces of a colour's outlines, as their starts and their ends."""
    lines = app.strokes(picture, colour, 2)
    return np.vstack([line[:-1] for line in lines]), np.vstack([line[1:] for line in lines])


def nearest_on(sides, point):
    starts, ends = sides
    along = ends - starts
    shares = np.sum((point - starts) * along, axis=1) / np.maximum(np.sum(along**2, axis=1), 1e-12)
    feet = starts + np.clip(shares, 0, 1)[:, None] * along
    return feet[np.argmin(np.linalg.norm(feet - point, axis=1))]


def test_the_rim_passes_through_the_fit_and_the_contour_only_touches_it(bare):
    for penalty, order in [("ridge", 2), ("lasso", 1)]:
        app = bare(ridge(penalty=penalty, strength="2", penalise_constant=True))
        for dx, dy in [(0, 0), (-12, 9)]:
            before = app.value("rim")
            app.drag("rim", dx, dy)
            assert (app.value("rim") > before) == bool(dx)
            rim, contour = (sides_of(app, "coefficients", colour) for colour in (TEAL, ERROR))
            [[fit]] = app.painted("coefficients", "dot", colour=FIT)
            centre = (rim[0].min(axis=0) + rim[0].max(axis=0)) / 2
            radius = np.linalg.norm(fit - centre, order)
            assert np.linalg.norm(rim[0] - centre, order, axis=1) == pytest.approx(radius, abs=0.2)
            assert nearest_on(contour, fit) == pytest.approx(fit, abs=0.2)
            assert np.linalg.norm(contour[0] - centre, order, axis=1).min() > radius - 0.2
            x = np.array(app.coefficients())
            assert (fit - centre) / radius == pytest.approx(x * [1, -1] / np.linalg.norm(x, order), abs=0.01)


@pytest.mark.parametrize("options", [{"penalise_constant": True}, {}, {"degree": 3}])
def test_seen_from_above_the_fit_is_the_rims_nearest_point_to_b(bare, options):
    rows = (*ROWS, ("1", "3"), ("0", "-2"))
    for penalty in ("ridge", "lasso"):
        app = bare(ridge(rows, penalty=penalty, strength="4", **options))
        app.page.locator('[data-picture=columns] [data-control="above"]').dispatch_event("click")
        app.page.evaluate("new Promise(requestAnimationFrame)")
        [[b]] = app.painted("columns", "dot", colour=DATA)
        [e] = app.strokes("columns", ERROR, 3)
        assert np.linalg.norm(b - e[0]) > 5
        assert nearest_on(sides_of(app, "columns", TEAL), b) == pytest.approx(e[0], abs=1)


def test_the_keys_take_the_rim_to_both_ends_and_no_camera_moves(bare):
    app = bare(ridge(penalty="lasso", strength="2", penalise_constant=True))
    places = [app.place("b").tolist(), app.place("point-0").tolist()]
    rim = app.page.locator('[data-handle="rim"]')
    for _ in range(7):
        rim.press("Shift+ArrowLeft")
    assert app.coefficients() == [0, 0]
    assert [app.place("b").tolist(), app.place("point-0").tolist()] == places
    for _ in range(9):
        rim.press("Shift+ArrowUp")
    assert app.value("rim") == [0]
    assert app.coefficients() == pytest.approx(app.fitted_by_numpy())


def test_the_best_strength_is_the_one_that_refitting_without_each_point_finds(run):
    t, y = np.linspace(-1, 1, 8), np.array([0.3, -0.9, -0.4, -0.6, 0.5, 0.2, 1.1, 0.4])
    A = np.vander(t, 5, increasing=True)

    def left_out_error(strength):
        cost = strength * np.diag([0, 1, 1, 1, 1])
        kept = [(np.delete(A, i, axis=0), np.delete(y, i)) for i in range(len(y))]
        fits = [np.linalg.solve(rest.T @ rest + cost, rest.T @ target) for rest, target in kept]
        return np.sqrt(np.mean((y - np.sum(A * fits, axis=1)) ** 2))

    rows = tuple((str(across), str(up)) for across, up in zip(t, y, strict=True))
    scene = ask(ridge(rows, degree=4))["scene"]
    script = """async ([rows, problem]) => {
        const { solve } = await import("/web/maths/problem.js");
        return m.errorsOf(solve(rows, problem).fits).best;
    }"""
    [best] = run("/web/maths/sweep.js", script, [[rows, scene["problems"]["main"]]])
    assert best["unseen"] == pytest.approx(left_out_error(best["strength"]))
    assert best["unseen"] <= min(map(left_out_error, np.logspace(-6, 4, 200))) + 1e-9
