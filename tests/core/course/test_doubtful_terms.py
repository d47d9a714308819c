"""Terms that are easily meant in another way, and groups by name, on each page that takes terms."""

import json

import numpy as np
import pytest

from spanfit.core.state.data_work import DataWork, Source
from spanfit.core.state.documents import from_document
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import to_token
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from tests.cases import EVERY, ask

ROWS = (("1", "2"), ("2", "3"), ("3", "7"), ("4", "8"))
NAMED_AS_FORMULA = "a,b,a-b,y\n1,0,5,2\n2,3,1,3\n4,1,2,7\n3,5,7,8"


def data(text, **options):
    return DataWork("data", options=Options(**options), source=Source(content=text.encode()))


def line(page, **options):
    if page == "data":
        return data("x,y\n" + "\n".join(map(",".join, ROWS)), **options)
    return TableWork(page, ROWS, options=Options(**options))


def grouped(first, second, name="g"):
    rows = zip((1, 2, 3, 1, 2, 4), [first] * 3 + [second] * 3, (1, 2, 4, 7, 9, 12), strict=True)
    return data(f"x,{name},y\n" + "\n".join(f'{x},"{label}",{y}' for x, label, y in rows))


def answer(reply):
    assert not reply["refusal"]
    return reply["scene"]["problems"]["main"]["answer"]["x"]


FIELDS = [
    ("fit", "terms"),
    *((page, name) for page in ("compare", "data") for name in ("terms", "other_terms")),
]


@pytest.mark.parametrize(("page", "field"), FIELDS)
@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("y = 1 + x", "the terms 1, x"),
        ("log(y) = a + b*x", "an equation"),
        ("1; x > 2,5", "Write 2.5"),
        ("1, 0,5x", "Write 0.5"),
        ("1,x>2,5", "Write 2.5"),
        ("+".join("x" * 41), "at most 40 parts"),
        ("x+" * 1000 + "x", "2000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_says_what_to_type(page, field, text, complaint):
    reply = ask(line(page), Edit(field, text))
    assert complaint in reply["refusal"]
    assert from_document(reply["work"]) == line(page)


@pytest.mark.parametrize("page", ["fit", "compare", "data"])
def test_a_long_target_is_told_the_limit(page):
    assert "2000 characters" in ask(line(page), Edit("target_formula", "y+" * 1000 + "y"))["refusal"]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("1, x = 2", [[1, 1, 1, 1], [0, 1, 0, 0]]),
        ("1; max(x, 2)", [[1, 1, 1, 1], [2, 2, 3, 4]]),
        ("1; max(x-2,0)", [[1, 1, 1, 1], [0, 0, 1, 2]]),
        ("1; x; x^2", [[1, 1, 1, 1], [1, 2, 3, 4], [1, 4, 9, 16]]),
        ("1; x > 2.5", [[1, 1, 1, 1], [0, 0, 1, 1]]),
        ("1,2x", [[1, 1, 1, 1], [2, 4, 6, 8]]),
        ("x^2,1", [[1, 4, 9, 16], [1, 1, 1, 1]]),
        ("x^2 == 2x, (x^2 = x)", [[0, 1, 0, 0], [1, 0, 0, 0]]),
        ("+".join("x" * 40), [[40, 80, 120, 160]]),
    ],
)
@pytest.mark.parametrize("page", ["fit", "compare", "data"])
def test_what_has_one_meaning_is_fitted(page, text, columns):
    expected = np.linalg.lstsq(np.transpose(columns), [2, 3, 7, 8], rcond=None)[0]
    assert answer(ask(line(page), Edit("terms", text))) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("work", "expected"),
    [
        (line("fit", terms="y = 1 + x", intercept=False), [2.5]),
        (line("compare", terms="1; x > 2,5", other_terms="x^2 = 2x"), [2.5 / 26, 5, 12.5 / 26]),
        (line("data", terms="y = 1 + x", intercept=False), [2.5]),
        (data(NAMED_AS_FORMULA, terms="1, a-b"), [5 + 1 / 59, -4 / 59]),
    ],
)
def test_a_saved_scene_keeps_its_fit_and_its_controls(work, expected):
    reply = ask(
        EVERY[f"{work.page}-throw" if work.page == "data" else f"{work.page}-plain"],
        Edit("link", to_token(work)),
    )
    assert answer(reply) == pytest.approx(expected)
    assert from_document(reply["work"]).options == work.options
    assert not ask(work, Edit("intercept", True))["refusal"]


