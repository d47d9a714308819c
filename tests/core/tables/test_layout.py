"""Finding the table in a text: separators, encodings, titles, headers, footers and uneven rows."""

import contextlib
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spanfit.core import InputError
from spanfit.core.model.downloads import coefficients_csv, rows_csv
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import default_selection
from spanfit.core.tables import MAX_BYTES, Reading, limits, read_table
from spanfit.core.text.words import Words

POINTS = ((1, Fraction(5, 2)), (2, -4), (3, Fraction(29, 4)))
ROWS = "1,2.5\n2,-4\n3,7.25\n"
CLEAN = "x,y\n" + ROWS

SPELLINGS = {
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": "x;y\n1;2,5\n2;-4\n3;7,25",
    "decimal commas and spaces": "x y\n1 2,5\n2 -4\n3 7,25",
    "quoted decimal commas": 'x, y\n1, "2,5"\n2, -4\n3, "7,25"',
    "aligned": "  x      y\n  1    2.5\n  2\t-4  \n  3   7.25\n",
    "spaces after commas": CLEAN.replace(",", ", "),
    "full-width commas": "x，y\n1，2.5\n2,-4\n3，7.25",
    "markdown": "| x | y |\n|---|--:|\n| 1 | 2.5 |\n| 2 | -4 |\n| 3 | 7.25 |",
    "code fence": f"```csv\n{CLEAN}```",
    "declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "blank rows": "\n\nx,y\n\n1,2.5\n  \n,\n2,-4\n3,7.25\n,\n\x85\n",
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "some trailing separators": "x,y\n1,2.5,\n2,-4\n3,7.25,,\n",
    "title": "Results for 2024\n\n" + CLEAN,
    "padded title": "Results,\n" + CLEAN,
    "title with a comma": "Results, by class\n" + CLEAN,
    "export details": "Exported,2024-01-05\nRows,3\nAuthor,Ann\n\n" + CLEAN,
    "title over spaces": "Trial 3\nx y\n" + ROWS.replace(",", " "),
    "group names": "Size,Size\n" + CLEAN,
    "units": "x,y\n(s),kg\n" + ROWS,
    "comments": "# made 2024, by Ann\n" * 300 + "x,y\n1,2.5\n# 9,9\n2,-4\n#8,8\n3,7.25\n# end",
    "header in a comment": "# Trial\n# x y\n" + ROWS.replace(",", " "),
    "repeated header": "x,y\n1,2.5\nx,y\n2,-4\n3,7.25",
    "total": CLEAN + "Total,5.75",
    "statistics and a source": CLEAN + "Sum,5.75\nMean,1.92\n\nSource: survey, 2020\n(3 rows)",
    "footnote": CLEAN + "数据来源：统计局,",
    "R's row names": '"x" "y"\n"1" 1 2.5\n"2" 2 -4\n"3" 3 7.25',
    "a name and a total": "who,x,y\nAnn,1,2.5\nBo,2,-4\nCy,3,7.25\n合计,6,5.75",
    "a total on top": "who,x,y\nTotal,6,5.75\nAnn,1,2.5\nBo,2,-4\nCy,3,7.25",
    "an unlabelled total": "who,x,y\nAnn,1,2.5\nBo,2,-4\nCy,3,7.25\n,6,5.75",
    "mean and spread": "who,x,y\nAnn,1,2.5\nBo,2,-4\nCy,3,7.25\nMean,2,1.9\nSD,1,5.65\n最高分,3,7.25",
    "a grade called Average": "grade,x,y\nGood,1,2.5\nPoor,2,-4\nAverage,3,7.25",
    "a cereal called Total": "name,x,y\nTotal,1,2.5\nTrix,2,-4\nWheaties,3,7.25",
    "signs that are no comments": "colour,x,y\n#ff0000,1,2.5\nblue,2,-4\n#00ff00,3,7.25",
    "a column called #": "#,x,y\n1,1,2.5\n2,2,-4\n3,3,7.25",
    "notes left off": "x,y,note\n1,2.5\n2,-4,odd\n3,7.25",
    "awkward text": 'x,note,y\n1,"a, ""b""\nc",2.5\n2,5" nail; 3 more,-4\n3,,7.25',
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_table_as_people_save_it_reads_like_a_clean_one(text):
    table = read_table(text.encode())
    assert table.exact_rows([table.find("x"), table.find("y")]) == POINTS
    assert table.row_count == 3
    again = read_table(text.encode(), table.reading)
    assert (again.names, again.preview(9)) == (table.names, table.preview(9))


@pytest.mark.parametrize("text", [ROWS, "Trial three\n" + ROWS, "# made by hand on paper\n" + ROWS])
def test_with_no_header_every_row_is_data(text):
    table = read_table(text)
    assert (table.names, table.reading.header) == (("C1", "C2"), False)
    assert table.exact_rows([0, 1]) == POINTS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1\t2\n2\t1.7", [["1", "2"], ["2", "1.7"]]),
        ("x,y\n1,2", [["1", "2"]]),
        ("1 1/3", [["1", "1/3"]]),
        ("1\n2\n3", [["1"], ["2"], ["3"]]),
        ("height\n1.5\n2", [["1.5"], ["2"]]),
        ("1, 2, 3", [["1", "2", "3"]]),
        ("1,5;2,5\n3;4", [["1.5", "2.5"], ["3", "4"]]),
        ("1/2 1/3\n1/4 1/2000", [["1/2", "1/3"], ["1/4", "1/2000"]]),
        ("NA,1\n0,0", [["0", "0"]]),
        ("7", [["7"]]),
    ],
)
def test_pasted_text(text, rows):
    table = read_table(text)
    assert table.exact_rows(range(len(table.names))) == tuple(tuple(map(Fraction, row)) for row in rows)


