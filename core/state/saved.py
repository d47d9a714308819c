"""Work as JSON, as a file and as a link. docs/format.md describes them."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from ..text.errors import InputError, excerpt
from .work import MAX_CAPTION, MAX_SLIDES, Lesson, Slide, Work

T = TypeVar("T")

FORMAT = "spanfit"
VERSION = 4
MAX_BYTES = 1_000_000
LESSON_FORMAT = "spanfit-lesson"
LESSON_VERSION = 1
LESSON_PAGE = "lesson"
MAX_LESSON_BYTES = 2_000_000
MAX_LINK = 6000
"""Common proxies refuse a request line of 8 kB."""
_UNSAVED = {"aside", "lesson", "ids"}


def read(value: object, kind: type[T]) -> T:
    """JSON from a file, a link or the browser, checked against a type."""
    try:
        # By way of text, which refuses NaN and broken characters too.
        return msgspec.json.decode(json.dumps(value), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        names = re.findall(r"field `(.*?)`", str(error)) or re.findall(r"\.([a-z_]+)", str(error))
        raise InputError("saved.bad_field", name=excerpt(names[-1] if names else "scene")) from None


def to_document(work: Work) -> dict[str, Any]:
    """As the tab keeps it."""
    return {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(work)}


def from_document(document: object) -> Work:
    """Whether its page can show the work is for that page's rules to say."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("saved.not_a_scene")
    version = _version_of(document, VERSION, "saved.newer")
    fields = {name: value for name, value in document.items() if name not in ("format", "version")}
    # Versions 3 and 4 only add fields, pages and what a cell may hold.
    return read(_from_version_1(fields) if version == 1 else fields, Work)


def _version_of(document: dict[str, Any], newest: int, complaint: str) -> int:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError("saved.bad_field", name="version")
    if version > newest:
        raise InputError(complaint)
    return version


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 2 has a third set of letters, and two ideas before the one that used to be step 0."""
    options, view = (read(fields.get(name, {}), dict[str, Any]) for name in ("options", "view"))
    options["letters"] = "regression" if read(options.pop("regression", False), bool) else "algebra"
    if type(step := view.get("step")) is int and 0 <= step < 20:
        view["step"] = min(step, 6) + 2
    return fields | {"options": options, "view": view}


def to_file(work: Work) -> bytes:
    if not work.lesson:
        return msgspec.json.encode(_as_saved(work))
    slides = [
        {"caption": slide.caption}
        | ({"answer": slide.answer} if slide.answer else {})
        | ({} if slide.until is None else {"until": slide.until})
        | {"scene": _as_saved(slide.scene)}
        for slide in work.lesson.slides
    ]
    return msgspec.json.encode(
        {"format": LESSON_FORMAT, "version": LESSON_VERSION, "title": work.lesson.title, "slides": slides}
    )


def _as_saved(work: Work) -> dict[str, Any]:
    return {
        name: value
        for name, value in to_document(work).items()
        if name not in _UNSAVED and (name != "exercise" or value)
    }


def from_file(data: bytes) -> Work:
    """A scene, or a lesson."""
    check_size(len(data))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError("saved.is_page" if data.lstrip()[:1] == b"<" else "saved.not_json") from None
    if isinstance(document, dict) and document.get("format") == LESSON_FORMAT:
        return Work(LESSON_PAGE, (), lesson=_from_lesson(document))
    if len(data) > MAX_BYTES:
        raise InputError("saved.too_large", limit=MAX_BYTES // 10**6, lesson=MAX_LESSON_BYTES // 10**6)
    return _from_scene(document)


def _from_scene(document: Any) -> Work:
    work = from_document(document)
    if unsaved := document.keys() & _UNSAVED:
        raise InputError("saved.bad_field", name=min(unsaved))
    return work


def _from_lesson(document: dict[str, Any]) -> Lesson:
    _version_of(document, LESSON_VERSION, "lesson.newer")
    fields = {name: value for name, value in document.items() if name not in ("format", "version")}
    if not isinstance(entries := fields.get("slides"), list):
        raise InputError("saved.bad_field", name="slides")
    if len(entries) > MAX_SLIDES:
        raise InputError("lesson.too_many", limit=MAX_SLIDES)
    slides = []
    for number, entry in enumerate(entries, 1):
        with in_slide(number):
            if not isinstance(entry, dict) or "scene" not in entry:
                raise InputError("saved.bad_field", name="scene")
            if len(str(entry.get("caption"))) > MAX_CAPTION:
                raise InputError("lesson.too_long", limit=MAX_CAPTION)
            slides.append(read(entry | {"scene": msgspec.to_builtins(_from_scene(entry["scene"]))}, Slide))
    return Lesson(read(fields | {"slides": []}, Lesson).title, tuple(slides))


@contextmanager
def in_slide(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("lesson.in_slide", number=number, cause=error.message) from None


def check_size(size: int) -> None:
    """Before it is known whether a file is a scene or a lesson."""
    if size > MAX_LESSON_BYTES:
        raise InputError("saved.too_large", limit=MAX_BYTES // 10**6, lesson=MAX_LESSON_BYTES // 10**6)


def check_lesson_size(work: Work) -> None:
    if len(to_file(work)) > MAX_LESSON_BYTES:
        raise InputError("lesson.too_large", limit=MAX_LESSON_BYTES // 10**6)


def to_token(work: Work) -> str:
    """The value of `?scene=`."""
    return _encode(zlib.compress(to_file(work)))


def from_token(token: str) -> Work:
    check_size(len(token) // 2)
    try:
        packed = base64.urlsafe_b64decode(token + "==")
        stream = zlib.decompressobj()
        data = stream.decompress(packed, MAX_LESSON_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("saved.damaged_link") from None
    if len(data) <= MAX_LESSON_BYTES and (not stream.eof or stream.unused_data or _encode(packed) != token):
        raise InputError("saved.damaged_link")
    return from_file(data)


def _encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
