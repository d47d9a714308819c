"""The two spaces of A, read from what they paint."""

import numpy as np
import pytest

from spanfit.core.state.table_work import TableWork
from tests.cases import table

DATA, FIT, GUESS, COLUMN = "11,99,197", "8,122,75", "150,100,0", "122,69,194"
ERROR, TEAL, ROSE, INK = "201,60,8", "0,116,127", "194,32,111", "31,36,48"
LEFT, RIGHT = "coefficients", "columns"
RANK_1 = "1 2 7; 1 2 3"
LARGE = "1 1 0 -1 1; 1 1 0 0 3; 1 1 0 1 2; 1 0 1 -1 2; 1 0 1 0 5; 1 0 1 1 5"


def svd(text):
    return TableWork("svd", table(text))


def dot(app, picture, colour):
    """From the picture's origin, with its second coordinate upward."""
    origin, place = (app.painted(picture, "dot", colour=each)[0][0] for each in (INK, colour))
    return (place - origin) * [1, -1]


def tip(app, picture, colour):
    """Of the one arrow of this colour, likewise."""
    [head] = [area for area in app.painted(picture, "area", colour=colour) if len(area) == 3]
    return (head[0] - app.painted(picture, "dot", colour=INK)[0][0]) * [1, -1]


def direction(app, picture, colour, width=7):
    """Of the longest line of this colour and width."""
    lines = app.painted(picture, "line", colour=colour, width=width)
    along = max((line[-1] - line[0] for line in lines), key=np.linalg.norm) * [1, -1]
    return along / np.linalg.norm(along)


def test_the_subspaces_are_perpendicular_and_b_comes_back_to_the_nearest_solution(bare):
    app = bare(svd(RANK_1))
    assert {"row space, dim 1", "N(A), dim 1", "column space, dim 1", "N(Aᵀ), dim 1"} <= set(app.labels())
    for dx, dy in [(0, 0), (-60, 35)]:
        app.drag("b", dx, dy)
        A, b = app.quantity("A"), app.value("b")
        assert (list(b) != [7, 3]) == bool(dx)
        shortest = np.linalg.pinv(A) @ b
        left = np.linalg.norm(dot(app, LEFT, GUESS)) / np.linalg.norm(app.value("x"))
        right = np.linalg.norm(dot(app, RIGHT, DATA)) / np.linalg.norm(b)
        assert tip(app, LEFT, FIT) == pytest.approx(left * shortest, abs=0.2)
        assert tip(app, RIGHT, FIT) == pytest.approx(right * A @ shortest, abs=0.2)
        assert A @ direction(app, LEFT, ROSE) == pytest.approx(0, abs=1e-3)
        assert A @ direction(app, LEFT, FIT, 2) == pytest.approx(0, abs=1e-3)
        assert A.T @ direction(app, RIGHT, ERROR) == pytest.approx(0, abs=1e-3)
        assert direction(app, LEFT, TEAL) @ direction(app, LEFT, ROSE) == pytest.approx(0, abs=1e-3)
        assert direction(app, RIGHT, COLUMN) @ direction(app, RIGHT, ERROR) == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize("rows", [RANK_1, "1 0 1 1; 0 1 1 2", "1 2 2 6", LARGE])
def test_an_unsteady_hand_slides_x_while_ax_stands_still(bare, rows):
    app = bare(svd(rows))
    A = app.quantity("A")
    for _ in ("on the solutions", "on a parallel of its own"):
        x, image = np.array(app.value("x")), dot(app, RIGHT, GUESS)
        dx, dy = 0.4 * (dot(app, LEFT, GUESS) - tip_of_row_part(app)) * [-1, 1]
        app.drag("x", dx + 3, dy + 3)
        assert np.linalg.norm(app.value("x") - x) > 0.1
        assert A @ app.value("x") == pytest.approx(A @ x, abs=1e-9)
        assert dot(app, RIGHT, GUESS) == pytest.approx(image, abs=0.05)
        app.drag("x", *(0.3 * tip_of_row_part(app) * [-1, 1]))
        assert np.linalg.norm(dot(app, RIGHT, GUESS) - image) > 10


def tip_of_row_part(app):
    """Where x's drop onto the row space starts."""
    [drop] = app.painted(LEFT, "line", colour=ROSE, width=3)
    return (drop[0] - app.painted(LEFT, "dot", colour=INK)[0][0]) * [1, -1]


def test_one_pair_of_keys_leaves_ax_still_and_the_other_finds_the_solutions_again(bare):
    app = bare(svd(RANK_1))
    A = app.quantity("A")
    app.page.locator("[data-handle=x]").focus()
    for key, is_solution in [("ArrowLeft", True), ("ArrowUp", False), ("ArrowDown", True)]:
        before = app.value("x")
        app.page.keyboard.press(key)
        assert app.value("x") != before
        assert np.allclose(A @ app.value("x"), [5, 5], atol=1e-9) == is_solution


def test_a_view_of_six_dimensions_has_true_lengths_and_angles(bare):
    app = bare(svd(LARGE))
    app.drag("x", -50, 10)
    app.drag("b", -30, -40)
    A, b = app.quantity("A"), np.array(app.value("b"))
    true = np.array([b, A @ np.linalg.pinv(A) @ b, A @ app.value("x")])
    picture, seen = app.page.locator(f"[data-picture={RIGHT}]"), {}
    assert "2D of the column space and 1D of N(Aᵀ)" in picture.inner_text()
    for view in ("edge", "above"):
        picture.locator(".sf-opener").click()
        picture.locator(f"[data-control={view}]").click()
        app.page.evaluate("new Promise(requestAnimationFrame)")
        points = np.array([dot(app, RIGHT, DATA), tip(app, RIGHT, FIT), dot(app, RIGHT, GUESS)])
        # The two views share their direction across, which gives them one scale.
        seen[view] = points / points[0, 0]
    drawn = np.column_stack([seen["above"], seen["edge"][:, 1]])
    drawn *= np.linalg.norm(b) / np.linalg.norm(drawn[0])
    assert drawn @ drawn.T == pytest.approx(true @ true.T, rel=2e-3)


@pytest.mark.long
@pytest.mark.parametrize("handle", ["x", "b"])
def test_nothing_jumps_while_a_hand_circles_in_a_view_of_more_dimensions(bare, handle):
    app = bare(svd(LARGE))
    start, last = app.place(handle), None
    app.page.mouse.move(*start)
    app.page.mouse.down()
    for turn in np.linspace(0, 2 * np.pi, 25):
        app.page.mouse.move(*(start + 40 * np.array([np.cos(turn) - 1, np.sin(turn)])))
        app.page.evaluate("new Promise(requestAnimationFrame)")
        tips = np.array(
            [tip(app, LEFT, FIT), tip(app, RIGHT, FIT), dot(app, LEFT, GUESS), dot(app, RIGHT, GUESS)]
        )
        assert last is None or np.abs(tips - last).max() < 30
        last = tips
    app.page.mouse.up()