@pytest.mark.parametrize("repeats", [1, 200])
@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ("身高", "Größe")),
        ("utf-8-sig", ("身高", "y")),
        ("utf-16", ("身高", "体重")),
        ("gbk", ("密度", "含糖率")),
        ("gbk", ("**温度**", "<b>销量</b> $x^2$")),
        ("gbk", ("男", "女")),
        ("utf-8", ("°C", "âge")),
        ("cp1252", ("°C", "año")),
        ("cp1252", ("Größe", "Gewicht")),
        ("cp1252", ("Temp °C", "Preis €")),
    ],
)
def test_encodings(encoding, names, repeats):
    assert read_table((",".join(names) + "\n" + ROWS * repeats).encode(encoding)).names == names


@pytest.mark.parametrize("rows_above", [0, 3000])
@pytest.mark.parametrize(
    ("encoding", "labels"),
    [
        *(("gbk", labels) for labels in [("男", "女"), ("是", "否"), ("甲", "乙"), ("A组", "B组")]),
        ("cp1252", ("Zürich", "Genève")),
        ("utf-8", ("µg", "°C")),
    ],
)
def test_labels_under_an_english_header_keep_their_letters(encoding, labels, rows_above):
    text = "x,y,g\n" + "1,2,\n" * rows_above + "".join(f"{i},{i}.5,{labels[i % 2]}\n" for i in range(8))
    assert read_table(text.encode(encoding)).labels(2) == labels


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le"])
def test_a_chosen_encoding_is_obeyed(encoding):
    assert read_table(f"рост,вес\n{ROWS}".encode(encoding), Reading(encoding=encoding)).names == (
        "рост",
        "вес",
    )


def test_names_are_unique_and_never_empty():
    assert read_table(",x,x,x (2),C1\n1,2,3,4,5").names == ("C1 (2)", "x", "x (3)", "x (2)", "C1")


def test_a_name_comes_before_a_number_and_case_matters_only_when_it_must():
    table = read_table("t,T,1,Mass\n5,6,7,8", Reading(header=True))
    assert [table.find(name) for name in ("t", "T", "1", "2", " mass")] == [0, 1, 2, 1, 3]


def test_years_can_be_names():
    assert read_table("country,2019,2020\nA,1.5,2\nB,3,4").names == ("country", "2019", "2020")


