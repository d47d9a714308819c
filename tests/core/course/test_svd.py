"""The ways to and from the page of the SVD."""

import numpy as np
import pytest

from spanfit.core.course.pages import PAGES, apply
from spanfit.core.state.edits import Edit
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import View
from spanfit.core.text.errors import InputError
from tests.cases import ask, parts_of, problem_of, table

SVD = PAGES["svd"]


def sent(work, name, value=None):
    return apply(work, Edit(name, value)).work


def offered(work):
    return {part["name"] for part in parts_of(ask(work)["scene"]["below"]) if part["kind"] == "button"}


@pytest.mark.parametrize("page", ["plane", "qr"])
def test_a_neighbour_brings_its_matrix(page):
    opened = sent(PAGES[page].example("three"), "to_svd")
    assert (opened.page, opened.rows) == ("svd", PAGES[page].example("three").rows)


@pytest.mark.parametrize(
    "work",
    [
        *map(SVD.example, ["plain", "tall", "lined_up", "wide", "parallel", "equal", "square"]),
        TableWork("svd", table("1/3 -2 1; 5 1/7 2; -1 0.25 0; 2 3 4")),
    ],
)
def test_ridge_gets_the_very_same_matrix(work):
    assert "to_ridge" in offered(work)
    ours, theirs = problem_of(work).exact_fit, problem_of(sent(work, "to_ridge")).exact_fit
    assert (theirs.A, theirs.b) == (ours.A, ours.b)


def test_stability_keeps_the_first_column_and_the_projection_at_every_angle():
    opened = sent(SVD.example("tall"), "to_stability")
    scene = ask(opened)["scene"]
    *apart, met = [problem["answer"]["p"] for problem in scene["problems"].values()]
    assert np.allclose(apart, [7 / 3, 2 / 3, 5 / 3])
    assert met == pytest.approx([2, 0, 2])
    assert sent(opened, "target", "4 5 6").rows == table("1 1 4; 0 1 5; 1 0 6")


@pytest.mark.parametrize(
    ("example", "way"), [("lined_up", "to_stability"), ("wide", "to_stability"), ("large", "to_ridge")]
)
def test_a_way_that_would_change_the_matrix_is_not_offered(example, way):
    assert way not in offered(SVD.example(example))
    with pytest.raises(InputError):
        sent(SVD.example(example), way)


def test_taking_a_matrix_of_rank_2_keeps_a_presentation_at_its_step():
    taken = sent(TableWork("svd", SVD.opening.rows, view=View(step=8)), "take_example", "tall")
    assert (taken.rows, taken.view.step) == (SVD.example("tall").rows, 8)