@pytest.mark.parametrize(("page", "field"), FIELDS)
def test_minus_one_is_said_to_subtract(page, field):
    assert "subtracts 1" in json.dumps(ask(line(page), Edit(field, "x - 1"))["scene"])
    assert "subtracts 1" not in json.dumps(ask(line(page), Edit(field, "abs(x - 1)"))["scene"])


@pytest.mark.parametrize("page", ["fit", "data"])
@pytest.mark.parametrize(("text", "is_told"), [("1, x, y", True), ("1, x*y", True), ("1, x", False)])
def test_a_target_among_its_terms_is_noted(page, text, is_told):
    assert ("also used in the terms" in json.dumps(ask(line(page), Edit("terms", text))["scene"])) == is_told


def test_a_name_that_is_also_a_formula_must_say_which():
    work = data(NAMED_AS_FORMULA)
    for text in ("1, a-b", "1, 2*A−B", "(a-b)²"):
        assert 'Type "a-b"' in ask(work, Edit("terms", text))["refusal"]
    assert answer(ask(work, Edit("terms", '1, "a-b"'))) == pytest.approx([335 / 91, 32 / 91])
    assert answer(ask(work, Edit("terms", "1, (a)-b"))) == pytest.approx([5 + 1 / 59, -4 / 59])


def test_a_name_may_end_in_a_dot_and_a_digit():
    work = data("x,x.1,y\n1,2,2\n2,1,3\n3,5,7\n4,3,8")
    assert answer(ask(work, Edit("terms", "1, x.1"))) == pytest.approx([54 / 35, 44 / 35])
    assert ask(work, Edit("terms", "1, x.2"))["refusal"]


PARALLEL = [-13 / 15, 1.6, 97 / 15]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Adelie", "Gentoo"),
        ("1st", "2nd"),
        ("18-24", "25-34"),
        ("1-5", "6-10"),
        ("2WD", "4WD"),
        ("+", "-"),
        ("a[1]", "b; [2]"),
        ("女", "男（成年）"),
    ],
)
def test_groups_are_fitted_and_a_term_can_be_typed_back(first, second):
    work = grouped(first, second)
    whole = ask(work, Edit("terms", "1, x, g"))
    assert answer(whole) == pytest.approx(PARALLEL)
    assert whole["scene"]["problems"]["main"]["names"][2] == f"g[{second}]"
    assert answer(ask(work, Edit("terms", f"1, x, g[{second}]"))) == pytest.approx(PARALLEL)
    assert answer(ask(work, Edit("predictor", [1, True]))) == pytest.approx(PARALLEL)


def test_one_group_may_stand_in_a_formula_and_outlasts_a_control():
    work = grouped("Adelie", "Gentoo", "the kind")
    reply = ask(work, Edit("terms", 'x, 1 - "the kind"[adelie]'))
    assert answer(ask(from_document(reply["work"]), Edit("intercept", True))) == pytest.approx(PARALLEL)
    assert "which are Adelie, Gentoo" in ask(work, Edit("terms", '"the kind"[Emperor]'))["refusal"]


def test_measurements_with_a_unit_are_not_groups_by_a_tick():
    work = data("x,mass,y\n1,5 kg,2\n2,7 kg,3\n3,5 kg,7\n4,9 kg,8")
    scene = json.dumps(ask(work, Edit("predictor", [1, True]))["scene"])
    assert "mass[" not in scene
    assert "not a number" in scene
