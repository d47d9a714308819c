"""Work as a file and as a link. docs/format.md describes both."""

import base64
import json
import zlib
from dataclasses import asdict

from .errors import InputError
from .fields import read_work
from .work import Work

FORMAT = "spanfit"
VERSION = 1
MAX_BYTES = 1_000_000
MAX_LINK = 6000
"""Common proxies refuse a request line of 8 kB."""


def to_file(work: Work) -> bytes:
    return json.dumps(_document(work), ensure_ascii=False).encode() + b"\n"


def from_file(data: bytes) -> Work:
    if len(data) > MAX_BYTES:
        raise InputError("saved.too_large", limit=MAX_BYTES // 10**6)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError("saved.not_json") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("saved.not_a_scene")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError("saved.bad_field", name="version")
    if version > VERSION:
        raise InputError("saved.newer")
    return read_work(document)


def to_token(work: Work) -> str:
    """The value of `?scene=`."""
    return _encode(
        zlib.compress(json.dumps(_document(work), ensure_ascii=False, separators=(",", ":")).encode())
    )


def from_token(token: str) -> Work:
    if len(token) > 2 * MAX_BYTES:
        raise InputError("saved.too_large", limit=MAX_BYTES // 10**6)
    try:
        packed = base64.urlsafe_b64decode(token + "==")
        stream = zlib.decompressobj()
        data = stream.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("saved.damaged_link") from None
    if len(data) <= MAX_BYTES and (not stream.eof or stream.unused_data or _encode(packed) != token):
        raise InputError("saved.damaged_link")
    return from_file(data)


def _encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _document(work: Work) -> dict[str, object]:
    source = None
    if work.source and not work.source.is_large:
        source = vars(work.source) | {"content": base64.b64encode(work.source.content).decode()}
    parts = {"options": asdict(work.options), "view": vars(work.view), "source": source}
    return {"format": FORMAT, "version": VERSION, **vars(work), **parts}
