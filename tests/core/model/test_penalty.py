"""Ridge and the lasso: known values, the conditions for a least, and another solver's answers."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from spanfit.core.algebra.exact import dot, project_exact, transpose, weighted
from spanfit.core.course.topics import TABLE_PAGES
from spanfit.core.model.penalised_fit import penalised_fit
from spanfit.core.model.penalty import Penalty, read_strength
from spanfit.core.model.problem import Problem
from spanfit.core.model.terms import ONE, Variable
from spanfit.core.scene.problems import penalised_answer
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from spanfit.core.text.errors import InputError

THREE = ((0, 6), (1, 0), (2, 0))
SEVEN = tuple(zip(range(1, 8), (3, 1, 4, 1, 5, 9, 2), (1, 4, 0, 2, 1, 3, 1), strict=True))


def problem_of(rows, terms="1, t"):
    work = TableWork("fit", tuple(tuple(map(str, row)) for row in rows), options=Options(terms=terms))
    return TABLE_PAGES["fit"].rules.problem(work)


def random_case(seed, kind):
    """Small whole numbers of low rank, so that ties and dependent columns are common."""
    chance = np.random.default_rng(seed)
    n, k, rank = chance.integers([1, 1, 1], [7, 4, 5])
    A = chance.integers(-1, 2, (n, rank)) @ chance.integers(-1, 2, (rank, k))
    weights = np.r_[1, chance.integers(0, 3, n - 1)]
    columns = [list(map(Fraction, each.tolist())) for each in (*A.T, chance.integers(-4, 5, n), weights)]
    terms = (ONE, *map(Variable, range(k)))
    problem = Problem.of(columns, terms, Variable(int(k)), int(k) + 1 if seed % 2 else None)
    return problem, Penalty(kind, Fraction(int(chance.integers(1, 9)), 2), seed % 3 == 0)


@pytest.mark.parametrize(
    ("kind", "strength", "on_constant", "x", "count"),
    [
        ("ridge", 1, True, "12/5 -6/5", "4/3"),
        ("ridge", 1, False, "4 -2", "5/3"),
        ("lasso", 3, True, "3 -3/2", "2"),
        ("lasso", 6, True, "1 0", "1"),
        ("lasso", 8, True, "2/3 0", "1"),
        ("lasso", 12, True, "0 0", "0"),
        ("lasso", 0, True, "5 -3", "2"),
    ],
)
def test_three_points(kind, strength, on_constant, x, count):
    fit = penalised_fit(problem_of(THREE), Penalty(kind, Fraction(strength), on_constant)).exact
    assert " ".join(map(str, fit.coefficients)) == x
    assert fit.effective_count == Fraction(count)


def test_the_stage_is_given_short_fractions():
    answer = penalised_answer(problem_of(THREE), Penalty("lasso", Fraction(8), True))
    assert answer["x"] == [2 / 3, 0]
    assert answer["fractions"]["x"] == [["2/3"], ["0"]]


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
def test_no_penalty_gives_the_shortest_solution(kind):
    fit = penalised_fit(problem_of(THREE, "1, t, 2t"), Penalty(kind, Fraction(0)))
    assert fit.exact.coefficients == (5, Fraction(-3, 5), Fraction(-6, 5))
    assert not fit.is_unique


def test_ridge_leans_by_the_penalty_and_agrees_with_numpy():
    for seed in range(100):
        problem, penalty = random_case(seed, "ridge")
        plain, fit = problem.exact_fit, penalised_fit(problem, penalty)
        strengths = penalty.strengths(problem)
        dots = [dot(column, weighted(fit.exact.e, plain.weights)) for column in transpose(plain.A)]
        assert dots == [strength * x for strength, x in zip(strengths, fit.exact.coefficients, strict=True)]
        A = np.array(plain.A, float)
        heavy = A.T * np.array(plain.weights or 1, float)
        solver = np.linalg.solve(heavy @ A + np.diag(np.array(strengths, float)), heavy)
        assert fit.coefficients == pytest.approx(solver @ np.array(plain.b, float))
        assert fit.effective_count == pytest.approx(np.trace(A @ solver))


def best_corners(plain, strengths):
    """The lasso by brute force: solve for every choice of signs, and keep the best answers."""
    columns = transpose(plain.A)
    sums = {}
    for signs in product(*((-1, 0, 1) if strength else (1,) for strength in strengths)):
        used = [j for j, sign in enumerate(signs) if sign]
        x = [Fraction(0)] * len(signs)
        if used:
            heavy = {j: weighted(columns[j], plain.weights) for j in used}
            gram = [[dot(heavy[i], columns[j]) for j in used] for i in used]
            right = [dot(heavy[j], plain.b) - signs[j] * strengths[j] / 2 for j in used]
            for j, value in zip(used, project_exact(gram, right).coefficients, strict=True):
                x[j] = value
        e = [b - dot(row, x) for b, row in zip(plain.b, plain.A, strict=True)]
        sums[tuple(x)] = dot(e, weighted(e, plain.weights)) + dot(strengths, list(map(abs, x)))
    least = min(sums.values())
    return {x for x, total in sums.items() if total == least}


def test_the_lasso_meets_its_conditions_and_agrees_with_trying_every_sign():
    not_unique = 0
    for seed in range(150):
        problem, penalty = random_case(seed, "lasso")
        plain, fit = problem.exact_fit, penalised_fit(problem, penalty).exact
        strengths = penalty.strengths(problem)
        for column, strength, x in zip(transpose(plain.A), strengths, fit.coefficients, strict=True):
            leaning = dot(column, weighted(fit.e, plain.weights))
            assert leaning * x == strength / 2 * abs(x)
            assert abs(leaning) <= strength / 2
        best = best_corners(plain, strengths)
        assert fit.coefficients in best
        assert fit.is_unique == (len(best) == 1)
        not_unique += not fit.is_unique
    assert not_unique > 5


def test_irrational_terms_keep_true_zeros():
    problem = problem_of(SEVEN, "1, sin²t, cos²t, sqrt t")
    ridge = penalised_fit(problem, Penalty("ridge", Fraction(1, 10**30)))
    assert ridge.exact is None
    assert ridge.coefficients[1] == pytest.approx(-ridge.coefficients[2])
    assert ridge.p == pytest.approx(problem.solve().projection.p)
    lasso = penalised_fit(problem, Penalty("lasso", Fraction(1)))
    assert np.count_nonzero(lasso.coefficients[1:3]) == 1
    assert not lasso.is_unique


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
def test_the_largest_table_at_extreme_strengths(kind):
    rows = [(i / 50, i * i % 17) for i in range(500)]
    problem = problem_of(rows, ", ".join(["1", *(f"t^{j}" for j in range(1, 11))]))
    weak, strong = (penalised_fit(problem, Penalty(kind, Fraction(10) ** power)) for power in (-30, 30))
    assert weak.coefficients == pytest.approx(problem.solve().projection.coefficients)
    assert strong.p == pytest.approx(np.mean([y for _, y in rows]))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("-1", "negative"),
        ("", "read"),
        ("much", "read"),
        ("nan", "read"),
        ("1/0", "read"),
        ("1e200", "between"),
    ],
)
def test_a_bad_strength_is_refused(text, reason):
    with pytest.raises(InputError, match=reason):
        read_strength(text)
