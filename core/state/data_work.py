"""The work of /data: a table from a file or pasted text, and what is chosen of it."""

from typing import Annotated, Literal

from msgspec import Meta, ValidationError, convert, field

from ..model.simulated import SIMULATED
from ..tables import Reading
from .work import Attachment, Index, Record, Work

Correction = Literal["sheet", "encoding", "separator", "decimal", "header", "skip_rows", "day_first"]
_Codes = Annotated[tuple[str, ...], Meta(max_length=100)]


class Source(Record, frozen=True):
    """Where a table that is not typed comes from, and which of its columns are chosen."""

    example: str = ""
    """The name of a simulated table, or empty for the user's own."""
    name: str = ""
    """The file's name; empty for pasted text."""
    content: bytes = b""
    reading: dict[Correction | Literal["missing", "skip_unreadable"], str | int | bool | _Codes] = field(
        default_factory=dict
    )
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


def simulated_source(name: str) -> Source:
    return Source(name, predictors=SIMULATED[name].predictors, target=SIMULATED[name].target)


class DataWork(Work, frozen=True):
    source: Source = simulated_source(next(iter(SIMULATED)))
    large_file: Attachment | None = None
    """In place of the source's content, when that is too large to send with every edit."""
    former_positive: str | None = None
    """The label that was +1 before labels were switched off."""
