"""Ill-conditioned fits whose answers are known by construction, and so need no outside data.

On m equally spaced points, the weights of an mth difference are at right angles to every polynomial of a
lower degree. Adding any multiple of them to a polynomial leaves its coefficients as the exact fit.
"""

import json
import math
from decimal import Decimal, localcontext

import pytest

from spanfit.cli import main
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import Selection
from spanfit.core.tables import read_table

CASES = {
    "degree 10 on a narrow range, like Filip": (
        "-8.8",
        "0.07",
        82,
        [
            "-1467.5",
            "-2772",
            "-2316",
            "-1128",
            "-354",
            "-75",
            "-10.9",
            "-1.06",
            "-0.067",
            "-0.0025",
            "-0.00004",
        ],
        "1e-26",
        9,
    ),
    "a huge residual, like Wampler5": ("0", "1", 21, ["1"] * 6, "100", 6),
    "columns of very different size, like Pontius": (
        "150000",
        "150000",
        20,
        ["0.00067", "7.3e-7", "-3.2e-15"],
        "1e-9",
        10,
    ),
    "a cubic in years, like Longley's collinearity": (
        "1947",
        "1",
        16,
        ["-3482258", "1829.25", "-1.5", "0.000244140625"],
        "0.125",
        9,
    ),
}


def fitted(case, copies, tmp_path, capsys):
    start, step, n, coefficients, noise, _ = case
    with localcontext(prec=90):
        xs = [Decimal(start) + i * Decimal(step) for i in range(n)]
        e = [(-1) ** i * math.comb(n - 1, i) * Decimal(noise) for i in range(n)]
        ys = [
            sum(Decimal(c) * (x**j if j else 1) for j, c in enumerate(coefficients)) + error
            for x, error in zip(xs, e, strict=True)
        ]
    (file := tmp_path / "hard.csv").write_text(
        "x,y\n" + "".join(f"{x:f},{y:f}\n" for x, y in zip(xs, ys, strict=True)) * copies
    )
    assert (
        main(["fit", str(file), "--degree", str(len(coefficients) - 1), "--decimal", "point", "--json"]) == 0
    )
    output, notes = capsys.readouterr()
    return json.loads(output), notes, float(copies * sum(error * error for error in e))


@pytest.mark.parametrize("name", CASES)
def test_every_digit_in_fractions(name, tmp_path, capsys):
    result, notes, sse = fitted(CASES[name], 1, tmp_path, capsys)
    assert "exact arithmetic" in notes
    assert result["coefficients"] == list(map(float, CASES[name][3]))
    assert result["sse"] == pytest.approx(sse, rel=1e-15, abs=0)


@pytest.mark.parametrize("name", CASES)
def test_most_digits_in_floats(name, tmp_path, capsys):
    result, notes, sse = fitted(CASES[name], 1000, tmp_path, capsys)
    assert "floating point" in notes
    assert result["coefficients"] == pytest.approx(
        list(map(float, CASES[name][3])), rel=10.0 ** -CASES[name][5], abs=0
    )
    assert result["sse"] == pytest.approx(sse, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("xs", "ys", "degree"),
    [
        ([*range(1, 20), 99999], [i * i % 11 for i in range(20)], 5),
        (range(30), [17 * 10**17 + 1000 * x + x * x % 7 for x in range(30)], 1),
    ],
)
def test_repeating_every_row_does_not_change_a_fit(xs, ys, degree):
    rows = "".join(f"{x},{y}\n" for x, y in zip(xs, ys, strict=True))
    once, often = (
        regress(read_table(rows * copies), Selection((0,), 1, degree)).solution for copies in (1, 1000)
    )
    assert (bool(once.exact), bool(often.exact), often.projection.rank) == (True, False, degree + 1)
    assert often.projection.coefficients == pytest.approx(once.projection.coefficients, rel=1e-10, abs=0)
    assert often.sse == pytest.approx(1000 * once.sse, rel=1e-10)
