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
