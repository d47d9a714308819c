"""The Teach menu: a lecturer's tools, one press away."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..scene.language.conditions import PRESENTING
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Menu
from ..scene.language.scene import Scene
from ..text.words import Words


def with_teach_menu(scene: Scene, words: Words, further: Sequence[Part] = ()) -> Scene:
    """At the end of the toolbar, and on the stage while a presentation covers the toolbar."""
    tools = [*scene["teaching"], *further]
    if not tools:
        return scene
    menu = Menu(tools, "teach", words("shell.teach"), "actions")
    return scene | {
        "teaching": [],
        "toolbar": [*scene["toolbar"], menu],
        "controls": [*scene["controls"], replace(menu, when=PRESENTING)],
    }
