"""Edits and requests, with no browser."""

import json
import random
import re

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from spanfit.core import InputError
from spanfit.core.course.pages import PAGES, apply
from spanfit.core.course.topics import TOPICS
from spanfit.core.state.cache import Cache
from spanfit.core.state.documents import to_document
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import from_file, to_file, to_token
from spanfit.core.state.source import selection_of, table_of
from spanfit.core.state.work import View
from tests.cases import EVERY, ask, attached, parts_of, table

CAMERA = {
    "basis": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "yaw": 0,
    "pitch": 1,
    "centre": [0, 0, 0],
    "span": [1, 1],
    "equal": True,
    "preset": "free",
}
MARKS = "hours;sleep;passed;mark\n1,5;7;1;50\n2;8;0;61\n3,5;6;1;64\n4;9;0;80\n5;7;1;77"
TYPED = [
    "1 2; 3 4",
    "[1 2]",
    "1 2 3",
    "x,y\n1,2\n2,3\n4,3",
    "a\nb",
    "",
    "1/0",
    "![x](y) $z$",
    "1e999999999",
    "是,否\n1,2\n3,5",
]


def after(work, *edits):
    for name, value in edits:
        work = apply(work, Edit(name, value)).work
    return work


def chosen(work):
    selection = selection_of(work, table_of(work))
    return selection.predictors, selection.target, selection.positive


def test_an_example_brings_its_own_terms_and_keeps_the_letters():
    work = after(EVERY["fit-plain"], ("degree", 2), ("letters", "regression"), ("example", "outlier"))
    assert (work.rows, work.options.degree, work.options.letters) == (
        EVERY["fit-outlier"].rows,
        1,
        "regression",
    )


def test_the_third_row_returns_but_stays_out_of_the_file():
    flat = after(EVERY["line-space"], ("depth", False))
    assert flat.rows == table("1 2; 2 1")
    assert after(flat, ("depth", True)) == EVERY["line-space"]
    assert "aside" not in json.loads(to_file(flat))


def test_labels_keep_the_target_the_predictors_and_the_chosen_label():
    work = after(EVERY["data-flats"], ("bring", attached(MARKS)), ("target", 2), ("as_labels", True))
    assert chosen(work) == ((0, 1), 2, "1")
    assert after(work, ("as_labels", True)) == work
    off = after(work, ("positive", "0"), ("as_labels", False))
    assert chosen(off) == ((0, 1), 2, None)
    assert chosen(after(off, ("as_labels", True))) == ((0, 1), 2, "0")


def test_mending_a_table_keeps_its_choices_and_another_table_does_not():
    work = after(
        EVERY["data-flats"],
        ("bring", attached(MARKS.replace("61", "6l"))),
        ("decimal", ","),
        ("predictor", [2, False]),
    )
    assert "“6l” is not a number" in json.dumps(ask(work)["scene"]["below"], ensure_ascii=False)
    mended = after(work, ("bring", attached(MARKS)))
    assert (chosen(mended), mended.source.reading["decimal"]) == (((0, 1), 3, None), ",")
    other = after(work, ("bring", attached("u,v\n1.250,2\n2.5,3")))
    assert (chosen(other), "decimal" in other.source.reading) == (((0,), 1, None), False)


@pytest.mark.parametrize(
    "edit", [("predictor", [0, False]), ("target", 1), ("degree", 2), ("intercept", False)]
)
def test_another_fit_of_a_file_drops_the_old_cameras(edit):
    change = apply(EVERY["data-marks"], Edit(*edit, view={"cameras": {"fit": CAMERA}}))
    assert (change.work.view, change.replaces_view) == (View(), True)


def test_a_view_edit_changes_only_what_it_names():
    work = replace(EVERY["fit-plain"], view=View(switches={"hidden": True}, guess=(1, 2)))
    view = apply(work, Edit("view", view={"switches": {"squares": True}, "step": 3})).work.view
    assert view == View(switches={"hidden": True, "squares": True}, guess=(1, 2), step=3)


def test_corrections_and_mending_keep_what_still_applies():
    work = after(
        EVERY["data-flats"], ("bring", attached("junk\nmore\n" + MARKS)), ("skip_rows", 2), ("target", 1)
    )
    assert chosen(after(work, ("header", True)))[1] == 1
    mended = after(work, ("bring", attached(MARKS)))
    assert (table_of(mended).row_count, chosen(mended)[1]) == (5, 1)


