import math
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spanfit.core.course.pages import PAGES
from spanfit.core.model.stability import ANGLES, columns_at, trials
from spanfit.core.state.table_work import TableWork
from tests.cases import ask, problem_of

OPENING = trials(problem_of(PAGES["stability"].example()).exact_columns[0])


@pytest.mark.parametrize("angle", ANGLES)
def test_the_columns_are_floats_exactly_and_at_the_stated_angle(angle):
    A = columns_at(angle)
    assert all(Fraction(float(entry)) == entry for row in A for entry in row)
    first, second = np.array(A).T
    assert math.atan2(math.sqrt(sum(np.cross(first, second) ** 2)), first @ second) == pytest.approx(
        angle, rel=2e-3, abs=0
    )


def test_p_holds_still_while_x_runs_away_and_then_jumps():
    *open_angles, closed = (trial.exact for trial in OPENING)
    assert len({fit.p for fit in open_angles}) == 1
    assert abs(open_angles[-1].coefficients[1]) > 10**11
    assert (closed.rank, closed.p != open_angles[0].p) == (1, True)


def test_the_gram_matrix_costs_digits_and_the_pseudo_inverse_answers_at_zero():
    trial = OPENING[ANGLES.index(1e-6)]
    assert trial.digits["qr"] > trial.digits["inverse"] + 3
    assert trial.condition == pytest.approx(np.linalg.cond(np.array(trial.exact.A, dtype=float)))
    assert OPENING[-1].digits["inverse"] == 0
    assert OPENING[-1].digits["svd"] > 14


def test_classical_gram_schmidt_loses_digits_that_the_modified_way_keeps():
    along = trials(problem_of(PAGES["stability"].example("along")).exact_columns[0])
    small = [trial.digits for trial in along if 1e-8 <= trial.angle <= 1e-4]
    assert np.mean([digits["modified"] - digits["classical"] for digits in small]) > 2
    assert min(OPENING[0].digits.values()) > 14
    assert max(OPENING[ANGLES.index(1e-12)].digits.values()) < 7


def test_the_example_of_b_in_the_plane_is_in_it():
    assert not any(trials(problem_of(PAGES["stability"].example("inside")).exact_columns[0])[0].exact.e)


@settings(max_examples=25)
@given(st.tuples(*[st.integers(-3, 3)] * 3) | st.sampled_from([(2, 1, 2), (0, 0, 0), (1, 2, -2), (3, 3, 0)]))
def test_the_words_are_true_for_any_b(b):
    notes = ask(TableWork("stability", tuple((str(entry),) for entry in b)))["scene"]["notes"]
    measured = trials(tuple(map(Fraction, b)))
    for trial, note in zip(measured, notes, strict=True):
        text = note["text"]
        assert ("jumps" in text) == (trial.exact.p != measured[0].exact.p)
        assert "runs away" not in text or abs(trial.exact.coefficients[1]) > abs(
            measured[0].exact.coefficients[1]
        )
        assert "neither it" not in text or trial.exact.coefficients == measured[0].exact.coefficients
        assert "still answers" not in text or trial.digits["svd"] > 13
        lead = trial.digits["qr"] - trial.digits["inverse"]
        assert "clear lead" not in text or abs(lead) < 1.5
        assert "happens to lead" not in text or lead < 0
        if match := re.search(r"formula keeps ([\d.]+) digits and QR keeps (\d+\.\d)", text):
            assert float(match[1]) < float(match[2])
