"""What the second release added to the promises. Its fixtures were written by that release."""

import inspect
import json
from pathlib import Path

import pytest

import spanfit
from spanfit import core
from spanfit.cli import main
from spanfit.core.state.edits import Edit
from tests.cases import ask, attached

FIXTURES = Path(__file__).with_name("fixtures")
COURSE = FIXTURES / "lessons/version-1-course.json"
EXERCISES = (FIXTURES / "exercises/rows.jsonl").read_text(encoding="utf-8").splitlines()


def blank(page):
    return {"format": "spanfit", "version": 3, "page": page, "rows": []}


def test_fit_takes_terms_weights_and_missing_codes(tmp_path, capsys):
    (file := tmp_path / "table.csv").write_text("x,y,w\n0,6,1\n1,0,4\n2,0,1\n3,-999,1\n")
    flags = ["--terms", "1, x", "--y", "y", "--weights", "w", "--missing=-999", "--json"]
    assert main(["fit", str(file), *flags]) == 0
    result = json.loads(capsys.readouterr().out)
    released = {"coefficients": [4, -3], "terms": ["1", "x"], "rank": 2, "rows_used": 3, "rows_skipped": 1}
    assert result.items() >= (released | {"sse": 12, "r_squared": 0.6}).items()
    assert result["standard_errors"] == pytest.approx([8**0.5, 6**0.5])
    assert len(result["notes"]) == 1


@pytest.mark.parametrize("what", [["--course", "--lang", "zh"], [str(COURSE), "--lang", "zh"]])
def test_export_writes_one_page(tmp_path, what):
    assert main(["export", *what, "--out", str(tmp_path / "page.html")]) == 0
    assert '<html lang="zh">' in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_export_of_a_missing_file_keeps_its_status(tmp_path):
    assert main(["export", str(tmp_path / "none.json"), "--out", str(tmp_path / "page.html")]) == 2


@pytest.mark.parametrize("solver", [core.project, core.project_exact])
def test_the_solvers_take_weights_and_give_leverage(solver):
    A, b = [[1, 0], [1, 1], [1, 2]], [6, 0, 0]
    assert list(solver(A, b).leverage) == pytest.approx([5 / 6, 1 / 3, 5 / 6])
    for fit in (solver(A, b, [1, 4, 1]), solver(A, b, weights=[1, 4, 1])):
        assert [*fit.coefficients, *fit.weights, fit.sse] == pytest.approx([4, -3, 1, 4, 1, 12])


def test_show_keeps_its_arguments_and_its_result():
    assert list(inspect.signature(spanfit.show).parameters)[:2] == ["A", "b"]
    widget = spanfit.show(x=[0, 1, 2], y=[6, 0, 0], terms="1, x", weights=[1, 4, 1], lang="zh")
    assert isinstance(widget.result, core.Projection)
    assert widget.result.coefficients == pytest.approx([4, -3])
    assert spanfit.show([[1], [1]], [1, 3]).result.p == pytest.approx([2, 2])


@pytest.mark.parametrize("case", [*map(json.loads, EXERCISES)], ids=lambda case: str(case["address"]))
def test_a_practice_link_gives_the_same_numbers(case):
    assert ask(blank("practice"), Edit("start", case["address"]))["scene"]["rows"] == case["rows"]


def is_within(old, new):
    """Whether a later file still says all that an earlier one did."""
    if isinstance(old, dict):
        return all(name in new and is_within(old[name], new[name]) for name in old.keys() - {"version"})
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_a_saved_lesson_opens_whole():
    text = COURSE.read_text(encoding="utf-8")
    opened = ask(blank("lesson"), Edit("open", attached(text, "course.json")))
    _, saved = ask(opened["work"], Edit("download", "json"))["download"]
    assert len(opened["scene"]["deck"]["scenes"]) == 26
    assert is_within(json.loads(text), json.loads(saved))
