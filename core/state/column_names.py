"""The names that a user gives to the first two columns of a table of points."""

import re
import unicodedata
from collections.abc import Sequence

from msgspec.structs import replace

from ..text.column_names import LONGEST_COLUMN_NAME, cut_to
from ..text.errors import InputError, excerpt
from .json_values import read
from .table_work import TableWork

NAMED_COLUMNS = 2
_OWN_LETTERS = (re.compile(r"[tx]|x[1₁]", re.IGNORECASE), re.compile(r"y|x[2₂]", re.IGNORECASE))
_NOT_IN_A_LINE = ("Cc", "Cs", "Zl", "Zp")
"""Unicode's categories. A line break would end the comment that holds a name in copied code."""


def check_column_names(names: tuple[str, ...]) -> None:
    if len(names) not in (0, NAMED_COLUMNS):
        raise InputError("saved.bad_field", name="column_names")
    for name in names:
        if len(name) > LONGEST_COLUMN_NAME or any(map(_breaks_line, name)):
            raise InputError("work.name", name=excerpt(name), limit=LONGEST_COLUMN_NAME)


def _breaks_line(sign: str) -> bool:
    return unicodedata.category(sign) in _NOT_IN_A_LINE


def names_of(work: TableWork) -> tuple[str, ...]:
    """One for each of the two columns, empty where it has none."""
    return work.column_names or ("",) * NAMED_COLUMNS


def name_column(work: TableWork, value: object) -> TableWork:
    column, name = read(value, tuple[int, str])
    return _with_names(work, {column: name.strip()})


def with_header(work: TableWork, header: Sequence[str], first: int = 0) -> TableWork:
    """Names the columns from `first` on. A heading that is only the column's own letter names nothing."""
    names = {}
    for column, heading in zip(range(first, NAMED_COLUMNS), header, strict=False):
        line = "".join(" " if _breaks_line(sign) else sign for sign in heading)
        names[column] = "" if _OWN_LETTERS[column].fullmatch(line) else cut_to(line, LONGEST_COLUMN_NAME)
    return _with_names(work, names)


def _with_names(work: TableWork, changes: dict[int, str]) -> TableWork:
    names = tuple(changes.get(column, name) for column, name in enumerate(names_of(work)))
    return replace(work, column_names=names if any(names) else ())
