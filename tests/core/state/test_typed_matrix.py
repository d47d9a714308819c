from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import InputError
from spanfit.core.model.cells import read_cell
from spanfit.core.state.typed_matrix import parse_matrix, parse_system
from spanfit.core.text.numerals import cell_text, parse_number


@pytest.mark.parametrize(
    "text",
    [
        "1 -2\n1/3 1.7",
        "[1 -2; 1/3 1.7]",
        "A = [1, -2;\n  1 / 3, 1.7];",
        "[[1, -2], [1/3, 1.7]]",
        "np.array([[1,-2],\n [1/3,1.7],\n])",
        "[[1 -2]\n [1/3 1.7]]",
        "{{1, -2}, {1/3, 1.7}}",
        "1\t−2\r\n1/3\t1.7\r\n\r\n",
        "【１，－２；１／３，１．７】",
        "1、-2\n⅓、1。7",
        "[1 1/3; -2 1.7]'",
    ],
)
def test_every_spelling_gives_the_same_matrix(text):
    assert parse_matrix(text) == (("1", "-2"), ("1/3", "1.7"))


@pytest.mark.parametrize(
    ("A", "b", "complaint"),
    [
        ("1 2; 3", "1 2", "Row 2 of A has length 1"),
        ("[[1,2],[3,4],[5,6,7]]", "1 2 3", "Row 3 of A"),
        ("[[1,2],[],[5,6]]", "1 2", "Row 2"),
        ("1 2; 3 4; 5 6", "1 2", "Row 3 has no partner"),
        ("1 2; 3 x", "1 2", "Row 2, column 2 of A: “x” is not a number"),
        ("1\t\t2\n1\t2\t3", "1 2", "Row 1, column 2 of A: the cell is empty"),
        ("1,5 2,5\n1 2", "1 2", "Row 1 of A mixes commas"),
        ("1,000\n2,000", "1 2", "Row 1 of A seems to have a comma inside"),
        ("1,5\t2\n1\t2", "1 2", "“1,5” is not a number"),
        ("1 - 2; 3 - 4", "1 2", "“1-2” is not a number"),
        ("2² 1; 1½ 3", "1 2", "“1½” is not a number"),
        ("[1 2; 3 4", "1 2", "brackets"),
        ("2*[1 2; 3 4]", "1 2", "brackets"),
        ("1e999999999", "1", "out of range"),
        ("1;" * 13, "1 " * 13, "13×1"),
        ("1 2 3 4 5 6 7;" * 12, "", "A is 12×7. The limit is 12×6"),
        ("1 2; 3 4", "1 2; 3 4", "one row or one column"),
        ("", "1", "A is empty"),
    ],
)
def test_a_refusal_names_its_cause(A, b, complaint):
    with pytest.raises(InputError, match=complaint):
        parse_system(A, b)


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        ("[1 + sqrt(2), 0; 1, 1]", [1 + 2**0.5, 0]),
        ("[1 - sqrt(2) 0; 1 1]", [1 - 2**0.5, 0]),
        ("[1 -sqrt(2); 1 1]", [1, -(2**0.5)]),
        ("[[(1 + sqrt(5)) / 2,3], [1,1]]", [(1 + 5**0.5) / 2, 3]),
        ("(2 * sqrt(1 + 2), 1/(1 + sqrt(2))), (1, 1)", [12**0.5, 2**0.5 - 1]),
    ],
)
def test_spaces_around_a_sign_do_not_part_an_entry(text, first_row):
    assert [float(read_cell(cell)) for cell in parse_matrix(text)[0]] == pytest.approx(first_row)


def test_one_row_as_long_as_b_is_a_column():
    assert parse_system("[1 2 3]", "4;5;6") == (("1", "4"), ("2", "5"), ("3", "6"))


@given(*[st.text("0123456789 ,;[]()./-e\t\n'−，x=") | st.text()] * 2)
def test_any_text_is_read_or_refused(A, b):
    with suppress(InputError):
        assert len({len(row) for row in parse_system(A, b)}) == 1


@given(st.fractions(-(10**9), 10**9, max_denominator=10**9))
def test_cell_text_reads_back_exactly(value):
    assert parse_number(cell_text(value)) == value
