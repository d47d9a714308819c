"""Codes are found in what platforms give, and a file that gives none says why."""

import io
import textwrap

import openpyxl
import pytest

from spanfit.core.state.hand_in_files import MAX_FILE_BYTES, MAX_FILES, received_in
from tests.hand_ins import code, zipped

CODE, OTHER = code(), code("s2")


def found(name, data):
    return [(each.file, each.fault or each.code) for each in received_in(name, data)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", "big5"])
def test_a_list_in_any_encoding_gives_each_code_with_its_line(encoding):
    text = f"姓名,作品\r\n王小明,{CODE}\r\n李四,{OTHER}\r\n"
    assert found("a.csv", text.encode(encoding)) == [("a.csv:2", CODE), ("a.csv:3", OTHER)]


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(CODE, 40),
        f"x<y so <{CODE}> is mine",
        f'<p dir="ltr"><b>SPAN</b>{CODE[4:30]}<wbr>&nbsp;{CODE[30:50]}<br />&#8203;{CODE[50:-4]}&#45;END</p>',
    ],
)
def test_wrapping_and_markup_do_not_spoil_a_code(text):
    assert found("a", text.encode()) == [("a", CODE)]


def test_a_platforms_zip_is_read_through_folders_documents_and_inner_zips():
    document = zipped({"word/document.xml": f"<w:t>{OTHER[:9]}</w:t><w:t>{OTHER[9:]}</w:t>", "a.xml": ""})
    files = {"NAME/": "", "NAME/a.txt": CODE, "__MACOSX/._a.txt": "x", "b.zip": zipped({"c.docx": document})}
    data = zipped(files | {"photo.png": bytes(range(256)) * 9 + b"\x81", "empty.txt": ""})
    assert found("z", data.replace(b"NAME", "张三".encode("gbk"))) == [
        ("z/张三/a.txt", CODE),
        ("z/b.zip/c.docx", OTHER),
        ("z/photo.png", "not_text"),
        ("z/empty.txt", "no_code"),
    ]


def test_every_sheet_of_a_workbook_is_read():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["B3"], book.active["B5"] = CODE, CODE[:40]
    book.create_sheet("Late").append([7, OTHER])
    book.save(file)
    assert found("w", file.getvalue()) == [("w/Sheet:3", CODE), ("w/Sheet:5", CODE[:40]), ("w/Late", OTHER)]


def test_a_zip_beyond_the_limits_or_damaged_is_refused_by_name():
    assert found("z", zipped(dict.fromkeys(map(str, range(MAX_FILES + 1)), ""))) == [("z", "zip_limits")]
    assert found("z", zipped({"a": CODE})[:-30]) == [("z", "damaged")]
    huge = bytearray(zipped({"a": CODE}))
    size_at = huge.index(b"PK\x01\x02") + 24
    huge[size_at : size_at + 4] = (MAX_FILE_BYTES + 1).to_bytes(4, "little")
    assert found("z", bytes(huge)) == [("z", "zip_limits")]
    deep = zipped({"ok": CODE, "2": zipped({"3": zipped({"4": zipped({"a": OTHER})})})})
    assert found("1", deep) == [("1/ok", CODE), ("1/2/3/4", "zip_limits")]
