import random
from xml.etree import ElementTree

import numpy as np
import pytest
import sympy

from spanfit.core.derivation.blocks import Equals, Written
from spanfit.core.derivation.code.svd import svd_code
from spanfit.core.derivation.latex import as_latex
from spanfit.core.derivation.mathml import as_mathml
from spanfit.core.derivation.slots import Slot
from spanfit.core.derivation.svd import SvdWorking
from spanfit.core.text.notation import Notation
from spanfit.core.text.words import Words
from tests.cases import random_system, system
from tests.core.derivation.test_gram_schmidt import as_read

ROOT_2, ROOT_3 = sympy.sqrt(2), sympy.sqrt(3)


def passages(rows, b=None, words=None):
    problem = system(rows, b or [1] * len(rows))
    return SvdWorking.of(problem, words or Words(), is_whole=True).passages()


def pieces(rows, b=None):
    return [piece for passage in passages(rows, b) for formula in passage.formulas for piece in formula]


def printed(rows, b=None):
    return {
        piece.block.slot: sympy.Matrix(
            [[as_read(cell) * sympy.Integer(10) ** cell.power for cell in row] for row in piece.cells]
        )
        for piece in pieces(rows, b)
        if isinstance(piece, Written)
    }


def named(found, name):
    return [matrix for slot, matrix in found.items() if slot.name == name]


def floats(matrix):
    return np.array(matrix, float)


@pytest.mark.parametrize(
    ("rows", "b", "sigma", "x", "null_space"),
    [
        ([[1, 1], [0, 1], [1, 0]], [1, 2, 3], [ROOT_3, 1], ["5/3", "2/3"], []),
        ([[1, 2]] * 3, [1, 2, 6], [sympy.sqrt(15)], ["3/5", "6/5"], [[-2, 1]]),
        ([[1, 0, 1], [0, 1, 1]], [1, 2], [ROOT_3, 1], [0, 1, 1], [[-1, -1, 1]]),
    ],
)
def test_the_worked_answers_are_exact(rows, b, sigma, x, null_space):
    found = printed(rows, b)
    assert found[Slot("U")] * sympy.diag(*sigma) * found[Slot("V")].T == sympy.Matrix(rows)
    assert found[Slot("Sigma")] == sympy.diag(*sigma)
    assert found[Slot("x")] == sum(named(found, "term"), sympy.zeros(len(x), 1)) == sympy.Matrix(x)
    assert [list(vector) for vector in named(found, "null")] == null_space
    assert all(piece.is_exact for piece in pieces(rows, b) if isinstance(piece, Equals))


def test_the_first_term_alone():
    found = printed([[1, 1], [0, 1], [1, 0]], [1, 2, 3])
    assert list(found[Slot("right_vector")]) == [1 / ROOT_2] * 2
    assert list(found[Slot("term")]) == [sympy.Rational(7, 6)] * 2


@pytest.mark.parametrize("seed", range(40))
def test_what_is_printed_agrees_with_sympy_numpy_and_the_copy(seed):
    rows, b = random_system(random.Random(seed), *((12, 6) if seed % 2 else (3, 3)))
    A, found = sympy.Matrix(rows), printed(rows, b)
    reduced, pivots = A.rref()
    assert found[Slot("echelon")] == reduced
    assert named(found, "echelon_row") == [reduced.row(i).T for i in range(len(pivots))]
    assert named(found, "pivot_column") == A.columnspace()
    for name, basis in (("null", A.nullspace()), ("left_null", A.T.nullspace())):
        for ours, theirs in zip(named(found, name), basis, strict=True):
            assert any(ours)
            assert ours.row_join(theirs).rank() == 1
    pseudo = np.linalg.pinv(floats(A), 1e-10)
    assert floats(found[Slot("pseudo")]) == pytest.approx(pseudo)
    assert floats(found[Slot("x")]).ravel() == pytest.approx(pseudo @ b)
    copy = {}
    exec(svd_code(system(rows, b), Words(), "NumPy"), copy)
    assert copy["x_plus"] == pytest.approx(pseudo @ b)
    assert copy["A_plus"] == pytest.approx(pseudo)
    if not pivots:
        return
    U, S, V = (floats(found[Slot(name)]) for name in ("U", "Sigma", "V"))
    sigma = np.linalg.svd(floats(A), compute_uv=False)[: len(pivots)]
    assert np.diag(S) == pytest.approx(sigma, rel=5e-4)
    assert pytest.approx(floats(A), abs=2e-3 * sigma[0]) == U @ S @ V.T
    if len(set(np.diag(S))) == len(S):
        terms = np.hstack([floats(term) for term in named(found, "term")])
        for ours, name in ((U, "U"), (V, "V"), (terms, "terms")):
            assert ours == pytest.approx(copy[name], rel=5e-4, abs=1e-10)


