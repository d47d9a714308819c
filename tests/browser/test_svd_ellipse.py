"""The circle and its ellipse, and the ring of doubt, under the hand."""

import numpy as np
import pytest

from scripts.harness import handle
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import View
from tests.cases import table

INK, TEAL, ROSE, BLUE = "31,36,48", "0,116,127", "194,32,111", "11,99,197"
NAMES = {"v₁", "v₂", "σ₁u₁", "σ₂u₂"}


def svd(text, **switches):
    return TableWork("svd", table(text), view=View(switches=switches))


def semi_axes(outline):
    return np.linalg.svd(outline[:-1] - outline[:-1].mean(axis=0))[1]


def pair_in(app, picture):
    """Each arrow's direction on the screen."""
    shafts = np.array([np.diff(app.strokes(picture, colour, 3.4)[0], axis=0)[0] for colour in (TEAL, ROSE)])
    return shafts / np.linalg.norm(shafts, axis=1, keepdims=True)


def names(app):
    return NAMES & {label.removeprefix("−") for label in app.labels()}


def move(app, place):
    app.page.mouse.move(*place)
    app.drawn()


def round_about(centre, start, degrees):
    turned = complex(*(start - centre)) * np.exp(1j * np.radians(degrees))
    return centre + np.array([turned.real, turned.imag])


def origin_of(app, picture):
    box = app.page.locator(f"[data-picture={picture}] .sf-plot").bounding_box()
    return app.strokes(picture, TEAL, 3.4)[0][0] + [box["x"], box["y"]]


def test_the_names_come_only_with_the_right_angle(bare):
    app = bare(svd("2 1 1; -1 1 2; 1 2 0", topic="ellipse"))
    sigma = np.linalg.svd(app.quantity("A"))[1]
    long, short = semi_axes(app.strokes("columns", INK, 2.2)[0])
    assert long / short == pytest.approx(sigma[0] / sigma[1], rel=1e-3)
    centre, start = origin_of(app, "coefficients"), app.place("pair")
    move(app, start)
    app.page.mouse.down()
    seen = set()
    for degrees in range(5, 65, 4):
        move(app, round_about(centre, start, degrees))
        is_right = abs(np.dot(*pair_in(app, "columns"))) < 2e-3
        assert names(app) == (NAMES if is_right else set())
        seen.add(is_right)
    app.page.mouse.up()
    assert seen == {True, False}
    app.page.locator(handle("pair")).focus()
    for _ in range(15):
        app.page.keyboard.press("ArrowLeft")
        app.drawn()
        if names(app):
            break
    assert names(app) == NAMES
    assert abs(np.linalg.svd(app.quantity("A"))[2] @ app.value("pair")).max() == pytest.approx(1)


def test_nothing_flips_as_a_column_goes_round(bare):
    app = bare(svd("2 0 1; 0 1 2", topic="ellipse", turn="0"))
    # Not round 0, so that A keeps its rank while v₁ and v₂ swing from side to side.
    start = app.place("a2")
    centre = start + (start - origin_of(app, "columns")) * 0.3
    move(app, start)
    app.page.mouse.down()
    before = [pair_in(app, picture) for picture in ("coefficients", "columns")]
    for degrees in [*range(15, 375, 15), None]:
        if degrees:
            move(app, round_about(centre, start, degrees))
        else:
            app.page.mouse.up()
            app.drawn()
        after = [pair_in(app, picture) for picture in ("coefficients", "columns")]
        assert np.sum(np.multiply(before, after), axis=2).min() > 0.8, degrees
        before = after
    assert names(app) == NAMES


def test_every_pair_works_with_equal_singular_values(bare):
    app = bare(svd("1 2 3; 2 1 0; 2 -2 3", topic="ellipse"))
    assert np.dot(*pair_in(app, "columns")) == pytest.approx(0, abs=2e-3)
    assert app.page.get_by_text("every pair works").is_visible()


def test_the_ring_comes_back_long_until_the_last_term_is_dropped(bare):
    app = bare(svd("2 2 2; 1 1.5 2; 1 0.5 3", topic="doubt"))
    A, b = app.quantity("A"), app.quantity("b")
    U, sigma, _ = np.linalg.svd(A)
    long, short = semi_axes(app.strokes("coefficients", BLUE, 2.2)[0])
    assert long / short == pytest.approx(sigma[0] / sigma[1], rel=1e-2)
    app.page.get_by_text("Drop the smallest σ").click()
    app.drawn()
    assert not app.strokes("coefficients", BLUE, 2.2)
    error = np.linalg.norm(b - U[:, 0] * (U[:, 0] @ b))
    assert app.page.get_by_text(f"‖e‖ of xₜ = {error:.4g}").is_visible()


def test_a_column_turned_toward_the_other_lengthens_the_ring_and_keeps_the_plane(bare):
    app = bare(svd("2 -1 1; 1 3 4; 0 1 -2", topic="doubt"))
    p, start, end = app.quantity("p"), app.place("a2"), app.place("a1")
    app.drag("a2", *(0.85 * (end - start)))
    assert np.linalg.cond(app.quantity("A")) > 6
    assert app.quantity("p") == pytest.approx(p)


def test_the_signs_that_a_drag_left_outlast_pythons_answer(visit):
    app = visit(svd("2 0.5 1; 0 1 2", topic="ellipse", turn="0"))
    app.drag("a2", *(-2 * (app.place("a2") - origin_of(app, "columns")) * [1, 0]), release=False)
    V = app.quantity("V")
    assert V[0, 1] < 0
    app.page.mouse.up()
    app.settle()
    assert app.quantity("V") == pytest.approx(V)
