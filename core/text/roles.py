"""The ideas that keep one colour everywhere. The stage chooses the colours."""

from typing import Literal

Role = Literal["data", "fit", "error", "column", "guess", "ink", "muted"]
