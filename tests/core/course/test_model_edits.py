"""Typed terms, weights and the way between pages, with no browser."""

import json

import pytest

from spanfit.core import InputError
from spanfit.core.course.pages import apply
from spanfit.core.derivation.latex import as_latex_line
from spanfit.core.derivation.steps import Derivation
from spanfit.core.state.data_work import DataWork, Source
from spanfit.core.state.edits import Edit
from spanfit.core.text.notation import Notation
from spanfit.core.text.words import Words
from tests.cases import EVERY, ask, fit, parts_of, problem_of


def after(work, *edits):
    for name, value in edits:
        work = apply(work, Edit(name, value)).work
    return work


def fields(work, **request):
    scene = ask(work, **request)["scene"]
    return {
        part["name"]: part["text"] for part in parts_of(scene["toolbar"]) if part.get("look") == "formula"
    }


def answer(work):
    return ask(work)["scene"]["problems"]["main"]["answer"]["x"]


def test_the_degree_and_the_intercept_write_the_list_and_follow_it():
    plain = EVERY["fit-plain"]
    assert fields(after(plain, ("degree", 3), ("intercept", False)))["terms"] == "t, t², t³"
    assert after(plain, ("terms", "1,x,x**2")).options.degree == 2
    assert fields(after(plain, ("terms", "sin x"), ("intercept", True)))["terms"] == "1, sin(t)"
    assert fields(after(plain, ("terms", "sin x"), ("degree", 2)))["terms"] == "t, t²"


@pytest.mark.parametrize(
    ("name", "edit", "complaint"),
    [
        ("fit-plain", ("terms", "1, log(t)"), "row 1, where t = −1"),
        ("fit-plain", ("target_formula", "log(y)"), "row 1, where y = 0"),
        ("fit-plain", ("terms", ",".join("t" * 13)), "at most 12"),
        ("compare-plain", ("other_terms", "1, y"), "may not use y"),
        ("data-throw", ("terms", 'log("time s")'), "row 2"),
        ("data-throw", ("other_terms", "sin("), "not closed"),
    ],
)
def test_a_mistake_keeps_the_last_good_fit(name, edit, complaint):
    reply = ask(EVERY[name], Edit(*edit))
    assert complaint in reply["refusal"]
    assert reply["scene"]["problems"] == ask(EVERY[name])["scene"]["problems"]


def test_a_third_pasted_column_is_weights_only_where_there_are_some():
    paste = ("paste", {"text": "0\t6\t1\n1\t0\t4\n2\t0\t1", "row": EVERY["fit-plain"].ids[0], "column": 0})
    with pytest.raises(InputError, match="3 columns"):
        after(EVERY["fit-plain"], paste)
    assert answer(after(EVERY["fit-plain"], ("weighted", True), paste)) == [4, -3]


def test_weights_outlast_being_switched_off():
    assert after(EVERY["weighted"], ("weighted", False), ("weighted", True)) == EVERY["weighted"]


def test_weighted_columns_open_as_stretched_vectors():
    vectors = after(fit("0 6 1; 1 0 2; 2 0 1"), ("as_vectors", None))
    assert vectors.rows[1] == ("sqrt(2)", "sqrt(2)", "0")
    assert answer(vectors) == pytest.approx([4.5, -3])


def test_a_model_goes_from_a_file_to_the_page_where_it_can_be_dragged():
    work = DataWork("data", source=Source(content=b"cells,w,time h\n2,1,0\n5,2,1\n17,1,2\n50,1,3\n99,0,4"))
    work = after(work, ("target_formula", "ln(cells)"), ("weights", 1), ("terms", '1, "time h", "time h"^2'))
    assert (after(work, ("drag", None)).page, answer(after(work, ("drag", None)))) == ("fit", answer(work))
    work = after(work, ("other_terms", '1, "time h"'))
    pair = after(work, ("drag", None))
    assert (pair.page, fields(pair)) == ("compare", {"other_terms": "1, t", "terms": "1, t, t²"})
    assert answer(pair) == answer(work)


def test_ticking_a_column_rewrites_a_typed_list_in_either_language():
    work = after(EVERY["data-groups"], ("terms", "1, 周数*土壤"))
    assert fields(work)["terms"] == "1, week·soil"
    assert (
        fields(after(work, ("predictor", [1, False]), ("predictor", [0, True])), language="zh")["terms"]
        == "1, 周数"
    )


def test_leverage_is_in_the_rows_download_on_request():
    work = DataWork("data", source=Source(content=b"x,y\n0,6\n1,0\n2,0"))
    _, content = ask(work, Edit("download", "rows.csv"))["download"]
    assert b"Leverage" not in content
    work = apply(work, Edit("view", view={"switches": {"leverage": True}})).work
    _, *rows = ask(work, Edit("download", "rows.csv"))["download"][1].splitlines()
    assert [float(row.split(b",")[-1]) for row in rows] == pytest.approx([5 / 6, 1 / 3, 5 / 6])


def working(name):
    problem = problem_of(EVERY[name])
    words = Words(notation=Notation(weighted=problem.weights is not None))
    passages = Derivation.of(problem, words).passages()
    return "\n".join(
        as_latex_line(formula, words.notation) for passage in passages for formula in passage.formulas
    )


def test_the_weighted_working_is_exact():
    text = working("weighted")
    assert r"^{\mathsf{T}} W {A}" in text
    assert r"\begin{bmatrix} 6 & 6 \\ 6 & 8 \end{bmatrix}" in text
    assert r"\frac{2}{3} \\[0.45em] \frac{2}{3} \\[0.45em] \frac{2}{3}" in text
    assert "approx" not in text


def test_the_working_in_floats_has_true_zeros_and_the_true_rank():
    text = working("quarter turns")
    assert r"\approx \begin{bmatrix} 4 & 0 & 0 \\ 0 & 2 & 0 \\ 0 & 0 & 2 \end{bmatrix}" in text
    assert "times 10" not in text + working("fit-wave")
    assert "= 2 < 3" in working("squares of waves")


def test_users_names_reach_no_formula():
    work = DataWork("data", source=Source(content=b'"<b>$x",g,y\n1,<i>,1\n2,<i>,3\n3,"$\\q$",2\n5,"$\\q$",7'))
    scene = ask(after(work, ("terms", '1, g*"<b>$x"'), ("other_terms", "1")))["scene"]
    assert "g[<i>]" in json.dumps(scene["below"])
    assert not [part for part in parts_of(scene["below"]) if part["kind"] == "mathLine"]
