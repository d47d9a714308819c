import json
import re
import zlib
from pathlib import Path

import pytest

from benchmarks.marking import outcomes
from spanfit.core.course.pages import PAGES, apply
from spanfit.core.practice.exercises import KINDS, LEVELS, exercise
from spanfit.core.state.attempt import Attempt
from spanfit.core.state.edits import Edit
from spanfit.core.state.exercise_work import Exercise, ExerciseWork
from spanfit.core.state.saved import from_file, from_token, to_file
from tests.cases import EVERY, ask, parts_of, table

TEXTBOOK = ExerciseWork("practice", table("0 6; 1 0; 2 0"), exercise=Exercise("fit"))
PINNED = json.loads((Path(__file__).parents[2] / "released/fixtures/exercises/digests.json").read_bytes())


def after(work, *edits):
    for name, value in edits:
        work = apply(work, Edit(name, value)).work
    return work


def answered(work=TEXTBOOK, **steps):
    return after(work, *(("check", [name, text.split()]) for name, text in steps.items()))


def verdicts(work=TEXTBOOK, **steps):
    work = answered(work, **steps)
    return Attempt(work.exercise, work).verdicts


@pytest.mark.parametrize("kind", KINDS)
def test_marking_agrees_with_sympy(kind):
    """`python -m benchmarks marking` runs a thousand seeds of each."""
    assert len({mistake for seed in range(24) for mistake in outcomes(kind, seed)}) >= 3


def test_the_railways_projection_is_in_simple_fractions_too():
    assert all(list(outcomes("railway", seed)) for seed in (38, 46, 131))


def test_a_link_gives_the_same_exercise_in_every_release():
    found = {
        kind: zlib.crc32(
            str([exercise(kind, level, seed) for level in LEVELS for seed in (*range(8), 10**12)]).encode()
        )
        for kind in KINDS
    }
    assert found == PINNED


@pytest.mark.parametrize(
    ("x", "kind"),
    [
        ("5/6 1/2", "right"),
        ("10/12 ０.５", "right"),
        ("0.83 .50", "right"),
        ("0.8333 1/√4", "right"),
        ("0.84 0.5", "wrong"),
        ("1 1/2", "wrong"),
        ("0.8 0.5", "asked"),
        ("5/6 0,5", "right"),
        ("5/6 1,500", "asked"),
        ("5/6 x", "asked"),
        ("5/0 9^9^9", "asked"),
    ],
)
def test_any_equal_form_is_right_and_the_unreadable_is_asked_about(x, kind):
    assert (
        verdicts(ExerciseWork("practice", table("0 1; 1 1; 2 2"), exercise=Exercise("fit")), x=x)["x"].kind
        == kind
    )


def test_a_slip_is_followed_through_and_pointed_back_to():
    found = verdicts(AtA="3 3 3 5", Atb="6 2", x="4 -2", p="4 2 0", e="2 -2 0")
    assert [(each.kind, each.slip) for each in found.values()] == [
        ("right", ""),
        ("wrong", ""),
        *[("carried", "Atb")] * 3,
    ]
    assert verdicts(x="4 -2", p="5 2 -1", e="2 -2 0")["e"].kind == "wrong"
    assert verdicts(x="4 -2", e="2 -2 0")["e"].kind == "carried"
    assert verdicts(AtA="1 1 1 1", x="3 3")["x"].kind == "blocked"


def test_only_a_mistake_that_the_numbers_show_is_named():
    assert [verdicts(x=x)["x"].mistakes for x in ("-3 5", "2 0", "7 1")] == [
        ("swapped",),
        ("one_at_a_time",),
        (),
    ]
    assert verdicts(x="4 -2", p="4 2 0", e="-2 2 0")["e"].mistakes == ("backwards",)


def test_any_solution_is_right_for_dependent_columns():
    work = ExerciseWork("practice", table("1 3 1; 1 3 0; 1 3 0"), exercise=Exercise("dependent"))
    kinds = [verdicts(work, x=x)["x"].kind for x in ("1/3 0", "-8/3 1", "0.0333 0.1", "0.33 0.01")]
    assert kinds == ["right", "right", "right", "wrong"]


def test_gram_schmidt_takes_whole_multiples_and_carries_a_slip():
    work = after(EVERY["qr-four"], ("practise", None))
    assert verdicts(work, v2="1 -2 3 1", q2="1/√15 -2/√15 3/√15 1/√15")["q2"].kind == "right"
    found = verdicts(work, v2="0 0 1 0", v3="-2/3 1/3 0 1/3", q2="0 0 1 0")
    assert [each.kind for each in found.values()] == ["wrong", "carried", "carried"]


def card(work, name):
    return next(
        part
        for part in parts_of(ask(work)["scene"]["below"])
        if part.get("name") == name and part["kind"] == "stepCard"
    )


def test_hints_come_one_at_a_time_and_give_away_no_earlier_step():
    work = after(TEXTBOOK, *[("hint", ["x", 9])] * 4)
    assert [part["kind"] for part in card(work, "x")["parts"]] == ["text"] * 3
    work = after(answered(work, AtA="3 3 3 5", Atb="6 0"), ("hint", ["x", 3]))
    assert "<mn>−3</mn>" in card(work, "x")["parts"][-1]["mathml"]


def test_the_scene_holds_no_answer_until_it_is_found():
    def drawn(work):
        scene = ask(work)["scene"]
        assert ("answer" in scene["problems"]["main"], scene["readouts"]) == (False, [])
        ends = [mark.get("end") for each in scene["pictures"] for mark in each["marks"]]
        return scene.get("guess"), {name for name in ("p", "theirs") if name in ends}

    assert [drawn(answered(**steps)) for steps in ({}, {"x": "1 2"}, {"x": "5 -3"})] == [
        (None, set()),
        ([1, 2], {"theirs"}),
        ([5, -3], set()),
    ]