@pytest.mark.parametrize(
    ("text", "complaint", "mend", "count"),
    [
        ("x,2020\n1,2\n3,4", "Row 1 could be a header or data", Reading(header=True), 2),
        ("l,2\n3,4\n5,6", "Row 1 could be a header or data", Reading(header=False), 3),
        ("0,1,2\n.5,.6,.7\n.1,.2,.3", "Row 1 could be a header or data", Reading(header=True), 2),
        ("Rows,2\n\nwho,y\nAnn,1\nBo,2", "Row 3 looks like a header", Reading(skip_rows=2), 2),
        ("name,2020 sales\nA,1\nB,2", "Row 1 could be a header or data", Reading(header=True), 2),
        ("height\n1,5\n2,5", "header in row 1 has fewer cells", Reading(separator=";"), 2),
        ("Trial,final\n1,2,3\n4,5,6", "header in row 1 has fewer cells", Reading(skip_rows=1), 2),
    ],
)
def test_a_doubtful_layout_is_asked_about(text, complaint, mend, count):
    with pytest.raises(InputError, match=complaint):
        read_table(text)
    assert read_table(text, mend).row_count == count


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("x,y\n1,2\n3\n4,5", "Row 3 .* 1, not 2"),
        ("x,y\n1,2\n4,5\n3", "Row 4 .* 1, not 2"),
        ("x,y\n1,2\n\n3,1,234\n4,5", "Row 4 .* 3, not 2"),
        ("x,y\n1,2\n4,5\n3 4", "Row 4"),
        ("1\n2,3\n4,5", "Row 1"),
        ("x,y\n1,2,5\n2,3,5", "fewer cells"),
        ("x;y\n1,5;2,5\n2,5;3,5;4\n1,5;2,5", "Row 3"),
        ("x,y,label\n1,2,a\n3,b\n4,5,c", "Row 3"),
        ("x,y,note\n1,2,a\n3,1,234,\n4,5,c", "Row 3"),
        ("x,y,note\n1,2\n3,1,234\n4,5\n6,7", "Row 3"),
        ("x,y,note\n1,2\n3,4,a,b\n4,5\n6,7", "Row 3"),
        ('x,y,who\n1,2,"Ann\n3,4,Bo\n5,6,Cy', "Row 2 opens a quote"),
        ('x,y,who\n1,2,"Ann\n3,4,"Bo"\n5,6,Cy', "Row 2 opens a quote"),
        ("x,y\n", "no rows of data"),
        (" \n\n", "empty"),
    ],
)
def test_a_broken_layout_is_named(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_table(text)


@pytest.mark.parametrize("last", ["abc,def", "abc,4", "*4,5"])
def test_a_mistyped_last_row_is_no_footnote(last):
    with pytest.raises(InputError, match="Row 5, column x"):
        read_table(CLEAN + last).values(0)


def test_rows_keep_their_numbers_far_into_a_file():
    table = read_table("Title\n\nx,y\n" + "1,2\n" * 600_000 + "\n# note\n1,oops\n3,4\n")
    with pytest.raises(InputError, match="Row 600006, column y: “oops”"):
        table.values(1)


def test_the_description_tells_what_was_left_out():
    table = read_table("Title\nx;y\n1;2,5\n# note\n2;3\nTotal;5,5")
    assert [Words().say(phrase) for phrase in table.description] == [
        "separated by semicolons",
        "decimal comma",
        "header in row 2",
        "rows skipped above the table: 1",
        "rows of text left out: 4",
        "rows of totals left out: 6",
    ]


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: bytes(MAX_BYTES + 1), "larger than 250 MB"),
        (lambda: "1\n" * (limits.MAX_ROWS + 1), "more than 5,000,000 rows"),
        (lambda: "1," * 50_000, "more than 2,000 columns"),
        (lambda: ("1," * 999 + "1\n") * 2 + "\n" * 100_000, "more than 60,000,000 cells"),
        (lambda: "x" * 200_000, "far too long"),
    ],
)
def test_limits(make, complaint):
    with pytest.raises(InputError, match=complaint):
        read_table(make())


@pytest.mark.parametrize(("limit", "value"), [("MAX_ROWS", 3), ("MAX_CELLS", 6)])
@pytest.mark.parametrize("text", [ROWS, CLEAN, f"Title\n\n{CLEAN}\nSource: survey\n"])
def test_a_limit_can_be_reached_but_not_passed(monkeypatch, limit, value, text):
    monkeypatch.setattr(limits, limit, value)
    assert read_table(text).row_count == 3
    with pytest.raises(InputError, match=f"more than {value} "):
        read_table(text.replace(ROWS, ROWS + "4,5\n"))


PIECES = [
    *'0123456789,,;\t \n\n\n"".-/%#|(e',
    "x",
    "NA",
    "Total",
    "2024-01-",
    "1,234",
    "e300",
    "是",
    "\r",
    ":",
]
CELLS = st.lists(st.sampled_from(PIECES), max_size=3).map("".join) | st.integers(-9, 9).map(str)
READINGS = st.just(Reading()) | st.builds(
    Reading,
    separator=st.sampled_from([None, ",", ";", "\t", " "]),
    decimal=st.sampled_from([None, ".", ","]),
    header=st.sampled_from([None, True, False]),
    skip_rows=st.sampled_from([None, 0, 1, 3]),
)


@settings(max_examples=400)
@given(
    st.binary()
    | st.text()
    | st.binary().map(b"PK\x03\x04".__add__)
    | st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
    | st.lists(st.tuples(CELLS, CELLS, CELLS).map(",".join), max_size=6).map("\n".join),
    READINGS,
)
def test_any_input_gives_a_fit_or_a_message(data, reading):
    try:
        table = read_table(data, reading)
        assert len(table.preview(3)) == min(3, table.row_count) > 0
        for column in range(len(table.names)):
            table.labels(column)
            with contextlib.suppress(InputError):
                table.exact_rows([column])
        fit = regress(table, default_selection(table))
        coefficients_csv(fit, Words())
        rows_csv(fit, Words())
    except InputError as error:
        complaint = str(error)
    else:
        complaint = ""
    assert "\n" not in complaint
