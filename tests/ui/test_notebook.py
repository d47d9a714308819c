import json
import subprocess
import sys
import warnings
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import sympy

import spanfit
from scripts.harness import ROOT
from spanfit.core import InputError, project

A, B = [[1, 0], [1, 1], [1, 2]], [6, 0, 0]
T = np.linspace(1, 9, 600)
HOMES = pd.DataFrame({"area m²": [1, 2, 3, 4, 5.5], "side": list("ababa"), "price": [2, 3, 5, 4, 7.0]})
AREA, ONES = HOMES["area m²"], np.ones(5)


def shown(widget):
    return json.loads(widget.get_state()["_shown"])


def act(widget, name, **fields):
    widget._handle_custom_msg({"id": name, "action": {"name": name, **fields}}, [])
    assert shown(widget)["id"] == name
    return shown(widget)


def edit(widget, rows):
    scene = shown(widget)["scene"]
    edits = [{"kind": "remove", "row": id} for id in scene["ids"][len(rows) :]]
    for i, cells in enumerate(rows):
        if i < len(scene["ids"]):
            edits += [
                {"kind": "set", "row": scene["ids"][i], "column": j, "text": text}
                for j, text in enumerate(cells)
            ]
        else:
            edits.append({"kind": "add", "row": f"new-{i}", "cells": cells})
    return act(
        widget, "cells", value={"edits": edits, "width": len(scene["rows"][0]) if scene["rows"] else 0}
    )


@pytest.mark.parametrize(
    ("given", "matrix", "drags"),
    [
        ({"A": A, "b": B}, A, True),
        ({"A": pd.DataFrame(A), "b": pd.Series(B)}, A, True),
        ({"A": [1, Fraction(1, 3), 0.1], "b": B}, [[1], [1 / 3], [0.1]], True),
        ({"x": range(3), "y": B, "weights": [1, 0.5, 2]}, A, True),
        ({"x": T[:9], "y": np.sin(T[:9]), "terms": ["x^2", "1"]}, np.c_[T[:9] ** 2, np.ones(9)], True),
        ({"x": AREA, "y": HOMES.price, "terms": '1, log("area m²")'}, np.c_[ONES, np.log(AREA)], True),
        ({"A": A, "b": B, "weights": [1, Fraction(1, 3), 0]}, A, False),
        ({"A": np.eye(13, 7), "b": T[:13]}, np.eye(13, 7), False),
        ({"x": T, "y": np.sin(T), "terms": "1, t"}, np.c_[np.ones(600), T], False),
        ({"x": [0, 1, 2], "y": [1e-50, 1, 3]}, A, False),
        ({"x": HOMES[["area m²", "side"]], "y": HOMES.price}, np.c_[ONES, AREA, HOMES.side == "b"], False),
    ],
)
def test_the_result_is_the_projection_of_what_was_given(given, matrix, drags):
    widget = spanfit.show(**given)
    wanted = project(matrix, given.get("b", given.get("y")), given.get("weights"))
    for name in ("A", "b", "coefficients", "p", "e", "sse"):
        assert np.allclose(getattr(widget.result, name), getattr(wanted, name)), name
    scene = shown(widget)["scene"]
    assert scene["pictures"]
    assert bool(scene["rows"]) == drags
    assert drags or min(scene["problems"]["main"]["given"]["rowNumbers"]) == 1


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({}, "Give either"),
        ({"A": A, "y": B}, "Give either"),
        ({"A": A, "b": [1, 2]}, "b has length 2, but A has length 3"),
        ({"A": [[1, 2], [3]], "b": [1, 2]}, "all of one length"),
        ({"A": A, "b": A}, "b must be one list"),
        ({"x": [], "y": []}, "x is empty"),
        ({"x": B, "y": [1, np.nan, 2]}, "Row 2 of y is missing"),
        ({"x": pd.Series([1, 2, None], dtype="Int64"), "y": B}, "Row 3 of x is missing"),
        ({"x": ["a", None, "b"], "y": B}, "Row 2 of x is missing"),
        ({"x": B, "y": [1, "two", 3]}, "Row 2 of y is “two”"),
        ({"x": pd.Categorical([4, None, 6]), "y": B}, "Row 2 of x is missing"),
        ({"A": [1, sympy.sqrt(-2), 2], "b": B}, "Row 2 of A is .* not a real number"),
        ({"A": [1, sympy.Symbol("t", real=True), 2], "b": B}, "Row 2 of A is “t”"),
        ({"x": np.ma.masked_equal(B, 6), "y": B}, "masked"),
        ({"x": pd.date_range("2020", periods=3), "y": B}, "x holds dates"),
        ({"x": ["NA", "a", "b"], "y": B}, "Only 2 of the 3 rows"),
        ({"A": A, "b": B, "weights": [1, -1, 1]}, "Row 2 has a negative weight"),
        ({"x": B, "y": B, "terms": "1, z"}, "“z” is no column"),
        ({"x": B, "y": B, "terms": 2}, "terms must be text"),
        ({"x": T - 1, "y": T, "terms": "log(x)"}, "no finite value in row 1,"),
        ({"A": A, "b": B, "lang": "fr"}, "lang must be"),
    ],
)
def test_bad_input_is_refused_with_its_cause(given, sentence):
    with pytest.raises(InputError, match=sentence):
        spanfit.show(**given)


