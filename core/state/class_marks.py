"""A class's hand-ins, marked again from their entries."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..tables.limits import MEGABYTE
from ..text.errors import InputError, excerpt
from ..text.words import Message
from .cache import remembered
from .hand_in import from_code
from .hand_in_files import MAX_CODES, MAX_DEPTH, MAX_FILE_BYTES, MAX_FILES, MAX_TEXT_BYTES
from .homework import Homework, Marks, marks
from .lesson_work import Lesson
from .received import Received
from .set_exercise import plain_id

LIMITS: dict[str, object] = {
    "zip": MAX_FILE_BYTES // MEGABYTE,
    "text": MAX_TEXT_BYTES // MEGABYTE,
    "files": MAX_FILES,
    "depth": MAX_DEPTH,
    "codes": MAX_CODES,
}
"""As sentences state them."""


@dataclass(frozen=True)
class Marked:
    place: int
    """Among all that was received."""
    file: str
    homework: Homework
    marks: Marks


@dataclass(frozen=True)
class ClassMarks:
    students: list[Marked]
    """The hand-in that counts for each, in the order of their IDs."""
    problems: list[Message]
    """One for everything else that was received, in its order."""


@remembered
def class_marks(lesson: Lesson, received: Sequence[Received]) -> ClassMarks:
    by_student: dict[str, list[Marked]] = {}
    causes: dict[int, Message] = {}
    for place, each in enumerate(received):
        if each.fault:
            causes[place] = Message(f"marking.fault_{each.fault}", LIMITS)
            continue
        try:
            homework = from_code(lesson, each.code)
        except InputError as error:
            causes[place] = error.message
            continue
        marked = Marked(place, each.file, homework, marks(lesson, homework))
        by_student.setdefault(plain_id(homework.student), []).append(marked)

    students = []
    for _, hand_ins in sorted(by_student.items()):
        latest = max(hand_ins, key=lambda each: each.homework.changed)
        students.append(latest)
        causes |= {each.place: _why_not(each, latest) for each in hand_ins if each is not latest}
    problems = [
        Message("marking.problem", {"file": received[place].file, "cause": causes[place]})
        for place in sorted(causes)
    ]
    return ClassMarks(students, problems)


def _why_not(other: Marked, counted: Marked) -> Message:
    values: dict[str, object] = {"student": excerpt(counted.homework.student), "file": counted.file}
    if other.homework == counted.homework:
        return Message("marking.repeated", values)
    is_tie = other.homework.changed == counted.homework.changed
    return Message("marking.tied" if is_tie else "marking.earlier", values)
