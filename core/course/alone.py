"""A page's scene where there is no Python to send edits to: in an exported file, or as a slide."""

from ..scene.controls import without_edits
from ..scene.language.conditions import ALWAYS, Condition, Fact
from ..scene.language.parts import Button, Menu, Part
from ..scene.language.scene import Scene
from ..scene.problems import without_weights
from ..scene.setting import Setting
from ..state.work import W
from ..text.words import Words
from .page import Page
from .teaching import with_teach_menu


def standing_alone(page: Page[W], work: W, language: str, has_working: bool = True) -> Scene:
    words = Words(language, page.notation(work))
    scene = page.scene(Setting(work, words, ("derivation",) if has_working else ()))
    # A first weight would need other labels and another working.
    if not words.notation.weighted:
        scene = without_weights(scene)
    below = without_edits(scene["below"]) if scene["table"]["headings"] and has_working else []
    return with_teach_menu(scene | {"toolbar": undo_buttons(words), "below": below}, words)


def without_menus(parts: list[Part]) -> list[Part]:
    return [part for part in parts if not isinstance(part, Menu)]


def undo_buttons(words: Words, when: Condition = ALWAYS) -> list[Part]:
    return [
        Button("undo", words("shell.undo"), look="undo", enabled=Fact("can-undo"), repeats=True, when=when),
        Button("redo", words("shell.redo"), look="redo", enabled=Fact("can-redo"), repeats=True, when=when),
    ]
