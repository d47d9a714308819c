import math
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import InputError, project, project_exact, true_frame
from spanfit.core.algebra.exact import gram_inverse, is_affordable

WORKED = [
    ([0, 1, 2], [6, 0, 0], [5, -3], [5, 2, -1], 6, 2),
    (
        [1, 2, "3.5"],
        [2, "1.7", 3],
        [F(489, 380), F(83, 190)],
        [F(131, 76), F(821, 380), F(107, 38)],
        F(49, 152),
        2,
    ),
    ([1, 2, 3], [2, 4, 6], [0, 2], [2, 4, 6], 0, 2),
    ([1, 1, 1], [1, 2, 6], [F(3, 2), F(3, 2)], [3, 3, 3], 14, 1),
    ([2], [3], [F(3, 5), F(6, 5)], [3], 0, 1),
]


@st.composite
def problems(draw, max_columns=5):
    """Small whole numbers, so that dependent, zero and constant columns come up often."""
    n, k = draw(st.integers(1, 7)), draw(st.integers(1, max_columns))
    entries = st.lists(st.integers(-4, 4), min_size=n, max_size=n).map(np.array)
    columns = [draw(entries)]
    while len(columns) < k:
        combination = st.tuples(st.sampled_from(columns), st.sampled_from(columns))
        columns.append(draw(entries | combination.map(lambda uv: uv[0] - 2 * uv[1]) | st.just(np.full(n, 3))))
    return np.column_stack(columns), draw(entries)


def floats(values):
    return np.array(values, dtype=float)


@pytest.mark.parametrize(("x", "b", "coefficients", "p", "sse", "rank"), WORKED)
def test_worked_examples(x, b, coefficients, p, sse, rank):
    A = [[1, value] for value in x]
    exact, rough = project_exact(A, b), project(A, b)
    assert (list(exact.coefficients), list(exact.p), exact.sse, exact.rank) == (coefficients, p, sse, rank)
    assert rough.coefficients == pytest.approx(floats(coefficients), abs=1e-13)
    assert (rough.sse, rough.rank) == (pytest.approx(float(sse), abs=1e-13), rank)


@pytest.mark.parametrize("solve", [project, project_exact])
def test_r_squared_is_centred_but_the_angle_is_not(solve):
    fit = solve([[1, 1], [1, 2], [1, 3.5]], [2, 1.7, 3])
    assert float(fit.r_squared) == pytest.approx(0.652, abs=5e-4)
    assert math.cos(fit.angle) ** 2 == pytest.approx(0.980, abs=5e-4)
    assert solve([[1, 1], [1, 2], [1, 4]], [0.1, 0.1, 0.1]).r_squared is None
    assert float(solve([[1], [2]], [1, 1]).r_squared) == pytest.approx(0.9)
    assert solve([[1], [2]], [0, 0]).angle is None


@given(problems())
def test_exact_agrees_with_sympy(problem):
    A, b = problem
    fit, inverse = project_exact(A, b), sympy.Matrix(A).pinv()
    assert sympy.Matrix(fit.pseudo_inverse()) == inverse
    assert sympy.Matrix(fit.coefficients) == inverse * sympy.Matrix(b)
    assert fit.rank == sympy.Matrix(A).rank() == A.shape[1] - len(fit.null_space)
    P = sympy.Matrix(fit.projector())
    assert P * P == P == P.T
    if fit.is_unique:
        assert sympy.Matrix(gram_inverse(fit)) == sympy.Matrix(A.T @ A).inv()


@given(problems(), st.lists(st.integers(-3, 3), min_size=5, max_size=5))
def test_floats_agree_with_exact_on_scaled_columns(problem, powers):
    A, b = problem
    A = A * 4.0 ** np.array(powers[: A.shape[1]])
    exact, rough = project_exact(A, b), project(A, b)
    assert rough.rank == exact.rank
    for name in ("coefficients", "p", "e"):
        assert getattr(rough, name) == pytest.approx(floats(getattr(exact, name)), rel=1e-8, abs=1e-9)
    assert rough.pseudo_inverse() == pytest.approx(floats(exact.pseudo_inverse()), rel=1e-8, abs=1e-9)


@given(problems(), st.lists(st.floats(-3, 3), min_size=5, max_size=5))
def test_it_is_an_orthogonal_projection(problem, nudge):
    A, b = problem
    fit = project(A, b)
    P = fit.projector()
    assert A.T @ fit.e == pytest.approx(0, abs=1e-10)
    assert fit.p @ fit.p + fit.sse == pytest.approx(b @ b)
    assert np.allclose(P @ P, P)
    assert np.allclose(P.T, P)
    assert np.allclose(P @ b, fit.p)
    other = A @ (fit.coefficients + nudge[: A.shape[1]])
    assert np.sum((b - other) ** 2) == pytest.approx(fit.sse + np.sum((fit.p - other) ** 2), abs=1e-9)


@given(problems())
def test_the_frame_keeps_every_dot_product(problem):
    A, b = problem
    fit = project(A, b)
    frame = true_frame(fit)
    vectors = np.column_stack([A[:, :1] if frame.is_slice else A, b, fit.p, fit.e])
    seen = frame.coordinates(vectors)
    assert seen.T @ seen == pytest.approx(vectors.T @ vectors, abs=1e-9)
    assert frame.coordinates(fit.e) == pytest.approx([0, 0, math.sqrt(fit.sse)], abs=1e-9)


