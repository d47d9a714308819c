"""A pasted list of students' IDs, perhaps with their names. What could be read in two ways is refused."""

import csv
import re
from collections.abc import Sequence

from ..text.errors import InputError, excerpt
from .homework import MAX_NAME
from .lesson_work import MAX_STUDENTS, Student
from .pasted_text import MAX_PASTE
from .set_exercise import MAX_ID, plain_id

_ID_HEADING = re.compile(
    r"(student|user)?_?ids?(number)?|student(number|no\.?)|username|(学生)?学号|考号|学籍号"
)
_NAME_HEADING = re.compile(r"(student|full|first|given|last|family|sur)?_?names?|(学生)?姓名|名字|姓|名")
_TAKEN_FOR_A_NUMBER = re.compile(r"\d+\.0|\d([.,]\d+)?e\+\d+")
_COMMAS = str.maketrans("，、;；", ",,,,")
_LONGEST_LINE = 100_000
"""The csv module takes no cell that is much longer."""


def read_class_list(text: str) -> tuple[list[Student], list[str]]:
    """The students, each of them once, and the IDs that came again.

    >>> read_class_list("Name\\tID\\nAnn Lee\\ts01\\nBo\\tS 01")
    ([Student(id='s01', name='Ann Lee')], ['S 01'])
    """
    lines = [line for line in text.splitlines() if plain_id(line)]
    if len(text) > MAX_PASTE or any(len(line) > _LONGEST_LINE for line in lines):
        raise InputError("paper.too_many", limit=MAX_STUDENTS)
    students: dict[str, Student] = {}
    repeats = []
    for student in _students(lines) if lines else []:
        _check_id(student)
        if plain_id(student.id) in students:
            repeats.append(student.id)
        else:
            students[plain_id(student.id)] = student
    if len(students) > MAX_STUDENTS:
        raise InputError("paper.too_many", limit=MAX_STUDENTS)
    return list(students.values()), list(dict.fromkeys(repeats))


def as_class_list(students: Sequence[Student]) -> str:
    """Text that is read as the same students."""
    return "\n".join(["ID\tName", *(f"{each.id}\t{each.name}" for each in students)]) if students else ""


def _check_id(student: Student) -> None:
    """A student's numbers follow from their ID, so a wrong one would make a sheet that no screen shows."""
    id = plain_id(student.id)
    if not id or len(student.id) > MAX_ID:
        raise InputError("paper.bad_id", line=excerpt(student.id or student.name), limit=MAX_ID)
    if _ID_HEADING.fullmatch(id):
        raise InputError("paper.late_heading", text=excerpt(student.id))
    if _TAKEN_FOR_A_NUMBER.fullmatch(id):
        raise InputError("paper.as_number", text=excerpt(student.id))


def _students(lines: list[str]) -> list[Student]:
    for line in lines:
        # A spreadsheet's cell with a line break in it would otherwise make a second student.
        if line.count('"') % 2:
            raise InputError("paper.open_quote", line=excerpt(line))
    is_tabbed = any("\t" in line for line in lines)
    has_commas = any("," in line.translate(_COMMAS) for line in lines)
    if is_tabbed:
        rows = [next(csv.reader([line], delimiter="\t")) for line in lines]
    elif has_commas or lines[0].startswith('"'):
        rows = [next(csv.reader([line.translate(_COMMAS)], skipinitialspace=True)) for line in lines]
    else:
        return _from_words(lines)
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    headings = list(map(plain_id, rows[0]))
    ids = [j for j, heading in enumerate(headings) if _ID_HEADING.fullmatch(heading)]
    if len(ids) > 1:
        raise _ambiguous(lines[0])
    if ids:
        names = [j for j, heading in enumerate(headings) if _NAME_HEADING.fullmatch(heading)]
        return _from_columns(rows[1:], ids[0], names)
    cells = [cell for cell in rows[0] if cell]
    if len(rows) == 1 and all(_has_digit(cell) and " " not in cell for cell in cells):
        return [Student(cell) for cell in cells]
    columns = sorted({j for row in rows for j, cell in enumerate(row) if cell})
    numbered = sorted({j for row in rows for j, cell in enumerate(row) if _has_digit(cell)})
    ids = numbered or (columns[:1] if is_tabbed or len(columns) == 1 else [])
    # A first row with no digit where the others have one may be a heading that is not known.
    if len(ids) != 1 or (numbered and not any(map(_has_digit, rows[0]))):
        raise _ambiguous(lines[0])
    return _from_columns(rows, ids[0], [j for j in columns if j != ids[0]])


def _from_columns(rows: list[list[str]], id_column: int, name_columns: list[int]) -> list[Student]:
    students = []
    for row in filter(any, rows):
        cells = dict(enumerate(row))
        name = " ".join(cells.get(j, "") for j in name_columns).strip()
        students.append(Student(cells.get(id_column, ""), name[:MAX_NAME]))
    return students


def _from_words(lines: list[str]) -> list[Student]:
    first = lines[0].split()
    if len(lines) == 1 and len(first) > 2 and all(map(_has_digit, first)) and len(set(map(len, first))) == 1:
        return [Student(word) for word in first]
    if _ID_HEADING.fullmatch(_NAME_HEADING.sub("", plain_id(lines[0]))) or _ID_HEADING.fullmatch(
        plain_id(lines[0])
    ):
        lines = lines[1:]
    students = []
    for line in lines:
        id, *names = line.split()
        if names and (not _has_digit(id) or any(map(_has_digit, names))):
            raise _ambiguous(line)
        students.append(Student(id, " ".join(names)[:MAX_NAME]))
    return students


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _ambiguous(line: str) -> InputError:
    return InputError("paper.ambiguous", line=excerpt(line))
