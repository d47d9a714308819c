import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import InputError
from spanfit.core.course.pages import PAGES, apply
from spanfit.core.state.edits import Edit
from spanfit.core.text.words import Words
from tests.cases import problem_of, table


def pasting(page, text, row=0, column=0, cells=False):
    work = PAGES[page].example()
    id = work.ids[max(row, 0)] if row < len(work.ids) else None
    return apply(work, Edit("paste", {"text": text, "row": id, "column": column, "cells": cells}))


def paste(*arguments, **named):
    return pasting(*arguments, **named).work


@pytest.mark.parametrize("text", ["1\t2\n0\t1.5\n", "x,y\n1,2\n\n0,1.5", "1;2\r\n0;1,5", "1 2\n0 3/2"])
def test_a_table_pasted_at_the_first_cell_replaces_the_points(text):
    assert paste("fit", text).rows == table("1 2; 0 1.5")


def test_other_pastes_overwrite_and_extend():
    assert paste("fit", "7\n8", 1, 1).rows == table("-1 0; 1 7; 2 8")
    assert paste("fit", "7,5\n8,25", 1, 1).rows == table("-1 0; 1 7.5; 2 8.25")
    assert paste("fit", "7\t8", 3).rows == table("-1 0; 1 6; 2 2; 7 8")
    assert paste("plane", "[1 2; 3 4]").rows == table("1 2 5; 3 4 2; 1 1 6")
    assert paste("plane", "[1 2 3 4; 5 6 7 8]").rows == table("1 2 3 4; 5 6 7 8")


@pytest.mark.parametrize("page", ["fit", "plane"])
def test_a_spreadsheets_column_is_not_split_at_its_commas(page):
    work = paste(page, "1,5\n2,5\n3,25", cells=True)
    assert [row[0] for row in work.rows] == ["1.5", "2.5", "3.25"]
    assert [row[1:] for row in work.rows] == [row[1:] for row in PAGES[page].example().rows]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1\t2\n2\t3\n3\t5", None),
        ("1,5\n2,5\n3,25", "separating two columns"),
        ("1\t2\n2\t3", "replaced all 3 rows"),
        ("1\n2", "first 2 of 3 rows"),
        ("1\n2\n3\n4", "from row 4 on"),
        ("2024-01-01\t2\n2024-01-05\t3\n2024-02-01\t7", "days since 2024-01-01"),
        ("x\ty\n1\t2\n2\t3\n3\t5\nTotal\t10", "left out"),
    ],
)
def test_a_paste_says_what_might_surprise(text, said):
    notes = pasting("fit", text).notes
    assert [said in Words().say(note) for note in notes] == ([True] if said else [])


