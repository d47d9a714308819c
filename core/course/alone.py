"""A page's scene away from its page: in an exported file, in a notebook, or as a slide."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..scene.controls import without_edits
from ..scene.language.conditions import ALWAYS, Condition, Fact
from ..scene.language.parts import Container, Part
from ..scene.language.parts.containers import Group, Menu, Tab
from ..scene.language.parts.editors import Button, PageLink
from ..scene.language.scene import Scene
from ..scene.problems import without_weights
from ..scene.setting import Setting
from ..state.work import W
from ..text.words import Words
from .page import Page
from .teaching import with_teach_menu

_LEAVING = ("go", "as_vectors", "drag", "download")


def standing_alone(page: Page[W], work: W, language: str) -> Scene:
    words = Words(language, page.notation(work))
    scene = page.scene(Setting(work, words, ("derivation",)))
    # A first weight would need other labels and another working.
    if not words.notation.weighted:
        scene = without_weights(scene)
    below = without_edits(scene["below"]) if scene["table"]["headings"] else []
    controls = without_edits(scene["controls"])
    return with_teach_menu(
        scene | {"toolbar": undo_buttons(words), "controls": controls, "below": below}, words
    )


def staying_on_page(parts: Sequence[Part]) -> list[Part]:
    """Without what leads to another page, or takes a copy away."""
    return [
        replace(part, parts=staying_on_page(part.parts)) if isinstance(part, Container) else part
        for part in parts
        if not _leaves(part)
    ]


def _leaves(part: Part) -> bool:
    if isinstance(part, Button):
        return part.to is not None or part.name.startswith("to_") or part.name in _LEAVING
    if isinstance(part, Group | Tab):
        return part.name in ("onward", "copies")
    return isinstance(part, PageLink)


def without_menus(parts: list[Part]) -> list[Part]:
    return [part for part in parts if not isinstance(part, Menu)]


def undo_buttons(words: Words, when: Condition = ALWAYS) -> list[Part]:
    return [
        Button("undo", words("shell.undo"), look="undo", enabled=Fact("can-undo"), repeats=True, when=when),
        Button("redo", words("shell.redo"), look="redo", enabled=Fact("can-redo"), repeats=True, when=when),
    ]
