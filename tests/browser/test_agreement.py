"""The browser's previews against core's answers."""

import random
from fractions import Fraction

import numpy as np
import pytest
from msgspec import to_builtins

from spanfit.core import InputError, project, true_frame
from spanfit.core.model.cells import formula_values
from spanfit.core.model.nearest import nearest_lines
from spanfit.core.model.penalised_fit import penalised_fit
from spanfit.core.model.penalty import Penalty
from spanfit.core.model.terms import FUNCTIONS, OPERATORS, RELATIONS, Call, Variable, float_values
from spanfit.core.scene.problems import model_of
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from spanfit.core.text.numerals import readable
from tests.cases import DERIVED, EVERY, problem_of, stations


def random_works():
    chance = random.Random(0)
    for _ in range(300):
        n, cells = (
            chance.randint(1, 8),
            chance.choice([["0", "1"], ["-2", "1", "1/3", "0"], [str(i / 10) for i in range(-50, 50)]]),
        )
        width = chance.randint(2, 6)
        rows = tuple(tuple(chance.choice(cells) for _ in range(width)) for _ in range(n))
        yield TableWork("plane", rows)
        yield TableWork(
            "fit",
            tuple(row[:2] for row in rows),
            options=Options(chance.random() < 0.7, chance.randint(1, 4)),
        )


def random_models():
    chance = random.Random(2)
    terms = ["1", "t", "t²", "sin t", "cos²t", "sin²t", "log t", "|t - 2|", "t > 2", "1/t", "2^t"]
    for _ in range(200):
        rows = [
            (chance.randint(1, 9) / 2, chance.randint(1, 9), chance.choice([0, 0.5, 1, 1, 3]))
            for _ in range(chance.randint(0, 7))
        ]
        width = chance.choice([2, 3])
        options = Options(
            terms=", ".join(chance.sample(terms, chance.randint(1, 4))),
            target_formula=chance.choice(["", "log y"]),
        )
        yield TableWork(
            "fit", tuple(tuple(map(str, row[:width])) for row in [*rows, (1, 2, 1)]), options=options
        )


def test_every_function_means_the_same_on_both_sides(run):
    rows = [[u, v] for u in (-2.5, -1, 0, 0.3, 1, np.pi / 2, np.pi, 800) for v in (0, 0.3, 2)]
    pairs = {*RELATIONS, *OPERATORS.keys() - {"minus"}, "max", "min"}
    terms = [
        Call(name, (Variable(0), Variable(1))[: 1 + (name in pairs)])
        for name in RELATIONS | OPERATORS | FUNCTIONS
    ]
    previews = run(
        "/web/maths/terms.js",
        "([term, rows]) => rows.map(row => m.termValue(term, row))",
        [[to_builtins(term), rows] for term in terms],
    )
    for term, preview in zip(terms, previews, strict=True):
        assert preview == pytest.approx(
            float_values(term, np.array(rows).T), rel=1e-14, abs=0, nan_ok=True
        ), term


def test_the_preview_solver_agrees_with_core(run):
    works = [*DERIVED.values(), *random_works(), *random_models()]
    cases = [
        [work.rows, to_builtins(model_of(problem_of(work))), formula_values(sum(work.rows, ()))]
        for work in works
    ]
    script = """([rows, model, constants]) => {
        const solution = m.solve(rows, model, { constants }), { x, p, e, rank } = solution;
        return { x, p, e, rank, leverage: m.leverageOf(solution) };
    }"""
    for work, preview in zip(works, run("/web/maths/problem.js", script, cases), strict=True):
        fit = problem_of(work).solve().projection
        assert preview["leverage"] == pytest.approx(problem_of(work).leverage, abs=1e-7), work
        assert preview["rank"] == fit.rank, work
        assert any(preview["e"]) == any(fit.e), work
        for name, exact in (("x", fit.coefficients), ("p", fit.p), ("e", fit.e)):
            scale = float(max(map(abs, fit.coefficients if name == "x" else fit.b)))
            assert preview[name] == pytest.approx(list(map(float, exact)), rel=1e-7, abs=1e-9 * scale), work


def penalised_cases():
    chance = random.Random(3)
    fits = [work for work in [*random_works(), *random_models()] if work.page == "fit"][::2]
    for scale in (0.1, 1, 10):
        rows = tuple((f"{scale * t:g}", str(chance.randint(-20, 20) / 10)) for t in range(1, 13))
        fits += [TableWork("fit", rows, options=Options(degree=9))] * 4
    for work in fits:
        for kind in ("ridge", "lasso"):
            strength = Fraction(chance.choice(["0", "1e-6", "0.01", "0.5", "1", "2", "6", "40", "1e6"]))
            yield work, Penalty(kind, strength, on_constant=chance.random() < 0.5)


