"""The shortest solution of x₁ + x₃ = 1, x₂ + x₃ = 2, which is (0, 1, 1)."""

import pytest

from spanfit.core.state.exercise_work import Exercise, ExerciseWork
from tests.cases import table
from tests.core.practice.test_practice import verdicts

WORK = ExerciseWork("practice", table("1 0 1 1; 0 1 1 2"), exercise=Exercise("shortest"))


@pytest.mark.parametrize(
    ("N", "x0", "xplus", "kinds"),
    [
        ("2 2 -2", "-4 -3 5", "0 1 1", "right right right"),
        ("1/√3 1/√3 -1/√3", "1 2 0", "1 2 0", "right right wrong"),
        ("1 0 0", "-4 -3 5", "0 -3 5", "wrong right carried"),
        ("1 1 -1", "3 0 0", "2 -1 1", "right wrong carried"),
    ],
)
def test_any_basis_and_any_solution_are_right_and_a_slip_is_followed(N, x0, xplus, kinds):
    assert [each.kind for each in verdicts(WORK, N=N, x0=x0, xplus=xplus).values()] == kinds.split()


def test_two_columns_that_are_alike_are_no_basis_of_a_plane():
    work = ExerciseWork("practice", table("1 1 1 3"), exercise=Exercise("shortest"))
    assert [verdicts(work, N=N)["N"].kind for N in ("1 0 -1 1 0 -1", "1 2 -1 -2 0 0")] == ["right", "wrong"]
