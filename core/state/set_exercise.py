"""An exercise as a lesson sets it, and the numbers that it gives each student."""

import hashlib
import unicodedata
from typing import Annotated

from msgspec import Meta

from .exercise_work import Exercise, Level, Seed, own_table_name
from .table_work import Rows
from .work import Record

MAX_EXERCISES = 15
"""So many fit in a hand-in, with six digits in every entry."""
MAX_ID = 255
"""As long as a learning platform's may be."""


class SetExercise(Record, frozen=True):
    kind: str
    level: Level = 1
    seed: Seed | None = None
    rows: Rows = ()
    """The lecturer's own numbers. With neither these nor a seed, each student gets others."""
    number: Annotated[int, Meta(ge=0, le=999)] = 0
    """Tells it from others that are set alike, wherever its slide moves. 0 until it has been given one."""

    def __post_init__(self) -> None:
        Exercise(self.kind)
        if self.rows and (self.seed is not None or self.kind == "drag"):
            raise ValueError("field `rows`")

    @property
    def tag(self) -> str:
        """Names it within its lesson. Students' numbers follow from this, so it must never change."""
        own = own_table_name(self.rows) if self.rows else "each"
        return f"{self.kind} {self.level} {own if self.seed is None else self.seed} {self.number}"

    def for_student(self, lesson_key: str, student: str) -> Exercise:
        if self.rows or self.seed is not None:
            return Exercise(self.kind, self.level, self.seed)
        digest = hashlib.sha256(f"{lesson_key}\n{self.tag}\n{plain_id(student)}".encode()).digest()
        return Exercise(self.kind, self.level, int.from_bytes(digest[:8]) % 10**9)


def plain_id(typed: str) -> str:
    """The same however it was typed.

    >>> plain_id(" Ｓ 00１2 ")
    's0012'
    """
    letters = unicodedata.normalize("NFKC", typed).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] not in "ZC")
