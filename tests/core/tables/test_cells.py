"""Numbers, dates, labels and missing values in their many spellings."""

from fractions import Fraction

import numpy as np
import pytest

from spanfit.core import InputError
from spanfit.core.tables import Reading, read_table
from spanfit.core.text.words import Words


def column(*cells, separator="\t", **reading):
    text = f"x{separator}y\n" + "".join(f"{i}{separator}{cell}\n" for i, cell in enumerate(cells))
    return read_table(text, Reading(**reading))


def assert_holds(table, expected):
    numbers = [Fraction(number) for number in expected.split()]
    assert [value for (value,) in table.exact_rows([1])] == numbers
    floats = table.values(1).floats
    np.testing.assert_allclose(floats[~np.isnan(floats)], np.array(numbers, float), rtol=1e-15)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["+1", ".5", "2.", "1E-3", "1e300", " 7 "], "1 .5 2 .001 1e300 7"),
        (["−1.5", "１２．５", "3-", "(4.5)"], "-1.5 12.5 -3 -4.5"),
        (["1,234.5", "1,234", "12,34,567"], "1234.5 1234 1234567"),
        (["1,234,567", "1,234"], "1234567 1234"),
        (["1.234,5", "1.234", "1,5e3"], "1234.5 1234 1500"),
        (["1.234.567", "1.234"], "1234567 1234"),
        (["0,125", "1,234"], ".125 1.234"),
        (["1.234", "2.345"], "1.234 2.345"),
        (["1\u00a0234,5", "12 345", "1'000"], "1234.5 12345 1000"),
        (["$1,200", "-$5", "$-6", "($7)", "$ (8)", "9"], "1200 -5 -6 -7 -8 9"),
        (["12,50 €", "3 €"], "12.5 3"),
        (["￥12", "￥3.5"], "12 3.5"),
        (["12%", "0.5 %", "0"], ".12 .005 0"),
        (["1/3", "-2/7", "0,5"], "1/3 -2/7 .5"),
        (["1", "", "NA", "n/A", "nan", "NULL", "#n/a", "?", "-", "—", ".", "0"], "1 0"),
    ],
)
def test_numbers(cells, expected):
    assert_holds(column(*cells), expected)


@pytest.mark.parametrize(
    ("cells", "complaint"),
    [
        (["1", "2", "abc"], "Row 4, column y: “abc” is not a number"),
        *(
            (["1", cell, "2"], "Row 3, .* not a number")
            for cell in ["5 kg", "inf", "1,23,4", "--1", "2²", "1 2"]
        ),
        *(
            (["1", cell, "2"], "Row 3, .* not a number")
            for cell in ["0x10", "01/05", "2024-01-05", "(-1)", "1-2"]
        ),
        *((["1", cell], "Row 3, .* out of range") for cell in ["1e999999999", "1e-999999999", "0e9999"]),
        (["1", "1" * 101], "longer than 100"),
        (["1", "1/0"], "divides by zero"),
        (["1.5", "2,5"], "Row 3, .* “1.5” in row 2 use different decimal marks"),
        (["5%", "7"], "Row 3, .* not in the same unit"),
        (["$5", "$1,2,3"], "Row 3, .* “\\$1,2,3” is not a number"),
        (["$5", "€7"], "Row 3, .* not in the same unit"),
        (["2024-01-05", "soon", "2024-01-06"], "Row 3, .* not a date"),
        (["2023-02-28", "2023-02-29"], "Row 3, .* not a day of the calendar"),
        (["31/01/2024", "01/31/2024"], "different orders"),
        (["2024-01-05 10:00Z", "2024-01-05 11:00"], "time zone"),
    ],
)
def test_a_bad_cell_is_named_only_when_its_column_is_chosen(cells, complaint):
    table = column(*cells)
    assert len(table.exact_rows([0])) == len(cells)
    with pytest.raises(InputError, match=complaint):
        table.values(1)


@pytest.mark.parametrize(
    ("cell", "separator", "with_point", "with_comma"),
    [("1,234", "\t", "1234", "1.234"), ("1,234", ";", "1234", "1.234"), ("1.234", ";", "1.234", "1234")],
)
def test_a_doubtful_number_is_asked_about(cell, separator, with_point, with_comma):
    with pytest.raises(InputError, match=r"Row 3, .* could mean 1234 or 1\.234.*Choose the decimal mark\."):
        column("5", cell, separator=separator).values(1)
    assert_holds(column(cell, separator=separator, decimal="."), with_point)
    assert_holds(column(cell, separator=separator, decimal=","), with_comma)


def test_the_rest_of_the_table_can_settle_a_number():
    assert_holds(read_table("x;y\n0,5;1,234"), "1.234")
    assert_holds(read_table("x;y\n0.5;1,234"), "1234")
    assert_holds(read_table("x;y\n0,5;1.234"), "1234")


def test_thousands_in_a_comma_separated_file_are_pointed_out():
    table = read_table('x,y\n1,"1,234"')
    assert_holds(table, "1234")
    assert "“1,234” (row 2) is read as grouping thousands" in Words().say(table.values(1).notes[0])


