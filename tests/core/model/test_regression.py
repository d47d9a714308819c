import json
import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from spanfit.core import InputError, project_exact
from spanfit.core.model.problem import MAX_EXACT_ENTRIES
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import Selection, default_selection
from spanfit.core.tables import read_table
from spanfit.core.text.words import Words

NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley", *(f"Wampler{i}" for i in range(1, 6))]
LINE = Selection((0,), 1)


def table_of(*columns):
    header = ",".join("uvwy"[-len(columns) :])
    return read_table(
        header + "\n" + "\n".join(",".join(map(str, row)) for row in zip(*columns, strict=True))
    )


def said(fit):
    return " ".join(map(Words().say, fit.notes))


def assert_digits(found, expected, digits):
    expected = np.array(expected, float)
    np.testing.assert_array_less(
        np.abs(found - expected), 10.0**-digits * np.where(expected, abs(expected), 1)
    )


def nist(reference, name, copies=1):
    certified = json.loads((reference / "nist" / "certified.json").read_text())[name]
    header, *rows = (reference / "nist" / f"{name}.csv").read_text().splitlines()
    table, model = read_table("\n".join([header, *rows * copies])), certified["model"]
    predictors = tuple(map(table.find, model["predictors"]))
    return regress(
        table, Selection(predictors, table.find("y"), model["degree"] or 1, model["intercept"])
    ), certified


@pytest.mark.parametrize("name", NIST)
def test_nist(reference, name):
    fit, certified = nist(reference, name)
    assert fit.solution.exact
    assert_digits(fit.solution.projection.coefficients, certified["coefficients"], 14)
    assert_digits(fit.solution.standard_errors, certified["std_errors"], 13)
    assert_digits(fit.solution.r_squared, certified["r_squared"], 14)


@pytest.mark.parametrize("name", ["Norris", "Pontius", "NoInt1", "Filip", "Longley"])
def test_floats_keep_ten_digits_of_nist_rows_repeated(reference, name):
    once, certified = nist(reference, name)
    fit, _ = nist(reference, name, copies=1000)
    assert not fit.solution.exact
    assert_digits(fit.solution.projection.coefficients, certified["coefficients"], 10)
    n, k = len(once.problem.rows), once.solution.projection.rank
    shrunk = np.array(certified["std_errors"], float) * math.sqrt((n - k) / (1000 * n - k))
    assert_digits(fit.solution.standard_errors, shrunk, 10)
    assert_digits(fit.solution.condition_number, once.solution.condition_number, 8)


def test_the_worked_line():
    fit = regress(read_table("1,2\n2,1.7\n3.5,3"), LINE)
    assert fit.solution.projection.coefficients.tolist() == [489 / 380, 83 / 190]
    assert fit.solution.projection.p.tolist() == [131 / 76, 821 / 380, 107 / 38]
    assert (fit.solution.sse, fit.solution.projection.rank, fit.correct, fit.notes) == (49 / 152, 2, None, ())


@pytest.mark.parametrize(("n", "offset"), [(50, 0), (MAX_EXACT_ENTRIES, 0), (MAX_EXACT_ENTRIES, 500)])
def test_statistics_agree_with_scipy(n, offset):
    random = np.random.default_rng(1)
    x = random.normal(offset, size=n).round(4)
    y = (1 + 2 * x + random.normal(size=n)).round(4)
    fit, theirs = regress(table_of(x, y), LINE), stats.linregress(x, y)
    assert bool(fit.solution.exact) == (n == 50)
    assert_digits(fit.solution.projection.coefficients, [theirs.intercept, theirs.slope], 9)
    assert_digits(fit.solution.standard_errors, [theirs.intercept_stderr, theirs.stderr], 9)
    assert_digits(fit.solution.r_squared, theirs.rvalue**2, 10)
    assert_digits(fit.solution.condition_number, np.linalg.cond(np.column_stack([np.ones(n), x])), 9)
    np.testing.assert_array_equal(fit.problem.floats(0), x)