def test_a_large_table_and_a_large_scene_file_do_not_evict_each_other():
    files, cache, piece = {"t": b"x,y\n0,6\n1,0", "s": b"not a scene"}, Cache(), None
    work = after(EVERY["data-flats"], ("bring", {"name": "t", "size": len(files["t"]), "upload": "t"}))
    for _ in range(3):
        reply = ask(
            work,
            Edit("open", {"name": "s", "size": 11, "upload": "s"}),
            cache,
            offered=("t", "s"),
            piece=piece,
        )
        piece = "wants" in reply and (*reply["wants"], files[reply["wants"][0]])
    assert "not a whole JSON file" in reply["refusal"]


def test_a_bad_view_does_not_cost_the_edit():
    change = apply(EVERY["fit-plain"], Edit("degree", 2, {"cameras": {"data": CAMERA | {"yaw": None}}}))
    assert change.work.options.degree == 2


@pytest.mark.parametrize(
    "edit",
    [
        ("degree", 11),
        ("degree", "2"),
        ("example", "none"),
        ("depth", True),
        ("cells", {"edits": [{"kind": "add", "row": "new", "cells": ["x", "1"]}], "width": 2}),
    ],
)
def test_a_refused_edit_leaves_the_work_as_it_was(edit):
    reply = ask(EVERY["fit-exact"], Edit(*edit))
    assert reply["refusal"]
    assert reply["work"] == to_document(EVERY["fit-exact"])


def test_a_cut_link_says_nothing_untrue_of_the_work_that_stays():
    reply = ask(EVERY["fit-outlier"], Edit("link", to_token(EVERY["fit-exact"])[:-9]))
    assert (
        reply["refusal"]
        == "The link could not be opened. It was cut off or altered. Copy the whole link again."
    )
    assert reply["scene"]["rows"] == list(map(list, EVERY["fit-outlier"].rows))


@pytest.mark.parametrize("root", ["https://maths.online/", "http://host/bigdata/", "http://host/data/"])
@pytest.mark.parametrize(("page", "route"), [("fit", ""), ("line", "line"), ("data", "data")])
def test_the_shared_link_is_the_whole_address(root, page, route):
    reply = ask(PAGES[page].example(), root=root, opened=("share",), language="zh")
    (link,) = [part["text"] for part in parts_of(reply["scene"]["toolbar"]) if part["kind"] == "code"]
    assert link == f"{root}{route}?lang=zh&scene={reply['address']['scene']}"


def test_a_large_file_is_asked_for_in_pieces_and_again_by_a_server_that_lost_it():
    content = b"x,y\n" + b"0,6\n1,0\n2,0\n" * 10
    edit = Edit("bring", {"name": "t.csv", "size": len(content), "upload": "u"})
    work = after(EVERY["data-flats"], ("bring", edit.value))
    for start, first in ((EVERY["data-flats"], edit), (work, None)):
        cache, piece, offsets = Cache(), None, []
        while "wants" in (reply := ask(start, first, cache, offered=("u",), piece=piece)):
            offsets.append(reply["wants"][1])
            piece = ("u", offsets[-1], content[offsets[-1] :][:50])
        assert (offsets, reply["scene"]["readouts"][0]["values"], reply["address"].get("scene")) == (
            [0, 50, 100],
            [5, -3],
            None,
        )
    assert "Open it again" in json.dumps(ask(work)["scene"]["below"])


def test_a_fourth_station_lands_near_the_other_three():
    far = replace(EVERY["classify-plain"], rows=table("100 2000 1 1; 140 2010 1 1; 120 2030 -1 1"))
    assert after(far, ("add_fourth", None)).rows[3] == ("160", "2000", "-1", "-1")
    assert to_file(after(EVERY["classify-plain"], ("add_fourth", None))) == to_file(EVERY["classify-four"])


def test_anscombe_is_credited_only_under_his_data():
    credited = [
        name
        for name, work in EVERY.items()
        if "American Statistician" in json.dumps(ask(work)["scene"]["below"])
    ]
    assert credited == [f"fit-anscombe{i}" for i in (1, 2, 3, 4)]


def grids_of(work):
    return [part for part in parts_of(ask(work)["scene"]["below"]) if part["kind"] == "grid"]


