"""The page for ridge and lasso: its edits, and what it refuses."""

import pytest

from spanfit.core.course.pages import LANDING, PAGES, apply
from spanfit.core.state.edits import Edit
from spanfit.core.text.errors import InputError
from tests.cases import ask

RIDGE = PAGES["ridge"]


def coefficients(work):
    return ask(work)["scene"]["problems"]["main"]["answer"]["x"]


def edited(work, **edits):
    for name, value in edits.items():
        work = apply(work, Edit(name, value)).work
    return work


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({}, [12 / 5, -6 / 5]),
        ({"penalise_constant": False}, [4, -2]),
        ({"drag_strength": "0"}, [5, -3]),
        ({"penalty": "lasso", "strength": "8"}, [2 / 3, 0]),
    ],
)
def test_each_choice_reaches_the_fit(edits, expected):
    assert coefficients(edited(RIDGE.opening, **edits)) == pytest.approx(expected)


def test_the_lasso_example_drops_only_the_useless_term():
    assert [bool(each) for each in coefficients(RIDGE.example("useless"))] == [True, True, False]


@pytest.mark.parametrize("edit", [{"strength": "-1"}, {"strength": "much"}, {"terms": "1, t, y"}])
def test_what_cannot_be_penalised_is_refused(edit):
    with pytest.raises(InputError):
        edited(RIDGE.opening, **edit)


def test_the_landing_page_hands_over_its_points_and_takes_no_penalty():
    work = edited(LANDING.example("wave"), to_ridge=None)
    assert (work.page, work.rows) == ("ridge", LANDING.example("wave").rows)
    with pytest.raises(InputError):
        edited(LANDING.opening, penalty="ridge")
