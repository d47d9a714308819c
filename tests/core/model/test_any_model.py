"""Typed terms, groups, weights and tests, from a table's text to the answer."""

import json
import math

import numpy as np
import pandas as pd
import pytest
from statsmodels.regression.linear_model import WLS

from scripts.harness import ROOT
from spanfit.cli import main
from spanfit.core.model import problem as problems
from spanfit.core.model.comparison import f_test, intervals, is_nested
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import Selection
from spanfit.core.tables import read_table

FILES = ROOT.parent / "shared/reference/files"
needs_files = pytest.mark.skipif(not FILES.is_dir(), reason="the public data sets are not here")
POOL = {
    "u": lambda d: [d.u],
    "u^2": lambda d: [d.u**2],
    "v": lambda d: [d.v],
    "u*v": lambda d: [d.u * d.v],
    "sin(2πu/7)": lambda d: [np.sin(2 * np.pi * d.u / 7)],
    "log(v)": lambda d: [np.log(d.v)],
    "abs(u - 3)": lambda d: [abs(d.u - 3)],
    "v > 4": lambda d: [d.v > 4],
    "g": lambda d: [d.g == "b", d.g == "c"],
}


@pytest.fixture
def fit(tmp_path, capsys):
    def run(text, *flags):
        (file := tmp_path / "t.csv").write_text(text, encoding="utf-8")
        status = main(["fit", str(file), "--json", *flags])
        output, errors = capsys.readouterr()
        return errors if status else json.loads(output)

    return run


@pytest.mark.parametrize("seed", range(24))
def test_random_models_agree_with_statsmodels(seed, monkeypatch):
    chance = np.random.default_rng(seed)
    data = pd.DataFrame(chance.uniform(1, 8, (40, 3)).round(2), columns=list("uvy"))
    data = data.assign(g=np.resize(list("cab"), 40), w=chance.choice([0, 0.5, 1, 3], 40))
    chosen, is_weighted, is_log = list(chance.choice(list(POOL), 4, replace=False)), seed % 2, seed % 3 == 0
    monkeypatch.setattr(problems, "MAX_EXACT_ENTRIES", 20_000 * (seed % 4 < 2))
    found = regress(
        read_table(data.to_csv(index=False)),
        Selection(
            (),
            2,
            weights=4 if is_weighted else None,
            terms=", ".join(["1", *chosen]),
            target_formula="log(y)" * is_log,
            other_terms=f"{chosen[0]}, 1" if chosen[0] != "g" else "1, g",
        ),
    )
    is_used = (data.w > 0) | (not is_weighted)

    def theirs(terms):
        d = data[is_used]
        A = np.column_stack([d.u**0, *(column for term in terms for column in POOL[term](d))]).astype(float)
        return WLS(np.log(d.y) if is_log else d.y, A, d.w if is_weighted else 1.0).fit()

    large, solution, (t, ends) = theirs(chosen), found.solution, intervals(found.problem)
    test, hat = f_test(found.other, found.problem), large.model.wexog @ large.model.pinv_wexog
    for ours, true in (
        (solution.projection.coefficients, large.params),
        (solution.standard_errors, large.bse),
        ([solution.sse, solution.r_squared], [large.ssr, large.rsquared]),
        (t, large.tvalues),
        (ends, large.conf_int()),
        (found.problem.leverage[is_used], hat.diagonal()),
        ([test.value, test.chance, test.freedoms[0]], large.compare_f_test(theirs(chosen[:1]))),
    ):
        assert np.array(ours) == pytest.approx(np.array(true), rel=1e-7)
    assert is_nested(found.other, found.problem)
    assert not is_nested(found.problem, found.other)


@pytest.mark.parametrize(
    ("text", "flags", "x", "sse"),
    [
        ("x,y\n0,6\n1,0\n2,0", ["--terms", "1"], [2], 24),
        ("x,z,y\n0,0,0\n1,0,1\n0,1,3\n1,1,6", ["--terms", "z, 1, x"], [4, -0.5, 2], 1),
        ("x,y\n0,3\n1,2\n2,0\n3,1", ["--terms", "1, cos(πx/2), sin(πx/2)"], [1.5, 1.5, 0.5], 0),
        ("x,y\n0,2\n1,5\n2,17\n3,50", ["--y", "log(y)"], [0.62989492, 1.08804029], None),
        ("x,y\n0,0\n4,0\n0,2\n4,3", ["--terms", "1,x,y", "--y", "x²+y²"], [-9 / 13, 223 / 52, 35 / 13], None),
        ("x,y,w\n0,6,1\n1,0,4\n2,0,1\n5,9,0", ["--weights", "w"], [4, -3], 12),
        ("时间,产量\n0,6\n1,0\n2,0", ["--terms", "１，时间"], [5, -3], 6),
        ("g,y\nb,1\nB ,3\na,7\nNA,4", ["--terms", "g"], [7, 2], 2),
        ("g,y\nb,1\nb,3\na,7", ["--x", "g"], [7, -5], 2),
    ],
)
def test_the_worked_answers(fit, text, flags, x, sse):
    result = fit(text, *flags)
    assert result["coefficients"] == pytest.approx(x, rel=1e-8)
    assert sse is None or result["sse"] == pytest.approx(sse, abs=0)


