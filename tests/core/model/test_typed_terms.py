import math
from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import InputError
from spanfit.core.model.cells import read_cell
from spanfit.core.model.inverse import inverse
from spanfit.core.model.spelling import NUMPY, as_typed, spelt
from spanfit.core.model.terms import exact_values, float_values, is_rational
from spanfit.core.model.typed_terms import read_terms
from tests.cases import FORMULAS

NAMES = ["t", "y", "面积", 'area "m²"']
FIND = ({name: j for j, name in enumerate(NAMES)} | {"x": 0}).get
T, Y, U, V = ROW = [0.7, 1.9, 3.0, 5.0]


def read(text):
    return read_terms(text, FIND, ["t", "y"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1, t, sin(2πt/12)", [1, T, math.sin(math.pi * T / 6)]),
        ("2x, x², x**2, ln(x), 2 pi x, 1e2x", [2 * T, T * T, T * T, math.log(T), 2 * math.pi * T, 100 * T]),
        ('１，面积（t＋1）、“area ""m²""”^2', [1, U * (T + 1), V * V]),
        (
            "cos x, sin²x, sinx cosx, log x^2",
            [math.cos(T), math.sin(T) ** 2, math.sin(2 * T) / 2, 2 * math.log(T)],
        ),
        ("abs(t - 3), ||t|-1|, t > 3, (t <= 3)y, max(t, 1)", [2.3, 0.3, 0, Y, 1]),
        (
            "-x^2, 2^-x, 2^3^x, e^x, √x, xy, t·y, 1/2*x",
            [-T * T, 2**-T, 2**3**T, math.exp(T), T**0.5, T * Y, T * Y, T / 2],
        ),
    ],
)
def test_terms_as_people_type_them(text, values):
    assert [float(float_values(term, np.array(ROW))) for term in read(text)] == pytest.approx(values)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("9^9^9^9", "too large"),
        ("((x^9)^9)^9", "too large"),
        ("(" * 900 + "x" + ")" * 900, "40 levels"),
        ("x+" * 2000, "2000 characters"),
        ("a*exp(b*x)", r"not linear.*log\(y\).*a\*exp\( ▸b◂ \*x\)"),
        ("x/(k+x)", "not linear"),
        ("a + b*x", "leave it out"),
        ("1, log(z)", r"no column or function.*log\( ▸z◂ \)"),
        ("1 x x²", "comma or a sign"),
        ("1/2x", "two ways"),
        ("e^2x", "two ways"),
        ("x^2x", "two ways"),
        ("x^1/2", "two ways"),
        ("log2x", "no column"),
        ("sin 2x/12", "two ways"),
        ("sin^-1(x)", "two ways"),
        ("sin(x", "not closed"),
        ("1,,x", "1, ▸,◂ x"),
        ("(x]", "cannot stand"),
        ("__import__('os')", "cannot stand"),
        ("x.real", "no column"),
        (" ", "at least one"),
    ],
    ids=lambda value: value[:16],
)
def test_a_mistake_is_pointed_at(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(text)


@given(
    st.lists(st.sampled_from([*'xy1.2e^*/+-(),|²π√<= "；\ud800', "sin", "max", "9^9", "0"]), max_size=9).map(
        "".join
    )
)
def test_any_text_gives_terms_that_can_be_typed_again_or_a_refusal(text):
    try:
        terms = read(text)
    except InputError:
        return
    assert read(as_typed(terms, NAMES)) == terms


@given(FORMULAS)
def test_a_formula_means_what_sympy_reads_in_every_spelling(text):
    try:
        (term,) = read(text)
    except InputError:
        return
    value = float(float_values(term, np.array(ROW)))
    assert read(as_typed([term], NAMES)) == (term,)
    if not abs(value) < 1e6:
        return
    true = sympy.sympify(
        text, {"t": sympy.Rational(7, 10), "y": sympy.Rational(19, 10), "max": sympy.Max}, rational=True
    )
    assert value == pytest.approx(float(true), rel=1e-7, abs=1e-7)
    assert eval(spelt(term, NAMES, NUMPY), {"np": np, "t": T, "y": Y}) == pytest.approx(
        value, rel=1e-7, abs=1e-7
    )
    if is_rational(term):
        assert exact_values(term, [Fraction(7, 10), Fraction(19, 10)]) == true


@pytest.mark.parametrize(
    "text", ["log(y)", "1/y", "sqrt(y - 1)", "y^3", "y²", "lg(2y + 1)", "3 - y/t", "2^y", "-exp(y)", "y^t"]
)
def test_a_target_is_undone(text):
    (target,) = read(text)
    value = float_values(target, np.array(ROW))
    assert float(float_values(inverse(target, 1), np.array([T, value]))) == pytest.approx(Y)


def test_cells():
    assert [read_cell(text) for text in ("2^-2", "(1+2)/7", "1/sqrt(2)", "pi/2", "√3", "-e")] == [
        Fraction(1, 4),
        Fraction(3, 7),
        *map(pytest.approx, (0.5**0.5, math.pi / 2, 3**0.5, -math.e)),
    ]
    for text in ("2024-01-31", "1 1/2", "sqrt(-1)", "t^2", "(1>0)", "9^9^9", "(1,2)"):
        with pytest.raises(InputError):
            read_cell(text)


def test_a_fraction_of_one_sign_stays_whole_in_a_formula():
    assert [read_cell(text) for text in ("√½", "4^½", "3/½", "½^2")] == pytest.approx([0.5**0.5, 2, 6, 0.25])


def test_a_cell_with_too_high_a_power_is_told_the_limit():
    with pytest.raises(InputError, match="at most 30"):
        read_cell("2^31")
