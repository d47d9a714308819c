"""Onto a plane: two columns in space, or any typed A and b."""

from msgspec.structs import replace

from ..scene.controls import Part, text
from ..scene.parts import Scene
from ..scene.setting import Setting
from ..scene.vectors import plane_scene
from ..scene.working import working
from ..state.edits import Change
from ..state.rules import TableRules
from ..state.saved import read
from ..state.typed_matrix import MAX_COLUMNS, MAX_ROWS, parse_system
from ..state.work import View, Work
from .page import Page, columns, letter_options

_RULES = TableRules(range(1, MAX_ROWS + 1), range(2, MAX_COLUMNS + 2))


def _type_system(work: Work, value: object) -> Change:
    letters = _RULES.notation(work)
    rows = parse_system(*read(value, tuple[str, str]), (letters["A"].text, letters["b"].text))
    return Change(replace(work, rows=rows, view=View(switches=work.view.switches)), replaces_view=True)


def _scene(setting: Setting) -> Scene:
    words = setting.words
    fields = [
        Part(kind="field", name=name, label=words.notation[name].text, placeholder=sample, look="tall")
        for name, sample in (("A", "[1 1; 1 2; 1 3.5]"), ("b", "[2 1.7 3]"))
    ]
    form = Part(kind="form", name="system", label=words("plane.use"), parts=fields)
    guide = text(words("plane.type_help", rows=MAX_ROWS, columns=MAX_COLUMNS)) | {"name": "guide"}
    return plane_scene(setting) | {"below": [working(setting, words("plane.tab"), guide, form)]}


PAGE = Page(
    "plane",
    _RULES,
    {
        "plain": columns("3 0 1", "0 3 1", "5 2 6"),
        "textbook": columns("1 1 1", "0 1 2", "6 0 0"),
        "lined_up": columns("3 0 1", "6 0 2", "5 2 6"),
        "inside": columns("3 0 1", "0 3 1", "6 3 3"),
        "zero": columns("3 0 1", "0 0 0", "5 2 6"),
        "five": columns("1 1 1 1 1", "-2 -1 0 1 2", "1 -1 3 1 4"),
        "three": columns("1 1 1 1 1", "-2 -1 0 1 2", "4 1 0 1 4", "4 -1 2 0 5"),
    },
    _scene,
    letter_options,
    {"system": _type_system},
)
