import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core.algebra.elimination import eliminate
from spanfit.core.derivation.code.fit import fit_code
from spanfit.core.derivation.latex import as_latex, as_latex_line
from spanfit.core.derivation.mathml import as_mathml
from spanfit.core.derivation.steps import Derivation
from spanfit.core.text.notation import Notation
from spanfit.core.text.words import Words
from tests.cases import DERIVED, problem_of, system

NUMBER = r"-?(?:\\d?frac\{\d+\}\{\d+\}|[\d.]++(?: \\times 10\^\{-?\d+\})?)"
MATRIX = rf"\\begin\{{bmatrix\}} ((?:{NUMBER}| & | \\\\(?:\[0\.45em\])? )+) \\end\{{bmatrix\}}"


def number(text):
    return Fraction(
        re.sub(r"\\d?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", re.sub(r" \\times 10\^\{(.*)\}", r"e\1", text))
    )


def matrix(text):
    return np.array([[number(cell) for cell in row.split(" & ")] for row in re.split(r" \\\\\S* ", text)])


def by_hand(latex):
    """What a reader gets from the numbers on the page, or None where it has letters or dots."""
    if match := re.fullmatch(MATRIX, latex):
        return matrix(match[1])
    if match := re.fullmatch(rf"{MATRIX}  {MATRIX}", latex):
        return matrix(match[1]) @ matrix(match[2])
    if match := re.fullmatch(rf"{MATRIX} - {MATRIX}", latex):
        return matrix(match[1]) - matrix(match[2])
    if re.fullmatch(NUMBER, latex):
        return np.array(number(latex))
    if match := re.fullmatch(rf"({NUMBER}) \+ ({NUMBER})", latex):
        return np.array(number(match[1]) + number(match[2]))
    if match := re.fullmatch(rf"\\dfrac\{{({NUMBER})\}}\{{({NUMBER})\}}", latex):
        return np.array(number(match[1]) / number(match[2]))
    return None


def formulas(problem, decimals=False, words=Words()):  # noqa: B008
    passages = Derivation.of(problem, words, decimals).passages()
    return [as_latex_line(formula, words.notation) for passage in passages for formula in passage.formulas]


def check_products(problem, decimals):
    checked = 0
    for formula in formulas(problem, decimals):
        parts = re.split(r" (=|\\approx) ", formula)
        if len(parts) < 5 or (left := by_hand(parts[-3])) is None or (right := by_hand(parts[-1])) is None:
            continue
        checked += 1
        if parts[-2] == "=":
            assert (left == right).all(), formula
        else:
            smallest = min((abs(value) for value in right.flat if value), default=1)
            assert all(
                abs(u - v) <= (abs(v) or smallest) / 900 for u, v in zip(left.flat, right.flat, strict=True)
            ), formula
    return checked


@pytest.mark.parametrize("decimals", [False, True])
@pytest.mark.parametrize(
    "name", [name for name, work in DERIVED.items() if len(work.rows) <= 6 and work.options.degree < 6]
)
def test_every_product_shown_checks_by_hand(name, decimals):
    problem = problem_of(DERIVED[name])
    assert check_products(problem, decimals) >= (9 if problem.solve().projection.is_unique else 7)


@given(
    st.lists(st.tuples(*[st.fractions(-50, 50, max_denominator=40)] * 2), min_size=1, max_size=6),
    st.booleans(),
)
def test_products_check_for_any_points(points, decimals):
    assert check_products(system([[1, x] for x, _ in points], [y for _, y in points]), decimals) >= 7


def answer_line(name, decimals=False):
    return next(
        line for line in formulas(problem_of(DERIVED[name]), decimals) if line.startswith(r"{\hat{x}} = (")
    )


def test_fractions_by_default_and_marked_decimals_on_request():
    assert re.search(
        r" = [^=]*\\frac\{489\}\{380\}.*\\frac\{83\}\{190\} \\end\{bmatrix\}$", answer_line("fit-stations")
    )
    assert answer_line("fit-stations", decimals=True).endswith(
        r"\approx \begin{bmatrix} 1.287 \\ 0.4368 \end{bmatrix}"
    )
    assert answer_line("fit-exact", decimals=True).endswith(r"\begin{bmatrix} 0 \\ 2 \end{bmatrix}")


def test_a_singular_gram_matrix_gets_the_family_and_no_inverse():
    text = "\n".join(formulas(problem_of(DERIVED["fit-equal"])))
    assert "^{-1}" not in text
    assert r"= 1 < 2" in text
    assert r"3 & 3 & 9 \\ 0 & 0 & 0" in text
    assert r"\begin{bmatrix} 3 \\ 0 \end{bmatrix} + s_{1} \begin{bmatrix} -1 \\ 1 \end{bmatrix}" in text


def test_fractions_stay_exact():
    assert r"\frac{880419}{493675} \\[0.45em] -\frac{307248}{98735}" in answer_line("fractions")


def test_a_ratio_in_lowest_terms_is_written_once():
    lines = formulas(system([[1], [1], [1]], [1, 2, 2]))
    assert [line.count(r"\dfrac{5}{3}") for line in lines if line.startswith(r"{\hat{x}} = \dfrac")] == [1]


