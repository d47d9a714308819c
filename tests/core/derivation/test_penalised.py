"""The working of ridge and the lasso, and its copies."""

from fractions import Fraction

import pytest

from spanfit.core.derivation.blocks import Written
from spanfit.core.derivation.code.penalised import penalised_code
from spanfit.core.derivation.code.script import code_names
from spanfit.core.derivation.latex import as_latex
from spanfit.core.derivation.mathml import as_mathml
from spanfit.core.derivation.penalised import penalised_working
from spanfit.core.model.penalised_fit import penalised_fit
from spanfit.core.model.penalty import Penalty
from spanfit.core.text.notation import Notation
from spanfit.core.text.words import Words

from ..model.test_penalty import SEVEN, THREE, problem_of

WORDINGS = (Words(), Words("zh", Notation("regression", True)), Words("en", Notation("statistics", True)))
TEN = [(i / 9, (-1) ** i * i % 5) for i in range(10)]
PROBLEMS = {
    "line": (THREE, "1, t"),
    "dependent": (THREE, "1, t, 2t, t^2, t^3"),
    "one column": (THREE, "t"),
    "weighted and irrational": (SEVEN, "1, sin t, sqrt t"),
    "degree 9": (TEN, ", ".join(["1", *(f"t^{j}" for j in range(1, 10))])),
}


def blocks(penalty):
    passages = penalised_working(problem_of(THREE), penalty, Words()).passages()
    pieces = [piece for passage in passages for formula in passage.formulas for piece in formula]
    return {
        piece.block.slot.name: "; ".join(" ".join(map(str, row)) for row in piece.values)
        for piece in pieces
        if isinstance(piece, Written)
    }


def test_ridge_is_worked_in_fractions():
    found = blocks(Penalty("ridge", Fraction(1), True))
    assert found["ridge_A"] == "1 0; 1 1; 1 2; 1 0; 0 1"
    assert found["ridge_gram"] == "4 3; 3 6"
    assert found["ridge_reduced"] == "1 0 12/5; 0 1 -6/5"
    assert found["e"] == "18/5; -6/5; 0"
    assert found["Ate"] == found["ridge_pull"] == "12/5; -6/5"


def test_a_free_constant_has_a_zero_in_d_and_only_the_stack_has_roots():
    sheet = penalised_working(problem_of(THREE), Penalty("ridge", Fraction(2)), Words())
    latex = as_latex(sheet.passages(), Words())
    assert r"D = \operatorname{diag}(0, 1)" in latex
    assert r"0 & 0 \\ 0 & \sqrt{2}" in latex
    assert r"3 & 3 \\ 3 & 7" in latex


def test_the_lasso_is_worked_from_its_signs():
    found = blocks(Penalty("lasso", Fraction(8), True))
    assert found["signs"] == "1; 0"
    assert (found["used_gram"], found["used_right"], found["x"]) == ("3", "2", "2/3; 0")
    assert (found["Ate"], found["half_strength"]) == ("4; -2", "4")


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_it_is_written_in_every_wording_and_numpy_gives_the_same_fit(name, kind):
    problem = problem_of(*PROBLEMS[name])
    for i, strength in enumerate(("0", "1e-6", "1/3", "1000")):
        words = WORDINGS[i % 3]
        penalty = Penalty(kind, Fraction(strength), on_constant=i % 2 == 1)
        for passage in penalised_working(problem, penalty, words).passages():
            assert "{" not in passage.sentence
            assert not any("\\" in as_mathml(formula, words.notation) for formula in passage.formulas)
        names = {}
        exec(penalised_code(problem, penalty, words, "NumPy"), names)
        fit = penalised_fit(problem, penalty)
        rounding = 1e-13 * abs(fit.coefficients).max()
        assert names[code_names(words).x] == pytest.approx(fit.coefficients, rel=1e-7, abs=rounding)
        assert names["e"] == pytest.approx(fit.e, abs=1e-7)


def test_the_lassos_copy_follows_another_strength():
    code = penalised_code(problem_of(THREE), Penalty("lasso", Fraction(3), True), Words(), "NumPy")
    names = {}
    exec(code.replace("lam = 3", "lam = 8"), names)
    assert names["x_hat"].tolist() == [pytest.approx(2 / 3), 0]


def test_a_copy_that_floats_would_get_wrong_is_withheld():
    penalty = Penalty("ridge", Fraction(1, 10**30))
    assert penalised_code(problem_of(THREE, "1, t, 2t"), penalty, Words(), "NumPy") is None
