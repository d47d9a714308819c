"""Work as a file and as a link. docs/format.md describes them."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from ..text.errors import InputError, excerpt
from .documents import as_slide_work, from_document, to_document, version_of
from .earlier_documents import in_markdown
from .json_values import read
from .lesson_work import LESSON_PAGE, MAX_CAPTION, MAX_SLIDES, Lesson, LessonWork, Slide
from .work import W, Work

MAX_SCENE_BYTES = 1_000_000
LESSON_FORMAT = "spanfit-lesson"
LESSON_VERSION = 2
MAX_LESSON_BYTES = 2_000_000
MAX_PAGE_BYTES = 10_000_000
"""Of an exported lesson that is opened again."""
SOURCE_TAG = '<script type="application/x-spanfit-lesson">'
"""In an exported page, what follows it is the lesson, as in a link."""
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
    if isinstance(work, LessonWork):
        return lesson_file(work.lesson)
    return msgspec.json.encode(_saved_scene(work))


def lesson_file(lesson: Lesson, has_ids: bool = False) -> bytes:
    slides = [_saved_slide(slide if has_ids else replace(slide, id=0)) for slide in lesson.slides]
    saved = {"format": LESSON_FORMAT, "version": LESSON_VERSION, "title": lesson.title, "slides": slides}
    return msgspec.json.encode(saved | ({"key": lesson.key} if lesson.key else {}))


def _saved_slide(slide: Slide) -> dict[str, Any]:
    blank = asdict(Slide())
    given = {name: value for name, value in asdict(slide).items() if value != blank[name]}
    scene = {} if slide.scene is None else {"scene": _saved_scene(slide.scene)}
    return {"caption": slide.caption} | given | scene


def _saved_scene(work: Work) -> dict[str, Any]:
    document = _IN_EVERY_SCENE | to_document(work)
    return {name: document[name] for name in _SAVED_FIELDS if name in document}


def as_saved(work: W) -> W:
    """Without the fields that are for the tab alone."""
    return type(work)(**{name: value for name, value in asdict(work).items() if name in _SAVED_FIELDS})


def from_file(data: bytes) -> Work:
    """A scene, a lesson, or the page that a lesson was exported as."""
    source = re.search(rf"^{SOURCE_TAG}([\w-]+)</script>".encode(), data, re.MULTILINE)
    return from_token(source[1].decode()) if source else _from_json(data)


def lesson_from_file(data: bytes) -> Lesson:
    work = from_file(data)
    if not isinstance(work, LessonWork):
        raise InputError("lesson.is_scene")
    return work.lesson


def _from_json(data: bytes) -> Work:
    check_size(len(data))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError("saved.is_page" if data.lstrip()[:1] == b"<" else "saved.not_json") from None
    if isinstance(document, dict) and document.get("format") == LESSON_FORMAT:
        return LessonWork(LESSON_PAGE, lesson=_from_lesson(document))
    check_size(len(data), MAX_SCENE_BYTES)
    return _from_scene(document)


def _from_scene(document: Any) -> Work:
    work = from_document(document)
    if unsaved := document.keys() - set(_SAVED_FIELDS):
        raise InputError("saved.bad_field", name=excerpt(min(unsaved)))
    return work


def _from_lesson(document: dict[str, Any]) -> Lesson:
    version = version_of(document, LESSON_VERSION, "lesson.newer")
    fields = {name: value for name, value in document.items() if name not in ("format", "version")}
    if not isinstance(entries := fields.get("slides"), list):
        raise InputError("saved.bad_field", name="slides")
    if len(entries) > MAX_SLIDES:
        raise InputError("lesson.too_many", limit=MAX_SLIDES)
    slides = []
    for number, entry in enumerate(entries, 1):
        with in_slide(number):
            slides.append(_from_slide(read(entry, dict[str, Any]), version))
    return replace(read(fields | {"slides": []}, Lesson), slides=tuple(slides))


def _from_slide(entry: dict[str, Any], version: int) -> Slide:
    if max(len(str(entry.get(name))) for name in ("caption", "answer")) > MAX_CAPTION:
        raise InputError("lesson.too_long", limit=MAX_CAPTION)
    if entry.get("scene") is not None:
        entry["scene"] = msgspec.to_builtins(as_slide_work(_from_scene(entry["scene"])))
    return read(in_markdown(entry) if version == 1 else entry, Slide)


@contextmanager
def in_slide(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("lesson.in_slide", number=number, cause=error.message) from None


def check_size(size: int, limit: int = MAX_LESSON_BYTES) -> None:
    """The refusal gives both limits, since it may not be known yet whether this is a scene or a lesson."""
    if size > limit:
        raise InputError("saved.too_large", limit=MAX_SCENE_BYTES // 10**6, lesson=MAX_LESSON_BYTES // 10**6)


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
    return _from_json(data)


def _encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
