"""Text with separators, as rows. Python reads the first few and Arrow reads them all."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

from ..errors import InputError
from .arrays import matching, texts
from .grid import Grid
from .limits import MEGABYTE, check_extent
from .rows import Row
from .separators import choose_dialect, records

_INVISIBLE = "\ufeff\u200b\u200e\u200f\0\x1a"
_DECLARATION = re.compile(r'"?sep=([,;\t])"?[,;\t]*\n', re.IGNORECASE)
_ODD_QUOTES = r'(?s:.*\n)?[^"\n]*(?:"[^"\n]*"[^"\n]*)*"[^"\n]*(?s:\n.*)?'


class DelimitedText:
    def __init__(self, text: str, separator: str | None) -> None:
        for character in _INVISIBLE:
            text = text.replace(character, "")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if declared := _DECLARATION.match(text):
            separator, text = separator or declared[1], text[declared.end() - 1 :]
        self._line_count = text.count("\n") + (not text.endswith("\n"))
        check_extent(self._line_count, 1)
        dialect = choose_dialect(text, separator)
        self.separator = dialect.separator
        self._text = dialect.prepare(text)
        self._check_quotes()

    def rows(self) -> Iterator[Row]:
        try:
            for row, _ in records(self._text, self.separator):
                check_extent(1, len(row.cells))
                yield row
        except csv.Error:
            raise InputError("tables.overlong_row") from None

    def grid(self, first: int, width: int) -> Grid:
        """The rows from number `first` on, most of which have `width` cells."""
        check_extent(self._line_count, width)
        start = next(start for row, start in records(self._text, self.separator) if row.number == first)
        skipped = len(self._text[:start].encode(errors="replace"))
        uneven: dict[int, str] = {}

        def set_aside(row: Any) -> str:
            uneven[first - 1 + row.number] = row.text
            return "skip"

        names = [str(j) for j in range(width)]
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(pa.py_buffer(self._text.encode(errors="replace")).slice(skipped)),
                # Only a single thread knows the numbers of the uneven rows.
                pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=4 * MEGABYTE),
                pyarrow.csv.ParseOptions(
                    delimiter=self.separator,
                    newlines_in_values='"' in self._text,
                    ignore_empty_lines=False,
                    invalid_row_handler=set_aside,
                ),
                pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
            )
            others = [Row(number, self._split(line)) for number, line in uneven.items()]
        except (pa.ArrowInvalid, csv.Error):
            raise InputError("tables.overlong_row") from None
        numbers = np.delete(
            first + np.arange(len(table) + len(uneven)), [number - first for number in uneven]
        )
        grid = Grid([column.combine_chunks() for column in table.columns], numbers)
        return grid.with_uneven(others) if others else grid

    def _split(self, line: str) -> list[str]:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=self.separator))]

    def _check_quotes(self) -> None:
        """A quote that is never properly closed would swallow the rows below it."""
        quoted = self._text[: self._text.rfind('"') + 1]
        if not quoted or not matching(texts([quoted]), _ODD_QUOTES)[0]:
            return
        reader = csv.reader(io.StringIO(self._text), delimiter=self.separator, strict=True)
        for number in range(1, self._line_count + 1):
            line = reader.line_num
            try:
                next(reader, None)
            except csv.Error:
                if reader.line_num > line + 1:
                    raise InputError("tables.open_quote", row=number) from None
