import io
import zipfile
from datetime import date, datetime, timedelta
from fractions import Fraction

import openpyxl
import pytest

from spanfit.core import InputError
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import Selection
from spanfit.core.tables import Reading, archive, read_table, sheet_names
from spanfit.core.text.words import Words

POINTS = [["x", "y"], [1, 2.5], [2, 4]]


def xlsx(**sheets):
    """Each sheet is a list of rows, or a dictionary of cells."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        if isinstance(content, dict):
            for place, value in content.items():
                sheet[place] = value
        else:
            for row in content:
                sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(*rows):
    """Each row is a number of repeats and a list of numbers."""
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    table = "".join(row.format(repeats, "".join(map(cell.format, cells))) for repeats, cells in rows)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml", f'<office:body><table:table table:name="S">{table}</table:table></office:body>'
        )
    return file.getvalue()


def test_the_first_sheet_with_data_is_read_unless_another_is_chosen():
    data = xlsx(Notes=[["Read me"], ["Version", 2]], Blank=[], First=POINTS, Second=[["u", "v"], [7, 8]])
    assert sheet_names(data) == read_table(data).sheets == ("Notes", "Blank", "First", "Second")
    assert read_table(data).reading.sheet == "First"
    assert read_table(data, Reading(sheet="Second")).preview(5) == [["7", "8"]]
    with pytest.raises(InputError, match=r"no sheet “Third”\. The sheets are: Notes, Blank"):
        read_table(data, Reading(sheet="Third"))
    assert sheet_names(b"x,y\n1,2") == ()


def test_stored_numbers_are_never_in_doubt():
    table = read_table(xlsx(S=[["x", "y"], [1.234, "1,5"], [0.1 + 0.2, 2.125]]), Reading(decimal=","))
    assert table.preview(5) == [["1.234", "1,5"], ["0.3", "2.125"]]
    assert table.exact_rows([0, 1]) == ((Fraction("1.234"), 1.5), (Fraction("0.3"), 2.125))


def test_stored_dates():
    table = read_table(xlsx(S=[["when", "y"], [date(2024, 2, 28), 1], [datetime(2024, 3, 1, 6), 2]]))
    assert table.exact_rows([0]) == ((0,), (2.25,))


def test_a_cell_is_named_by_its_row_in_the_sheet():
    cells = {"B3": "Trial", "B5": "x", "C5": "y", "B6": 1, "C6": 2, "B7": 3, "C7": "oops", "B8": 4, "C8": 5}
    table = read_table(xlsx(S=cells))
    assert table.names == ("x", "y")
    with pytest.raises(InputError, match="Row 7, column y"):
        table.values(1)


def test_ods():
    assert read_table(ods((2, [1, 2.5]), (1, [3, 4]), (1_000_000, []))).exact_rows([1]) == (
        (2.5,),
        (2.5,),
        (4,),
    )


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (xlsx(S={"A1": 1, "ALL1000000": 2}), "more than 60,000,000 cells"),
        (ods((10**9, [1, 2])), "more than 5,000,000 rows"),
        (xlsx(S=POINTS)[:-200], "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged"),
        (xlsx(S=[]), "empty"),
    ],
    ids=["far corners", "endless repeats", "cut short", "hollow xls", "empty"],
)
def test_refusals(data, complaint):
    with pytest.raises(InputError, match=complaint):
        read_table(data)


def test_the_unpacked_size_is_limited(monkeypatch):
    data = xlsx(S=POINTS)
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", len(data))
    with pytest.raises(InputError, match="unpacks to more than"):
        read_table(data)


def described(data, **reading):
    return "; ".join(map(Words().say, read_table(data, Reading(**reading)).description))


def changed(data, change):
    book = openpyxl.load_workbook(io.BytesIO(data))
    change(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_formula_with_no_stored_value_is_named():
    data = xlsx(Plain=POINTS, Some=[*POINTS, [3, "=A4*2"], [4, 8]], All=[["x", "y"], [1, "=A2"], [2, "=A3"]])
    assert "formulas" not in described(data)
    assert described(data, sheet="Some").endswith("saves the file again: row 4")
    with pytest.raises(InputError, match="formulas in rows 2, 3 were saved without"):
        regress(read_table(data, Reading(sheet="All")), Selection((0,), 1))


def test_hidden_rows_are_read_and_mentioned():
    data = changed(xlsx(S=POINTS), lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    assert read_table(data).row_count == 2
    assert "hidden rows read like the others: 3" in described(data)


def test_a_merged_header_moves_no_name():
    rows = [["x", "size", None, "y"], [1, 2, 3, 4], [5, 6, 7, 8]]
    table = read_table(changed(xlsx(S=rows), lambda sheet: sheet.merge_cells("B1:C1")))
    assert table.exact_rows([table.find("size"), table.find("y")]) == ((2, 4), (6, 8))


def test_durations_keep_their_days():
    hours = [2, 24, 25.5, 1200]
    table = read_table(xlsx(S=[["t", "y"], *([timedelta(hours=count), 1] for count in hours)]))
    assert table.values(0).floats.tolist() == hours
