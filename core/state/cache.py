"""What the server keeps for one visitor between requests. All of it may vanish at any time."""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from ..tables.limits import MAX_BYTES
from ..text.errors import InputError
from ..text.words import Message
from .work import Attachment

P = ParamSpec("P")
T = TypeVar("T")


class UploadNeeded(Exception):
    """The tab has a file that the server lacks from `offset` on."""

    def __init__(self, upload: str, offset: int) -> None:
        self.upload, self.offset = upload, offset


@dataclass
class Cache:
    results: dict[object, tuple[object, Any, Message | None]] = field(default_factory=dict)
    offered: tuple[str, ...] = ()
    """The large files that the tab can send."""
    room: int = sys.maxsize
    """How many bytes of them the server can take."""
    largest_file: int = MAX_BYTES
    uploads: dict[str, tuple[Attachment, list[bytes]]] = field(default_factory=dict)
    """For each purpose, the last large file and the pieces of it that have come."""

    @property
    def reserved(self) -> int:
        # A copy, since another visitor's thread asks while this one may be changing them.
        return sum(file.size for file, _ in [*self.uploads.values()] if file.upload in self.offered)

    def receive(self, upload: str, offset: int, piece: bytes) -> None:
        for held, pieces in self.uploads.values():
            if upload == held.upload and offset == sum(map(len, pieces)):
                pieces.append(piece)


CACHE: ContextVar[Cache | None] = ContextVar("cache", default=None)


def largest_file() -> int:
    """In bytes. A host may take less than the reader can."""
    return (CACHE.get() or Cache()).largest_file


def content_of(file: Attachment, purpose: str) -> bytes:
    if not file.upload:
        return file.content
    cache = CACHE.get() or Cache()
    if purpose not in cache.uploads or cache.uploads[purpose][0] != file:
        cache.uploads.pop(purpose, None)
        cache.results.clear()
        if file.upload in cache.offered and cache.reserved + file.size > cache.room:
            raise InputError("data.no_room")
        cache.uploads[purpose] = file, []
    _, pieces = cache.uploads[purpose]
    if (size := sum(map(len, pieces))) < file.size:
        if file.upload in cache.offered:
            raise UploadNeeded(file.upload, size)
        raise InputError("data.open_again", name=file.name or Message("data.pasted"))
    pieces[:] = [b"".join(pieces)]
    return pieces[0]


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """Keeps a pure function's last result for this visitor, or its last refusal."""

    @wraps(function)
    def recall(*arguments: P.args, **named: P.kwargs) -> T:
        results, key = (CACHE.get() or Cache()).results, (arguments, named)
        if function not in results or results[function][0] != key:
            results.pop(function, None)  # Free the old table before making the new one.
            try:
                results[function] = (key, function(*arguments, **named), None)
            except InputError as error:
                results[function] = (key, None, error.message)
        result: T
        _, result, refusal = results[function]
        if refusal:
            raise InputError(refusal.key, **refusal.values)
        return result

    return recall
