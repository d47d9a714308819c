"""Headers that are not one plain row of names."""

import pytest

from spanfit.core import InputError
from spanfit.core.tables import Reading, read_table
from spanfit.core.text.words import Words

ROWS = "a,1,2.5\nb,2,4\nc,3,7\n"
QUOTED = '"a",1,2.5\n"b",2,4\n"c",3,7\n'
SPACED = "1 2.5\n2 4\n3 7\n"


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("Origin,Yearbook\n\nRevised,2024-05-02\n\nwho,2000,2020\n" + ROWS, "2000", "2020"),
        ("Origin,Yearbook,\nRevised,2024-05-02,\nwho,2000,2020\n" + ROWS, "2000", "2020"),
        ("地区,2022年,2021年\n" + ROWS, "2022年", "2021年"),
        ("who,2020Q1,2020Q2\n" + ROWS, "2020Q1", "2020Q2"),
        ('"x","y"\n' + QUOTED, "x", "y"),
        ('"x","y"\n"1",1,2.5\n"2",2,4\n"3",3,7', "x", "y"),
        ("code,x,y\n公司代码,负债,增长率\n没有单位,亿元,百分比\n" + ROWS, "x", "y"),
        ("who,x,y\nRead after ten minutes.\n" + ROWS, "x", "y"),
        ("x,y\nRead by Ann, after ten minutes.\n" + SPACED.replace(" ", ","), "x", "y"),
        ("x y\nRead after 10 minutes.\n" + SPACED, "x", "y"),
        ("# x y\n# (s) (m)\n" + SPACED, "x", "y"),
    ],
)
def test_the_names_reach_their_columns(text, x, y):
    table = read_table(text)
    for each in (table, read_table(text, table.reading)):
        assert each.exact_rows([each.find(x), each.find(y)]) == ((1, 2.5), (2, 4), (3, 7))


def test_a_sentence_under_the_header_is_listed():
    table = read_table("who,x,y\nRead after ten minutes.\n" + ROWS)
    assert Words().say(table.description[-1]) == "rows of text left out: 2"


@pytest.mark.parametrize("text", ['"who","y"\n"a",1,5\n"b",2,5', 'who,y\n"a",1,234.5', "who,x\n" + ROWS])
def test_a_short_header_may_hide_a_split_number_or_a_lost_name(text):
    with pytest.raises(InputError, match="fewer cells"):
        read_table(text)


@pytest.mark.parametrize("names", ["time depth (5 day)", "time depth smooth mean", "t time depth (5 day)"])
def test_a_comment_whose_words_miss_the_columns_is_refused(names):
    text = f"# running mean smoothed\n# {names}\n2020 1 2020.04 2.1 2.4\n2020 2 2020.12 3.9 3.7\n"
    with pytest.raises(InputError, match="comment in row 2"):
        read_table(text)
    assert read_table(text, Reading(skip_rows=2)).row_count == 2
