"""Three heights become one point, and the heights of lines sweep out a plane, read from what is painted."""

import numpy as np
import pytest

from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import View

ROWS = (("0", "1"), ("1", "5"), ("2", "3"))
BARS = ("0,116,127", "194,32,111", "100,112,0")
DATA, FIT, AMBER, PLANE = "11,99,197", "8,122,75", "150,100,0", "122,69,194"
HOLDS = """async name => (await import("/web/conditions.js")).holds(stage.store, {kind: "fact", name})"""


def opened(bare, switch):
    return bare(TableWork("fit", ROWS, view=View(switches={switch: True})))


def bars(app):
    return np.array([app.strokes("columns", colour, 7)[0] for colour in BARS])


def test_the_bars_go_head_to_tail_to_b_and_the_lines_heights_move_along_the_columns(bare):
    app = opened(bare, "lift")
    across, up = (bars(app)[:, 0] - bars(app)[:, 1]).T
    assert across == pytest.approx(0, abs=0.1)
    assert up / up[0] == pytest.approx([1, 5, 3], abs=0.01)
    assert not app.painted("points", "line", colour=FIT)
    assert not app.page.evaluate(HOLDS, "lifted")

    app.page.get_by_role("slider", name="From three heights").press("End")
    tails, heads = bars(app).transpose(1, 0, 2)
    [[b]] = app.painted("columns", "dot", colour=DATA)
    assert np.vstack([tails[1:], b]) == pytest.approx(heads, abs=0.1)
    assert app.page.evaluate(HOLDS, "lifted")

    app = opened(bare, "sweep")
    [way_to_b] = app.strokes("columns", DATA, 1)
    axes = np.diff(way_to_b, axis=0) / [[1], [5], [3]]
    assert not app.painted("columns", "area", colour=PLANE)
    for name, column in [("intercept", [1, 1, 1]), ("slope", [0, 1, 2])]:
        assert not app.page.evaluate(HOLDS, "swept")
        app.page.get_by_role("slider", name=name).press("End")
        [trail] = app.strokes("columns", AMBER, 2.5)
        moved, expected = trail[-1] - trail[-2], column @ axes
        assert moved / np.linalg.norm(moved) == pytest.approx(expected / np.linalg.norm(expected), abs=0.01)
    assert app.page.evaluate(HOLDS, "swept")
    assert app.painted("columns", "area", colour=PLANE)