@pytest.mark.parametrize(
    ("page", "text", "column", "rows", "names"),
    [
        ("fit", "(1,2)\n(3,4.5)", 0, "1 2; 3 4.5", ""),
        ("fit", "（１，２）、（−3，1/2）", 0, "1 2; -3 1/2", ""),
        ("fit", "[(1, 2), (3, 4)]", 0, "1 2; 3 4", ""),
        ("fit", "[[1, 2], [3, 4]]", 0, "1 2; 3 4", ""),
        ("fit", "(7, 8)", 0, "7 8; 1 6; 2 2", ""),
        ("fit", "170\n175\n168\n174", 1, "1 170; 2 175; 3 168; 4 174", ""),
        ("fit", "170, 175, 168, 174", 1, "1 170; 2 175; 3 168; 4 174", ""),
        ("fit", "5\n6\n7\n8", 0, "5 0; 6 6; 7 2; 8 0", ""),
        ("fit", "Ann\t1\t2\nBo\t3\t4", 0, "1 2; 3 4", ""),
        ("line", "(2,2,1)", 0, "2 1; 2 3; 1 0", ""),
        ("plane", "(2,2,1)", 0, "2 0 5; 2 3 2; 1 1 6", ""),
        ("plane", "[7 8 9]", 2, "3 0 7; 0 3 8; 1 1 9", ""),
        ("plane", "7 8 9", 2, "3 0 7; 0 3 8; 1 1 9", ""),
        ("distance", "A (1, 1), B (1.7, 2), North Bay (2, 1.6)", -1, "1 1; 1.7 2; 2 1.6", "A|B|North Bay"),
        ("distance", "North Bay 1 2\nS 3 4", 0, "1 2; 3 4", "North Bay|S"),
        ("distance", "1,2,North\n3,4,South", 0, "1 2; 3 4", "North|South"),
        ("distance", "North\t5\t6", -1, "5 6; 1.7 2; 2 1.6", "North|B|C"),
        ("distance", "North\nGate 2", -1, "1 1; 1.7 2; 2 1.6", "North|Gate 2|C"),
        ("classify", "北站(1,2,+1)\n南站(3,4,-1)", 0, "1 2 1 1; 3 4 -1 1", "北站|南站"),
    ],
)
def test_pastes_land_as_a_person_means_them(page, text, column, rows, names):
    work = paste(page, text, 0, column)
    assert (work.rows, "|".join(work.names)) == (table(rows), names)


def test_a_wider_matrix_is_said_to_end_with_b():
    (note,) = pasting("plane", "1 2 3 4 5 6 7\n" * 12).notes
    assert Words().say(note) == "The last column was taken for b, so A is 12×6."


def test_pasted_stations_keep_their_names_and_labels():
    work = paste("classify", "name\tx\ty\tside\nNorth\t1\t2\t1\n南站\t2\t1\t0")
    assert (work.names, work.rows) == (("North", "南站"), table("1 2 1 1; 2 1 -1 1"))


@pytest.mark.parametrize(
    ("page", "text", "complaint"),
    [
        ("fit", "1\t2\t3\n4\t5\t6", "3 columns"),
        ("fit", "1\t2\n3\t4O\n4\t5", "Row 2, column 2: “4O”"),
        ("fit", "(1, 2)\n(3, 4, 5)", "Row 2 of the pasted text has length 3"),
        ("fit", "1\t2\n3\tNA\n4\t5", "Row 2 of the pasted text"),
        ("fit", "1\t2\n3\tabc\n4\t5", "abc"),
        ("fit", "1\t2\n" * 501, "not 501"),
        ("fit", "1\t2\n3\t1e31", "Row 2, column 2: .* out of range"),
        ("plane", "1 2 3 4 5 6 7 8\n" * 12, "8 columns, counting b. A can be at most 12×6"),
        ("classify", "1\t2\t1\n3\t4\t7", "Row 2: a label"),
    ],
)
def test_a_bad_paste_names_its_cause(page, text, complaint):
    with pytest.raises(InputError, match=complaint):
        paste(page, text)


@given(
    st.sampled_from(["fit", "line", "plane", "classify", "distance"]),
    st.text("012 ,;\t\n./-x"),
    st.integers(-1, 5),
    st.integers(-1, 4),
)
def test_any_paste_is_solvable_or_refused_with_a_sentence(page, text, row, column):
    try:
        outcome = problem_of(paste(page, text, row, column)).exact_fit.coefficients
    except InputError as error:
        outcome = str(error).endswith(".")
    assert outcome


@given(
    st.sampled_from(["fit", "line", "plane", "distance"]),
    st.lists(
        st.tuples(*[st.integers(-999, 999).map(lambda tenths: f"{tenths / 10:g}")] * 2),
        min_size=2,
        max_size=3,
    ),
    st.sampled_from(["\t", " ", ", "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_any_block_of_numbers_lands_where_it_was_pasted(page, rows, gap, end):
    work = paste(page, "".join(gap.join(row) + end for row in rows))
    assert [row[:2] for row in work.rows[: len(rows)]] == rows