@given(st.lists(st.tuples(*[st.integers(-2, 2)] * 4), min_size=1, max_size=4))
def test_elimination_keeps_the_solutions_and_ends_where_sympy_does(rows):
    whole = sympy.Matrix(rows)
    start = whole[:, :3].T * whole
    stages, reduced = eliminate(tuple(tuple(Fraction(int(entry)) for entry in row) for row in start.tolist()))
    assert sympy.Matrix(reduced) == start.rref()[0]
    for pivot, multiples, after in stages:
        for row, multiple in multiples.items():
            start[row, :] += multiple * start[pivot, :]
        assert sympy.Matrix(after) == start
        assert not any(start[pivot + 1 :, pivot])


@pytest.mark.parametrize("name", ["fit-anscombe1", "fit-many"])
def test_the_latex_copy_has_every_row(name):
    problem = problem_of(DERIVED[name])
    fit, text = (
        problem.exact_fit,
        as_latex(Derivation.of(problem, Words(), is_whole=True).passages(), Words()),
    )
    A, b = (matrix(found) for found in re.findall(MATRIX, text)[:2])
    assert (A.tolist(), b[:, 0].tolist()) == (list(map(list, fit.A)), list(fit.b))
    assert not re.search("vdots|ddots", text)


def test_a_matrix_wider_than_the_page_goes_on_in_the_next_line():
    rows = [[1234567890123 + 10 * i + j for j in range(6)] for i in range(2)]
    first, *_ = Derivation.of(system(rows, [1, 2]), Words(), is_whole=True).passages()
    parts = re.findall(
        r"\\allowbreak \\left(.)\\begin\{array\}\{c+\} (.*?) \\end\{array\}\\right(.)",
        as_latex([first], Words()),
    )
    assert [opening + closing for opening, _, closing in parts] == ["[.", ".]"]
    assert np.hstack([matrix(body) for _, body, _ in parts]).tolist() == rows


def test_large_matrices_are_elided():
    lines = formulas(problem_of(DERIVED["fit-many"]))
    assert max(line.count(r"\\") for line in lines) <= 12
    assert r"\ddots" in "".join(lines)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("letters", ["regression", "statistics"])
def test_other_letters_leave_none_of_the_first(language, letters):
    fit, words = problem_of(DERIVED["fit-plain"]), Words(language, Notation(letters, True))
    steps, text = Derivation.of(fit, words).passages(), "".join(formulas(fit, words=words))
    assert not re.search(r"\{[Abp]\}|\\hat\{x\}|\{a_", text)
    assert ("{H}" in text, "{P}" in text, "beta" in text) == (
        letters == "statistics",
        letters != "statistics",
        letters == "statistics",
    )
    assert not re.search(
        r"(?<![A-Za-z])(?:[bp]|A(?! (?:square|tall|way)))(?![A-Za-z])|x̂|a₁",
        " ".join(s.title + " " + s.sentence for s in steps),
    )


@pytest.mark.parametrize("name", DERIVED)
def test_the_numpy_code_gives_the_same_answer(name):
    problem, scope = problem_of(DERIVED[name]), {}
    fit = problem.solve().projection
    exec(fit_code(problem, Words(), "NumPy"), scope)
    assert scope["x_hat"] == pytest.approx(
        np.array(fit.coefficients, dtype=float), rel=1e-7, abs=1e-11 * float(max(map(abs, fit.b)))
    )


def test_code_scales_long_columns_and_centres_the_powers_of_years():
    """As they stand, NumPy and Octave both take years cubed for dependent columns and get no digit right."""
    assert "x_hat = ((A ./ lengths) \\ b) ./ lengths'\n" in fit_code(
        problem_of(DERIVED["years"]), Words(), "MATLAB"
    )
    centred = fit_code(problem_of(DERIVED["years cubed"]), Words(), "MATLAB")
    assert "s = (t - 2021) / 3;\nB = s .^ (0:3);\n" in centred


def test_matlab_and_latex_copies():
    fit = system([[1, "1/3"], [1, "1/3"]], ["1.7", 2])
    assert fit_code(fit, Words(), "MATLAB").startswith(
        "A = [1, 1/3;\n     1, 1/3];\nb = [1.7, 2]';\n\nx_hat = pinv(A) * b\n"
    )
    body = [
        line
        for line in as_latex(Derivation.of(fit, Words("zh")).passages(), Words("zh")).splitlines()
        if line and not line.startswith("%")
    ]
    assert len(body) > 10
    assert all(line.isascii() and line.startswith(r"\[") and "color" not in line for line in body)


@pytest.mark.parametrize("name", DERIVED)
def test_every_formula_becomes_mathml_with_no_command_left_in_it(name):
    for passage in Derivation.of(problem_of(DERIVED[name]), Words()).passages():
        for formula in passage.formulas:
            assert "\\" not in "".join(
                ElementTree.fromstring(f"<p>{as_mathml(formula, Notation())}</p>").itertext()
            )
