"""The choices that turn a file into a table."""

from dataclasses import dataclass

from ..text.errors import InputError
from .quoting import quote

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", " ": "space"}
"""Each separator and its name. A space stands for any run of spaces and tabs."""


@dataclass(frozen=True)
class Reading:
    """The user's corrections. None means "work it out"."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    skip_rows: int | None = None
    """How many rows, blank ones too, lie above the header (or above the data, with no header)."""
    day_first: bool | None = None
    missing: tuple[str, ...] = ()
    """Codes that stand for no value, such as -999."""
    skip_unreadable: bool = False
    """Whether a row of the wrong length, or with a chosen cell that is no number, is skipped or refused."""

    def __post_init__(self) -> None:
        if self.separator not in (None, *SEPARATORS):
            raise InputError("tables.bad_separator", text=quote(self.separator))
        if self.decimal not in (None, ".", ","):
            raise InputError("tables.bad_decimal", text=quote(self.decimal))
        if self.skip_rows is not None and self.skip_rows < 0:
            raise InputError("tables.bad_skip")
