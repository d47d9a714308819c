import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
import sympy

from spanfit.core.course.pages import apply
from spanfit.core.derivation.blocks import Written
from spanfit.core.derivation.code.qr import qr_code
from spanfit.core.derivation.gram_schmidt import GramSchmidt
from spanfit.core.derivation.latex import as_latex_line
from spanfit.core.derivation.mathml import as_mathml
from spanfit.core.derivation.slots import Slot
from spanfit.core.state.edits import Edit
from spanfit.core.text.notation import Notation
from spanfit.core.text.words import Words
from tests.cases import EVERY, ask, fit, problem_of, random_system, system


def as_read(cell):
    """The value of a numeral, from the digits and roots that are printed."""
    top, bottom = cell.parts("*sqrt({})", "*{}")
    return sympy.sympify(f"{-1 if cell.value < 0 else 1}{top}/(1{bottom})", rational=True)


def printed(problem):
    formulas = [
        formula
        for passage in GramSchmidt.of(problem, Words(), is_whole=True).passages()
        for formula in passage.formulas
    ]
    assert all(
        "\\" not in "".join(ElementTree.fromstring(f"<p>{as_mathml(each, Notation())}</p>").itertext())
        for each in formulas
    )
    return {
        piece.block.slot: sympy.Matrix([list(map(as_read, row)) for row in piece.cells])
        for formula in formulas
        for piece in formula
        if isinstance(piece, Written)
    }


@pytest.mark.parametrize("seed", range(30))
def test_what_is_printed_agrees_with_sympy(seed):
    rows, b = random_system(random.Random(seed))
    A, found = sympy.Matrix(rows), printed(system(rows, b))
    P = A * A.pinv()
    assert found[Slot("rest_projector")] == sympy.eye(A.rows) - P
    basis = found.get(Slot("complement"), sympy.zeros(A.rows, 0))
    assert (basis.rank(), basis.cols, (A.T * basis).is_zero_matrix) == (A.rows - A.rank(),) * 2 + (True,)
    if A.rank():
        Q, R = A.QRdecomposition()
        assert (found[Slot("Q")], found[Slot("R")], found[Slot("projector")]) == (Q, R, P)
        assert (found[Slot("Qtb")] - Q.T * sympy.Matrix(b)).expand().is_zero_matrix
        scope = {"print": lambda *_, sep: None}
        exec(qr_code(system(rows, b), Words(), "NumPy"), scope)
        for name, true in (("Q", Q), ("R", R), ("x_hat", A.pinv() * sympy.Matrix(b))):
            assert scope[name].ravel() == pytest.approx(np.array(true, float).ravel(), abs=1e-9)


def test_the_worked_answers():
    texts = GramSchmidt.of(problem_of(EVERY["qr-centring"]), Words()).short_factors()
    assert {name: texts[name] for name in ("Q", "R", "Qtb")} == {
        "Q": [["1/√3", "−1/√2"], ["1/√3", "0"], ["1/√3", "1/√2"]],
        "R": [["√3", "√3"], ["0", "√2"]],
        "Qtb": [["√3"], ["−3/√2"]],
    }
    found = printed(problem_of(EVERY["qr-four"]))
    assert [
        list(found[slot]) for slot in (Slot("rest", column=1), Slot("rest", column=2), Slot("complement"))
    ] == [
        [Fraction(1, 3), Fraction(-2, 3), 1, Fraction(1, 3)],
        [Fraction(-4, 5), Fraction(3, 5), Fraction(3, 5), Fraction(1, 5)],
        [-1, -1, -1, 2],
    ]
    assert found[Slot("sum")] != found[Slot("qsum")] == found[Slot("projector")] * sympy.Matrix([1, 2, 0, 3])


def test_no_decimal_stands_for_a_root():
    passages = GramSchmidt.of(problem_of(EVERY["qr-three"]), Words()).passages()
    text = " ".join(
        as_latex_line(formula, Notation()) for passage in passages for formula in passage.formulas
    )
    assert r"\frac{2}{\sqrt{5}}" in text
    assert not re.search(r"approx|\d\.\d(?!5em)", text)


def test_a_line_fit_opens_as_centring_and_its_columns_can_be_swapped():
    work = apply(fit("2019 3; 2020 1; 2024 4"), Edit("to_qr")).work
    assert (work.page, list(printed(problem_of(work))[Slot("rest", column=1)])) == ("qr", [-2, -1, 3])
    assert apply(work, Edit("swap", 0)).work.rows[0] == ("2019", "1", "3")
    three = apply(EVERY["qr-three"], Edit("third", False)).work
    assert apply(three, Edit("third", True)).work == EVERY["qr-three"]
    assert ask(fit(""), Edit("to_qr"))["refusal"]
