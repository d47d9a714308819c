"""Work as a file and as a link. docs/format.md describes them."""

import base64
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import asdict

from ..text.errors import InputError, excerpt
from .documents import as_slide_work, from_document, to_document, version_of
from .json_values import read
from .lesson_work import LESSON_PAGE, MAX_CAPTION, MAX_SLIDES, Lesson, LessonWork, Slide
from .work import W, Work

MAX_BYTES = 1_000_000
LESSON_FORMAT = "spanfit-lesson"
LESSON_VERSION = 1
MAX_LESSON_BYTES = 2_000_000
MAX_LINK = 6000
"""Common proxies refuse a request line of 8 kB."""
_SAVED_FIELDS = (
    "format",
    "version",
    "page",
    "rows",
    "names",
    "column_names",
    "options",
    "view",
    "source",
    "exercise",
)
"""Any other field of work is for the tab alone."""
_IN_EVERY_SCENE: dict[str, Any] = {"rows": [], "names": [], "source": None}


def to_file(work: Work) -> bytes:
    saved = _saved_lesson(work.lesson) if isinstance(work, LessonWork) else _saved_scene(work)
    return msgspec.json.encode(saved)


def _saved_lesson(lesson: Lesson) -> dict[str, Any]:
    slides = [_saved_slide(slide) for slide in lesson.slides]
    return {"format": LESSON_FORMAT, "version": LESSON_VERSION, "title": lesson.title, "slides": slides}


def _saved_slide(slide: Slide) -> dict[str, Any]:
    saved: dict[str, Any] = {"caption": slide.caption}
    if slide.answer:
        saved["answer"] = slide.answer
    if slide.until is not None:
        saved["until"] = slide.until
    return saved | {"scene": _saved_scene(slide.scene)}


def _saved_scene(work: Work) -> dict[str, Any]:
    document = _IN_EVERY_SCENE | to_document(work)
    return {name: document[name] for name in _SAVED_FIELDS if name in document}


def as_saved(work: W) -> W:
    """Without the fields that are for the tab alone."""
    return type(work)(**{name: value for name, value in asdict(work).items() if name in _SAVED_FIELDS})


def from_file(data: bytes) -> Work:
    """A scene, or a lesson."""
    check_size(len(data))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError("saved.is_page" if data.lstrip()[:1] == b"<" else "saved.not_json") from None
    if isinstance(document, dict) and document.get("format") == LESSON_FORMAT:
        return LessonWork(LESSON_PAGE, lesson=_from_lesson(document))
    if len(data) > MAX_BYTES:
        raise InputError("saved.too_large", limit=MAX_BYTES // 10**6, lesson=MAX_LESSON_BYTES // 10**6)
    return _from_scene(document)


def _from_scene(document: Any) -> Work:
    work = from_document(document)
    if unsaved := document.keys() - set(_SAVED_FIELDS):
        raise InputError("saved.bad_field", name=excerpt(min(unsaved)))
    return work


def _from_lesson(document: dict[str, Any]) -> Lesson:
    version_of(document, LESSON_VERSION, "lesson.newer")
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
            scene = as_slide_work(_from_scene(entry["scene"]))
            slides.append(read(entry | {"scene": msgspec.to_builtins(scene)}, Slide))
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
