"""One page's work: its table, its options and its view. The types are also the checks on saved JSON."""

import re
from hashlib import blake2b
from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import force_setattr, replace

from ..model.grammar import MAX_TEXT
from ..model.problem import MAX_DEGREE
from ..model.simulated import SIMULATED
from ..practice.exercises import KINDS
from ..tables import Reading
from ..text.notation import Letters
from .switches import SWITCHES

Rows = tuple[tuple[str, ...], ...]
"""Cells as typed."""
RowId = Annotated[str, Meta(min_length=1, max_length=40)]

Preset = Literal["home", "free", "edge", "above", "e", "centre", "whole"]

EXERCISE_KINDS = (*KINDS, "drag")
MAX_SHEET = 30
MAX_SLIDES = 60
MAX_CAPTION = 1000
MAX_TITLE = 200

Degree = Annotated[int, Meta(ge=1, le=MAX_DEGREE)]
Index = Annotated[int, Meta(ge=0, lt=10**6)]
Formula = Annotated[str, Meta(max_length=MAX_TEXT)]
Correction = Literal["sheet", "encoding", "separator", "decimal", "header", "skip_rows", "day_first"]
_Codes = Annotated[tuple[str, ...], Meta(max_length=100)]
_Number = Annotated[float, Meta(gt=-1e280, lt=1e280)]
_Size = Annotated[float, Meta(ge=1e-280, lt=1e280)]
_Triple = tuple[_Number, _Number, _Number]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """An unknown field is refused: it may be a known one misspelt, and must not be dropped silently."""


class Options(Record, frozen=True):
    intercept: bool = True
    degree: Degree = 1
    letters: Letters = "algebra"
    decimals: bool = False
    terms: Formula = ""
    """As typed. When there are none, the intercept and the degree write the list."""
    target_formula: Formula = ""
    other_terms: Formula = ""
    """Those of the model to compare with."""


class Camera(Record, frozen=True):
    basis: tuple[_Triple, _Triple, _Triple]
    yaw: _Number
    pitch: _Number
    centre: _Triple
    span: tuple[_Size, _Size]
    equal: bool
    preset: Preset
    close: bool = False
    """Whether it frames the triangle of the mean, p and b, and not the whole."""

    def __post_init__(self) -> None:
        if not all(map(any, self.basis)):
            raise ValueError("field `basis`")


class View(Record, frozen=True):
    """What the browser decides. Python only checks it and keeps it."""

    cameras: Annotated[dict[str, Camera], Meta(max_length=12)] = {}
    switches: dict[str, bool | str] = {}
    guess: Annotated[tuple[_Number, ...], Meta(min_length=1, max_length=2)] | None = None
    step: Annotated[int, Meta(ge=0, lt=20)] | None = None

    def __post_init__(self) -> None:
        bad = [name for name in self.cameras if not re.fullmatch(r"[a-z0-9-]{1,20}", name)]
        bad += [name for name, setting in self.switches.items() if setting not in SWITCHES.get(name, ())]
        if bad:
            raise ValueError(f"field `{bad[0]}`")


class Source(Record, frozen=True):
    """Where a table that is not typed comes from, and which of its columns are chosen."""

    example: str = ""
    """The name of a simulated table, or empty for the user's own."""
    name: str = ""
    """The file's name; empty for pasted text."""
    content: bytes = b""
    reading: dict[Correction | Literal["missing", "skip_unreadable"], str | int | bool | _Codes] = {}
    predictors: tuple[Index, ...] | None = None
    target: Index | None = None
    positive: str | None = None
    weights: Index | None = None

    def __post_init__(self) -> None:
        if self.example not in ("", *SIMULATED):
            raise ValueError("field `example`")
        try:
            convert(self.reading, Reading)
        except ValidationError:
            raise ValueError("field `reading`") from None


class Attachment(Record, frozen=True):
    """A file from the browser. A small one comes with its content; the tab sends a large one when asked."""

    name: str
    size: Annotated[int, Meta(ge=0)]
    content: bytes = b""
    upload: str = ""


class Aside(Record, frozen=True):
    """What the tab keeps with the work, and links and files leave out."""

    row: tuple[str, ...] = ()
    """A row or a column that was switched off."""
    row_id: RowId = "third"
    weights: dict[RowId, str] = {}
    """Each row's, while weights are switched off."""
    positive: str | None = None
    """The label that was +1 before labels were switched off."""
    large_file: Attachment | None = None
    slide: int | None = None
    """The id of the slide that this work was reopened from."""


class Slide(Record, frozen=True):
    scene: "Work"
    caption: Annotated[str, Meta(max_length=MAX_CAPTION)] = ""
    answer: Annotated[str, Meta(max_length=MAX_CAPTION)] = ""
    """Hidden until it is revealed."""
    until: Annotated[int, Meta(ge=0, lt=20)] | None = None
    """The step at which it ends, if not at its last."""
    id: int = 0
    """Known to the tab alone."""


class Lesson(Record, frozen=True):
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    slides: tuple[Slide, ...] = ()


class Exercise(Record, frozen=True):
    kind: str
    level: Annotated[int, Meta(ge=1, le=3)] = 1
    seed: Annotated[int, Meta(ge=0, lt=10**15)] | None = None
    """None where the table is the student's own."""
    answers: dict[str, tuple[Annotated[str, Meta(max_length=100)], ...]] = {}
    """Each step's entries, as they were last checked."""
    hints: dict[str, Index] = {}
    """How many each step has been given."""
    sheet: Annotated[int, Meta(ge=0, le=MAX_SHEET)] = 0
    """How many exercises the worksheet in view has, if one is."""
    shows_key: bool = False

    def __post_init__(self) -> None:
        if self.kind not in EXERCISE_KINDS:
            raise ValueError("field `kind`")


class Work(Record, frozen=True):
    page: str
    rows: Rows
    names: tuple[str, ...] = ()
    options: Options = Options()
    view: View = View()
    source: Source | None = None
    aside: Aside = Aside()
    lesson: Lesson | None = None
    exercise: Exercise | None = None
    ids: tuple[RowId, ...] = ()
    """One for each row, by which edits name it. Links and files leave them out."""

    def __post_init__(self) -> None:
        if len(self.ids) != len(self.rows) or len(set(self.ids)) != len(self.ids):
            force_setattr(self, "ids", new_ids(self.rows))


def new_ids(rows: Rows, taken: tuple[RowId, ...] = ()) -> tuple[RowId, ...]:
    """For rows that Python makes. They follow from the table, so a request that is repeated gets the same
    answer, and another table has other ids.
    """
    table = blake2b(repr((rows, taken)).encode(), digest_size=4).hexdigest()
    return tuple(f"{table}-{i}" for i in range(len(rows)))


def with_new_table(work: Work, rows: Rows) -> Work:
    """None of its rows is one of the old table's, so an edit that was made on those is refused."""
    return replace(work, rows=rows, ids=new_ids(rows))
