"""Ridge and lasso in floats, held to the conditions for a minimum as worked in fractions."""

from fractions import Fraction

import numpy as np
import pytest

from spanfit.core import project, project_exact
from spanfit.core.algebra.penalised_floats import penalised_floats


def fractions(array):
    return np.vectorize(Fraction, otypes=[object])(array)


def awkward_table(kind, chance):
    n = 4 if kind == "wide" else 30
    u, v, w = chance.integers(-99, 99, (3, n)).astype(float)
    years = 1990.0 + chance.permutation(n)
    columns = {
        "plain": [u, v, w],
        "scaled": [u * 2.0**30, v / 2**20, w],
        "years": [years, years**2, u],
        "timestamps": [1.7e9 + 3600 * u, 1.7e9 + 3600 * u + v, w],
        "twins": [u, v, u, 2 * v, 0 * u],
        "sum": [years, u, years + u, u - v, v],
        "groups": [u > 0, u <= 0, v],
        "wide": [u, v, w, u * v, v * w, u * w],
    }[kind]
    return np.column_stack([*columns, np.ones(n)]), 3 * u - v + chance.integers(-50, 50, n)


@pytest.mark.parametrize("on_constant", [False, True])
@pytest.mark.parametrize("penalty", ["ridge", "lasso"])
@pytest.mark.parametrize("kind", ["plain", "scaled", "years", "timestamps", "twins", "sum", "groups", "wide"])
def test_the_answer_is_the_true_minimum_to_nine_digits(kind, penalty, on_constant):
    chance = np.random.default_rng(1)
    for strength in 10.0 ** np.arange(-9, 16, 2):
        A, b = awkward_table(kind, chance)
        weights = np.append(chance.integers(0, 4, len(b) - 1), 1).astype(float)
        penalised = np.append(np.ones(len(A.T) - 1, bool), on_constant)
        fit = penalised_floats(project(A, b, weights), penalty, strength, penalised)

        exact_A, exact_b, w = map(fractions, (A, b, weights))
        gram, right = (exact_A.T * w) @ exact_A, (exact_A.T * w) @ exact_b
        prices = fractions(strength * penalised)
        signs = np.sign(fit.coefficients).astype(int)
        x = fractions(np.zeros(len(signs)))
        if penalty == "ridge":
            x[:] = project_exact((gram + np.diag(prices)).tolist(), right.tolist()).coefficients
        else:
            if (used := signs != 0).any():
                pulled = (right - prices * signs / 2)[used]
                x[used] = project_exact(gram[used][:, used].tolist(), pulled.tolist()).coefficients
            assert (np.sign(x) == signs).all()
            assert (abs(right - gram @ x) <= prices / 2).all()
        assert fit.coefficients == pytest.approx(x.astype(float), rel=1e-9, abs=1e-12 * float(abs(x).max()))
        assert fit.p == pytest.approx((exact_A @ x).astype(float), rel=1e-9, abs=1e-7)


@pytest.mark.parametrize(("strength", "expected"), [(6, [1, 0]), (12, [0, 0])])
def test_lasso_has_a_true_zero_at_the_very_corner(strength, expected):
    fit = penalised_floats(project([[1, 0], [1, 1], [1, 2]], [6, 0, 0]), "lasso", strength, np.ones(2, bool))
    assert fit.coefficients == pytest.approx(expected, abs=0, rel=1e-12)