def test_the_preview_numbers_its_rows_and_reaches_the_one_that_a_message_names():
    text = "x,y\n" + "".join(f"{i},{'7O' if i == 900 else i % 7}\n" for i in range(2000))
    (preview,) = grids_of(after(EVERY["data-flats"], ("bring", attached(text))))
    assert (preview["rows"][0], [preview["rows"][i] for i in preview["markedRows"]]) == (
        ["2", "0", "0"],
        [["902", "900", "7O"]],
    )


def test_labels_on_two_predictors_get_classes_and_their_boundary():
    text = "u,v,side\n1,1,a\n1.7,2,a\n2,1.6,b\n2.5,1,b"
    marks = ask(after(EVERY["data-flats"], ("bring", attached(text)), ("target", 2)))["scene"]["pictures"][0][
        "marks"
    ]
    assert [mark["points"] for mark in marks if mark["kind"] == "scatter"] == [
        [[1, 1], [1.7, 2]],
        [[2, 1.6], [2.5, 1]],
    ]
    (curve,) = [mark for mark in marks if mark["kind"] == "zeroCurve"]
    u, v = np.meshgrid(curve["across"], curve["up"], indexing="ij")
    fit = np.linalg.lstsq([[1, 1, 1], [1, 1.7, 2], [1, 2, 1.6], [1, 2.5, 1]], [-1, -1, 1, 1])[0]
    assert fit / fit[0] == pytest.approx(np.array([4090, -3260, 1270]) / 4090)
    assert np.abs(curve["heights"]) == pytest.approx(np.abs(fit[0] + fit[1] * u + fit[2] * v), abs=1e-6)


def test_the_stated_limit_of_points_and_degree_is_reached_in_floats():
    x = np.random.default_rng(0).uniform(-3, 3, 500)
    rows = tuple((f"{t:.15g}", f"{np.sin(t) + t % 0.1:.15g}") for t in x)
    reply = ask(replace(EVERY["fit-plain"], rows=rows), Edit("degree", 10), opened=("derivation",))
    expected = np.polynomial.polynomial.polyfit(*np.array(rows, float).T, 10)
    assert reply["scene"]["problems"]["main"]["answer"]["x"] == pytest.approx(expected, rel=1e-6)
    assert "too long to work" in json.dumps(reply["scene"]["below"])


def test_a_download_is_the_work_on_screen():
    work = replace(EVERY["plane-five"], view=View(step=2))
    name, content = ask(work, Edit("download", "json"))["download"]
    assert (name, from_file(content)) == ("spanfit-plane.json", work)


EDITORS = ("button", "checkbox", "checklist", "radios", "select", "slider", "field", "form")
ANSWERED_BY_THE_TAB = ("undo", "redo", "language", "go")


@pytest.mark.parametrize("page", TOPICS)
def test_a_random_walk_over_the_controls_is_applied_or_refused(page):
    chance, work, applied = random.Random(page), to_document(PAGES[page].example()), 0
    scene = ask(work)["scene"]
    for _ in range(40):
        part = chance.choice(
            [
                part
                for part in parts_of(scene["toolbar"] + scene["below"])
                if part["kind"] in EDITORS and part["name"] not in ANSWERED_BY_THE_TAB and not part.get("to")
            ]
        )
        value = chance.choice(part["options"])["value"] if part.get("options") else part.get("value")
        typed = chance.choices(TYPED, k=2)
        value = {
            "checkbox": not part.get("checked"),
            "checklist": [value, chance.random() < 0.5],
            "field": typed[0],
            "form": attached(typed[0]) if part.get("sendsFile") else typed,
        }.get(part["kind"], value)
        if part.get("about") is not None:
            value = [part["about"], value]
        reply = ask(
            work,
            Edit(part["name"], value),
            language=chance.choice(["en", "zh"]),
            opened=("derivation", "copies", "share"),
        )
        assert not re.search(r"altered|改动过|\{how_", reply["refusal"]), part
        applied += reply["work"] != work
        if reply["work"]["page"] == page:
            work, scene = msgspec.json.decode(msgspec.json.encode(reply["work"])), reply["scene"]
    assert applied >= 10


def test_work_of_another_page_is_checked_by_that_page():
    three = EVERY["classify-plain"]
    crowd = after(three, ("paste", {"text": "1\t2\t1\n" * 61, "row": three.ids[0], "column": 0}))
    with pytest.raises(InputError, match="0 to 60 rows, not 61"):
        after(crowd, ("to_distance", None))
