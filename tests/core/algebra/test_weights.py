from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st

from spanfit.core import InputError, project, project_exact, true_frame

A, B = [[1, 0], [1, 1], [1, 2]], [6, 0, 0]
SOLVERS = pytest.mark.parametrize("solver", [project, project_exact])


def floats(values):
    return np.array(values, float)


@SOLVERS
def test_the_worked_answers(solver):
    fit = solver(A, B, weights=[1, 4, 1])
    assert floats([*fit.coefficients, *fit.e, fit.sse]) == pytest.approx([4, -3, 2, -1, 2, 12])
    assert floats(solver(A, B).leverage) == pytest.approx([5 / 6, 1 / 3, 5 / 6])
    assert floats([solver(A, B, weights=w).e[i] for i, w in enumerate(1 - np.eye(3))]) == pytest.approx(
        [6, -3, 6]
    )


@SOLVERS
@pytest.mark.parametrize(
    ("weights", "complaint"),
    [
        ([1, -1, 1], "Row 2"),
        ([1, 1], "2 weights"),
        ([0, 0, 0], "Every weight"),
        ("111", "one list"),
        ([1, np.nan, 1], "finite|not a number"),
    ],
)
def test_bad_weights(solver, weights, complaint):
    with pytest.raises(InputError, match=complaint):
        solver(A, B, weights=weights)


@given(
    st.lists(
        st.tuples(*[st.integers(-2, 2)] * 4, st.sampled_from([0, 1, 4, Fraction(1, 9)])),
        min_size=1,
        max_size=5,
    )
)
def test_both_solvers_agree_with_sympy_on_stretched_rows(rows):
    whole = sympy.Matrix(rows)
    A, b, roots = whole[:, :3], whole[:, 3], sympy.diag(*map(sympy.sqrt, whole[:, 4]))
    assume(any(roots))
    inverse = (roots * A).pinv() * roots
    e = b - A * inverse * b
    for solver in (project, project_exact):
        fit = solver([row[:3] for row in rows], [row[3] for row in rows], [row[4] for row in rows])
        assert fit.rank == (roots * A).rank()
        for found, true in (
            (fit.coefficients, inverse * b),
            (fit.e, e),
            (fit.projector(), A * inverse),
            (fit.leverage, (A * inverse).diagonal()),
            ([fit.sse], [(roots * e).norm() ** 2]),
        ):
            assert floats(found).ravel() == pytest.approx(floats(list(true)), abs=1e-11)


def test_a_weight_is_a_repeated_row_even_for_timestamps():
    t, y, w = 1.7e9 + np.arange(5.0), floats([3, 1, 4, 1, 5]), np.array([2, 0, 1, 3, 1])
    fit, repeated = project(np.c_[t**0, t], y, w), project_exact(np.c_[t**0, t].repeat(w, 0), y.repeat(w))
    assert [*fit.coefficients, fit.r_squared, fit.angle] == pytest.approx(
        floats([*repeated.coefficients, repeated.r_squared, repeated.angle]), rel=1e-12
    )
    assert fit.leverage.repeat(w) == pytest.approx(floats(repeated.leverage) * w.repeat(w), rel=1e-12)


def test_the_frame_of_a_weighted_fit_is_stretched():
    fit = project(A, B, weights=[1, 4, 1])
    assert true_frame(fit).coordinates(fit.e * [1, 2, 1]) == pytest.approx([0, 0, 12**0.5])
