"""The lessons that a site is built with. Each is named after its file, so its link outlasts a rebuild."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import PurePath

from spanfit.core import InputError
from spanfit.core.course.shelves import checked_file
from spanfit.core.state.saved import lesson_file
from spanfit.core.state.site import PublishedLesson
from spanfit.core.tables.quoting import one_line


def published(files: Mapping[str, bytes]) -> list[PublishedLesson]:
    """From each file's name and content. A bad one raises InputError."""
    lessons, file_of = [], dict[str, str]()
    for file, content in files.items():
        try:
            lesson = checked_file(content)
        except InputError as error:
            raise InputError("publish.in_file", file=one_line(file), cause=error.message) from None
        name = _name_for(file)
        if name in file_of:
            raise InputError("publish.same_name", file=one_line(file_of[name]), other=one_line(file))
        file_of[name] = file
        lessons.append(PublishedLesson(name, lesson.title or name, lesson_file(lesson).decode()))
    return lessons


def _name_for(file: str) -> str:
    """
    >>> _name_for("autumn/Week 3.json")
    'week-3'
    """
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", PurePath(file).stem).lower())
    if not words:
        raise InputError("publish.no_name", file=one_line(file))
    return "-".join(words)
