"""The browser's previews against core's answers, and core's formulas against the app's own KaTeX."""

import random
from fractions import Fraction
from importlib.resources import files
from itertools import product

import numpy as np
import pytest

from scripts.harness import ROOT
from spanfit.core import InputError, project, true_frame
from spanfit.core.derivation.steps import Derivation
from spanfit.core.nearest import nearest_lines
from spanfit.core.notation import Notation
from spanfit.core.numerals import readable
from spanfit.core.words import LANGUAGES, Words
from spanfit.core.work import Options, Work, checked
from tests.cases import DERIVED, EVERY, stations


@pytest.fixture(scope="module")
def run(browser, server):
    page = browser.new_page()
    page.route(
        "**/web/**", lambda route: route.fulfill(path=ROOT / "ui/web" / route.request.url.split("/web/")[1])
    )
    page.goto(f"{server.url}/_stcore/health")
    yield lambda module, body, cases: page.evaluate(
        f"async cases => {{ const m = await import('{module}'); return cases.map({body}); }}", cases
    )
    page.close()


def random_works():
    chance = random.Random(0)
    for _ in range(300):
        n, cells = (
            chance.randint(1, 8),
            chance.choice([["0", "1"], ["-2", "1", "1/3", "0"], [str(i / 10) for i in range(-50, 50)]]),
        )
        width = chance.randint(2, 6)
        rows = tuple(tuple(chance.choice(cells) for _ in range(width)) for _ in range(n))
        yield Work("plane", rows)
        yield Work(
            "fit",
            tuple(row[:2] for row in rows),
            options=Options(chance.random() < 0.7, chance.randint(1, 4)),
        )


def test_the_preview_solver_agrees_with_core(run):
    works = [*DERIVED.values(), *random_works()]
    cases = [
        [work.rows, {"terms": [list(term) for term in work.problem().terms], "target": work.problem().target}]
        for work in works
    ]
    for work, preview in zip(
        works, run("/web/maths/model.js", "([rows, model]) => m.solve(rows, model)", cases), strict=True
    ):
        fit = work.problem().fit
        assert preview["rank"] == fit.rank, work
        assert any(preview["e"]) == any(fit.e), work
        for name, exact in (("x", fit.coefficients), ("p", fit.p), ("e", fit.e)):
            scale = float(max(map(abs, fit.coefficients if name == "x" else fit.b)))
            assert preview[name] == pytest.approx(list(map(float, exact)), rel=1e-7, abs=1e-9 * scale), work


def test_the_preview_frame_agrees_with_core(run):
    fits = [
        project(np.array(work.problem().A, dtype=float), np.array(work.problem().b, dtype=float))
        for work in random_works()
    ]
    fits = [fit for fit in fits if fit.rank >= 2 and fit.sse > 1e-6 and np.linalg.norm(fit.p) > 1e-6]
    cases = [
        {"columns": fit.A.T.tolist(), "p": fit.p.tolist(), "e": fit.e.tolist(), "rank": fit.rank}
        for fit in fits
    ]
    assert len(fits) > 100
    for fit, frame in zip(fits, run("/web/maths/frame.js", "own => m.trueFrame(own)", cases), strict=True):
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
    cases = [np.array(work.problem().rows, dtype=float).tolist() for work in works]
    for work, preview in zip(
        works, run("/web/maths/nearest.js", "own => m.nearestLines(own)", cases), strict=True
    ):
        for name, exact in nearest_lines(work.problem().rows).items():
            assert (preview[name]["tied"], len(preview[name]["lines"])) == (exact.tied, len(exact.lines)), (
                work
            )
            for own, line in zip(preview[name]["lines"], exact.lines, strict=True):
                assert np.linalg.det([own["along"], line.along]) == pytest.approx(0, abs=1e-9), work
                assert own["through"] == pytest.approx(line.through), work


def read_by_core(text):
    try:
        return float(checked(Work("fit", ((text, "0"),))).problem().rows[0][0])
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


def test_every_formula_renders_in_katex(run):
    formulas = {
        formula
        for work, language, regression, decimals in product(DERIVED.values(), LANGUAGES, *[[False, True]] * 2)
        for step in Derivation(
            work.problem().fit,
            Words(language, Notation(regression, work.notation.intercept, work.notation.single)),
            decimals,
        ).steps()
        for formula in step.formulas
    }
    bundles = [
        path
        for path in files("streamlit").joinpath("static/static/js").iterdir()
        if "KaTeX parse error" in path.read_text(encoding="utf-8")
    ]
    render = """formula => {
        const { renderToString } = Object.values(m).find((part) => part?.renderToString) ?? m;
        try { renderToString(formula, {displayMode: true, strict: "error"}); } catch (error) { return String(error); }
    }"""
    broken, *errors = run(
        f"/static/js/{min(bundles, key=lambda path: not path.name.startswith('katex')).name}",
        render,
        [r"\frac{1", *formulas],
    )
    assert "ParseError" in broken
    assert not any(errors)
