"""A page's scene where there is no Python to send edits to: in an exported file, or as a slide."""

from ..scene.controls import without_edits
from ..scene.language.conditions import ALWAYS, Condition, Fact
from ..scene.language.parts import Button, Part
from ..scene.parts import Scene
from ..scene.setting import Setting
from ..state.work import Work
from ..text.words import Words
from .page import Page


def standing_alone(page: Page, work: Work, language: str, has_working: bool = True) -> Scene:
    words = Words(language, page.rules.notation(work))
    scene = page.scene(Setting(work, page.rules, words, ("derivation",) * has_working))
    # A first weight would need other labels and another working.
    unweighted = {} if words.notation.weighted else {"weights": None}
    return scene | {
        "problems": {name: {**problem, **unweighted} for name, problem in scene["problems"].items()},
        "toolbar": undo_buttons(words),
        "below": without_edits(scene["below"]) if scene["table"]["headings"] and has_working else [],
    }


def undo_buttons(words: Words, when: Condition = ALWAYS) -> list[Part]:
    return [
        Button("undo", words("shell.undo"), enabled=Fact("can-undo"), repeats=True, when=when),
        Button("redo", words("shell.redo"), enabled=Fact("can-redo"), repeats=True, when=when),
    ]
