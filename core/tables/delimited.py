"""UTF-8 text with separators, as rows. NumPy reads the even stretches quickly, and `csv` all others."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.dtypes import StringDType
from numpy.typing import NDArray

from ..text.errors import InputError
from ..text.numerals import MAX_LENGTH
from .arrays import texts
from .grid import Grid
from .limits import MEGABYTE, check_extent
from .rows import Row
from .separators import choose_dialect, records

_INVISIBLE = [character.encode() for character in "\ufeff\u200b\u200e\u200f\0\x1a"]
_DECLARATION = re.compile(rb'"?sep=([,;\t])"?[,;\t]*\n', re.IGNORECASE)
_BLOCK_BYTES = 2**17
"""The longest cell that `csv` takes. A longer line is a block of its own, which NumPy can read."""
_LONGEST_LINE = 4 * MEGABYTE


class DelimitedText:
    def __init__(self, text: bytes, separator: str | None) -> None:
        for character in _INVISIBLE:  # One byte is much quicker to look for than three.
            if character[0] in text:
                text = text.replace(character, b"")
        if b"\r" in text:
            text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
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
        columns = np.empty((width, self._line_count), StringDType())
        uneven: dict[int, Row] = {}
        count = 0
        while start < len(self._text):
            end = self._block_end(start)
            if (block := self._even_block(start, end, width)) is None:
                rows, end = self._split(start, end)
                for at, cells in enumerate(rows):
                    if len(cells) != width:
                        number = first + count + at
                        if cells:
                            uneven[number] = Row(number, [cell.strip() for cell in cells])
                        rows[at] = (cells + [""] * width)[:width]
                block = texts(rows)
            columns[:, count : count + len(block)] = block.T
            count += len(block)
            start = end
        return Grid(list(columns[:, :count]), first + np.arange(count), uneven)

    def _block_end(self, start: int) -> int:
        last_break = self._text.rfind(b"\n", start, start + _BLOCK_BYTES)
        if last_break < 0:
            last_break = self._text.find(b"\n", start)
        end = len(self._text) if last_break < 0 else last_break + 1
        if end - start > _LONGEST_LINE:
            raise InputError("tables.overlong_row")
        return end

    def _even_block(self, start: int, end: int, width: int) -> NDArray[Any] | None:
        """None unless each line is one whole row of this width."""
        text = self._text[start:end]
        lines = io.StringIO(text.decode(), newline="\n").readlines()
        if "\n" in lines:  # NumPy would drop a blank line, but it has a row number.
            return None
        kind = self._cell_type(text)
        try:
            block = np.loadtxt(lines, kind, comments=None, delimiter=self.separator, quotechar='"', ndmin=2)
        except ValueError:
            return None
        ends_in_quotes = b'"' in text and block[-1, -1].endswith("\n")
        return block if block.shape == (len(lines), width) and not ends_in_quotes else None

    def _cell_type(self, text: bytes) -> np.dtype[Any] | StringDType:
        """Bytes of one width are read twice as fast, where they are sure to hold every cell."""
        if b'"' in text or not text.isascii():
            return StringDType()
        codes = np.frombuffer(text, np.uint8)
        ends = np.flatnonzero((codes == ord(self.separator)) | (codes == ord("\n")))
        longest = np.diff(ends, prepend=-1, append=len(text)).max()
        return np.dtype(f"S{longest}") if longest <= MAX_LENGTH else StringDType()

    def _split(self, start: int, end: int) -> tuple[list[list[str]], int]:
        """The rows that start before `end`, and where the last of them ends."""
        stream = io.BytesIO(self._text)
        stream.seek(start)
        rows = []
        try:
            for cells in csv.reader(map(bytes.decode, stream), delimiter=self.separator):
                rows.append(cells)
                if stream.tell() >= end:
                    break
        except csv.Error:
            raise InputError("tables.overlong_row") from None
        return rows, stream.tell()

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