def computed_from_one_another():
    yield np.c_[[0.1, 0.2, 0.7], 3 * np.array([0.1, 0.2, 0.7])], 1
    for celsius in (np.array([10.3, 14.7, 18.1, 21.9, 25.2]), np.linspace(-5, 31, 20)):
        yield np.c_[np.ones(len(celsius)), celsius, celsius * 1.8 + 32], 2
    chance = np.random.default_rng(0)
    for n in (3, 5, 12, 30):
        u, v = chance.normal(size=(2, n))
        yield np.c_[u, u / 7], 1
        yield np.c_[u, 1e6 * v, 0.3 * u - v], 2
        yield np.c_[u, u + 1e-12 * v], 2


@pytest.mark.parametrize(("matrix", "rank"), list(computed_from_one_another()))
def test_rounding_is_no_direction_of_its_own(matrix, rank):
    b = np.arange(len(matrix)) ** 2 + 1.0
    widget = spanfit.show(matrix, b)
    if rows := shown(widget)["scene"]["rows"]:
        assert widget.result.rank == rank
        b[0] = 2.5
        edit(widget, [[*rows[0][:-1], "2.5"], *rows[1:]])
    wanted = project(matrix, b)
    assert (
        widget.result.rank
        == shown(widget)["scene"]["problems"]["main"]["answer"]["rank"]
        == wanted.rank
        == rank
    )
    if not wanted.is_unique:
        assert widget.result.coefficients == pytest.approx(wanted.coefficients)


def test_two_scales_of_temperature_are_one_predictor():
    celsius = np.array([10.3, 14.7, 18.1, 21.9, 25.2])
    assert spanfit.show(x=np.c_[celsius, celsius * 1.8 + 32], y=HOMES.price).result.rank == 2


def test_short_decimals_stay_exact():
    assert spanfit.show([0.1, 0.2], [0.3, 0.6]).result.coefficients.tolist() == [3]
    assert spanfit.show([[1, 1], [0, 1e-20]], [2, 1e-20]).result.coefficients.tolist() == [1, 1]


@pytest.mark.parametrize(
    "groups", [[4, 10, 4, 6, 10, 6], pd.cut([1, 9, 2, 5, 8, 4], [0, 3, 6, 9]), list("acabcb")]
)
def test_a_category_makes_groups(groups):
    x, y = pd.Series(groups, dtype="category"), [1, 10, 3, 5, 12, 7]
    for given in (x, x.array, x.to_frame("kind")):
        # The groups' means are 2, 6 and 11.
        assert spanfit.show(x=given, y=y).result.coefficients.tolist() == [2, 4, 9]


def test_sympys_roots_are_numbers():
    root = sympy.sqrt(2)
    result = spanfit.show(sympy.Matrix([[1, root], [root, 2], [0, 0]]), [1, root, sympy.pi]).result
    assert result.rank == 1
    assert result.e == pytest.approx([0, 0, np.pi])


