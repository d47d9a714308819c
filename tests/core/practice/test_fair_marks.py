"""What is written by hand is read, and a refusal gives its reason."""

import math

import pytest

from spanfit.cli import main
from spanfit.core.course.pages import PAGES
from spanfit.core.practice.entries import read_entries
from spanfit.core.state.exercise_work import Exercise, ExerciseWork
from spanfit.core.state.saved import to_file
from tests.cases import table
from tests.core.practice.test_practice import after, answered, card


def own(kind, rows):
    return ExerciseWork("practice", table(rows), exercise=Exercise(kind))


def checked(work, step, *texts):
    return card(after(work, ("check", [step, list(texts)])), step)


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (math.sqrt(0.5), ["√½", "1/sqrt2", "sqrt 2/2", "½√2", "2^-½", "1/√2"]),
        (-1.5, ["- 3/2", "-3÷2", "-1 1/2", "−1½", "-(1 1/2)", "-1,5", "—3/2", "——3/2", "‑1.5", "－１ １/２"]),
        (0.00333, ["3.33×10^-3", "3.33x10^-3", "3,33·10⁻³", "0,00333"]),
    ],
)
def test_handwritten_forms_have_their_value(value, texts):
    assert [float(entry.value) for entry in read_entries(texts)] == pytest.approx([value] * len(texts))


@pytest.mark.parametrize(
    ("rows", "typed", "verdict", "said"),
    [
        ("300 1", "3.33×10^-3", "right", ""),
        ("300 1", "3.34×10^-3", "wrong", ""),
        ("300 1", "3.0×10^-3", "wrong", ""),
        ("3 -1", "(-0.33)", "right", ""),
        ("3 -1", "(-0.34)", "wrong", ""),
        ("3 -1", "(-0.3)", "", "more digits"),
        ("3 2", "0,67", "right", ""),
        ("sqrt(2) 1", "√½", "right", ""),
        ("sqrt(2) 1", "1/1.414", "right", ""),
        ("sqrt(2) 1", "1/1.424", "wrong", ""),
        ("3 2", "0.6666", "wrong", "cut off"),
        ("3 -2", "-0.66", "wrong", "cut off"),
        ("3 2", "0.6668", "wrong", ""),
        ("4 1", "0.24", "wrong", ""),
        ("3 2", "2^31", "", "“2^31” has too high a power (an exponent may be at most 30"),
        ("3 2", "1,234", "", "“1,234” could mark decimals or thousands"),
        ("3 2", "1/2√2", "", "two ways"),
        ("3 2", "1 3/2", "", "“1 3/2” is not a number"),
        ("3 2", "1 2", "", "not a number"),
        ("3 2", "2/3,", "", "not a number"),
        ("3 2", "1<2", "", "not a number"),
        ("3 2", "√(-1)", "", "has no value"),
        ("3 2", "1÷0", "", "has no value"),
    ],
)
def test_an_entry_gets_its_verdict_and_reason(rows, typed, verdict, said):
    step = checked(own("line", rows), "x", typed)
    assert (step["verdict"], "cut off" in step["feedback"]) == (verdict or None, said == "cut off")
    assert said in step["feedback"]


def test_more_digits_are_asked_of_the_entry_that_lacks_them():
    assert "entry 2" in checked(own("line", "3 1/2; 2 1/3"), "p", "0.5", "0.3")["feedback"]


@pytest.mark.parametrize(
    ("step", "typed", "said"),
    [
        ("v2", "-1 1 -2", "opposite way"),
        ("v2", "-1/2 1/2 -1", "opposite way"),
        ("v2", "1/4 -1/4 1/2", "not the length"),
        ("q2", "-1/√6 1/√6 -2/√6", "opposite way"),
        ("q2", "1 -1 2", "length is not 1"),
    ],
)
def test_a_wrong_multiple_is_told_why(step, typed, said):
    found = checked(own("gram-schmidt", "1 1 0; 1 0 0; 0 1 0"), step, *typed.split())
    assert found["verdict"] == "wrong"
    assert said in found["feedback"]


def test_a_slip_that_leaves_no_solution_sends_the_student_back():
    work = answered(
        after(PAGES["practice"].example(), ("start", {"kind": "dependent", "seed": "7"})), Atb="24 36"
    )
    assert card(work, "Atb")["verdict"] == "wrong"
    for each in (work, answered(work, x="50 1"), answered(work, x="? ?")):
        step = card(each, "x")
        assert (step["verdict"], step["isDrawn"]) == (None, False)
        assert "no solution" in step["feedback"]
        assert "Go back to Aᵀb" in step["feedback"]


def test_a_true_solution_is_right_even_after_such_a_slip():
    work = answered(own("dependent", "1 2 1; 1 2 3"), Atb="4 9")
    assert checked(work, "x", "2", "0")["verdict"] == "right"
    assert card(answered(work, Atb="4 8"), "x")["feedback"] == ""


@pytest.mark.parametrize(
    ("rows", "p", "is_drawn"),
    [
        ("1 0 1; 0 1 2; 0 0 3", "5 5 5", True),
        ("1 1; 0 2; 0 3; 0 0", "5 5 5 5", True),
        ("1 0 1; 0 1 2; 0 0 3; 0 0 0", "5 5 5 0", True),
        ("1 0 1; 0 1 2; 0 0 3; 0 0 0", "5 5 5 5", False),
        ("1 0 0 1; 0 1 0 2; 0 0 1 3; 0 0 0 4", "9 2 3 1", True),
        ("1 0 0 1; 0 1 0 2; 0 0 1 3; 0 0 0 4", "1 3 2 0", False),
    ],
)
def test_the_picture_is_mentioned_only_where_it_holds_the_answer(rows, p, is_drawn):
    said = checked(own("plane", rows), "p", *p.split())["feedback"]
    assert ("The picture shows it" in said, "not drawn" in said) == (is_drawn, not is_drawn)


def test_exporting_an_exercise_is_refused_with_the_reason(tmp_path, capsys):
    scene, page = tmp_path / "scene.json", tmp_path / "page.html"
    scene.write_bytes(to_file(PAGES["practice"].example()))
    assert main(["export", str(scene), "--out", str(page)]) == 2
    assert "Marking it needs the app" in capsys.readouterr().err
    assert not page.exists()
