"""The slide that a tab of an earlier release had reached in its own lesson."""

import zlib
from typing import Any

import msgspec
from msgspec.structs import replace

from ..state.edits import Edit
from ..state.json_values import read
from ..state.kept import kept
from ..state.lesson_work import LessonWork
from ..state.work import View, Work
from .shelves import name_of_shown


def take_over_place(stored: dict[str, Any], work: Work, edit: Edit | None, language: str) -> None:
    """`stored` is the work as that tab held it. ui/tab/state.js sends its places with its first edit."""
    if not (isinstance(work, LessonWork) and edit and edit.name == "view" and edit.value):
        return
    places, slides = read(edit.value, dict[str, str]), stored["lesson"]["slides"]
    if slides and (place := places.get(_earlier_key(slides, language))):
        # ui/web/player/player.js reads it from there.
        kept().write(f"spanfit place {name_of_shown(replace(work, view=View()))}", place)


def _earlier_key(slides: list[dict[str, Any]], language: str) -> str:
    encoded = b""
    for slide in slides:
        # The browser has written 1 for each 1.0 of the view, and reading it puts that back.
        scene = slide["scene"] | {"view": read(slide["scene"]["view"], View)}
        encoded += msgspec.json.encode(slide | {"scene": scene, "id": 0})
    return f"spanfit slide {zlib.crc32(encoded + language.encode()):x}"
