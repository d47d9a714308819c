"""Homework as a student meets it: their numbers, their score and their code."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.walk.links import link_to
from spanfit.core.course.shelves import checked_file
from spanfit.core.state.documents import to_document
from spanfit.core.state.hand_in import codes_in, from_code
from spanfit.core.text.errors import InputError
from tests.cases import attached, parts_of
from tests.core.course.tabs import Tab
from tests.core.practice.test_practice import after
from tests.core.practice.test_printed_questions import PAGES, listed, solved

FIT = {"kind": "fit", "level": 1}
SLIDES = [
    {"caption": "One", "exercise": FIT},
    {"caption": "Two", "exercise": {"kind": "railway", "level": 2}},
    {"caption": "Three", "exercise": FIT},
]


def lesson(slides=SLIDES, title="Week 3"):
    return {"format": "spanfit-lesson", "version": 2, "title": title, "slides": slides}


def student(id, document=None, storage=None):
    token = link_to("", document or lesson()).split("=")[1]
    return Tab(storage).do("link", token).do("beside_link", {"student": id})


def questions(tab):
    return [scene["hints"][0]["text"] for scene in tab.scene["deck"]["scenes"]]


def do(tab, place, name, value=None):
    tag = tab.scene["deck"]["scenes"][place]["slide"]["exercise"]
    return tab.do("in_exercise", [tag, {"name": name, "value": value}])


def answers(tab, place):
    """Worked out by SymPy from the question on screen."""
    return {step: list(map(str, value)) for step, value in solved(*listed(questions(tab)[place])).items()}


def code_of(tab):
    return next(part["text"] for part in tab.parts() if part["kind"] == "code" and part["hook"])


def test_the_lesson_and_the_id_fix_the_numbers():
    mine = questions(student("s0012"))
    assert len(set(mine)) == 3
    assert questions(student(" Ｓ 00１2")) == mine
    assert not set(questions(student("s0013"))) & set(mine)
    assert not set(questions(student("s0012", lesson(title="Week 4")))) & set(mine)
    reordered = [slide | {"caption": "New"} for slide in (SLIDES[1], SLIDES[0], SLIDES[2])]
    assert questions(student("s0012", lesson(reordered))) == [mine[1], mine[0], mine[2]]


def test_no_edit_of_the_lecturers_changes_the_numbers_of_an_exercise_that_stays():
    mine = questions(student("s1"))
    editor = Tab().do("open", attached(json.dumps(lesson())))
    first, _, third = (slide.id for slide in editor.work.lesson.slides)
    editor.do("title", "Renamed").do("move", [third, -2]).do("duplicate", [first, None])
    saved = json.loads(editor.ask("download", "json")["download"][1])
    now = questions(student("s1", saved))
    assert [now[1], now[3], now[0]] == mine
    assert now[2] not in mine
    assert questions(editor.do("see_as", ["S1"])) == now


@pytest.mark.parametrize(("way", "is_same"), [("this", True), ("each", False)])
def test_an_exercise_is_set_from_practice(way, is_same):
    practised = after(PAGES["practice"].example(), ("start", {"kind": "fit", "seed": "7"}))
    editor = Tab().do("add_exercise", [way, to_document(practised)])
    asked = [questions(editor.do("see_as", [id]))[0] for id in ("a", "b")]
    assert [text in Tab(page="practice", work=to_document(practised)).do().text for text in asked] == [
        is_same
    ] * 2


def test_right_and_carried_steps_earn_points_and_hints_are_free():
    tab = student("s1")
    A, b = listed(questions(tab)[0])
    right = answers(tab, 0)
    do(tab, 0, "hint", ["AtA", 1])
    x = solved(A, b)["x"] + A.T[:, 0]
    entered = right | {"x": list(map(str, x)), "p": list(map(str, A * x)), "e": list(map(str, b - A * x))}
    for step, entries in entered.items():
        do(tab, 0, "check", [step, entries])
    assert "4 of 15 points · 1 of 3 done" in tab.text


def test_working_once_seen_costs_its_point_after_starting_again_and_on_another_device():
    tab = student("s1")
    for count in (1, 2, 3):
        do(tab, 0, "hint", ["AtA", count])
    do(tab, 0, "again")
    elsewhere = student("someone").do("resume", [f"my code:\n{code_of(tab)}"])
    for each in (tab, elsewhere):
        for step, entries in answers(each, 0).items():
            do(each, 0, "check", [step, entries])
        assert "4 of 15 points · 1 of 3 done · s1" in each.text


def test_students_who_share_a_browser_do_not_mix_and_each_can_come_back():
    first = student("s1")
    do(first, 0, "check", ["AtA", answers(first, 0)["AtA"]])
    first.do("sign_out")
    assert "sign_in" in [part.get("name") for part in parts_of(first.scene["deck"]["scenes"][0]["below"])]
    assert "0 of 15 points" in first.do("sign_in", ["s2", "李四"]).text
    assert "1 of 15 points" in student("S 1", storage=first.storage).text


CHECKED = checked_file(json.dumps(lesson()).encode())
CODE = code_of(do(student("s1"), 0, "check", ["x", ["1/2", "−3"]]))


@given(st.integers(0, len(CODE) - 1), st.sampled_from(["", "A", "7", "q", "1"]))
def test_no_change_of_one_character_goes_unnoticed(place, letter):
    changed = CODE[:place] + letter + CODE[place + 1 :]
    for code in codes_in(changed) if changed != CODE else []:
        with pytest.raises(InputError):
            from_code(CHECKED, code)


def test_a_code_is_found_when_wrapped_and_beside_a_cut_one():
    wrapped = "\r\n".join(CODE[i : i + 30] for i in range(0, len(CODE), 30))
    cut, whole = codes_in(f"{CODE[:50]}\nHere it is: {wrapped}. Thanks")
    assert from_code(CHECKED, whole).answers["fit 1 each 1"].entries == {"x": ("1/2", "−3")}
    with pytest.raises(InputError, match="cut off"):
        from_code(CHECKED, cut)
    with pytest.raises(InputError, match="another lesson"):
        from_code(checked_file(json.dumps(lesson(title="Other")).encode()), CODE)
