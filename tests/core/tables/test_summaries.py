"""Summary rows are known by their arithmetic, and rows that match by chance stay."""

import random

import pytest

from spanfit.core.tables import read_table
from spanfit.core.text.words import Words

HEADER = "ensaio;carga;alongamento\n"
ROWS = "A;1;2,1\nB;2;3,9\nC;3;6,2\nD;4;7,8\nE;5;10,1\n"


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (ROWS + "Soma;15;30,1\nMédia;3;6,02", "7, 8"),
        (ROWS + "Média;3;6,02\nSoma;15;30,1\n\nFonte: ensaios", "7, 8"),
        (ROWS + "Итого;15;30,1", "7"),
        (ROWS + "Moyenne;3;6,02", "7"),
        (ROWS + "Mín;1;2,1\nMáx;5;10,1\nMédia;3;6,02\nDesvio (s);1,58;3,15", "7, 8, 9, 10"),
        (ROWS + "Total;40;90", "7"),
        (ROWS + "Total;3;6,02", "7"),
        ("全国;15;30,1\n" + ROWS, "2"),
    ],
)
def test_summaries_are_left_out_and_listed(text, left_out):
    table = read_table(HEADER + text)
    assert table.row_count == 5
    assert Words().say(table.description[-1]) == f"rows of totals left out: {left_out}"


@pytest.mark.parametrize(
    "rows",
    [
        "Alder,90,380\nBirch,70,240\nCedar,62,410\nDamson,33,130\nTotal,51,260",
        "Ann,1,2\nBo,2,4\nCy,3,6",
        "Ann,1,2\nBo,2,4\nCy,3,6\nDi,6,12",
        "Ann,100,250\nBo,200,500\nCy,300,750\nDi,600,1500",
        "Ann,10,21\nBo,20,41\nCy,50,101\nDi,40,81\nEd,30,61",
        "Ann,1,2.13\nBo,2,3.97\nCy,3,6.21\nDi,3,6.21",
        "Ann,-1.682,2.1\nBo,1.682,7.7\nCy,-1,3.2\nDi,1,6.5\nEd,0,5.4",
    ],
)
def test_data_that_resembles_a_summary_stays(rows):
    assert read_table("who,x,y\n" + rows).row_count == len(rows.splitlines())


def test_a_row_of_zeros_above_a_sum_stays():
    assert read_table(HEADER + ROWS + "Zero;0;0\nNulo;0;0\nSoma;15;30,1").row_count == 7


@pytest.mark.parametrize("top", [1, 5, 20])
def test_random_scores_keep_their_rows(top):
    draw = random.Random(top).randint
    for _ in range(60):
        rows = [f"Mc{letter},{draw(0, top)},{draw(0, top)}" for letter in "abcdefghij"[: draw(4, 10)]]
        assert read_table("\n".join(["who,x,y", *rows])).row_count == len(rows)


def last_phrase(text):
    return Words().say(read_table(text).description[-1])


GROUPS = "A;1;2,1\nB;2;3,9\nC;3;6\n{0};6;12\nD;4;7,8\nE;5;10,1\n{1};9;17,9\n"


@pytest.mark.parametrize(
    ("labels", "end", "left_out"),
    [
        (("Zwischensumme", "Zwischensumme"), "", "5, 8"),
        (("小計", "小計"), "総計;15;29,9", "5, 8, 9"),
        (("Итого", "Итого"), "Итого;15;29,9", "5, 8, 9"),
        (("Sous-total nord", "Sous-total sud"), "Ensemble;15;29,9", "5, 8, 9"),
        (("Soma", "Soma"), "F;7;14,2\nSoma;7;14,2", "5, 8, 10"),
        (("", ""), "", "5, 8"),
    ],
)
def test_subtotals_are_left_out_in_any_language(labels, end, left_out):
    assert last_phrase(HEADER + GROUPS.format(*labels) + end) == f"rows of totals left out: {left_out}"


def test_a_subtotal_may_be_labelled_in_a_later_column():
    rows = "N,a,1,2.1\nN,b,2,3.9\nN,Summe,3,6\nS,a,4,7.8\nS,b,5,10.1\nS,Summe,9,17.9"
    assert last_phrase("region,item,x,y\n" + rows) == "rows of totals left out: 4, 7"


def test_subtotals_are_found_to_the_end_of_a_long_table():
    assert read_table(HEADER + GROUPS.format("Soma", "Soma") * 1000).row_count == 5000


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (ROWS + "Máx;5;10,1", "7"),
        (ROWS + "Mín;1;2,1", "7"),
        (ROWS + "Mín;1;2,1\nMáx;5;10,1", "7, 8"),
        ("A;1;2\nB;2;5\nC;3;5\nD;6;8\nMittel;3;5", "6"),
        (ROWS + "Soma;15;30,1\nF;6;12,2\nG;7;13,8", "7"),
    ],
)
def test_a_doubtful_row_stays_and_is_named(text, kept):
    assert read_table(HEADER + text).row_count == len(text.splitlines())
    assert last_phrase(HEADER + text).endswith(f"(remove them if they do): {kept}")


@pytest.mark.parametrize(
    "rows",
    [
        "Ann,1,2\nBo,2,4\nCy,3,6\nDi,4,8\nEd,5,10",
        "Ann,1,1.61\nBo,2,3.22\nCy,3,4.83\nDi,4,6.44\nEd,5,8.05\nFay,6,9.66",
        "1,1,2.1\n2,2,3.9\n3,3,6\n4,4,7.8\n5,5,10.1\n9,9,17.9",
    ],
)
def test_a_rising_series_raises_no_doubt(rows):
    assert last_phrase("who,x,y\n" + rows) == "header in row 1"
