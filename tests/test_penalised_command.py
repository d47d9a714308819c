"""`spanfit fit` with --ridge and --lasso."""

import json
from pathlib import Path

import numpy as np
import pytest

from spanfit.cli import main

THREE_POINTS = "t,y\n0,6\n1,0\n2,0"


@pytest.fixture
def fit(tmp_path, capsys):
    """Run `spanfit fit` on a file or a text, and give its status, output and errors."""

    def run(table, *arguments):
        file = table
        if isinstance(table, str):
            (file := tmp_path / "table.csv").write_text(table, encoding="utf-8")
        return main(["fit", str(file), *arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def fields(fit):
    return lambda table, *arguments: json.loads(fit(table, *arguments, "--json")[1])


def test_the_reference_files_agree_with_scikit_learn(reference, fields):
    """The values are those of Ridge(alpha=λ) and Lasso(alpha=λ/(2Σw))."""
    cases = json.loads(Path(__file__).with_name("scikit_learn_fits.json").read_text(encoding="utf-8"))
    assert cases
    for case in cases:
        result = fields(reference / "files" / case["file"], *case["args"])
        assert result["coefficients"] == pytest.approx(case["coefficients"], rel=1e-8, abs=0), case


@pytest.mark.parametrize(
    ("flag", "expected"),
    [
        ("--ridge=10000", [3.5859533, 0.04569623, 0.14993605, 0.00749971]),
        ("--lasso=2000", [3.5166892, 0.04528774, 0.16534511, 0]),
    ],
)
def test_advertising(reference, fields, flag, expected):
    result = fields(reference / "files" / "Advertising.csv", "--terms", "1, TV, Radio, Newspaper", flag)
    assert result["coefficients"] == pytest.approx(expected, rel=1e-6, abs=0)


@pytest.mark.parametrize("constant", [(), ("--penalise-constant",)])
@pytest.mark.parametrize("flag", ["--ridge=3e6", "--lasso=1e7"])
def test_floats_agree_with_fractions_on_years_timestamps_groups_and_weights(fit, fields, flag, constant):
    """A hundred copies of each row, at a hundredth of the weight, are too many for fractions."""
    chance = np.random.default_rng(3)
    years, seconds, noise, weights = chance.integers([1990, 0, -900, 0], [2020, 10**4, 900, 4], (40, 4)).T
    y = 10**9 + 40 * (years - 2000) ** 2 + seconds + noise
    rows = list(zip(years, 1_700_000_000 + seconds, chance.choice(["a", "b"], 40), y, weights, strict=True))

    def table(copies):
        lines = [f"{year},{time},{group},{y},{w / copies}\n" for year, time, group, y, w in rows]
        return "year,time,group,y,w\n" + "".join(lines) * copies

    flags = ("--terms", "time, 1, year, year^2, group", "--y", "y", "--weights", "w", flag, *constant)
    assert "exact arithmetic" in fit(table(1), *flags)[1]
    assert "floating point" in fit(table(100), *flags)[1]
    exact, floats = fields(table(1), *flags), fields(table(100), *flags)
    for name in ("coefficients", "sse", "r_squared"):
        assert floats[name] == pytest.approx(exact[name], rel=1e-9, abs=0)


def test_the_report_names_the_penalty_and_withholds_the_tests(fit, fields):
    _, report, _ = fit(THREE_POINTS, "--ridge", "1")
    assert "Ridge, λ = 1, on all but the constant." in report
    assert "do not hold, and none is given" in report
    assert ["t", "-2"] in map(str.split, report.splitlines())
    result = fields(THREE_POINTS, "--ridge", "1")
    assert (result["sse"], result["standard_errors"], result["penalty"]) == (pytest.approx(8), None, "ridge")


def test_a_penalised_constant_can_do_worse_than_the_mean(fields):
    result = fields(THREE_POINTS, "--lasso", "12", "--penalise-constant")
    assert (result["coefficients"], result["r_squared"]) == ([0, 0], pytest.approx(-0.5))


def test_no_strength_gives_the_plain_fit(fields):
    assert fields(THREE_POINTS).items() <= fields(THREE_POINTS, "--lasso", "0").items()


@pytest.mark.parametrize(("last", "is_noted"), [("1000004", False), ("1000400", True)])
def test_a_note_says_when_the_spreads_are_uneven(fit, last, is_noted):
    _, report, _ = fit(f"u,v,y\n1,1000002,3\n2,1000001,1\n4,1000003,4\n3,{last},9", "--ridge", "1")
    assert ("falls mostly on “u”" in report) == is_noted


@pytest.mark.parametrize("copies", [1, 3000])
def test_twin_columns_leave_only_the_lasso_in_doubt(fit, copies):
    twins = "u,v,y\n" + "0,0,6\n1,1,0\n2,2,0\n" * copies
    assert "other coefficients may" in fit(twins, "--lasso", "1")[1]
    assert "same fit" not in fit(twins, "--ridge", "1")[1]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (("--ridge", "-1"), "cannot be negative"),
        (("--lasso", "-1e-3"), "cannot be negative"),
        (("--ridge", "nan"), "cannot be read"),
        (("--ridge", ""), "cannot be read"),
        (("--lasso", "1e200"), "between"),
        (("--penalise-constant",), "--ridge or --lasso"),
    ],
)
def test_a_bad_penalty_is_refused(fit, flags, complaint):
    status, output, errors = fit(THREE_POINTS, *flags)
    assert (status, output) == (2, "")
    assert complaint in errors
