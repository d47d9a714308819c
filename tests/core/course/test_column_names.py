"""Columns keep their names and units on the pages where points are dragged."""

import json

import numpy as np
import pytest

from spanfit.core import InputError
from spanfit.core.course.pages import apply, checked
from spanfit.core.state.data_work import DataWork, Source
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import from_file, from_token, to_file, to_token
from spanfit.core.state.table_work import TableWork
from tests.cases import EVERY, ask, parts_of

CARS = "speed (mph),distance (ft)\n1,7\n2,1\n3,1\n"


def after(work, *edits):
    for name, value in edits:
        work = apply(work, Edit(name, value)).work
    return work


def dragged(text=CARS, *edits):
    return after(DataWork("data", Source(content=text.encode())), *edits, ("drag", "en"))


def named(first, second):
    return after(dragged(), ("column_name", [0, first]), ("column_name", [1, second]))


def axes(work):
    marks = ask(work)["scene"]["pictures"][0]["marks"]
    return next((mark["across"], mark["up"]) for mark in marks if mark["kind"] == "axes")


def equation(work):
    readout = next(each for each in ask(work)["scene"]["readouts"] if each["kind"] == "fittedSum")
    return readout["label"].removesuffix(" {value}"), *readout["factors"]


def test_names_come_from_data_and_are_saved():
    work = dragged()
    assert axes(work) == ("t: speed (mph)", "y: distance (ft)")
    assert equation(work) == ("distance =", "", "speed")
    assert from_token(to_token(work)).column_names == ("speed (mph)", "distance (ft)")
    assert axes(after(work, ("to_compare", None))) == axes(work)
    assert after(work, ("practise", None)).rows == work.rows
    assert axes(after(work, ("example", "plain"))) == ("t", "y")


def test_names_follow_the_columns_that_were_chosen():
    assert dragged(CARS, ("target", 0)).column_names == ("distance (ft)", "speed (mph)")


@pytest.mark.parametrize("header", ["", "x,y\n"])
def test_no_header_or_the_letters_themselves_name_nothing(header):
    assert dragged(header + "1,7\n2,1\n3,1\n").column_names == ()


def test_a_table_of_ours_is_named_in_the_language_on_screen():
    english, chinese = (after(EVERY["data-throw"], ("drag", code)).column_names for code in ("en", "zh"))
    assert "".join(english).isascii()
    assert not "".join(chinese).isascii()


def test_a_transformed_target_has_no_unit():
    work = dragged(CARS, ("target_formula", 'log("distance (ft)")'))
    assert axes(work)[1] == "log(y): log(distance)"
    assert equation(after(work, ("terms", "1, t²"))) == ("log(distance) ≈", "", "speed²")


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("时间/秒", "距离（米）", ("距离 =", "", "时间")),
        ("mass (g)", "mass (oz)", ("mass (oz) =", "", "(mass (g))")),
        ("1", "", ("ŷ =", "", "t")),
        ("same", "same", ("ŷ =", "", "t")),
    ],
)
def test_the_equation_tells_the_columns_apart(first, second, expected):
    assert equation(named(first, second)) == expected


def test_a_pasted_header_names_the_columns_and_plain_numbers_leave_them():
    def pasted(work, text):
        return after(work, ("paste", {"text": text, "row": work.ids[0], "column": 0}))

    work = pasted(EVERY["fit-plain"], CARS)
    assert work.column_names == pasted(work, "1,2\n3,4").column_names == ("speed (mph)", "distance (ft)")
    railway = pasted(EVERY["classify-plain"], "town,east,north,side\nA,1,1,1\nB,2,3,-1\nC,4,1,1")
    assert axes(railway) == ("x₁: east", "x₂: north")


def test_copied_code_has_the_names_as_comments_and_runs():
    scene = ask(named("coding: none", '"""d\\ (ft)'), opened=("copies",))["scene"]
    copies = {part["label"]: part["text"] for part in parts_of(scene["below"]) if part["kind"] == "code"}
    assert '% t: coding: none\n% y: """d\\ (ft)\n% """d\\ = 9 − 3 (coding: none)\n' in copies["MATLAB"]
    results = {}
    exec(copies["NumPy"].encode(), results)
    assert np.allclose(results["x_hat"], [9, -3])


@pytest.mark.parametrize("names", [["a\nb", ""], ["a\u2028b", ""], ["a" * 61, ""], ["a"]])
def test_bad_names_in_a_file_are_refused(names):
    document = json.loads(to_file(dragged())) | {"column_names": names}
    with pytest.raises(InputError):
        checked(from_file(json.dumps(document).encode()))


def test_a_page_of_vectors_takes_no_names():
    with pytest.raises(InputError):
        checked(TableWork("plane", EVERY["plane-plain"].rows, column_names=("a", "b")))
