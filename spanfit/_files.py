"""A file named on the command line."""

import sys
from pathlib import Path

from spanfit.core import InputError
from spanfit.core.tables.quoting import one_line


def contents(name: str, limit: int) -> bytes:
    """One byte past the limit is enough for its reader to refuse it. "-" is standard input."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError("command.unreadable", file=one_line(name), cause=error.strerror) from None
