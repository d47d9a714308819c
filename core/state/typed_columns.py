"""Typing or pasting on a page about columns: they may be listed as vectors, and b may be left out."""

from msgspec.structs import replace

from ..text.errors import InputError
from ..text.words import Message
from .edits import Change
from .json_values import read
from .paste import paste
from .pasted_text import Paste
from .row_edits import place_of
from .rules import TableRules
from .table_work import TableWork, with_new_table
from .typed_matrix import beside, check_size, parse_columns, parse_matrix, parse_vector
from .work import View


def type_columns(rules: TableRules, work: TableWork, value: object) -> Change[TableWork]:
    matrix, vector = read(value, tuple[str, str])
    letters = rules.notation(work)
    name = letters["A"].text
    given = parse_vector(vector, letters["b"].text) if vector.strip() else ()
    columns = parse_columns(matrix, name)
    A = columns or parse_matrix(matrix, name)
    if not columns and len(A) == 1 and len(A[0]) == len(given):
        A = columns = tuple(zip(*A, strict=True))
    size: dict[str, object] = {"rows": len(A), "columns": len(A[0])}
    reading = Message("qr.read_as_columns" if columns else "qr.read_as_rows", size)
    check_size(A, name)
    if given and len(given) != len(A):
        raise InputError("qr.other_length", reading=reading, count=len(given), rows=len(A))

    if given:
        b, notes = given, [reading]
    elif len(work.rows) == len(A):
        b, notes = tuple(row[-1] for row in work.rows), [reading, Message("qr.b_kept")]
    else:
        b = tuple(str(i + 1) for i in range(len(A)))
        notes = [reading, Message("qr.b_made_up", {"entries": ", ".join(b)})]
    return Change(
        replace(with_new_table(work, beside(A, b)), view=View(switches=work.view.switches)),
        replaces_view=True,
        notes=tuple(notes),
    )


def paste_columns(rules: TableRules, work: TableWork, value: object) -> Change[TableWork]:
    """Several vectors pasted at the first cell are the whole of A. Elsewhere they overwrite columns."""
    pasted = read(value, Paste)
    columns = parse_columns(pasted.text, rules.notation(work)["A"].text)
    if not columns or len(columns[0]) == 1:
        return paste(rules, work, value)
    if pasted.row is not None and place_of(work, pasted.row) == 0 and pasted.column <= 0:
        return type_columns(rules, work, [pasted.text, ""])
    grid = "\n".join(" ".join(row) for row in columns)
    change = paste(rules, work, {"text": grid, "row": pasted.row, "column": pasted.column})
    return Change(change.work, notes=(Message("qr.pasted_as_columns"), *change.notes))
