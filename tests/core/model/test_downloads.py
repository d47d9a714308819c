import codecs
import csv
import io

import pytest

from spanfit.core.model.downloads import coefficients_csv, rows_csv
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import Selection
from spanfit.core.tables import read_table
from spanfit.core.text.words import Words


def downloads(text, model, language="en"):
    table = read_table(text)
    fit = regress(table, model)
    files = coefficients_csv(fit, Words(language)), rows_csv(fit, Words(language))
    assert all(file.startswith(codecs.BOM_UTF8) for file in files)
    return [list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""))) for file in files]


def test_coefficients_and_rows_in_chinese():
    text = "姓名;时间;成绩\n甲;0;6,0\n乙;NA;1\n丙;1;0\n丁;2;0"
    coefficients, rows = downloads(text, Selection((1,), 2), "zh")
    assert [row[:2] for row in coefficients] == [["项", "系数"], ["1", "5"], ["时间", "-3"]]
    assert [float(row[2]) for row in coefficients[1:]] == pytest.approx([5**0.5, 3**0.5], rel=1e-15)
    assert rows == [
        ["原文件行号", "姓名", "时间", "成绩", "拟合值", "残差"],
        ["2", "甲", "0", "6", "5", "1"],
        ["4", "丙", "1", "0", "2", "-2"],
        ["5", "丁", "2", "0", "-1", "1"],
    ]


def test_dates_and_labels_come_with_their_numbers():
    coefficients, rows = downloads(
        "day,ok\n2024-01-01,no\n2024-01-03,yes", Selection((0,), 1, positive="yes")
    )
    assert coefficients[1:] == [["1", "-1", ""], ["day", "1", ""]]
    assert rows[0][1:5] == ["day", "day (as a number)", "ok", "ok (as a number)"]
    assert rows[2] == ["3", "2024-01-03", "2", "yes", "1", "1", "0"]


def test_no_text_becomes_a_formula():
    text = '=x,@y,+note\n1,2,=1+1\n2,3," -2+A1"\n3,5,a;=B2\n4,4,-7'
    coefficients, rows = downloads(text, Selection((0,), 1))
    assert coefficients[2][0] == "'=x"
    assert rows[0][1:4] == ["'=x", "'@y", "'+note"]
    assert [row[3] for row in rows[1:]] == ["'=1+1", "'-2+A1", "a;'=B2", "-7"]
