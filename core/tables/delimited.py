"""UTF-8 text with separators, as rows. Python reads the first few and Arrow reads them all."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

from ..text.errors import InputError
from .grid import Grid
from .limits import MEGABYTE, check_extent
from .rows import Row
from .separators import choose_dialect, records

_INVISIBLE = [character.encode() for character in "\ufeff\u200b\u200e\u200f\0\x1a"]
_DECLARATION = re.compile(rb'"?sep=([,;\t])"?[,;\t]*\n', re.IGNORECASE)


class DelimitedText:
    def __init__(self, text: bytes, separator: str | None) -> None:
        for character in _INVISIBLE:  # One byte is much quicker to look for than three.
            text = text.replace(character, b"") if character[0] in text else text
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in text else text
        if declared := _DECLARATION.match(text):
            separator, text = separator or declared[1].decode(), text[declared.end() - 1 :]
        self._line_count = text.count(b"\n") + (not text.endswith(b"\n"))
        check_extent(self._line_count, 1)
        dialect = choose_dialect(text, separator)
        self.separator = dialect.separator
        self._text = dialect.prepare(text)
        if b'"' in self._text:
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
        with suppress(pa.ArrowInvalid):
            table = self._parse(start, width)
            return Grid(table.columns, first + np.arange(len(table)))
        lines: dict[int, str] = {}

        def set_aside(row: Any) -> str:
            lines[row.number - 1] = row.text
            return "skip"

        try:
            table = self._parse(start, width, set_aside)
            split = {at: next(csv.reader([line], delimiter=self.separator)) for at, line in lines.items()}
        except (pa.ArrowInvalid, csv.Error):
            raise InputError("tables.overlong_row") from None
        numbers = np.delete(first + np.arange(len(table) + len(lines)), list(lines))
        uneven = [Row(first + at, [cell.strip() for cell in cells]) for at, cells in split.items()]
        return Grid(table.columns, numbers).with_uneven(uneven)

    def _parse(self, start: int, width: int, on_uneven: Callable[[Any], str] | None = None) -> Any:
        names = [str(j) for j in range(width)]
        return pyarrow.csv.read_csv(
            pa.BufferReader(pa.py_buffer(self._text).slice(start)),
            # Only a single thread knows the numbers of the uneven rows.
            pyarrow.csv.ReadOptions(column_names=names, use_threads=not on_uneven, block_size=2 * MEGABYTE),
            pyarrow.csv.ParseOptions(
                delimiter=self.separator,
                newlines_in_values=self._text.find(b'"', start) >= 0,
                ignore_empty_lines=False,
                invalid_row_handler=on_uneven,
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )

    def _check_quotes(self) -> None:
        """A quote that is never properly closed would swallow the rows below it."""
        quotes, ends = (np.flatnonzero(np.frombuffer(self._text, np.uint8) == code) for code in b'"\n')
        if not (np.searchsorted(quotes, ends) % 2).any():  # They pair up within every line.
            return
        reader = csv.reader(map(bytes.decode, io.BytesIO(self._text)), delimiter=self.separator, strict=True)
        for number in range(1, self._line_count + 1):
            line = reader.line_num
            try:
                next(reader, None)
            except csv.Error:
                if reader.line_num > line + 1:
                    raise InputError("tables.open_quote", row=number) from None
