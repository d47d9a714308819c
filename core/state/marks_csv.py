"""A class's marks as CSV, for Excel and for a gradebook."""

import re
import unicodedata

import numpy as np

from ..model.downloads import Column, as_csv
from ..tables.arrays import texts
from .class_marks import ClassMarks
from .homework import score
from .lesson_work import Lesson

_FIRST_COLUMNS = ("student", "name", "score", "out_of")
"""Programs read these, so they are the same in every language."""
_MONTH = r"(jan|feb|ma[ry]|apr|ju[nl]|aug|sept?|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|ember|ober)?"
_CHANGED_BY_EXCEL = re.compile(
    "|".join(
        [
            r"[-+($¥€£ ]*[.,]?\d[\d.,]*(e[-+]?\d+)?[ %)]*",
            r"(\d+ )?\d{1,4}[-/]\d{1,2}([-/]\d{1,4})?|\d{1,2}[-/]\d{4}",
            r"\d+:[\d:.]*( [ap]m?)?|\d{1,2} [ap]m?",
            rf"\d{{1,2}}[-/ ]?{_MONTH}([-/ ]?\d{{1,4}})?|{_MONTH}[-/ ]?\d{{1,4}}",
            r"(\d+年)?\d+月(\d+日)?",
            r"true|false",
        ]
    ),
    re.IGNORECASE,
)
_KEPT_BY_EXCEL = re.compile(r"0|[1-9][0-9]{0,10}")
"""It shows a longer number as 2.02E+11, and saves it so."""


def marks_csv(lesson: Lesson, marked: ClassMarks) -> bytes:
    students, places = marked.students, range(len(lesson.exercises))
    columns: list[Column] = [
        texts([as_text(unicodedata.normalize("NFKC", each.homework.student)) for each in students]),
        texts([as_text(each.homework.name) for each in students]),
        np.array([score(each.marks)[0] for each in students]),
        np.array([score(each.marks)[1] for each in students]),
        *(np.array([score([each.marks[i]])[0] for each in students]) for i in places),
        texts([as_text(each.file) for each in students]),
    ]
    return as_csv([*_FIRST_COLUMNS, *(f"exercise_{i + 1}" for i in places), "file"], columns)


def is_marks_csv(data: bytes) -> bool:
    return data.startswith(",".join(f'"{name}"' for name in _FIRST_COLUMNS).encode("utf-8-sig"))


def as_text(cell: str) -> str:
    """An apostrophe only before what Excel would change, so that other IDs match a gradebook's.

    >>> [as_text(cell) for cell in ("20260101", "s001", "00123", "3-4")]
    ['20260101', 's001', "'00123", "'3-4"]
    """
    is_changed = _CHANGED_BY_EXCEL.fullmatch(cell.strip()) and not _KEPT_BY_EXCEL.fullmatch(cell)
    return f"'{cell}" if is_changed else cell
