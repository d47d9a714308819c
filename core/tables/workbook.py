"""A sheet of an XLSX, XLS or ODS workbook, as rows of text."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from ..text.errors import InputError
from .archive import check_archive, unseen_rows
from .arrays import texts
from .grid import Grid
from .limits import check_extent, check_size
from .quoting import listing, quote
from .rows import Kind, Row, sample

if TYPE_CHECKING:  # The site fetches calamine only when a workbook is read, so functions import it.
    from python_calamine import CalamineWorkbook

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BATCH_ROWS = 10_000
_STORED_NUMBER = re.compile(r"-?[0-9]+\.[0-9]+e0")
"""A stored 1.234 is written 1.234e0, which no choice of decimal mark can turn into 1234."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def sheet_names(data: bytes | str) -> tuple[str, ...]:
    """The sheets that hold cells, visible ones first. Text has none."""
    check_size(len(data))
    return _names(_open(data)) if isinstance(data, bytes) and is_workbook(data) else ()


def as_shown(cell: str) -> str:
    return cell.removesuffix("e0") if _STORED_NUMBER.fullmatch(cell) else cell


class Sheet:
    def __init__(self, data: bytes, name: str | None) -> None:
        book = _open(data)
        self.names = _names(book)
        if not self.names:
            raise InputError("tables.empty")
        if name is not None and name not in self.names:
            raise InputError("tables.no_sheet", name=quote(name), names=listing(self.names))
        # A cover sheet or notes may come before the data, which has two values or more in two rows or more.
        for candidate in [*self.names, self.names[0]] if name is None else [name]:
            self.name = candidate
            with _refusing_damage():
                self._sheet = book.get_sheet_by_name(self.name)
            check_extent(self._sheet.height, self._sheet.width)
            if len(self.names) == 1 or sum(row.count(Kind.VALUE) > 1 for row in sample(self.rows())) > 1:
                break
        with _refusing_damage():
            self.remarks = tuple(unseen_rows(data, self.name)) if data.startswith(_ZIP) else ()

    def rows(self) -> Iterator[Row]:
        return (Row(number, cells) for number, cells in enumerate(self._cells(), 1))

    def grid(self, first: int, width: int) -> Grid:
        rows = islice(self._cells(), first - 1, None)
        batches = []
        while batch := list(islice(rows, _BATCH_ROWS)):
            batches.append(texts(list(zip(*batch, strict=True))))
        columns = list(np.concatenate(batches, axis=1))
        return Grid(columns, first + np.arange(len(columns[0])))

    def _cells(self) -> Iterator[list[str]]:
        if self._sheet.start is None:
            return
        with _refusing_damage():
            yield from ([_text(value) for value in row] for row in self._sheet.iter_rows())


def _open(data: bytes) -> "CalamineWorkbook":
    from python_calamine import CalamineWorkbook

    with _refusing_damage():
        if data.startswith(_ZIP):
            check_archive(data)
        return CalamineWorkbook.from_filelike(io.BytesIO(data))


def _names(book: "CalamineWorkbook") -> tuple[str, ...]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return tuple(it.name for it in sorted(sheets, key=lambda it: it.visible != SheetVisibleEnum.Visible))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    from python_calamine import PasswordError

    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except PasswordError:
        raise InputError("tables.locked") from None
    except BaseException:  # A panic inside calamine is not an Exception.
        raise InputError("tables.damaged") from None


def _text(value: object) -> str:
    if isinstance(value, float):
        # Past 15 digits a spreadsheet holds only noise, which would hide that 0.1 + 0.2 is 0.3.
        text = f"{value:.0f}" if value.is_integer() and abs(value) < 2**53 else f"{value:.15g}"
        return text + "e0" if "." in text and "e" not in text else text
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, timedelta) and value >= timedelta(0):
        hours, rest = divmod(value, timedelta(hours=1))
        return f"{hours}:{datetime.min + rest:%M:%S.%f}".removesuffix(".000000" if hours < 1000 else "")
    return value.isoformat() if isinstance(value, time) else str(value).replace("\0", "").strip()
