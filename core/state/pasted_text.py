"""Pasted text as names and cells: points or a vector in brackets, a list of values, or a table."""

import re
from contextlib import suppress
from typing import NamedTuple

from ..tables import Reading, read_table
from ..tables.table import complete_rows
from ..text.errors import InputError
from ..text.numerals import cell_text, plain_signs
from ..text.words import Message
from .rules import LabelRules, MatrixRules, TableRules
from .table_work import RowId, Rows
from .typed_matrix import parse_matrix
from .work import Record

MAX_PASTE = 200_000
_NAME = Message("work.pasted")
_POINT = re.compile(r"(?<![^\s,;、()\[])([^\W\d][^()\[\]\n,;]{0,40})?\(\s*([-+\d.][^(),;]*[,;][^()]*)\)")
_NAME_THEN_SPACES = re.compile(r"^([^\W\d][^\t,;\n]{0,40}?)[ :]+([-+\d.][-+\d./]*(?: +[-+\d./]+)+) *$")


class Pasted(NamedTuple):
    names: tuple[str, ...]
    """Of the rows."""
    cells: Rows
    notes: tuple[Message, ...] = ()
    header: tuple[str, ...] = ()


class Paste(Record, frozen=True):
    text: str
    row: RowId | None
    """None is the blank row under the table."""
    column: int
    """−1 is the column of names."""
    cells: bool = False
    """Whether a spreadsheet copied it, so that only tabs separate values."""


def read_paste(pasted: Paste, rules: TableRules, room: int) -> Pasted:
    """`room` is how many columns there are from the cell pasted into."""
    if len(pasted.text) > MAX_PASTE:
        raise InputError("work.paste_too_long", most=rules.rows[-1])
    is_matrix = isinstance(rules, MatrixRules)
    text = plain_signs(pasted.text).strip()
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    points = _POINT.findall(text)
    if points and not _POINT.sub("", text).strip("[],;、. \t\r\n"):
        names = tuple(name.strip(" :=\t") for name, _ in points)
        rows = parse_matrix(" ".join(f"[{inside.replace(';', ',')}]" for _, inside in points), _NAME)
        is_vector = len(rows) == 1 and (is_matrix or len(rows[0]) > rules.columns[-1])
        return Pasted(names if all(names) and not is_vector else (), _turned(rows, is_vector))
    if pasted.column < 0 and lines and not re.search(r"[\t,;]|\s[-+.]?\d\S*\s+[-+.]?\d", "|".join(lines)):
        return Pasted(tuple(lines), ((),) * len(lines))
    if text.startswith("[") or (is_matrix and not pasted.cells):
        block = parse_matrix(pasted.text, _NAME)
        is_vector = len(block) == 1 and (len(block[0]) > room or ("[" in text and is_matrix))
        return Pasted((), _turned(block, is_vector))
    if len(lines) == 1:
        with suppress(InputError):
            block = parse_matrix(text, _NAME)
            if len(block[0]) > max(room, 2):
                return Pasted((), _turned(block, is_column=True))
    spaced = [_NAME_THEN_SPACES.match(line) for line in lines]
    if lines and all(spaced):
        tabbed = "\n".join("\t".join([match[1], *match[2].split()]) for match in spaced if match)
        return _read_table(tabbed, Reading(separator="\t", header=False), rules)
    # In the last column there is room for one value, so a comma cannot be a separator.
    separator = "\t" if room == 1 or pasted.cells else None
    return _read_table(
        pasted.text, Reading(separator=separator, header=False if len(lines) == 1 else None), rules
    )


def _turned(block: Rows, is_column: bool) -> Rows:
    return tuple(zip(*block, strict=True)) if is_column else block


def _read_table(text: str, reading: Reading, rules: TableRules) -> Pasted:
    table, notes = read_table(text, reading), []
    if not table.row_count or table.row_count > rules.rows[-1]:
        raise InputError("work.row_count", count=table.row_count, least=1, most=rules.rows[-1])

    def renamed(message: Message) -> Message:
        """With no header, the reader makes up names such as C1, which the user has never seen."""
        name = None if table.reading.header else message.values.get("column")
        return Message(message.key, message.values | {"column": str(name).lstrip("C")}) if name else message

    every = range(len(table.names))
    ends = [0] if isinstance(rules, LabelRules) else [0, every[-1]]
    named = next((j for j in ends if len(every) > 2 and j not in table.numeric_columns), None)
    columns = [j for j in every if j != named]
    try:
        values = table.exact_rows(columns)
    except InputError as error:
        raise InputError(error.message.key, **renamed(error.message).values) from None
    if len(values) < table.row_count:
        complete = set(complete_rows([table.values(column) for column in columns]))
        raise InputError("work.paste_missing", row=min(set(range(table.row_count)) - complete) + 1)
    if all(re.fullmatch(r"-?[0-9]+,[0-9]+", line) for line in text.split()) and len(every) > 1:
        notes.append(Message("work.paste_split"))
    if table.row_count < len([line for line in text.splitlines() if line.strip()]) - 1:
        notes.append(Message("work.paste_left_out", {"count": table.row_count}))
    notes += [renamed(note) for column in columns for note in table.values(column).notes]
    names = () if named is None else tuple(table.written(named).tolist())
    header = tuple(table.names[j] for j in columns) if table.reading.header else ()
    return Pasted(names, tuple(tuple(map(cell_text, row)) for row in values), tuple(notes), header)