@pytest.mark.parametrize(("n", "start"), [(100_000, 1_700_000_000), (10_000, 1_700_000_000_123_456_789)])
def test_timestamps_keep_the_slope(n, start):
    noise = np.random.default_rng(2).integers(-500, 500, n).tolist()
    x, y = [start + 3 * i for i in range(n)], [i // 7 + error for i, error in enumerate(noise)]
    slope = Fraction(
        n * sum(map(int.__mul__, x, y)) - sum(x) * sum(y), n * sum(u * u for u in x) - sum(x) ** 2
    )
    assert_digits(
        regress(table_of(x, y), LINE).solution.projection.coefficients,
        [(sum(y) - slope * sum(x)) / n, slope],
        12,
    )


@pytest.mark.parametrize("intercept", [True, False])
def test_a_large_polynomial_in_years_keeps_its_digits(intercept):
    years, y = range(1990, 2020), np.random.default_rng(3).integers(0, 100, 30).tolist()
    exact = project_exact([[year**power for power in range(not intercept, 9)] for year in years], y)
    fit = regress(table_of([*years] * 200, y * 200), Selection((0,), 1, 8, intercept))
    assert not fit.solution.exact
    assert_digits(fit.solution.projection.coefficients, exact.coefficients, 10)
    assert_digits(fit.solution.sse, 200 * exact.sse, 12)


@pytest.mark.parametrize("copies", [1, 2000])
def test_dependent_columns_are_named_and_the_answer_is_the_shortest(copies):
    u, v, y = [1, 2, 4, 7, 9], [3, 1, 4, 1, 5], [2, 7, 1, 8, 3]
    w = [(1000 * first + second) / 10 for first, second in zip(u, v, strict=True)]
    fit = regress(table_of(u * copies, v * copies, w * copies, y * copies), Selection((0, 1, 2), 3))
    assert_digits(
        fit.solution.projection.coefficients,
        project_exact(zip([1] * 5, u, v, w, strict=True), y).coefficients,
        8,
    )
    assert (fit.solution.projection.rank, fit.solution.standard_errors, fit.solution.condition_number) == (
        3,
        None,
        math.inf,
    )
    assert "“w” adds no new direction: it can be made from earlier terms (u, v)" in said(fit)


@pytest.mark.parametrize("copies", [1, 3000])
def test_a_degree_too_high_for_the_distinct_values(copies):
    x, y = [1, 2, 3], [5, 1, 4]
    fit = regress(table_of(x * copies, y * copies), Selection((0,), 1, degree=4))
    assert fit.problem.term_names == ("1", "w", "w²", "w³", "w⁴")
    assert_digits(
        fit.solution.projection.coefficients,
        project_exact([[u**k for k in range(5)] for u in x], y).coefficients,
        10,
    )
    assert "“w³” adds no new direction" in said(fit)


def test_only_the_chosen_columns_skip_rows():
    fit = regress(read_table("x,y,z\n0,6,\nNA,1,1\n\n1,0,?\n5,-,1\n2,0,oops"), LINE)
    assert (fit.solution.projection.coefficients.tolist(), len(fit.problem.rows), fit.table.row_count) == (
        [5, -3],
        3,
        5,
    )
    assert said(fit) == "2 rows were skipped, because a chosen column has no value there: rows 3, 6."


def test_the_railway():
    table = read_table("x,y,side\n1,1,north\n1.7,2,north\n2,1.6,south\n2.5,1,south")
    model = Selection((0, 1), 2, positive="north")
    fit = regress(table, model)
    assert fit.solution.projection.coefficients.tolist() == [4090 / 2123, -3260 / 2123, 1270 / 2123]
    assert fit.correct == 4
    assert tuple(zip(*fit.problem.exact_columns, strict=True))[1:3] == (
        (Fraction("1.7"), 2, 1),
        (2, Fraction("1.6"), -1),
    )


@pytest.mark.parametrize("copies", [1, 3000])
def test_a_row_on_the_track_is_on_neither_side(copies):
    table = table_of([0.1, 0.2, 0.2, 0.3] * copies, [0, 0, 1, 1] * copies)
    assert regress(table, Selection((0,), 1, positive="1")).correct == 2 * copies


def test_what_is_undefined_is_explained():
    fit = regress(read_table("1,5\n2,5"), LINE)
    assert (fit.solution.r_squared, fit.solution.standard_errors) == (None, None)
    assert "does not vary" in said(fit)
    assert "as many terms as rows" in said(fit)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("1,2\n2,3\n4,1\n5,9\n12,15", "Row 5 is the sum of the rows above"),
        ("day,y\n20240131,1\n20240201,2", "If they are dates"),
        ("month,y\n2023.9,1\n2023.10,2", "If they are dates"),
        ("month,y\n12.2023,1\n1.2024,2", "If they are dates"),
        ("x,y,who\n1,2,Ann\n2,3,Bo\n4,1,Cy\n2,7,Mean", "Row 5 (“Mean”) was fitted as data"),
        ("Date,y\n45322,1\n45323,2", "If they are dates"),
    ],
)
def test_likely_mistakes_are_pointed_out(text, warning):
    assert warning in said(regress(read_table(text), LINE))


