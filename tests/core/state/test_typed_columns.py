from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import InputError
from spanfit.core.course.pages import PAGES, apply
from spanfit.core.state.edits import Edit
from spanfit.core.text.words import Words
from tests.cases import table

FIRST_ROW = PAGES["qr"].example().ids[0]


def edited(name, value):
    """From the first example, whose b is (3, 0, 1)."""
    change = apply(PAGES["qr"].example(), Edit(name, value))
    return change.work.rows, " ".join(map(Words().say, change.notes))


@pytest.mark.parametrize(
    "text",
    [
        "(1,1,0), (1,0,1), (2,1,1)",
        "(1, 1, 0)\n(1, 0, 1)\n(2, 1, 1)",
        "{(1,1,0), (1,0,1), (2,1,1)}",
        "v1 = (1,1,0)^T, v2 = (1,0,1)^T, v3 = (2,1,1)^T.",
        "α₁=（1，1，0）ᵀ，α₂=（1，0，1）ᵀ，α₃=（2，1，1）ᵀ",
        "[1;1;0], [1;0;1], [2;1;1]",
    ],
)
def test_a_list_of_vectors_gives_the_columns(text):
    for edit in (("system", [text, ""]), ("paste", {"text": text, "row": FIRST_ROW, "column": 0})):
        rows, said = edited(*edit)
        assert rows == table("1 1 2 3; 1 0 1 0; 0 1 1 1")
        assert said.startswith("Each vector was read as a column, so A is 3×3. b stays as it was")


@pytest.mark.parametrize(
    "text",
    [
        "1 2\n3 4",
        "[1 2; 3 4]",
        "(1 2; 3 4)",
        "[[1, 2], [3, 4]]",
        "np.array([(1, 2), (3, 4)])",
        "[1 2]\n[3 4]",
    ],
)
def test_a_matrix_is_still_read_by_rows(text):
    assert edited("system", [text, "5 6"]) == (table("1 2 5; 3 4 6"), "A was read row by row, as 2×2.")


def test_a_b_of_another_length_is_made_up_and_named():
    rows, said = edited("system", ["(1,1,0,0), (1,0,1,0)", " "])
    assert rows == table("1 1 1; 1 0 2; 0 1 3; 0 0 4")
    assert "b was set to (1, 2, 3, 4)" in said


def test_vectors_pasted_further_in_overwrite_columns():
    rows, said = edited("paste", {"text": "(4,5,6), (7,8,9)", "row": FIRST_ROW, "column": 1})
    assert (rows, said) == (table("2 4 7; 2 5 8; 0 6 9"), "Each vector was pasted as a column.")


@pytest.mark.parametrize(
    ("A", "b", "complaint"),
    [
        ("(1,0), (1,1), (1,2)", "1 2 3", "as a column, so A is 2×3. b then needs 2 entries, but has 3"),
        ("(1,0), (1,1,1)", "", "Vector 2 has length 3"),
        ("(1,0), (1,x)", "", "of vector 2: “x”"),
        ("(1,0), " * 7, "", "A is 2×7. The limit is 12×6"),
        ("", "", "A is empty"),
    ],
)
def test_a_refusal_names_its_cause(A, b, complaint):
    with pytest.raises(InputError, match=complaint):
        edited("system", [A, b])


@given(*[st.text("012 ,;[](){}./-+^T\n=v")] * 2)
def test_any_text_is_read_or_refused(A, b):
    with suppress(InputError):
        assert len({len(row) for row in edited("system", [A, b])[0]}) == 1
