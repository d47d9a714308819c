"""A hand-in: a student's entries as a code to paste. docs/format.md describes it."""

import base64
import re
import zlib

import msgspec

from ..text.errors import InputError
from .attempt import HINTS
from .homework import Answers, Homework, marks
from .json_values import read
from .lesson_work import Lesson
from .set_exercise import SetExercise, plain_id
from .table_work import Rows

VERSION = 1
MAX_CODE = 4096
"""Characters, which is what a SCORM 1.2 platform keeps for a student."""
_LARGEST_CONTENT = 200_000
# Its letters survive any text box, and it may be wrapped over lines. What is left of a cut one matches too.
_CODE = re.compile(
    r"SPANFIT\d+-(?:(?!SPANFIT\d+-)[^-]){0,9000}-\s*END|SPANFIT\d+-\w*|(?<!\w)[A-Z2-7]{16,}-END"
)
_WHOLE = re.compile(r"SPANFIT(\d{1,3})-([A-Z2-7]+)-END")

_Entered = tuple[dict[str, tuple[str, ...]], tuple[str, ...], Rows]
_Content = tuple[int, str, str, str, list[_Entered]]


def codes_in(text: str) -> list[str]:
    """Each code, whole or not, in any text."""
    return _CODE.findall(text)


def to_code(lesson: Lesson, homework: Homework) -> str:
    answers = map(homework.answers_to, _in_fixed_order(lesson))
    entered = [(each.entries, each.worked, each.rows) for each in answers]
    content: _Content = (_fingerprint(lesson), homework.student, homework.name, homework.changed, entered)
    return f"SPANFIT{VERSION}-{_letters(zlib.compress(msgspec.json.encode(content), 9))}-END"


def from_code(lesson: Lesson, code: str) -> Homework:
    """One that is cut, altered or for another lesson raises InputError."""
    fingerprint, student, name, changed, entered = _content(code)
    exercises = _in_fixed_order(lesson)
    if fingerprint != _fingerprint(lesson):
        raise InputError("homework.other_lesson")
    if len(entered) != len(exercises) or not plain_id(student):
        raise InputError("homework.altered")
    answers = {
        exercise.tag: Answers(entries, dict.fromkeys(worked, HINTS), worked, rows)
        for exercise, (entries, worked, rows) in zip(exercises, entered, strict=True)
    }
    try:
        homework = read(msgspec.to_builtins(Homework(student, name, changed, answers)), Homework)
        marks(lesson, homework)
    except InputError:
        raise InputError("homework.altered") from None
    return homework


def _content(code: str) -> _Content:
    whole = _WHOLE.fullmatch("".join(code.split()))
    if not whole:
        is_cut = not (code.startswith("SPANFIT") and code.endswith("END"))
        raise InputError("homework.cut" if is_cut else "homework.altered")
    if int(whole[1]) > VERSION:
        raise InputError("homework.newer")
    letters = whole[2]
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))[:-4]
        if int(whole[1]) != VERSION or _letters(packed) != letters:
            raise ValueError
        return msgspec.json.decode(zlib.decompressobj().decompress(packed, _LARGEST_CONTENT), type=_Content)
    except (ValueError, zlib.error, msgspec.DecodeError):
        raise InputError("homework.altered") from None


def _letters(packed: bytes) -> str:
    return base64.b32encode(packed + zlib.crc32(packed).to_bytes(4)).decode().rstrip("=")


def _in_fixed_order(lesson: Lesson) -> list[SetExercise]:
    """Whatever the order of the slides."""
    return sorted(lesson.exercises, key=lambda exercise: exercise.tag)


def _fingerprint(lesson: Lesson) -> int:
    return zlib.crc32("\n".join([lesson.key, *(each.tag for each in _in_fixed_order(lesson))]).encode())