def test_indexes_that_differ_get_a_warning():
    with pytest.warns(UserWarning, match="x and y have different indexes") as heard:
        widget = spanfit.show(x=AREA, y=HOMES.price.sort_values())
    assert heard[0].filename == __file__
    assert widget.result.b.tolist() == [2, 3, 4, 5, 7]
    with warnings.catch_warnings(action="error"):
        spanfit.show(x=AREA[1:], y=HOMES.price[1:], weights=[1, 2, 3, 4])


def test_observers_hear_once_of_each_real_change():
    widget, other, heard = spanfit.show(x=[0, 1, 2], y=B), spanfit.show(x=[0, 1, 2], y=B), []
    widget.observe(lambda change: heard.append(change.new and change.new.coefficients.tolist()), "result")
    edit(widget, [["0", "0"], ["1", "1"], ["2", "2"]])
    act(widget, "view", view={"switches": {"squares": True}})
    reply = act(widget, "undo")
    assert reply["scene"]["view"]["switches"] == {"squares": True}
    assert (reply["status"]["canUndo"], reply["status"]["canRedo"]) == (False, True)
    act(widget, "undo")
    act(widget, "redo")
    edit(widget, [["0", "0.0"], ["1", "1"], ["2", "2"]])
    edit(widget, [])
    assert heard == [[0, 1], [5, -3], [0, 1], None]
    assert other.result.coefficients.tolist() == [5, -3]


def test_a_moved_guess_is_an_undo_step_while_it_is_drawn():
    widget = spanfit.show(A, B)
    act(widget, "view", view={"switches": {"guess": True}, "guess": [1, 1]})
    act(widget, "guess", view={"guess": [2, 3]})
    assert act(widget, "undo")["scene"]["view"]["guess"] == [1, 1]
    assert act(widget, "redo")["scene"]["view"]["guess"] == [2, 3]
    assert not act(widget, "view", view={"switches": {"guess": False}})["status"]["canUndo"]


def test_a_refusal_keeps_the_result_and_stays_until_dismissed():
    widget = spanfit.show(A, B, lang="zh")
    before = widget.result
    assert "第 1 行" in edit(widget, [["1", "0", "1/0"]])["status"]["refusal"]
    assert act(widget, "view")["status"]["refusal"]
    assert not act(widget, "dismiss")["status"]["refusal"]
    assert widget.result is before


def test_writing_into_a_result_changes_no_other():
    spanfit.show(A, B).result.coefficients[:] = 0
    assert spanfit.show(A, B).result.coefficients.tolist() == [5, -3]


def test_the_browser_code_is_sent_once_and_again_after_it_is_closed():
    first, second = spanfit.show(A, B), spanfit.show(A, B)
    assert first.get_state()["_code"] == second.get_state()["_code"]
    first._code.close()
    assert spanfit.show(A, B)._code.comm is not None


def test_importing_is_light_and_a_missing_extra_is_named():
    script = """
import sys, spanfit
print(sorted({"numpy", "anywidget", "streamlit", "spanfit.core"} & set(sys.modules)))
sys.modules["anywidget"] = None
spanfit.show([[1]], [1])"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert done.stdout == "[]\n"
    assert done.stderr.count("Traceback") == 1
    last = done.stderr.splitlines()[-1]
    assert last.startswith("ImportError: ")
    assert last.endswith('pip install "spanfit[notebook]"')


def test_the_example_notebook_runs_and_holds_no_outputs():
    cells = json.loads((ROOT / "docs/example.ipynb").read_text(encoding="utf-8"))["cells"]
    names = {}
    for cell in cells:
        if cell["cell_type"] == "code":
            assert not cell["outputs"]
            exec("".join(cell["source"]), names)
    assert names["line"].result.coefficients.tolist() == [5, -3]
    edit(names["line"], [["0", "0"], ["1", "1"], ["2", "2"]])
    assert names["label"].value == "‖e‖² = 0"