@pytest.mark.parametrize("cells", [("950", "1.185", "1.540"), ("12.500 €", "18.000 €")])
def test_points_that_look_like_thousands_are_asked_about(cells):
    with pytest.raises(InputError, match="could mean"):
        column(*cells).values(1)
    assert column(*cells, decimal=",").values(1).floats.min() >= 950


def test_an_unproven_decimal_point_is_pointed_out():
    (note,) = column("120.000", "185.000").values(1).notes
    assert "“120.000” (row 2) is read as a decimal point" in Words().say(note)
    for table in (
        column("120.000", "0.125"),
        column("120.000", decimal="."),
        column("950", "1.185", separator=","),
        read_table("x\ty\n0.5\t950\n1\t1.185"),
    ):
        assert not table.values(1).notes


def test_a_chosen_decimal_mark_is_not_overruled():
    with pytest.raises(InputError, match="is not a number when the decimal mark is “,”"):
        column("1.5", decimal=",").values(1)


@pytest.mark.parametrize(
    "cells",
    [
        ("2024-03-01", "2024-01-31"),
        ("2024/3/1", "2024/1/31"),
        ("01/03/2024", "31/01/2024"),
        ("3/1/24", "1/31/24"),
        ("1.3.2024", "31.01.2024"),
        ("1 Mar 2024", "31-JAN-24"),
        ("March 1st, 2024", "Wed, Jan 31, 2024"),
        ("2024年3月1日", "2024年1月31日"),
        ("2024-03-01T01:00:00+01:00", "2024-01-31T00:00:00Z"),
        ("2024/02/29 19:00 -05:00", "2024/01/31 12:00 AM UTC"),
    ],
)
def test_dates_are_days_since_the_earliest(cells):
    table = column(*cells, "NA")
    assert_holds(table, "30 0")
    assert "days since 2024-01-31" in Words().say(table.values(1).notes[0])


def test_months_and_times():
    assert_holds(column("2024-01", "2024-03"), "0 60")
    assert_holds(column("1/2024", "3/2024"), "0 60")
    assert_holds(column("12.2023", "01.2024"), "0 31")
    assert_holds(column("01.2024", "02.5000"), "1.2024 2.5")
    assert_holds(column("2024-01-01 06:00", "2024-01-02 00:00:01"), "1/4 86401/86400")
    assert_holds(column("9:30", "1:15 pm"), "9.5 13.25")


def test_a_year_that_may_come_first_is_asked_about():
    with pytest.raises(InputError, match="year first or last"):
        column("24/01/15", "24/01/16").values(1)
    assert_holds(column("24/01/15", "24/01/16", day_first=True), "0 365")
    assert_holds(column("15/01/24", "16/01/24"), "0 1")
    assert_holds(column("31/12/22", "31/12/23"), "0 365")


def test_a_doubtful_date_is_asked_about():
    cells = ("01/01/2024", "01/02/2024")
    with pytest.raises(InputError, match=r"Row 3, .*Choose the order\."):
        column(*cells).values(1)
    assert_holds(column(*cells, day_first=True), "0 31")
    assert_holds(column(*cells, day_first=False), "0 1")


@pytest.mark.parametrize(
    ("cells", "positive", "labels", "signs"),
    [
        (["+1", "1", "1.0", "−1", "-1"], "1", ("+1", "−1"), [1, 1, 1, -1, -1]),
        (["Yes", "no", "YES ", "NA"], "yes", ("Yes", "no"), [1, -1, 1, np.nan]),
        (["+", "-", ""], "+", ("+", "-"), [1, -1, np.nan]),
    ],
)
def test_labels(cells, positive, labels, signs):
    table = column(*cells)
    assert table.labels(1) == labels
    np.testing.assert_array_equal(table.signs(1, positive).floats, signs)


def test_an_unknown_label_lists_the_known_ones():
    with pytest.raises(InputError, match=r"no label “maybe”.*: yes, no"):
        column("yes", "no").signs(1, "maybe")


def test_a_column_is_parsed_once():
    table = column("1", "2")
    assert table.values(1) is table.values(1)


def test_numeric_columns_allow_for_a_typo():
    assert read_table("who,day,x,gap\nAnn,2024-01-05,1,\nBo,2024-01-06,2o,\nCy,,3,").numeric_columns == (1, 2)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        *((cells, "a band") for cells in ["20- 30- 40-", "0 1- NA 5- 80+", "20– 30–"]),
        *(
            (cells, "span of years")
            for cells in ["2019/20 2020/21", "2010/11 2011/12", "1999-00 2000-01", "2015/2019 2020"]
        ),
    ],
)
def test_ranges_are_not_taken_for_numbers_or_months(cells, cause):
    with pytest.raises(InputError, match=cause):
        column(*cells.split()).values(1)


def test_what_only_resembles_a_range():
    assert_holds(column("12.50-", "3-"), "-12.5 -3")
    assert_holds(column("1999/2000", "1/3"), "1999/2000 1/3")
    assert_holds(column("2001/02", "2001/03"), "0 28")
    assert "“20-” (row 2) is read as a negative" in Words().say(column("20-", "50").values(1).notes[0])