def test_the_preview_of_ridge_and_lasso_agrees_with_core(run):
    def model(work, penalty):
        penalised = penalty.penalised(problem_of(work))
        described = {"kind": penalty.kind, "strength": float(penalty.strength), "penalised": penalised}
        return to_builtins(model_of(problem_of(work)) | {"penalty": described})

    cases = list(penalised_cases())
    script = """([rows, model]) => {
        const { x, p, e, fits } = m.solve(rows, model);
        return { x, p, e, count: fits.freedom(model.penalty.strength) };
    }"""
    previews = run("/web/maths/problem.js", script, [[work.rows, model(work, each)] for work, each in cases])
    for case, preview in zip(cases, previews, strict=True):
        work, penalty = case
        fit = penalised_fit(problem_of(work), penalty)
        counts = [row[2:] != ("0",) for row in work.rows]
        size = max(abs(fit.p + fit.e))
        assert np.array(preview["e"])[counts] == pytest.approx(fit.e[counts], abs=1e-6 * size), case
        if fit.is_unique or not penalty.strength:
            assert preview["p"] == pytest.approx(fit.p, rel=1e-6, abs=1e-6 * size), case
            assert preview["x"] == pytest.approx(
                fit.coefficients, rel=1e-5, abs=1e-9 * max(abs(fit.coefficients))
            ), case
            assert preview["count"] == pytest.approx(fit.effective_count, abs=1e-6), case
        if fit.is_unique and penalty.kind == "lasso":
            assert np.flatnonzero(preview["x"]).tolist() == np.flatnonzero(fit.coefficients).tolist(), case


def test_the_preview_frame_agrees_with_core(run):
    fits = [
        project(
            np.array(problem_of(work).exact_fit.A, dtype=float),
            np.array(problem_of(work).exact_fit.b, dtype=float),
        )
        for work in random_works()
    ]
    fits = [fit for fit in fits if fit.rank >= 2 and fit.sse > 1e-6 and np.linalg.norm(fit.p) > 1e-6]
    cases = [
        {"columns": fit.A.T.tolist(), "p": fit.p.tolist(), "e": fit.e.tolist(), "rank": fit.rank}
        for fit in fits
    ]
    assert len(fits) > 100
    for fit, frame in zip(fits, run("/web/maths/frame.js", "each => m.trueFrame(each)", cases), strict=True):
        assert np.array(frame) == pytest.approx(true_frame(fit).axes, abs=1e-7)


def test_the_preview_of_the_nearest_lines_agrees_with_core(run):
    chance = random.Random(1)
    texts = [
        ";".join(
            f"{chance.randint(0, 4) / 10} {chance.randint(0, 4) / 10}" for _ in range(chance.randint(1, 6))
        )
        for _ in range(300)
    ]
    works = [work for work in EVERY.values() if work.page == "distance"] + [
        stations("distance", text) for text in texts
    ]
    cases = [
        np.array(list(zip(*problem_of(work).exact_columns, strict=True)), dtype=float).tolist()
        for work in works
    ]
    for work, preview in zip(
        works, run("/web/maths/nearest.js", "each => m.nearestLines(each)", cases), strict=True
    ):
        for name, exact in nearest_lines(list(zip(*problem_of(work).exact_columns, strict=True))).items():
            assert (preview[name]["tied"], len(preview[name]["lines"])) == (exact.tied, len(exact.lines)), (
                work
            )
            for each, line in zip(preview[name]["lines"], exact.lines, strict=True):
                assert np.linalg.det([each["along"], line.along]) == pytest.approx(0, abs=1e-9), work
                assert each["through"] == pytest.approx(line.through), work


def read_by_core(text):
    try:
        value = float(problem_of(TableWork("fit", ((text, "0"),))).exact_columns[0][0])
        return "formula" if formula_values([text]) else value
    except InputError as error:
        return error.message.values["cause"].key.removeprefix("numbers.")


def test_both_sides_read_and_write_numbers_alike(run):
    texts = [
        "1.7",
        " −1 / 3 ",
        "１．５",
        "½",
        "1½",
        "2²",
        "pi/2",
        "1e+3",
        "+4",
        "1+2",
        "10-20",
        "e",
        ".5e-3",
        "5.",
        "",
        "-",
        "1/",
        "1/0",
        "0/5",
        "1e31",
        "0e0",
        "1e-400",
        "0x10",
        "1_0",
        "1,5",
        "Infinity",
        "٣",
        "9" * 101,
    ]
    for text, value in zip(
        texts, run("/web/maths/numbers.js", "text => m.parseCell(text)", texts), strict=True
    ):
        assert value == read_by_core(text), text
    values = [
        0.0,
        -0.0,
        0.001,
        -0.83,
        99999.7,
        1234567.8,
        9999999.7,
        2.5e-9,
        float(Fraction(-489, 380)),
        1e21,
    ]
    assert run("/web/maths/numbers.js", "value => m.readable(value)", values) == list(map(readable, values))