def test_timestamps_keep_the_slope():
    t = 1_700_000_000 + np.arange(20_000)
    y = np.random.default_rng(1).integers(0, 1000, len(t)) + t % 20_000 // 50
    A = np.column_stack([np.ones_like(t), t])
    assert project(A, y).coefficients == pytest.approx(floats(project_exact(A, y).coefficients), rel=1e-12)


def test_a_repeated_large_column_shares_its_coefficient_equally():
    t = 1.7e9 + np.arange(50.0)
    fit = project(np.column_stack([np.ones(50), t, t]), 4 * np.arange(50.0))
    assert fit.coefficients == pytest.approx([-6.8e9, 2, 2])


@pytest.mark.parametrize("scale", [1e-170, 1e170])
def test_extreme_scales(scale):
    fit = project(np.array([[1, 0], [1, 1], [1, 2]]) * scale, np.array([6, 0, 0]) * scale)
    assert fit.coefficients == pytest.approx([5, -3])


@pytest.mark.parametrize("solve", [project, project_exact])
@pytest.mark.parametrize(
    ("A", "b"),
    [
        ([], []),
        ([[]], [1]),
        ([[1, 2], [3]], [1, 2]),
        ([1, 2], [1, 2]),
        ([[1], [2]], [1]),
        ([[1], [math.nan]], [1, 2]),
        ([[1], [2]], [math.inf, 2]),
        ([["x"]], [1]),
        ([["1/0"]], [1]),
        ([["1e999999999"]], [1]),
        ([[1j]], [1]),
        ([[None]], [1]),
        (None, None),
        (["12"], "3"),
    ],
)
def test_bad_input_is_a_value_error_with_a_sentence(solve, A, b):
    with pytest.raises(InputError, match=r"\w+ \w+ .*\.$"):
        solve(A, b)


def test_the_cost_cut_off_admits_a_classroom_and_refuses_a_flood():
    x = [F(i * 7919 % 10**9 + 10**9, 10**9) for i in range(200)]
    assert is_affordable([[value**power for value in x] for power in range(11)] + [x])
    assert not is_affordable([[F(1, 10**12 + i) for i in range(5000)]] * 3)


def test_a_wide_matrix_whose_first_columns_nearly_coincide():
    assert project([[1, 1, 1], [1, 1 + 1e-12, 2]], [1, 3]).coefficients == pytest.approx(
        [-0.5, -0.5, 2], abs=1e-11
    )
    A = np.exp(-40 * (np.linspace(0, 1, 8)[:, None] - np.linspace(0, 1, 50)) ** 2)
    fit = project(A, np.arange(8) % 2)
    assert A @ fit.coefficients == pytest.approx(np.arange(8) % 2, abs=1e-13)
    assert np.abs(A @ fit.null_space.T).max(axis=0) / np.abs(fit.null_space).max(axis=1) == pytest.approx(
        0, abs=1e-11
    )


@given(
    st.integers(1, 9),
    st.integers(1, 25),
    st.integers(0, 9),
    st.integers(0, 7),
    st.integers(0, 13),
    st.booleans(),
    st.integers(0, 99),
)
def test_any_shape_and_rank_agrees_with_the_svd(n, k, rank, spread, nearness, has_ones, seed):
    chance, rank = np.random.default_rng(seed), min(n, k, rank)
    left, right = chance.normal(size=(n, rank)), chance.normal(size=(rank, k))
    left *= np.logspace(0, -spread, rank)
    if k > rank + 1:
        right[:, 1] = right[:, 0] + 10.0**-nearness * right[:, 1]
    A, b = left @ right, chance.normal(size=n)
    if has_ones and rank in (n, k):
        A[:, -1] = 1
    U, sizes, Vt = np.linalg.svd(A, full_matrices=False)
    inverse = Vt[:rank].T / sizes[:rank] @ U[:, :rank].T
    error = 200 * np.finfo(float).eps * (sizes[0] / sizes[rank - 1] if rank else 1)
    fit, size = project(A, b), np.linalg.norm(inverse)
    assert (fit.rank, len(fit.null_space)) == (rank, k - rank)
    assert np.linalg.norm(A @ fit.coefficients - fit.p) <= error * np.linalg.norm(b)
    assert np.linalg.norm(fit.coefficients - inverse @ b) <= error * size * np.linalg.norm(b)
    assert np.linalg.norm(fit.pseudo_inverse() - inverse) <= error * size
    assert np.linalg.norm(fit.projector() - U[:, :rank] @ U[:, :rank].T) <= error


def test_the_result_keeps_its_own_arrays():
    A, b = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([6.0, 0, 0])
    fit = project(A, b)
    A[:], b[:] = 0, 0
    assert (fit.A.sum(), fit.b.sum(), fit.r_squared) == (6, 6, pytest.approx(0.75))


@pytest.mark.parametrize("solver", [project, project_exact])
def test_both_solvers_take_and_refuse_the_same_containers(solver):
    table = pd.DataFrame({"one": [1, 1, 1], "t": [0, 1, 2.0], "y": [6, 0, 0]}, index=[7, 8, 9])
    assert list(solver(table[["one", "t"]], table["y"]).coefficients) == pytest.approx([5, -3])
    masked = np.ma.masked_equal([6, -999, 0], -999)
    for A, b in (([[1], [1], [1]], masked), (masked[:, None], [1, 2, 3]), (list(masked[:, None]), [1, 2, 3])):
        with pytest.raises(InputError, match="masked"):
            solver(A, b)
    for A, b in (([[1], [1]], {1: 5, 2: 7}), ([[1], [1]], {5, 7}), ({(1,): 1, (2,): 2}, [1, 2])):
        with pytest.raises(InputError, match="must be"):
            solver(A, b)
