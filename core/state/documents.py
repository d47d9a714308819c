"""Work as JSON, whole, as the tab keeps it. A file or a link holds a part of this: see saved.py."""

from typing import Any, cast, get_args

import msgspec

from ..text.errors import InputError
from .data_work import DataWork
from .earlier_documents import from_version_1, in_markdown, without_aside
from .exercise_work import ExerciseWork
from .json_values import read
from .lesson_work import LESSON_PAGE, LessonWork, SlideWork
from .table_work import TableWork
from .work import Work

FORMAT = "spanfit"
VERSION = 4
_KINDS: dict[str, type[Work]] = {"data": DataWork, "practice": ExerciseWork, LESSON_PAGE: LessonWork}
"""By page. Any other page has a TableWork."""
_EMPTY: dict[str, Any] = {"rows": [], "names": [], "source": None, "lesson": None, "exercise": None}
"""A document of any page may have these, and they say nothing."""


def to_document(work: Work) -> dict[str, Any]:
    fields = msgspec.to_builtins(work)
    del fields["kind"]  # It follows from the page.
    if not fields.get("column_names"):
        fields.pop("column_names", None)  # Most tables have none, and their links stay short.
    return {"format": FORMAT, "version": VERSION, **fields}


def from_document(document: object) -> Work:
    """Whether its page can show the work is for that page to say."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("saved.not_a_scene")
    version = version_of(document, VERSION, "saved.newer")
    fields = {name: value for name, value in document.items() if name not in ("format", "version")}
    # Versions 3 and 4 only add fields, pages and what a cell may hold.
    return _from_fields(from_version_1(fields) if version == 1 else fields)


def version_of(document: dict[str, Any], newest: int, complaint: str) -> int:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError("saved.bad_field", name="version")
    if version > newest:
        raise InputError(complaint)
    return version


def as_slide_work(work: Work) -> SlideWork:
    if type(work) not in get_args(SlideWork):
        raise InputError("saved.bad_field", name="page")
    return cast(SlideWork, work)


def _from_fields(fields: dict[str, Any]) -> Work:
    fields = without_aside(read(fields, dict[str, Any]))
    kind = _KINDS.get(str(fields.get("page")), TableWork)
    for name, empty in _EMPTY.items():
        is_needed = name == "rows" and issubclass(kind, TableWork)
        if name in fields and fields[name] == empty and not is_needed:
            del fields[name]
    if kind is LessonWork:
        # The tab's lesson had no id while captions were plain text.
        is_plain = "lesson_id" not in fields
        for name in fields.keys() & {"lesson", "given"}:
            fields[name] = _with_current_slides(read(fields[name], dict[str, Any]), is_plain)
    return read(fields, kind)


def _with_current_slides(lesson: dict[str, Any], is_plain: bool) -> dict[str, Any]:
    """Each slide's work is read as that of any page is."""
    slides = read(lesson.get("slides", []), list[dict[str, Any]])
    for slide in slides:
        if slide.get("scene") is not None:
            slide["scene"] = msgspec.to_builtins(as_slide_work(_from_fields(slide["scene"])))
    return lesson | {"slides": list(map(in_markdown, slides)) if is_plain else slides}
