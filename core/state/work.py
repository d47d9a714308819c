"""What every page's work has: its options and its view. The types are also the checks on saved JSON."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from ..model.grammar import MAX_TEXT
from ..model.problem import MAX_DEGREE
from ..text.notation import Letters
from .switches import is_allowed

Preset = Literal["home", "free", "edge", "above", "e", "centre", "whole"]

Degree = Annotated[int, Meta(ge=1, le=MAX_DEGREE)]
Index = Annotated[int, Meta(ge=0, lt=10**6)]
Formula = Annotated[str, Meta(max_length=MAX_TEXT)]
StepNumber = Annotated[int, Meta(ge=0)]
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
    penalty: Literal["ridge", "lasso"] | None = None
    strength: Formula = ""
    """λ, as typed."""
    penalise_constant: bool = False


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
    guess: Annotated[tuple[_Number, ...], Meta(min_length=1, max_length=6)] | None = None
    step: StepNumber | None = None

    def __post_init__(self) -> None:
        bad = [name for name in self.cameras if not re.fullmatch(r"[a-z0-9-]{1,20}", name)]
        bad += [name for name, value in self.switches.items() if not is_allowed(name, value)]
        if bad:
            raise ValueError(f"field `{bad[0]}`")


class Attachment(Record, frozen=True):
    """A file from the browser. A small one comes with its content; the tab sends a large one when asked."""

    name: str
    size: Annotated[int, Meta(ge=0)]
    content: bytes = b""
    upload: str = ""


class Attachments(Record, frozen=True):
    """Many files, laid end to end so that they travel as one."""

    joined: Attachment
    sizes: tuple[tuple[str, Annotated[int, Meta(ge=0)] | None], ...]
    """Each one's name and size. One that the browser could not read has no size."""

    def split(self, content: bytes) -> Iterator[tuple[str, bytes | None]]:
        start = 0
        for name, size in self.sizes:
            yield name, None if size is None else content[start : start + size]
            start += size or 0


class _OfPage(Record, frozen=True):
    """Apart from the rest, so that the page can be given first and without its name."""

    page: str


class Work(_OfPage, frozen=True, kw_only=True, tag_field="kind"):
    """Each kind of work adds its own fields. documents.py says which page has which kind."""

    options: Options = Options()
    view: View = View()
    from_slide: int | None = None
    """The id of the slide that it was reopened from."""


W = TypeVar("W", bound=Work)
