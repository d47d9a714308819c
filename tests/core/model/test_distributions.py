import pytest
from scipy import stats

from spanfit.core.model.comparison import LEVEL
from spanfit.core.model.distributions import f_tail, t_reach
from spanfit.core.model.regression import MAX_TERMS
from spanfit.core.tables.limits import MAX_ROWS

FREEDOMS = [1, 2, 3, 10, 101, 5_000, 119_261, MAX_ROWS - 1, MAX_ROWS]


@pytest.mark.parametrize("left", FREEDOMS)
@pytest.mark.parametrize("added", [1, 2, 3, 10, 99, MAX_TERMS - 1, MAX_TERMS])
def test_f_tails_agree_with_scipy_however_far_out(added, left):
    values = [
        0,
        1e-300,
        1e-9,
        0.1,
        0.9,
        1,
        1.001,
        1.1,
        1.5,
        2,
        3,
        4,
        10,
        30,
        100,
        1e3,
        1e6,
        1e20,
        1e100,
        1e300,
    ]
    expected = stats.f.sf(values, added, left)
    assert [f_tail(value, added, left) for value in values] == pytest.approx(expected, rel=1e-9, abs=1e-305)


@pytest.mark.parametrize("freedom", FREEDOMS)
def test_intervals_reach_as_far_as_scipys(freedom):
    assert t_reach(LEVEL, freedom) == pytest.approx(stats.t.ppf((1 + LEVEL) / 2, freedom), rel=1e-9)
