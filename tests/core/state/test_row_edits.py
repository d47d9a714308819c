"""An edit names its row, so it is right on a table that has changed since the user saw it."""

import json

import pytest

from spanfit.core import InputError
from spanfit.core.course.pages import apply
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import to_file, to_token
from tests.cases import EVERY, fit, table

YEARS = fit("2019 1; 2020 2; 2021 3")
FIRST, SECOND, THIRD = YEARS.ids


def cells(*edits, width=2):
    return Edit("cells", {"edits": edits, "width": width})


def set_cell(row, column, text):
    return {"kind": "set", "row": row, "column": column, "text": text}


def remove(row):
    return cells({"kind": "remove", "row": row})


def add(row, text):
    return cells({"kind": "add", "row": row, "cells": text.split()})


def paste(row, text, column=0):
    return Edit("paste", {"text": text, "row": row, "column": column})


def after(work, *edits):
    for edit in edits:
        work = apply(work, edit).work
    return work


@pytest.mark.parametrize(
    ("edit", "rows"),
    [
        (cells(set_cell(SECOND, 1, "9")), "2020 9; 2021 3"),
        (cells(set_cell(SECOND, 2, "0")), "2020 2 0; 2021 3 1"),
        (remove(SECOND), "2021 3"),
        (paste(SECOND, "7\n8", 1), "2020 7; 2021 8"),
        (paste(None, "7\t8"), "2020 2; 2021 3; 7 8"),
    ],
)
def test_an_edit_follows_its_row_to_another_place(edit, rows):
    assert after(YEARS, remove(FIRST), edit).rows == table(rows)


@pytest.mark.parametrize(
    "earlier",
    [remove(SECOND), Edit("example", "exact"), paste(FIRST, "1\t1\n2\t2\n3\t3")],
    ids=lambda e: e.name,
)
@pytest.mark.parametrize(
    "edit", [cells(set_cell(FIRST, 1, "8"), set_cell(SECOND, 1, "9")), remove(SECOND), paste(SECOND, "7\t8")]
)
def test_an_edit_whose_row_is_gone_is_refused(earlier, edit):
    work = after(YEARS, earlier)
    with pytest.raises(InputError, match="its row is no longer in the table"):
        after(work, edit)


def test_an_edit_of_b_is_refused_once_b_is_another_column():
    work = EVERY["qr-plain"]
    with pytest.raises(InputError, match="columns changed"):
        after(work, Edit("third", True), cells(set_cell(work.ids[0], 2, "9"), width=3))


def test_a_row_keeps_its_weight_while_weights_are_off():
    off = after(YEARS, cells(set_cell(THIRD, 2, "5")), Edit("weighted", False))
    changed = after(off, remove(FIRST), add("new", "2022 4"), paste(None, "2023\t5"), paste(THIRD, "7\n8", 1))
    assert after(changed, Edit("weighted", True)).rows == table("2020 2 1; 2021 7 5; 2022 8 1; 2023 5 1")


def test_a_row_added_behind_a_change_of_weights_fits_the_table():
    assert after(YEARS, Edit("weighted", True), add("new", "7 8")).rows[3] == ("7", "8", "1")
    assert after(YEARS, add("new", "7 8 1")).rows[3] == ("7", "8")


def test_ids_stay_out_of_links_and_files():
    work, typed = after(YEARS, add("new", "7 8")), fit("2019 1; 2020 2; 2021 3; 7 8")
    assert (to_token(work), "ids" in json.loads(to_file(work))) == (to_token(typed), False)
