"""The work of /practice: an exercise, its table and the student's answers."""

import zlib
from typing import Annotated

from msgspec import Meta, field

from ..practice.exercises import KINDS
from .table_work import Rows, TableWork
from .work import Index, Record

EXERCISE_KINDS = (*KINDS, "drag")
MAX_SHEET = 30
Level = Annotated[int, Meta(ge=1, le=3)]
Seed = Annotated[int, Meta(ge=0, lt=10**15)]


class Exercise(Record, frozen=True):
    kind: str
    level: Level = 1
    seed: Seed | None = None
    """None where the table is the student's own."""
    answers: dict[str, tuple[Annotated[str, Meta(max_length=100)], ...]] = field(default_factory=dict)
    """Each step's entries, as they were last checked."""
    hints: dict[str, Index] = field(default_factory=dict)
    """How many each step has been given."""
    sheet: Annotated[int, Meta(ge=0, le=MAX_SHEET)] = 0
    """How many exercises the worksheet in view has, if one is."""
    shows_key: bool = False

    def __post_init__(self) -> None:
        if self.kind not in EXERCISE_KINDS:
            raise ValueError("field `kind`")


FIRST_EXERCISE = Exercise("fit", 1, 1)


class ExerciseWork(TableWork, frozen=True, kw_only=True):
    exercise: Exercise = FIRST_EXERCISE


def own_table_name(rows: Rows) -> str:
    """Stands where a seed would. Kept answers and hand-ins depend on it, so it must never change."""
    return f"own-{zlib.crc32(str(rows).encode())}"