def test_rounding_is_no_new_direction(fit):
    years = "t,y\n" + "\n".join(f"{2000 + i},{i * i % 7}" for i in range(12))
    for terms, rank in (("1, sin²t, cos²t", 2), ("1, sin(2πt)", 1), ("sin t, cos t, sin(t + 0.1)", 2)):
        result = fit(years, "--terms", terms)
        assert (result["rank"], max(map(abs, result["coefficients"])) < 10) == (rank, True)
        assert any("floating point" in note for note in result["notes"])


def test_timestamps_keep_their_digits_wherever_the_constant_stands(fit):
    text = "t,y\n" + "\n".join(f"{1700000000000000000 + 1000 * i},{2 * i + (-1) ** i}" for i in range(100))
    slope = fit(text, "--terms", "t, sin(y*0), 1", "--y", "y")
    assert slope["sse"] == pytest.approx(fit(text)["sse"], rel=1e-10)


def test_a_group_that_is_only_held_out_is_named(fit):
    result = fit("g,y,w\na,1,1\na,2,1\nb,3,1\nc,9,0", "--terms", "1, g", "--weights", "w")
    assert any("only in rows held out: c" in note for note in result["notes"])


def test_rows_of_weight_0_do_not_count(fit):
    result = fit("x,y,w\n0,6,1\n1,0,1\n2,0,1\n5,9,0\n6,1,", "--weights", "w")
    assert (result["rows_used"], result["rows_skipped"]) == (3, 1)
    assert result["standard_errors"] == pytest.approx([math.sqrt(5), math.sqrt(3)])
    assert any("is 19 on them, and 1.414 on the fitted" in note for note in result["notes"])


@pytest.mark.parametrize(
    ("terms", "names"),
    [
        ("1, g, x*g", "1 g[b] x·g[a] x·g[b]"),
        ("g, x, x*g", "g[a] g[b] x x·g[b]"),
        ("x>2, x<=2, g", "x>2 x≤2 g[b]"),
        ("g, 1", "g[a] g[b] 1"),
        ("1, g, h, g*h", "1 g[b] h[v] g[b]·h[v]"),
    ],
)
def test_the_first_group_goes_only_where_it_is_spanned(fit, terms, names):
    text = "x,g,h,y\n" + "\n".join(f"{i},{'ba'[i % 2]},{'uv'[i % 3 > 0]},{i * i % 5}" for i in range(9))
    assert [name.replace(" ", "") for name in fit(text, "--terms", terms)["terms"]] == names.split()


@pytest.mark.parametrize(
    ("text", "flags", "complaint"),
    [
        ("x,y\n1,1\n0,2\n3,2", ["--terms", "1, log(x)"], "log(x) has no finite value in row 3, where x = 0"),
        ("x,y\n1,1\n0,2\n3,2", ["--terms", "1/(1/x)"], "row 3"),
        ("x,y\n1,1\n2,-2\n3,2", ["--y", "log(y)"], "row 3"),
        ("x,y\n1,1\n2o,2\n3,2", ["--terms", "1, x"], "“2o” is not a number"),
        ("g,y\na,1\n2,2\nb,2\na,4", ["--terms", "g", "--y", "y"], "is not a number"),
        (
            "g,y\n" + "".join(f"{chr(0x4E00 + 7 * i)}某,{i}\n" for i in range(60)) * 2,
            ["--terms", "g"],
            "too many",
        ),
        ("g,y\na,1\nb,2\nb,2", ["--terms", "log(g)"], "holds groups"),
        ("g,y\na,1\nb,2\nb,2", [], "is not a number"),
        ("x,y,w\n1,1,1\n2,2,-1\n3,3,1", ["--weights", "w"], "Row 3 has a negative weight"),
        ("x,y\n1,1\n2,2", ["--terms", "1", "--degree", "1"], "cannot be combined"),
        ("x,y\n1,1\n2,2", ["--terms", "x, y"], "which is the target (--y)"),
        ("x,y\n1,1\n2,2", ["--terms", ""], "at least one"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(fit, text, flags, complaint):
    assert complaint in fit(text, *flags)


@needs_files
def test_the_public_data_sets(fit):
    penguins = fit(
        (FILES / "penguins.csv").read_text(), "--terms", "1, flipper_length_mm, species", "--y", "body_mass_g"
    )
    assert penguins["coefficients"] == pytest.approx([-4031.476891, 40.705401, -206.51012, 266.809603])
    table = read_table((FILES / "Advertising.csv").read_bytes())
    both = regress(table, Selection((), table.find("Sales"), terms="1, TV, Radio", other_terms="1, TV"))
    t, ends = intervals(both.other)
    assert [*t, *ends.ravel(), f_test(both.other, both.problem).value] == pytest.approx(
        [15.360, 17.668, 6.12972, 7.93547, 0.0422307, 0.0528426, 546.739], rel=3e-5
    )
