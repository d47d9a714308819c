"""What a zipped workbook would unpack to.

Calamine lays a sheet out in full, so two cells in far corners of a tiny file could take all the memory.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from xml.etree.ElementTree import fromstring

from ..text.errors import InputError
from ..text.words import Message
from .limits import MAX_UNPACKED_BYTES, MEGABYTE, check_extent
from .quoting import listing

_FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]{1,7})([0-9]{1,12})["'][^<>/]*>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?/?>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["']([0-9]{1,18})""")
_UNSEEN = {
    "tables.read_hidden": rb'<row(?=[^<>]*\shidden="(?:1|true)")[^<>]*\sr="([0-9]{1,9})"',
    "tables.read_formulas": rb"""<c (?![^<>]*t="str")[^<>]*\br="[A-Z]+([0-9]{1,9})"[^<>]*>\s*"""
    rb"<f[^<>]*(?:/>|>[^<]*</f>)\s*(?:<v ?/>|<v></v>)?\s*</c>",
}


def check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError("tables.unpacks_too_large", limit=MAX_UNPACKED_BYTES // MEGABYTE)
        if "xl/workbook.bin" in archive.namelist():
            raise InputError("tables.not_a_table")
        for entry in archive.infolist():
            check = _check_ods if entry.filename == "content.xml" else _check_xlsx
            check(_pieces(archive, entry))


def unseen_rows(data: bytes, sheet: str) -> Iterator[Message]:
    """An XLSX sheet's hidden rows, and those with formulas but no values. Calamine tells of neither."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive, suppress(KeyError, StopIteration):
        book = fromstring(archive.read("xl/workbook.xml"))
        links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        named = next(it for it in book.iterfind(".//{*}sheet") if it.get("name") == sheet)
        link = next(value for key, value in named.items() if key.endswith("}id"))
        path = next(it.attrib["Target"] for it in links if it.get("Id") == link)
        found: dict[str, list[bytes]] = {key: [] for key in _UNSEEN}
        for piece in _pieces(archive, archive.getinfo(re.sub("^/?(xl/)?", "xl/", path)), b"<row"):
            for key, rows in found.items():
                if len(rows) <= 20:
                    rows += dict.fromkeys(re.findall(_UNSEEN[key], piece))
        for key, rows in found.items():
            if rows:
                yield Message(key, {"rows": listing([*map(int, rows)]), "count": len(rows)})


def _pieces(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, tag: bytes = b"<") -> Iterator[bytes]:
    """Cut between tags. Reading to the end also proves the declared size, by the checksum."""
    with archive.open(entry) as file:
        rest = b""
        while piece := file.read(MEGABYTE):
            whole, mark, tail = (rest + piece).rpartition(tag)
            rest = (mark + tail)[:MEGABYTE]
            yield whole
        yield rest


def _check_xlsx(pieces: Iterator[bytes]) -> None:
    height = width = 0
    for piece in pieces:
        if cells := _FILLED_CELL.findall(piece):
            height = max(height, *map(int, {digits for _, digits in cells}))
            width = max(width, *map(_column_number, {letters for letters, _ in cells}))
            check_extent(height, width)


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters.upper(), 0)


def _check_ods(pieces: Iterator[bytes]) -> None:
    row = column = width = 0
    for piece in pieces:
        for tag, attributes in _ODS_TAG.findall(piece):
            count = int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
            if tag == b"table":
                row = width = 0
            elif tag == b"table-row":
                row, column = row + count, 0
            else:
                column += count
                if b"value" in attributes:
                    width = max(width, column)
                    check_extent(row, width)