def test_a_link_holds_the_exercise_and_none_of_the_answers():
    seeded = answered(after(PAGES["practice"].example(), ("start", {"kind": "plane", "seed": "7"})), x="1 2")
    assert ask(seeded)["address"] == {"kind": "plane", "seed": "7"}
    assert (
        after(seeded, ("start", {"kind": "plane", "seed": "7"}), ("start", {}))
        == seeded
        == from_file(to_file(seeded))
    )
    assert from_token(ask(answered(x="1 2"))["address"]["scene"]) == TEXTBOOK
    for parameters in ({"kind": "cube"}, {"seed": "-1"}, {"seed": "x"}, {"level": "4"}):
        assert next(iter(parameters.values())) in ask(seeded, Edit("start", parameters))["refusal"]


SMALL = {
    name: work
    for name, work in EVERY.items()
    if work.page not in ("data", "stability") and 0 < len(work.rows) <= 5 and work.options.degree < 6
}


def offers_practice(work):
    return any(part.get("name") == "practise" for part in parts_of(ask(work)["scene"]["below"]))


@pytest.mark.parametrize("name", sorted(name for name, work in SMALL.items() if work.page == "ridge"))
def test_a_penalised_fit_offers_no_practice_on_its_numbers(name):
    assert not offers_practice(EVERY[name])


@pytest.mark.parametrize("name", sorted(name for name, work in SMALL.items() if work.page != "ridge"))
def test_any_small_table_can_be_practised_on_and_given_up(name):
    assert offers_practice(EVERY[name])
    work = after(EVERY[name], ("practise", None))
    steps = Attempt(work.exercise, work).task.steps
    work = after(work, *(("check", [step.name, ["7"] * step.height * step.width]) for step in steps))
    assert ask(work)["scene"]["pictures"]
    work = after(work, *(("hint", [step.name, 3]) for step in steps for _ in range(3)))
    cards = [part for part in parts_of(ask(work)["scene"]["below"]) if part["kind"] == "stepCard"]
    assert all(each["verdict"] == "right" or each["parts"][-1]["kind"] == "mathLine" for each in cards)


def test_columns_that_only_rounding_tells_apart_stay_dependent_in_an_exercise():
    work = after(EVERY["squares of waves"], ("practise", None))
    assert Attempt(work.exercise, work).fit.rank == 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_worksheet_has_different_exercises_and_a_separate_key(kind):
    work = after(PAGES["practice"].example(), ("kind", kind), ("sheet", 8))
    sheet, key = (
        next(part["text"] for part in ask(each)["scene"]["below"] if part["kind"] == "code")
        for each in (work, after(work, ("shows_key", True)))
    )
    assert len({item.partition(r"\end{enumerate}")[0] for item in sheet.split(r"\item")[1:]}) == 8
    assert (sheet + key).isascii()
    assert (bool(re.search("mathsf{T}", sheet)), bool(re.search("mathsf{T}", key))) == (False, True)


@pytest.mark.parametrize(
    ("kind", "rows", "step", "typed", "verdict"),
    [
        ("line", "sqrt(2) sqrt(2); 1 -2", "Atb", "0", "right"),
        ("line", "sqrt(2) sqrt(2); 1 -2", "p", "0 0", "right"),
        ("line", "sqrt(2) sqrt(2); 1 -2", "x", "1/1000", "wrong"),
        ("fit", "1000000 1; 1000001 2; 1000002 4", "AtA", "3 3000003 3000003 3000006000005", "right"),
        ("fit", "1000000 1; 1000001 2; 1000002 4", "AtA", "4 3000003 3000003 3000006000005", "wrong"),
        ("fit", "1000000 1; 1000001 2; 1000002 4", "AtA", "3 3000003 3000003 3000006000006", "wrong"),
        ("line", "3 1", "x", "3.33e-1", "right"),
        ("line", "3 1", "x", "3.34e-1", "wrong"),
    ],
)
def test_rounding_is_allowed_for_entry_by_entry(kind, rows, step, typed, verdict):
    work = ExerciseWork("practice", table(rows), exercise=Exercise(kind))
    assert verdicts(work, **{step: typed})[step].kind == verdict


def test_a_mistake_is_named_after_an_earlier_slip():
    work = ExerciseWork("practice", table("3 1; 4 1"), exercise=Exercise("line"))
    assert verdicts(work, Atb="-7", x="-7/5")["x"].mistakes == ("length",)


@pytest.mark.parametrize("edit", [("start", {"kind": "line", "seed": "9"}), ("sheet", 0)])
def test_the_key_is_left_behind(edit):
    chosen = after(PAGES["practice"].example(), ("sheet", 6), ("shows_key", True), edit).exercise
    assert (chosen.sheet, chosen.shows_key) == (0, False)


@pytest.mark.parametrize(
    ("steps", "drawn"), [({"x": "5 -3"}, set()), ({"p": "5 2 -1"}, {"p"}), ({"e": "1 -2 1"}, {"e"})]
)
def test_p_and_e_are_drawn_only_once_found(steps, drawn):
    marks = [mark for picture in ask(answered(**steps))["scene"]["pictures"] for mark in picture["marks"]]
    assert {mark.get("label") for mark in marks} & {"p", "e"} == drawn
    assert all(mark["kind"] != "gaps" for mark in marks)
