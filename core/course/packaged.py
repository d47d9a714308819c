"""A lesson in a SCORM package, which has no other page to go to, and whose platform says who is working."""

from typing import Any

from ..scene.language.parts.containers import Group
from ..scene.language.parts.content import Text
from ..scene.language.parts.teaching import Slides
from ..scene.language.scene import Deck, Scene
from ..scene.setting import Setting
from ..state.lesson_work import LessonWork
from ..state.set_exercise import plain_id
from .navigation import language_switch
from .shelves import shelf_of


def packaged(scene: Scene, setting: Setting[Any]) -> Scene:
    """With only the student's standing and the choice of language around its slides."""
    standing = [part for part in scene["toolbar"] if isinstance(part, Group) and part.look == "standing"]
    toolbar = [Text(setting.words("shell.name"), "title"), *standing, language_switch(setting.words)]
    bare = scene | {"navigation": [], "toolbar": toolbar}
    if "deck" not in scene:
        return bare
    return bare | {"deck": _with_own_report(scene["deck"], setting), "below": [Slides("open")]}


def _with_own_report(deck: Deck, setting: Setting[LessonWork]) -> Deck:
    """The platform must hear of no other student, and of no other lesson."""
    enrolled, trimmed = setting.home.enrolled, deck.copy()
    if enrolled and (shelf_of(setting.work) != "published" or deck.get("reader") != plain_id(enrolled)):
        trimmed.pop("report", None)
    return trimmed