@pytest.mark.parametrize("values", ["202012 202113", "180000 190000", "1750.5 1812.3", "202012.5 202101"])
def test_measurements_are_not_taken_for_months(values):
    text = "x,y\n{},1\n{},2".format(*values.split())
    assert "dates" not in said(regress(read_table(text), LINE))


@pytest.mark.parametrize(
    ("text", "model", "complaint"),
    [
        ("1,2", Selection((0,), 1, degree=11), "from 1 to 10"),
        ("1,2", Selection((), 1, intercept=False), "at least one predictor"),
        ("1,2", Selection((2,), 1), "no column"),
        ("1,2", Selection((0,) * 51, 1, degree=10), "511 terms"),
        ("1,2\n" * 120_000, Selection((0,) * 50, 1, degree=10), "limit of 60,000,000"),
        ("x,y\n1,\n2,NA", LINE, "Column y has no values"),
        ("x,y\n1,\n,2", LINE, "Every row lacks"),
        ("1e200,1\n2e200,2\n4e200,2", Selection((0,), 1, degree=2), "finite"),
        ("1e200,1\n2e200,2\n4e200,2\n" * 3000, Selection((0,), 1, degree=2), "finite"),
        ("1,1e200\n2,-1e200\n3,1e200\n" * 3000, LINE, "finite"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_refusals(text, model, complaint):
    with pytest.raises(InputError, match=complaint):
        regress(read_table(text), model)


@pytest.mark.parametrize("copies", [1, 300])
@pytest.mark.parametrize("intercept", [True, False])
def test_the_curve_between_years_is_the_exact_polynomial(copies, intercept):
    years, y, powers = range(1990, 2020), [i * i % 17 for i in range(30)], range(not intercept, 7)
    exact = project_exact([[year**power for power in powers] for year in years], y).coefficients
    between = float(sum(c * Fraction(4001, 2) ** power for c, power in zip(exact, powers, strict=True)))
    fit = regress(table_of([*years] * copies, y * copies), Selection((0,), 1, 6, intercept))
    assert_digits(fit.problem.predictor(fit.solution.projection)(np.array([[2000.5, 0]])), [between], 10)


def test_defaults_pass_over_row_numbers_and_text():
    table = read_table("id,u,kind,v,y,who\n1,5,a,2,3,Ann\n2,7,b,1,4,Bo")
    assert default_selection(table) == Selection((1, 3), 4)
    assert default_selection(read_table("id,u,y\n1.0,5,3\n,6,1\n2.0,7,4")) == Selection((1,), 2)
    assert default_selection(table, predictors=[4]) == Selection((4,), 3)
    assert default_selection(table, positive="b") == Selection((1, 3, 4), 2, positive="b")
