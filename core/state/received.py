"""What a lecturer has been handed, before it is marked."""

from typing import Literal

from .work import Record

Fault = Literal[
    "no_code", "not_text", "unopened", "damaged", "locked", "too_large", "zip_limits", "too_many_codes"
]


class Received(Record, frozen=True, omit_defaults=True):
    """One code, whole or not, or a file that gave none."""

    file: str
    """With the zips and folders that lead to it and, if it holds several codes, the line."""
    code: str = ""
    fault: Fault | None = None