def test_a_quadratics_roots_stay_roots_and_the_rest_is_marked_as_rounded():
    latex = as_latex(passages([[1, 1], [0, 1]]), Words())
    assert r"\lambda^2 - 3\lambda + 1" in latex
    assert r"\lambda_1 = \dfrac{3 + \sqrt{5}}{2} \approx 2.618" in latex
    assert r"\sqrt{\lambda_2} \approx 0.618" in latex


def test_a_sigma_that_only_looks_round_is_marked_as_rounded():
    assert r"\sqrt{\lambda_1} \approx 2 " in as_latex(passages([[1, "1e-20"], [0, 2]]), Words())


def test_a_sigma_too_small_for_floats_is_right_and_has_no_copy():
    rows = [[1, 1], [1, "1.00000000000000000001"]]
    assert [float(each[0]) for each in named(printed(rows), "singular_value")] == [2, 5e-21]
    assert svd_code(system(rows, [1, 2]), Words(), "NumPy") is None
    assert svd_code(system(rows, [1, 2]), Words(), "MATLAB") is None


@pytest.mark.parametrize(
    ("rows", "is_tied"),
    [
        ([[1, 2], [2, 1], [2, -2]], True),
        ([["1/2", "-sqrt(3)/2"], ["sqrt(3)/2", "1/2"]], True),
        ([[1, 0], [0, "1.000001"]], False),
    ],
)
def test_equal_sigmas_are_said_to_leave_a_choice(rows, is_tied):
    assert any("not unique" in passage.sentence for passage in passages(rows)) == is_tied
    assert (printed(rows)[Slot("V")] == sympy.eye(2)) == is_tied


def test_an_svd_that_would_take_too_long_is_left_out_with_the_reason():
    chance = random.Random(1)
    rows = [[f"1/{chance.randint(1, 10**14)}" for _ in range(6)] for _ in range(12)]
    assert "U, Σ and V are left out" in passages(rows)[-1].sentence
    assert Slot("x") in printed(rows)


def test_roots_in_cells_keep_their_dependences():
    found = printed([[1, "sqrt(2)"], ["sqrt(2)", 2], [0, 1]])
    (z,) = named(found, "left_null")
    assert floats(z / z[1]).ravel() == pytest.approx([-(2**0.5), 1, 0], rel=1e-3, abs=0)
    found = printed([[1, "sqrt(2)"], ["sqrt(2)", 2]])
    assert found[Slot("Sigma")] == sympy.Matrix([3])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("letters", "x"), [("algebra", "x_plus"), ("regression", "theta_plus"), ("statistics", "beta_plus")]
)
def test_every_set_of_letters(language, letters, x):
    words, rows, b = Words(language, Notation(letters)), [[1, 0, 1], [0, 1, 1]], [1, 2]
    copy = {}
    exec(svd_code(system(rows, b), words, "NumPy"), copy)
    assert copy[x] == pytest.approx([0, 1, 1])
    assert f"\n{x} = " in svd_code(system(rows, b), words, "MATLAB")
    for passage in passages(rows, b, words):
        assert "{" not in passage.title + passage.sentence
        for formula in passage.formulas:
            text = "".join(ElementTree.fromstring(f"<p>{as_mathml(formula, words.notation)}</p>").itertext())
            assert "\\" not in text
            assert ("A" in text) <= (letters == "algebra")
